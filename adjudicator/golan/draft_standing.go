package golan

import (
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
		case u.gait() == byVehicle && u.symbol != adjudicator.ArmourSymbol:
			suggest(i, orders.Reserve, onIf(!d.careful && state.Morale == normal && d.objectiveAt(state.At) < 0))
		}
	}
	return offers
}
