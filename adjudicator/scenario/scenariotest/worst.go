package scenariotest

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"umpire/orders"
)

// A Named battle has a name that says what makes it hard.
type Named struct {
	Name string
	Battle
}

// Keys that take each number to the end of its range.
const (
	allCards  = ",hand_size=60,combat_cards=60,move_points=9999"
	inRounds  = ",sequence='cards',round_cards=20,combat_cards=60,artillery_range=99"
	longRange = ",detect=99,hq_detect=99,radius=99,supply_range=99,stacking=99,air=99,capability=99,pauses=99,travel_multiplier=99,withdrawal_steps=99"
	byChits   = ",sequence='chits',bonus_momentum=1,battalions=99,rough_battalions=99"
	fastGoing = ",vehicle={points=99,clear='1/12',road='1/12'}"
	dearGoing = ",vehicle={points=99,clear=99,city=98,woods=97,hill_side=99,river=99,ridge=99,road=99,road_only=[]}"
)

// LargeHands gives each side a deck in which nearly every card differs.
var LargeHands = ",deck=" + List(120, func(n int) string {
	if n%12 == 0 {
		return [2]string{"'elite'", "'initiative'"}[n/12%2]
	}
	return strconv.Itoa(1 + n%99)
})

// Worst lists hard battles of so many pieces in all, on the largest maps that
// may come by mail or, with more than 200 pieces, in a file.
func Worst(pieces int) []Named {
	side, rows, hexes, objectives, edges := pieces/2, 96, 50, 1500, 1000
	if pieces > 200 {
		rows, hexes, objectives, edges = 99, 60, 2500, 5000
	}
	squares := Battle{Columns: 26, Rows: rows, Pieces: side, Leaders: 2, Gap: 1, Objectives: 9, Rules: allCards}
	hexed := Battle{Hexes: true, Columns: hexes, Rows: hexes, Pieces: side, Leaders: side / 10, Guns: side / 5, Gap: 1, Objectives: 9}
	vary := func(name string, b Battle, change func(*Battle)) Named {
		change(&b)
		return Named{name, b}
	}
	return []Named{
		vary("waterloo-cards", squares, func(b *Battle) { b.Side, b.Gap = LargeHands, 0 }),
		vary("waterloo-marches", squares, func(b *Battle) { b.Unit, b.Side = ",allowance=9999", LargeHands }),
		vary("waterloo-commanders", squares, func(b *Battle) { b.Unit, b.Leaders = ",allowance=9999", side*4/5 }),
		vary("waterloo-objectives", squares, func(b *Battle) { b.Objectives, b.Unit = objectives, ",allowance=20" }),
		vary("waterloo-ground", squares, func(b *Battle) { b.Ground, b.Edges = "wvc", edges*3/2 }),
		vary("waterloo-rounds", squares, func(b *Battle) { b.Rules, b.Cards, b.Gap = inRounds, 60, 0 }),
		vary("waterloo-rounds-apart", squares, func(b *Battle) {
			b.Rules, b.Cards, b.Gap, b.Leaders, b.Objectives = inRounds, 60, 4, side/2, objectives
		}),
		vary("golan-plain", hexed, func(*Battle) {}),
		vary("golan-marches", hexed, func(b *Battle) { b.Rules = longRange + fastGoing }),
		vary("golan-stacks", hexed, func(b *Battle) { b.Rules, b.Stack, b.Gap, b.Side = longRange, 40, 0, ",activations=99" }),
		vary("golan-guns", hexed, func(b *Battle) { b.Rules, b.Gap, b.Leaders, b.Guns = longRange+",fog=false", 0, 1, side*2/3 }),
		vary("golan-formations", hexed, func(b *Battle) { b.Rules, b.Gap, b.Leaders, b.Side = longRange, 0, side/2, ",activations=99" }),
		vary("golan-objectives", hexed, func(b *Battle) { b.Objectives = objectives }),
		vary("golan-command", hexed, func(b *Battle) { b.Rules, b.Leaders, b.Guns = ",radius=25", side-1, 0 }),
		vary("golan-names", hexed, func(b *Battle) { b.Ground, b.Objectives, b.Town = "w", objectives*3/5, strings.Repeat("@&", 28) }),
		vary("golan-strip", hexed, func(b *Battle) {
			b.Columns, b.Rows, b.Stack, b.Ground, b.Edges, b.Rules = 60, 11, 3, "wcm", edges*6/5, longRange
		}),
		vary("golan-square", hexed, func(b *Battle) {
			b.Columns, b.Rows, b.Stack, b.Ground, b.Edges, b.Rules = 26, 26, 3, "wcm", edges*6/5, longRange
		}),
		vary("golan-ground", hexed, func(b *Battle) { b.Ground, b.Edges, b.Rules = "wcm", edges, longRange+dearGoing }),
		vary("golan-chits", hexed, func(b *Battle) { b.Rules, b.Leaders, b.Guns = byChits+",runs=false", side, 0 }),
		vary("golan-chits-higher", hexed, func(b *Battle) {
			b.Rules, b.Leaders, b.Guns, b.HQ, b.OneChit = byChits+longRange, side-1, 0, ",higher=true", true
		}),
		vary("golan-chits-fronts", hexed, func(b *Battle) { b.Rules, b.Gap, b.Leaders, b.Guns, b.OneChit = byChits, 0, 1, 0, true }),
		vary("golan-chits-stacks", hexed, func(b *Battle) { b.Rules, b.Gap, b.Stack, b.OneChit = byChits+longRange, 0, 40, true }),
	}
}

// WorstNamed is one of the Worst that may come by mail.
func WorstNamed(name string) Battle {
	battles := Worst(200)
	return battles[slices.IndexFunc(battles, func(b Named) bool { return b.Name == name })].Battle
}

// A Sample is a text, and a name for what makes it hard.
type Sample struct{ Name, Text string }

// WorstSets gives sets for the side n that are as long as a set may be, or that use every piece.
func (b Battle) WorstSets() []Sample {
	const mostOrders, mostWords, mostBytes = orders.MaxOrders, 190, orders.MaxTypedBytes - 2000
	lines := func(count int, line func(n int) string) string {
		return upTo(mostBytes, count, func(n int) string { return line(n) + "\n" })
	}
	// Each piece goes to and fro across the rear, and ends in a place of its own.
	toAndFro := func(stops int) string {
		corners := strings.Repeat(b.Place(0, 0)+" "+b.Place(b.Columns-1, 9)+" ", stops/2)
		return lines(b.Pieces, func(n int) string {
			return fmt.Sprintf("move Nx%d via %sto %s", n, corners, b.Place(n%b.Columns, n/b.Columns))
		})
	}
	front := max(1, min(b.Columns, (b.Pieces-b.Leaders-b.Guns)/max(1, b.Stack)))
	attacks := lines(front, func(n int) string {
		return fmt.Sprintf("attack %s with Nx%d", b.Start(1, n*max(1, b.Stack)), n*max(1, b.Stack))
	})
	if b.Cards > 0 {
		// Each attack has its card, and the last line is legal after no result of them.
		attacks = lines(19, func(n int) string { return fmt.Sprintf("play %d; attack %s with Nx%d", n+1, b.Start(1, n), n) })
		conditions := lines(mostOrders-50, func(n int) string { return fmt.Sprintf("if %s is empty then pass", b.Start(1, n%b.Pieces)) })
		never := "play 20; move Nx0 via " + b.Start(1, 20) + " to " + b.Place(0, 0)
		return []Sample{{"via", "play 1\n" + toAndFro(mostWords)}, {"attacks", attacks}, {"courses", attacks + never}, {"conditions", attacks + conditions + never},
			{"auto", fmt.Sprintf("play 1\nattack %s with Nx0 cards %s", b.Start(1, 0), strings.Trim(List(19, func(n int) string { return strconv.Itoa(n + 2) }), "[]"))}}
	}
	idle := "retreat Nx0 toward " + b.Place(0, 0)
	return []Sample{
		{"via", toAndFro(mostWords)},
		{"marches", toAndFro(2)},
		{"attacks", attacks},
		{"conditions", attacks + lines(mostOrders-front, func(n int) string { return fmt.Sprintf("if %s is empty then pass", b.Start(1, n%b.Pieces)) })},
		{"branches", attacks + lines(b.Pieces-front, func(n int) string {
			return fmt.Sprintf("if %s is empty then move Nx%d to %s else move Nx%[2]d to %[4]s", b.Start(1, n%front), front+n, b.Place(n%b.Columns, 0), b.Place(n%b.Columns, 1))
		})},
		{"standing", lines(mostOrders, func(int) string { return idle })},
		{"strangers", lines(mostOrders, func(int) string { return "attack " + b.Start(1, 0) + " with" + strings.Repeat(" Nobody", mostWords) })},
		{"maps", lines(mostOrders, func(n int) string {
			return [...]string{"map command", "map supply", "map detection", "map zoc", "map reach Nx0", "map reach Nx1"}[n%6]
		})},
	}
}

// WorstSet is one of WorstSets.
func (b Battle) WorstSet(name string) string {
	sets := b.WorstSets()
	return sets[slices.IndexFunc(sets, func(s Sample) bool { return s.Name == name })].Text
}
