package golan

import (
	"slices"

	"umpire/adjudicator"
)

// mostSupport bounds what supportDefence could add to a battle that is being
// forecast. It goes by the view, and by the scenario, which anyone may read.
func (g *game) mostSupport(b *battle, f *adjudicator.Fight) int {
	enemy, fire, air := g.Active.enemy(), 0, 0
	// A retreat or a Reserve move may bring any formation into the hex.
	mayBeJoined := g.mayHoldEnemy(b.at)
	for _, i := range g.armies[enemy].units {
		if g.mayReachBattle(i, b) && (mayBeJoined || g.sharesHQ(i, b.defenders)) {
			fire += g.fireTerm(i).Total
		}
	}
	if g.Sides[enemy].AirStrikes > 0 || g.Fog && g.armies[enemy].air > 0 {
		air = g.AirStrength
	}
	switch {
	case g.doubts != nil: // An earlier fight may have changed either total.
		return fire + air
	case f.Defence > g.SupportLimit*f.Attack:
		fire = 0
	}
	if f.Defence > f.Attack || slices.ContainsFunc(b.defenders, func(i unitIndex) bool { return g.formationOf(i).Disrupted }) {
		return fire
	}
	// Aircraft come only if the guns have left the defence no higher than the attack (GH24).
	return max(fire, min(fire, f.Attack-f.Defence)+air)
}

// mayReachBattle is false only for a unit whose fire the view rules out.
func (g *game) mayReachBattle(i unitIndex, b *battle) bool {
	u, state := &g.units[i], &g.Units[i]
	if !u.isArtillery() || !g.mayBeInPlay(i) || !g.mayBeInPlay(g.formations[u.formation].hq) {
		return false
	}
	if !g.isOnMap(i) {
		return true
	}
	if state.Morale != normal || !g.Fog && !state.Ammo {
		return false
	}
	distance := g.board.distance(g.at(i), b.at)
	return g.doubts.mayBeGone(i) || distance > 0 && distance <= u.gunRange
}

// mayBeInPlay reports whether an enemy is on the map, or may be there unseen.
func (g *game) mayBeInPlay(i unitIndex) bool {
	if i == noUnit {
		return false
	}
	u := &g.units[i]
	mayHaveReturned := u.isHQ() && g.armies[u.side].replacements > 0 // GP8
	return g.isOnMap(i) || g.Fog && u.arrives <= g.Turn && (g.Units[i].Status == adjudicator.Coming || mayHaveReturned)
}
