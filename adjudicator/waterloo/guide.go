package waterloo

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/internal/text/phrase"
	"umpire/orders"
)

func (r wholeTurns) Guide(v adjudicator.View) adjudicator.Guide {
	guide := r.scenario.StartGuide(v)
	guide.Victory = r.victory(v)
	guide.Defaults, guide.Examples = phrase.New("waterloo:defaults"), r.examples(v)
	guide.Rules = []phrase.Phrase{
		phrase.New("waterloo:brief-movement", "roads", r.board.roadsCancelTerrain, "ridges", r.board.ridgeBothWays),
		phrase.New("waterloo:brief-attacking"),
		phrase.New("waterloo:brief-defending"),
		phrase.New("waterloo:brief-cards", "most", r.combatCards),
		phrase.New("waterloo:brief-results"),
	}
	return guide
}

func (r *rules) victory(v adjudicator.View) phrase.Phrase {
	return phrase.New("waterloo:victory", "turns", r.scenario.Turns, "stakes", r.scenario.Stakes(v), "limits", r.limits())
}

// limits say what losses break each army.
func (r *rules) limits() (limits []phrase.Phrase) {
	if limit := r.forces[0].BreaksAt; limit > 0 && limit == r.forces[1].BreaksAt {
		return []phrase.Phrase{phrase.New("waterloo:both-break", "lost", limit)}
	}
	for _, a := range r.forces {
		if a.BreaksAt > 0 {
			limits = append(limits, phrase.New("waterloo:side-breaks", "side", a.Name, "lost", a.BreaksAt))
		}
	}
	return limits
}

func (r wholeTurns) examples(v adjudicator.View) []adjudicator.Example {
	g, side := r.open(r.positionFrom(v), nil), r.seatOf(v.For)
	unit, target := g.closestFoes(side)
	name, at, facing := r.pieces[unit].spelled(), g.Pieces[unit].At, g.Pieces[unit].Facing
	low, high := []orders.Card{"2"}, []orders.Card{"4"}
	if numbers := slices.DeleteFunc(g.Sides[side].Hand, func(c card) bool { return !c.isNumber() }); len(numbers) > 0 {
		low, high = spellCards(numbers[:1]), spellCards(numbers[len(numbers)-1:])
	}
	to := r.board.spelled(g.stepToward(unit, g.Pieces[target].At, r.pieces[unit].allowance))
	return []adjudicator.Example{
		adjudicator.ExampleOf(orders.Move{Piece: name, To: to}, "waterloo:example-move"),
		adjudicator.ExampleOf(orders.Face{Unit: name, To: spellDirection((facing + 1) % 4)}, "waterloo:example-face"),
		adjudicator.ExampleOf(orders.Command{Cards: low}, "waterloo:example-command"),
		adjudicator.ExampleOf(orders.Attack{At: r.board.spelled(g.Pieces[target].At), With: []orders.Name{name}, Cards: high}, "waterloo:example-attack"),
		adjudicator.ExampleOf(orders.If{Condition: orders.Condition{At: r.board.spelled(g.Pieces[target].At), Is: orders.Enemy}, Then: orders.Discard{Cards: low}}, "waterloo:example-if"),
		adjudicator.ExampleOf(orders.Discard{Cards: low}, "waterloo:example-discard"),
		adjudicator.ExampleOf(orders.Defend{Unit: orders.All, How: orders.DefendAuto}, "waterloo:example-defend"),
		adjudicator.ExampleOf(orders.Retreat{Unit: name, Toward: r.board.spelled(at)}, "waterloo:example-retreat"),
	}
}

// closestFoes picks the pair of units most likely to fight, preferring those on
// the map.
func (g *game) closestFoes(side seat) (own, enemy pieceIndex) {
	least := unlimited
	for i := range pieceIndex(len(g.pieces)) {
		for j := range pieceIndex(len(g.pieces)) {
			if g.pieces[i].side != side || g.pieces[j].side == side || !g.pieces[i].isUnit() || !g.pieces[j].isUnit() {
				continue
			}
			d := g.board.Distance(g.Pieces[i].At, g.Pieces[j].At) + g.board.Len()*oneIf(!g.isOnMap(i) || !g.isOnMap(j))
			if d < least {
				own, enemy, least = i, j, d
			}
		}
	}
	return own, enemy
}

// stepToward is a legal end for a unit's move, as near a goal as it can get.
func (g *game) stepToward(i pieceIndex, goal grid.Cell, points int) grid.Cell {
	best := g.Pieces[i].At
	for _, c := range g.search(i, best, points).Reached()[1:] {
		if g.mayStop(i, c) && (best == g.Pieces[i].At || g.board.Distance(c, goal) < g.board.Distance(best, goal)) {
			best = c
		}
	}
	return best
}
