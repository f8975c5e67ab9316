package golan

import (
	"math/rand/v2"
	"reflect"
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/draft"
)

func (r *rules) Plan(v adjudicator.View, t draft.Temper) draft.Draft {
	g := r.open(r.positionFrom(v), nil)
	suspects, w := g.findSuspects(v, func() float64 { return 0 }), pressingWeights()
	if g.shouldHold(v, suspects) {
		w = holdingWeights()
	}
	t.Ambition *= 1 - (1-w.earlyShare)*float64(r.scenario.Turns-v.Turn)/float64(r.scenario.Turns)
	w.dangerShare, w.ownLossShare = w.dangerShare*t.Caution, w.ownLossShare*t.Caution
	w.takenShare, w.stormedShare, w.guardedShare = w.takenShare*t.Ambition, w.stormedShare*t.Ambition, w.guardedShare*t.Ambition
	w.lurePerPoint, w.pullPerPoint = w.lurePerPoint*t.Haste, w.pullPerPoint*t.Haste
	d := r.newDraft(v, w, true)
	d.suspects = suspects
	const rash = 0.7
	if t.Caution > rash { // A rash plan takes its chance that they are elsewhere.
		for _, s := range d.suspects {
			d.put(s.unit, s.at)
		}
		d.suspects = nil
	}
	for _, i := range r.armies[d.side.enemy()].units {
		if u := &r.units[i]; u.arrives == d.nextArrivals(d.side) {
			d.suspects = append(d.suspects, suspect{i, u.start}) // It comes on in the enemy's next operation.
		}
	}
	if d.Turn == r.scenario.Turns {
		// Morale no longer matters, and an objective taken from the enemy counts twice.
		d.takenShare, d.stormedShare, d.lossOfQuality, d.restShare = 2*t.Ambition, 2*t.Ambition, 0, 0
		d.perLevel, d.perLevelStrength = d.perLevel/4, d.perLevelStrength/4
		d.guardedShare, d.blockedShare = 2*d.guardedShare*btoi(d.hasEnemyToCome(d.side)), 2*d.blockedShare*btoi(d.hasEnemyToCome(d.side))
		if !d.hasEnemyToCome(d.side) {
			d.gapWorth, d.linkWorth, d.dangerShare = 0, 0, 0
		}
		d.strayPenalty, d.deepPenalty = 0, 0
	}
	return d
}

// shouldHold is for the weaker side, unless it is behind with little time left.
func (g *game) shouldHold(v adjudicator.View, suspects []suspect) bool {
	const lastTurns = 3
	side := g.seatOf(v.For)
	mustAttack := v.Forces[side].Score <= v.Forces[side.enemy()].Score && g.scenario.Turns-g.Turn < lastTurns
	return g.isOutnumbered(side, suspects) && !mustAttack
}

// isOutnumbered compares the two sides' troops on the map, and takes those that
// are only suspected to be fresh.
func (g *game) isOutnumbered(side seat, suspects []suspect) bool {
	var strength [2]int
	for i := range unitIndex(len(g.units)) {
		if g.isOnMap(i) || slices.ContainsFunc(suspects, func(s suspect) bool { return s.unit == i }) {
			if u := &g.units[i]; u.kind == adjudicator.CombatUnit && !u.isStatic {
				strength[u.side] += g.byMorale(i).Total
			}
		}
	}
	return strength[side] < strength[side.enemy()]
}

// Guess puts the unseen enemies where they are suspected. It takes the enemy to
// be in supply, fully armed, and under the default standing orders.
func (r *rules) Guess(v adjudicator.View, luck *rand.Rand) adjudicator.State {
	const doubt = 6
	s := r.newReader(v)
	s.readStanding()
	g, enemy := s.game, s.side.enemy()
	g.Second = !g.movesFirst(g.Active)
	luck.Shuffle(len(g.Cup.Left), reflect.Swapper(g.Cup.Left))
	for _, unseen := range g.findSuspects(v, func() float64 { return doubt * luck.Float64() }) {
		g.put(unseen.unit, unseen.at)
	}
	for i := range unitIndex(len(g.units)) {
		u, state := &g.units[i], &g.Units[i]
		if u.side == enemy && g.Fog {
			state.Supplied, state.Ammo = true, u.isArtillery()
			g.formationOf(i).Capability += u.capability * int(btoi(u.isHQ()))
			g.Sides[enemy].AirStrikes, g.Sides[enemy].Replacements = g.armies[enemy].air, g.armies[enemy].replacements
			state.Reorganizing = g.drawsChits() && g.isOnMap(i) && state.Morale > normal && !g.inEnemyZone(i)
		} else if g.isOnMap(i) {
			state.Seen = g.isInSight(i)
		}
	}
	return g.position
}

// Appraise adds to the score what each army has left to fight with, which
// counts for less as the end draws near.
func (r *rules) Appraise(s adjudicator.State, side adjudicator.SideID) float64 {
	g := &game{rules: r, position: s.(*position)}
	if g.Result != nil {
		return draft.Lead(g.Result, r.scenario, side)
	}
	own, w := r.seatOf(side), hastyWeights()
	wear := 0.0
	for i, state := range g.Units {
		u, levels := &r.units[i], float64(state.Morale)
		switch {
		case state.Status == adjudicator.Eliminated:
			levels = float64(cadre) + 1
		case state.Status == adjudicator.OnMap && !state.Supplied:
			levels++
		}
		if u.side == own {
			levels = -levels
		}
		wear += levels * w.levelWorth(u)
	}
	const wearShare, fullWorthFor = 1.5, 3 // the latter in turns to go
	return float64(g.score(own)-g.score(own.enemy())) + wear*wearShare*min(1, float64(r.scenario.Turns-g.Turn+1)/fullWorthFor)
}
