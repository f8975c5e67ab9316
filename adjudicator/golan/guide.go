package golan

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
	guide.Examples, guide.Rules = r.examples(v), texts(r.inBrief())
	guide.Defaults = phrase.Text("your artillery and aircraft support any defence that needs them, units try to stay in cities, and beaten units fall back toward your supply.")
	victory := fmt.Sprintf("The higher score after turn %d wins: you score for the objectives that your units entered last, %d for each enemy unit eliminated and %d for an HQ.",
		r.scenario.Turns, r.UnitScore, r.HQScore)
	victory += r.scenario.DescribeStakes(v) + " Momentum breaks a tie, and a side with no units left loses at once."
	if r.Fog {
		victory += " You see only the enemy units that yours detect, and your opponent has a different map."
	}
	guide.Victory = phrase.Text(victory)
	return guide
}

func (r *rules) inBrief() []string {
	return []string{
		fmt.Sprintf("Movement: foot units have %d points and vehicles %d, and roads are much faster. A unit stops on entering an enemy zone of control, which is most of the six hexes round an enemy, "+
			"and can leave one only by withdrawing. A hex holds %d units besides HQs.", r.Leg.Points, r.Vehicle.Points, r.Stacking),
		"Battles: a die is rolled, and the odds, Troop Quality and terrain modify it. A good total drives the defender back three hexes, and a very good one makes a Breakthru, " +
			"after which units within five hexes of it move and fight again. A preview gives the chances.",
		"Morale: fights make units roll against their formation's Troop Quality. Each failure costs a level: Normal, Disorganized, Broken, Cadre, eliminated. " +
			"Broken and Cadre units can't attack and have no zone of control. A unit that rests for a whole turn, in supply and in command, regains a level.",
		fmt.Sprintf("Supply: at the end of each turn a unit needs a line of at most %d hexes to a road that leads to your supply, clear of the enemy and its zones. "+
			"Without one it loses morale and attacks at half strength.", r.SupplyRange),
		"Initiative: winning battles earns Momentum, and the side with more goes first in each turn. So a side may act twice running.",
	}
}

func (r *rules) examples(v adjudicator.View) []adjudicator.Example {
	g, side := r.open(r.positionFrom(v), nil), r.seatOf(v.For)
	own := append(g.unitsOf(side), r.armies[side].units...)
	first := func(wanted func(*unit) bool) *unit {
		return &r.units[own[max(0, slices.IndexFunc(own, func(i unitIndex) bool { return wanted(&r.units[i]) }))]]
	}
	troops, guns := first(func(u *unit) bool { return u.kind == adjudicator.CombatUnit }), first((*unit).isArtillery)
	name, formation := troops.spelled(), orders.Name(r.formations[troops.formation].id)
	move := orders.Move{Piece: name, To: r.board.spelled(g.exampleMove(r.unitCalled(troops.id)))}
	target := move.To
	if enemies := g.unitsOf(side.enemy()); len(enemies) > 0 {
		target = r.board.spelled(g.at(enemies[0]))
	}
	attack := orders.Attack{At: target, With: []orders.Name{name}, Pursue: true}
	supported := attack
	supported.Support, supported.Air = []orders.Name{guns.spelled()}, true
	return []adjudicator.Example{
		adjudicator.ExampleOf(move, `Goes by the cheapest way. Put "via" and hexes before "to" to choose the way. Orders are carried out as written.`),
		adjudicator.ExampleOf(orders.Travel(move), "Twice as far, by road only, and then a morale check."),
		adjudicator.ExampleOf(orders.Withdraw(move), "A step or two out of an enemy zone of control, and then a morale check."),
		adjudicator.ExampleOf(supported, `A Set-Piece Battle, by units next to the hex that have not moved. All after the attackers is optional; there are also "engineers", and "pursue to" a hex.`),
		adjudicator.ExampleOf(orders.Engage(attack), fmt.Sprintf("A Meeting Engagement, by units in one hex that have moved up with %d points to spare.", r.EngagementCost)),
		adjudicator.ExampleOf(orders.Strike{At: target, With: supported.Support, Air: true}, `Fire on a hex that one of your units watches from close by. If that unit has had no order, first "activate" its formation.`),
		adjudicator.ExampleOf(orders.Resupply{Unit: guns.spelled()}, `Its HQ restores its ammunition. Likewise "airdrop" puts a unit in supply.`),
		adjudicator.ExampleOf(orders.If{Condition: orders.Condition{At: target, Is: orders.Empty}, Then: orders.Move{Piece: name, To: target}},
			`Judged when its line is reached, so after the fights above it. A hex is "mine", "enemy" or "empty", and "else" may give another order.`),
		adjudicator.ExampleOf(orders.Exploit{}, "The orders after this line are for Exploitation. Without it, I mail you again if you make a Breakthru."),
		adjudicator.ExampleOf(orders.Switch{Setting: orders.Overwatch, Unit: guns.spelled(), On: true},
			`A standing order: fire on the first enemy that moves in range. Likewise "support", "air", "hold", "recover" and "reserve" are on or off for a unit, a formation or all.`),
		adjudicator.ExampleOf(orders.Retreat{Unit: formation, Toward: r.board.spelled(troops.start)}, "A standing order: which way beaten units fall back."),
		adjudicator.ExampleOf(orders.Map{Layer: orders.SupplyLayer}, `Sends a shaded map. In place of "supply" write "command", "zoc", "detection", or "reach" and a unit.`),
	}
}

// exampleMove is a legal move toward an objective that the side doesn't hold.
func (g *game) exampleMove(i unitIndex) grid.Cell {
	best, goals := g.units[i].start, []grid.Cell{grid.Cell(g.board.Len() / 2)}
	for n, o := range g.objectives {
		if g.Owners[n] != g.units[i].side {
			goals = append(goals, o.At)
		}
	}
	least := int(unlimited)
	if g.isOnMap(i) {
		g.reach(i, plainMove, func(c grid.Cell, _ points) {
			if _, distance := g.board.nearest(c, goals); distance < least {
				best, least = c, distance
			}
		})
	}
	return best
}

func texts(list []string) (all []phrase.Phrase) {
	for _, text := range list {
		all = append(all, phrase.Text(text))
	}
	return all
}
