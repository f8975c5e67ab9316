package golan

import (
	"math/rand/v2"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/orders"
)

// ChangeSecrets moves the enemy units that the viewer can't see, and changes
// their morale. Of all enemy units it changes what GH11 never shows.
func ChangeSecrets(ruleset adjudicator.Ruleset, state adjudicator.State, viewer adjudicator.SideID, luck *rand.Rand) adjudicator.State {
	r := ruleset.(*rules)
	g, enemy := r.open(state.(*position).clone(), nil), r.seatOf(viewer).enemy()
	heads := func() bool { return luck.IntN(2) == 0 }
	for _, i := range g.unitsOf(enemy) {
		u := &g.Units[i]
		u.Supplied, u.Ammo = heads(), heads() && r.units[i].isArtillery()
		u.Standing = standing{orders.Overwatch: {heads(), grid.Nowhere}, orders.Reserve: {heads(), grid.Nowhere}}
		if u.Seen {
			continue
		}
		u.Morale = morale(luck.IntN(int(cadre) + 1))
		if from, to := u.At, grid.Cell(luck.IntN(r.board.Len())); r.board.passable(to) && g.hasRoom(i, to) {
			if g.put(i, to); g.isInSight(i) {
				g.put(i, from)
			}
		}
	}
	g.Sides[enemy].AirStrikes = luck.IntN(3)
	for f := range r.formations {
		if r.formations[f].side == enemy {
			g.Formations[f].Capability = luck.IntN(2)
		}
	}
	return g.position
}

// Rebuilt gives the positions that a side's whole view and its brief one lead to.
func Rebuilt(ruleset adjudicator.Ruleset, state adjudicator.State, side adjudicator.SideID) (whole, brief adjudicator.State) {
	g := ruleset.(*rules).open(state.(*position), nil)
	return g.positionFrom(g.view(side)), g.positionFrom(g.briefView(side))
}
