package golan

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
	"umpire/orders"
)

func (r *rules) Guide(v adjudicator.View) adjudicator.Guide {
	guide := r.scenario.StartGuide(v)
	guide.Victory = phrase.New("golan:victory", "turns", r.scenario.Turns, "unit", r.UnitScore, "hq", r.HQScore, "stakes", r.scenario.Stakes(v), "fog", r.Fog)
	guide.Defaults, guide.Examples = phrase.New("golan:defaults"), r.examples(v)
	guide.Rules = []phrase.Phrase{
		phrase.New("golan:brief-movement", "foot", r.Leg.Points, "vehicle", r.Vehicle.Points, "stacking", r.Stacking),
		phrase.New("golan:brief-battles"),
		phrase.New("golan:brief-morale"),
		phrase.New("golan:brief-supply", "range", r.SupplyRange),
		phrase.New("golan:brief-initiative"),
	}
	if r.onlyCombatTakes() {
		guide.Victory = phrase.New("golan:victory-by-combat", "turns", r.scenario.Turns, "unit", r.UnitScore, "hq", r.HQScore, "stakes", r.scenario.Stakes(v), "fog", r.Fog)
	}
	if r.drawsChits() {
		guide.Rules = []phrase.Phrase{
			phrase.New("chits:brief-chits", "runs", r.Runs, "bonus", r.BonusMomentum),
			phrase.New("chits:brief-movement", "foot", r.Leg.Points, "vehicle", r.Vehicle.Points, "battalions", r.Battalions, "rough", r.RoughBattalions),
			phrase.New("chits:brief-battles"),
			phrase.New("chits:brief-morale"),
			phrase.New("chits:brief-supply", "range", r.SupplyRange, "radius", r.Radius),
		}
	}
	return guide
}

func (r *rules) examples(v adjudicator.View) []adjudicator.Example {
	g, side := r.open(r.positionFrom(v), nil), r.seatOf(v.For)
	own := slices.Concat(lists.Where(g.unitsOf(side), g.isInOperation), g.unitsOf(side), r.armies[side].units)
	first := func(wanted func(*unit) bool) *unit {
		return &r.units[own[max(0, slices.IndexFunc(own, func(i unitIndex) bool { return wanted(&r.units[i]) }))]]
	}
	troops, guns := first(func(u *unit) bool { return u.kind == adjudicator.CombatUnit && !u.isStatic && !u.onlyDefends }), first((*unit).isArtillery)
	name, formation := troops.spelled(), orders.Name(r.formations[troops.formation].id)
	move := orders.Move{Piece: name, To: r.board.spelled(g.exampleMove(r.unitCalled(troops.id)))}
	target := move.To
	if enemies := g.unitsOf(side.enemy()); len(enemies) > 0 {
		target = r.board.spelled(g.at(enemies[0]))
	}
	attack := orders.Attack{At: target, With: []orders.Name{name}, Pursue: true}
	supported := attack
	supported.Support, supported.Air = []orders.Name{guns.spelled()}, true
	barrage := orders.Strike{At: target, With: supported.Support, Air: true}
	examples := []adjudicator.Example{
		adjudicator.ExampleOf(move, "golan:example-move"),
		adjudicator.ExampleOf(orders.Travel(move), "golan:example-travel"),
		adjudicator.ExampleOf(orders.Withdraw(move), "golan:example-withdraw"),
		adjudicator.ExampleOf(supported, "golan:example-attack"),
		adjudicator.ExampleOf(orders.Engage(attack), "golan:example-engage", "cost", r.EngagementCost),
		lo.Ternary(r.drawsChits(), adjudicator.ExampleOf(barrage, "chits:example-strike"), adjudicator.ExampleOf(barrage, "golan:example-strike")),
		adjudicator.ExampleOf(orders.Resupply{Unit: guns.spelled()}, "golan:example-resupply"),
		adjudicator.ExampleOf(orders.If{Condition: orders.Condition{At: target, Is: orders.Empty}, Then: orders.Move{Piece: name, To: target}}, "golan:example-if"),
		lo.Ternary(r.drawsChits(), adjudicator.ExampleOf(orders.Exploit{}, "chits:example-exploit"), adjudicator.ExampleOf(orders.Exploit{}, "golan:example-exploit")),
		adjudicator.ExampleOf(orders.Switch{Setting: orders.Overwatch, Unit: guns.spelled(), On: true}, "golan:example-overwatch"),
		adjudicator.ExampleOf(orders.Retreat{Unit: formation, Toward: r.board.spelled(troops.start)}, "golan:example-retreat"),
		adjudicator.ExampleOf(orders.Map{Layer: orders.SupplyLayer}, "golan:example-map"),
	}
	if !r.drawsChits() {
		return examples
	}
	return slices.Insert(examples, len(examples)-1,
		adjudicator.ExampleOf(orders.Lead{Formation: formation}, "chits:example-lead"),
		adjudicator.ExampleOf(orders.Switch{Setting: orders.Rest, Unit: formation, On: true}, "chits:example-rest"))
}

// exampleMove is a legal move toward an objective that the side doesn't hold.
func (g *game) exampleMove(i unitIndex) grid.Cell {
	best, goals := g.units[i].start, append(g.goalsOf(g.units[i].side), grid.Cell(g.board.Len()/2))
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
