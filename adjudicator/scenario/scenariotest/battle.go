// Package scenariotest writes scenarios that are as much work as their size
// allows, for the tests and benchmarks of the limits.
package scenariotest

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/grid"
)

// A Battle is two armies, n and s, drawn up in ranks on either side of the middle
// of a map. Their pieces are Nx0, Nx1 and so on, and Sx0, Sx1, from the front.
type Battle struct {
	// Hexes chooses the golan rules over the waterloo ones.
	Hexes         bool
	Columns, Rows int
	// Pieces is for each side. Leaders of them are commanders, or HQs with a
	// formation each, and Guns are artillery.
	Pieces, Leaders, Guns int
	// Gap is the rows between each army and the middle. Stack is the units in a hex, if more than one.
	Gap, Stack int
	// Ground is the letters of terrain, which repeat. Edges and Objectives are
	// how many there are of each feature, and of places that score and have names.
	Ground            string
	Edges, Objectives int
	// Town starts each name.
	Town string
	// Cards is the size of each side's deck, and of its hand, in a waterloo game of rounds.
	Cards int
	// OneChit gives all of a side's formations the same, in a golan game of chits.
	OneChit bool
	// Rules, Side, Unit and HQ are more keys for those tables, each with a comma before it.
	Rules, Side, Unit, HQ string
}

// Shape is the board's.
func (b Battle) Shape() grid.Shape {
	if b.Hexes {
		return grid.Hexes{Columns: b.Columns, Rows: b.Rows}
	}
	return grid.Squares{Columns: b.Columns, Rows: b.Rows}
}

// Place names a column and row, counted from 0.
func (b Battle) Place(column, row int) string { return b.Shape().Name(b.Shape().At(column, row)) }

// Start is where a piece of the side in a seat stands.
func (b Battle) Start(seat, piece int) string {
	n := piece / max(1, b.Stack)
	depth := b.Gap + n/b.Columns
	return b.Place(n%b.Columns, [2]int{b.Rows/2 - 1 - depth, b.Rows/2 + depth}[seat])
}

// Text is the scenario, with no byte wasted.
func (b Battle) Text() string {
	ruleset, armies := "waterloo", b.waterlooArmies
	if b.Hexes {
		ruleset, armies = "golan", b.golanArmies
	}
	objectives := List(b.Objectives, func(n int) string { return fmt.Sprintf("{at=%q,points=%d}", b.scattered(n), 1+n%9) })
	return fmt.Sprintf("ruleset=%q\nturns=60\nfirst='n'\nrules={%s}\nobjective=%s\n%s[map]\n%s", ruleset, strings.TrimPrefix(b.Rules, ","), objectives, armies(), b.mapTable())
}

// List spells a list of so many items.
func List(count int, item func(n int) string) string {
	return "[" + strings.Join(lo.Times(count, item), ",") + "]"
}

// scattered gives every place once, as its stride is a prime that divides no board's size.
func (b Battle) scattered(n int) string { return b.Shape().Name(grid.Cell(n * 101 % b.Shape().Len())) }

func (b Battle) bothSides(count int, item func(seat, n int, side, id string) string) string {
	return List(2*count, func(n int) string {
		seat := n / count
		return item(seat, n%count, "ns"[seat:seat+1], "NS"[seat:seat+1])
	})
}

func (b Battle) waterlooArmies() string {
	units := b.Pieces - b.Leaders
	return b.decks() + fmt.Sprintf("side=[{id='n',home='north'%s},{id='s',home='south'%[1]s}]\nunit=%s\ncommander=%s\n", b.Side,
		b.bothSides(units, func(seat, n int, side, id string) string {
			return fmt.Sprintf("{id='%sx%d',side=%q,type='infantry',strength=%d,elite=true,at=%q,facing=%q%s}", id, n, side, 1+n%9, b.Start(seat, n), [2]string{"south", "north"}[seat], b.Unit)
		}),
		b.bothSides(b.Leaders, func(seat, n int, side, id string) string {
			return fmt.Sprintf("{id='%sx%d',side=%q,attack_bonus=2,at=%q%s}", id, units+n, side, b.Start(seat, n%units), b.Unit)
		}))
}

// decks have cards that nearly all differ, and that would each move a piece across the map.
func (b Battle) decks() string {
	if b.Cards == 0 {
		return ""
	}
	actions := []string{"artillery", "elite", "initiative", "rally", "charge", "health"}
	cards := List(b.Cards, func(n int) string { return fmt.Sprintf("{move=99,battle=%d,action=%q}", 99-n, actions[n%len(actions)]) })
	return fmt.Sprintf("deck=[{id='n',side='n',hands=[%d],cards=%s},{id='s',side='s',hands=[%[1]d],cards=%s}]\n", b.Cards, cards)
}

func (b Battle) golanArmies() string {
	formations := max(1, b.Leaders)
	return fmt.Sprintf("side=[{id='n',supply=[%q]%s},{id='s',supply=[%q]%[2]s}]\nformation=%[4]s\nunit=%s\n", b.Place(0, 0), b.Side, b.Place(0, b.Rows-1),
		b.bothSides(formations, func(_, n int, side, id string) string {
			return fmt.Sprintf("{id='%sf%d',side=%q,quality=5%s}", id, n, side, lo.Ternary(b.OneChit, ",chit='"+id+"chit'", ""))
		}),
		b.bothSides(b.Pieces, func(seat, n int, _, id string) string {
			kind := "'combat'"
			if n >= b.Pieces-b.Leaders {
				kind = "'hq'" + b.HQ
			} else if n >= b.Pieces-b.Leaders-b.Guns {
				kind = "'artillery',fire=3,range=99"
			}
			return fmt.Sprintf("{id='%sx%d',formation='%[1]sf%[3]d',type=%s,mobility='mech',strength=[6,4],at=%q%s}", id, n, n%formations, kind, b.Start(seat, n), b.Unit)
		}))
}

func (b Battle) mapTable() string {
	ground := strings.Repeat(b.Ground+"."[min(1, len(b.Ground)):], b.Columns+b.Rows)
	text := "rows=" + List(b.Rows, func(row int) string { return "'" + ground[row:row+b.Columns] + "'" }) + "\n"
	edges, features := b.edges(), []string{"streams", "bridges", "ridges"}
	if b.Hexes {
		features = []string{"hill_sides", "ridges", "rivers", "escarpments"}
	}
	for _, feature := range features {
		text += feature + "=" + List(b.Edges, func(n int) string { return fmt.Sprintf("'%s-%s'", edges[n%len(edges)][0], edges[n%len(edges)][1]) }) + "\n"
	}
	text += "roads=" + List(b.Edges, func(n int) string { return fmt.Sprintf("[%q,%q]", edges[n%len(edges)][0], edges[n%len(edges)][1]) }) + "\n"
	names := List(b.Objectives, func(n int) string { return fmt.Sprintf("%s='%s%d'", b.scattered(n), cmp.Or(b.Town, "Town "), n) })
	return text + "names={" + strings.Trim(names, "[]") + "}\n"
}

func (b Battle) edges() (edges [][2]string) {
	shape := b.Shape()
	for c := range grid.Cell(shape.Len()) {
		for d := range grid.Direction(shape.Sides()) {
			if to := shape.Step(c, d); to > c {
				edges = append(edges, [2]string{shape.Name(c), shape.Name(to)})
			}
		}
	}
	return edges
}
