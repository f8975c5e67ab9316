package waterloo

import (
	"fmt"
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/internal/text/phrase"
	"umpire/orders"
)

func (r *rules) Guide(v adjudicator.View) adjudicator.Guide {
	guide := r.scenario.StartGuide(v)
	guide.Victory, guide.Examples, guide.Rules = phrase.Text(r.describeVictory(v)), r.examples(v), texts(r.inBrief())
	guide.Defaults = phrase.Text("I play just enough of your cards to hold each square that is attacked, and beaten units fall straight back.")
	return guide
}

func (r *rules) describeVictory(v adjudicator.View) string {
	text := fmt.Sprintf("The higher score after turn %d wins: you score for the objectives that your units stood in last, and for the full strength of each enemy unit eliminated.", r.scenario.Turns)
	text += r.scenario.DescribeStakes(v) + " Equal scores are a draw."
	if limit := r.armies[0].BreaksAt; limit > 0 && limit == r.armies[1].BreaksAt {
		return text + fmt.Sprintf(" A side loses at once when its lost units come to %d.", limit)
	}
	for _, a := range r.armies {
		if a.BreaksAt > 0 {
			text += fmt.Sprintf(" The game is lost for %s when its lost units come to %d.", a.Name, a.BreaksAt)
		}
	}
	return text
}

func (r *rules) inBrief() []string {
	roads, ridges := "A road brings a village or chateau down to 1.", "Going up a ridge"
	if r.board.roadsCancelTerrain {
		roads = "Every step along a road costs 1 in all."
	}
	if r.board.ridgeBothWays {
		ridges = "Crossing a ridge"
	}
	return []string{
		fmt.Sprintf("Movement: pieces step north, east, south or west, each within its own allowance and all out of your side's points. "+
			"Clear ground costs 1; woods, a village, a chateau or climbing a hill cost 2. %s %s, or over a stream with no bridge, adds 1. A new facing costs 1.", roads, ridges),
		"Attacking: an attacker counts ×2 into a flank and ×3 into the rear. Cavalry charges for ×3 if heavy and ×2 if light, but not into woods or buildings, " +
			"nor at the front of infantry. Fighting across a stream or a ridge takes off 1.",
		"Defending: a defender counts ×2 in woods, a village or a chateau, and ×2 on a hill unless an attacker is on one too. Infantry in a chateau has no flank or rear.",
		fmt.Sprintf("Cards: each side adds up to %d to a combat. A number adds itself, an elite card doubles elite units, and an initiative card adds a commander's bonus "+
			"to each unit with him or next to him. You draw again at the end of your own turn.", r.combatCards),
		"Results: if the attack is higher, the defender is weakened to half strength and retreats, and the first attacker named advances. " +
			"If the defence is twice the attack, that attacker is weakened. A unit weakened twice, or with nowhere to retreat, is eliminated.",
	}
}

func (r *rules) examples(v adjudicator.View) []adjudicator.Example {
	g, side := r.open(r.positionFrom(v), nil), r.seatOf(v.For)
	unit, target := g.closestFoes(side)
	name, at, facing := r.pieces[unit].spelled(), g.Pieces[unit].At, g.Pieces[unit].Facing
	low, high := []orders.Card{"2"}, []orders.Card{"4"}
	if numbers := slices.DeleteFunc(g.Sides[side].Hand, func(c card) bool { return !c.isNumber() }); len(numbers) > 0 {
		low, high = spellCards(numbers[:1]), spellCards(numbers[len(numbers)-1:])
	}
	to := r.board.spelled(g.stepToward(unit, g.Pieces[target].At))
	return []adjudicator.Example{
		adjudicator.ExampleOf(orders.Move{Piece: name, To: to}, `Goes by the cheapest way, keeping its facing. Add "face" and a direction to turn at the end, or "via" and squares before "to" to choose the way.`),
		adjudicator.ExampleOf(orders.Face{Unit: name, To: spellDirection((facing + 1) % 4)}, "Turns on the spot, for 1 point. Flanks and rears are weak."),
		adjudicator.ExampleOf(orders.Command{Cards: low}, "Spends number cards for more movement points."),
		adjudicator.ExampleOf(orders.Attack{At: r.board.spelled(g.Pieces[target].At), With: []orders.Name{name}, Cards: high},
			"Attackers must be next to the enemy and facing it, and must not have both stepped and turned. Cards are optional."),
		adjudicator.ExampleOf(orders.If{Condition: orders.Condition{At: r.board.spelled(g.Pieces[target].At), Is: orders.Enemy}, Then: orders.Discard{Cards: low}},
			`Waits for the combats above it, and asks whether a square is "mine", "enemy" or "empty". What follows may be another attack.`),
		adjudicator.ExampleOf(orders.Discard{Cards: low}, "Throws cards away, so that you draw new ones."),
		adjudicator.ExampleOf(orders.Defend{Unit: orders.All, How: orders.DefendAuto},
			`A standing order: I play just enough cards to hold when you are attacked. In place of "auto" write "none", "ask" (I mail you first), or "with" and cards.`),
		adjudicator.ExampleOf(orders.Retreat{Unit: name, Toward: r.board.spelled(at)}, "A standing order: which way a beaten unit falls back."),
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
			d := g.board.Distance(g.Pieces[i].At, g.Pieces[j].At)
			if !g.isOnMap(i) || !g.isOnMap(j) {
				d += g.board.Len()
			}
			if d < least {
				own, enemy, least = i, j, d
			}
		}
	}
	return own, enemy
}

// stepToward is a legal end for a unit's move, as near a goal as it can get.
func (g *game) stepToward(i pieceIndex, goal grid.Cell) grid.Cell {
	best := g.Pieces[i].At
	for _, c := range g.search(i, best, g.pieces[i].allowance).Reached()[1:] {
		if g.mayStop(i, c) && (best == g.Pieces[i].At || g.board.Distance(c, goal) < g.board.Distance(best, goal)) {
			best = c
		}
	}
	return best
}

func texts(list []string) (all []phrase.Phrase) {
	for _, text := range list {
		all = append(all, phrase.Text(text))
	}
	return all
}
