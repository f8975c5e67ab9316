package golan

import (
	"math/rand/v2"
	"reflect"
	"slices"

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
		if u.Reorganizing = r.drawsChits() && u.Morale > normal && !g.inEnemyZone(i) && heads(); u.Seen {
			continue
		}
		u.Morale = morale(luck.IntN(int(cadre) + 1))
		u.Reorganizing = u.Reorganizing && u.Morale > normal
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
	if r.drawsChits() && len(g.Cup.Left) > 0 {
		// The next operation's chits come out as this one ends, and the chit after them is what ends their run.
		next := min(len(r.runOf(g.Cup.Left))+1, len(g.Cup.Left))
		g.Cup.Left = slices.Clone(g.Cup.Left)
		luck.Shuffle(len(g.Cup.Left)-next, reflect.Swapper(g.Cup.Left[next:]))
	}
	return g.position
}

// ReverseCup turns round the order of all the chits that are still to come.
func ReverseCup(state adjudicator.State) adjudicator.State {
	p := state.(*position).clone()
	p.Cup.Left = slices.Clone(p.Cup.Left)
	slices.Reverse(p.Cup.Left)
	return p
}

// Rebuilt gives the positions that a side's whole view and its brief one lead to.
func Rebuilt(ruleset adjudicator.Ruleset, state adjudicator.State, side adjudicator.SideID) (whole, brief adjudicator.State) {
	g := ruleset.(*rules).open(state.(*position), nil)
	return g.positionFrom(g.view(side)), g.positionFrom(g.briefView(side))
}
