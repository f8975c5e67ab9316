package golan

import (
	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/draft"
	"umpire/adjudicator/grid"
	"umpire/orders"
)

// offerStanding offers each unit the standing orders that suit it, where they
// are not the ones that it has.
func (d *drafter) offerStanding() []draft.Offer {
	offers := []draft.Offer{d.Closing(0)}
	suggest := func(i unitIndex, name orders.Setting, s setting) {
		if d.setting(i, name) != s {
			offers = append(offers, draft.Offering(slight, func() []orders.Order {
				return d.take(instruction{unit: i, formation: noFormation, name: name, setting: s}, d.spellSetting(d.units[i].spelled(), name, s))
			}))
		}
	}
	onIf := func(wanted bool) setting { return setting{wanted, grid.Nowhere} }
	for _, i := range d.unitsOf(d.side) {
		u, state := &d.units[i], &d.Units[i]
		switch {
		case u.isArtillery():
			// Rockets run out in a Set-Piece Battle and not in a strike. Guns cut off have one shot left.
			suggest(i, orders.Overwatch, onIf(u.kind == adjudicator.MRL && state.Supplied))
			suggest(i, orders.Support, onIf(state.Supplied))
		case u.isHQ():
			suggest(i, orders.Hold, off)
			suggest(i, orders.Recover, off) // Its troops need the capability more.
			suggest(i, orders.Air, off)
			d.budget.Spend(len(d.armies[d.side].supply))
			if home, _ := d.board.nearest(u.start, d.armies[d.side].supply); home != grid.Nowhere {
				suggest(i, retreatSetting, setting{true, home})
			}
		case u.gait() == byVehicle && !u.isStatic && u.symbol != adjudicator.ArmourSymbol:
			suggest(i, orders.Reserve, onIf(!d.careful && state.Morale == normal && d.objectiveAt(state.At) < 0))
		}
	}
	if d.drawsChits() {
		offers = append(offers, d.offerChitOrders()...)
	}
	return offers
}

// offerChitOrders leads with the formation that has most strength near the enemy, and wakes any that is resting.
func (d *drafter) offerChitOrders() (offers []draft.Offer) {
	const near = 2
	enemies, ready := d.targets(nil), make([]int, len(d.formations))
	for _, i := range d.unitsOf(d.side) {
		d.budget.Spend(len(enemies))
		if c, distance := d.board.nearest(d.at(i), enemies); c != grid.Nowhere && distance <= near {
			ready[d.units[i].formation] += d.attackTerm(i).Total
		}
	}
	most, first := lo.MaxIndex(ready)
	hasInitiative := d.initiative() == d.side
	if lead := d.Sides[d.side].Lead; hasInitiative && most > 0 && (lead == nil || ready[*lead] < most) {
		offers = append(offers, d.play(slight, leading{new(formationIndex(first))}, orders.Lead{Formation: orders.Name(d.formations[first].id)}))
	}
	for f, formation := range d.formations {
		if formation.side == d.side && d.hasUnitsOnMap(formationIndex(f)) && d.setting(formation.units[0], orders.Rest).On {
			wake := instruction{unit: noUnit, formation: formationIndex(f), name: orders.Rest, setting: off}
			offers = append(offers, d.play(slight, wake, d.spellSetting(orders.Name(formation.id), orders.Rest, off)))
		}
	}
	return offers
}
