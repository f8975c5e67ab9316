package golan

import (
	"slices"

	"umpire/adjudicator"
)

// rest is R&R (GH23). All is judged before any morale changes.
func (g *game) rest() {
	g.log(nobody, adjudicator.Event{Type: adjudicator.PhaseBegan, Rule: "GH23", Detail: string(restPhase)})
	recovers := make([]bool, len(g.units))
	for side := range seat(2) {
		isSupplied, commanded := g.supplyOf(side), g.commanded(side, g.against(side))
		for _, i := range g.unitsOf(side) {
			g.judgeSupply(i, isSupplied)
			recovers[i] = g.Units[i].Supplied && commanded[i] && !g.inEnemyZone(i) && !g.Units[i].Busy
		}
		g.noteCutLines(side, commanded)
	}
	for i := range unitIndex(len(g.units)) {
		if g.isOnMap(i) {
			g.restUnit(i, recovers[i])
		}
	}
	g.renew()
	g.look()
}

// noteCutLines finds the supply lines and command paths that zones alone have cut.
func (g *game) noteCutLines(side seat, commanded []bool) {
	if g.used == nil {
		return
	}
	bare := slices.Clone(g.against(side))
	for c := range bare {
		bare[c].zoned = false
	}
	isSupplied := g.withObstacles(side, bare).supplyOf(side)
	for _, i := range g.unitsOf(side) {
		g.used.Add("GA19", !g.Units[i].Supplied && isSupplied(i, g.at(i)))
		g.used.Add("GA20", !commanded[i] && g.hasCommandPath(i, bare))
	}
}

func (g *game) restUnit(i unitIndex, recovers bool) {
	u := &g.Units[i]
	switch {
	case !u.Supplied && u.Morale < cadre && (g.UnsuppliedLoss == allUnits || g.units[i].isHQ()):
		g.changeMorale(i, -1, "lack-of-supply", "GH23", false)
	case recovers && u.Morale > normal:
		g.changeMorale(i, 1, "reorganization", "GH23", false)
	}
	u.Busy = false
	g.rearm(i, "GH23")
}

// rearm gives artillery that is in supply its ammunition.
func (g *game) rearm(i unitIndex, rule adjudicator.Rule) {
	if u := &g.Units[i]; u.Supplied && g.units[i].isArtillery() && !u.Ammo {
		u.Ammo = true
		g.logOwn(i, adjudicator.Event{Type: adjudicator.StateChanged, Rule: rule, Cause: "rearmed"})
	}
}

// renew gives each side its air strikes, and each HQ its capability.
func (g *game) renew() {
	for side, a := range g.armies {
		g.Sides[side].AirStrikes = a.air
	}
	for f, formation := range g.formations {
		if formation.hq != noUnit {
			g.Formations[f].Capability = g.units[formation.hq].capability
		}
	}
}
