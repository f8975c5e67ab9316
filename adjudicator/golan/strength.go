package golan

import (
	"umpire/adjudicator"
)

func (g *game) newTerm(i unitIndex, strength int) adjudicator.Term {
	const stepsPerTerm = 12
	g.budget.Spend(stepsPerTerm)
	return adjudicator.Term{Piece: g.units[i].id, At: g.placeOf(i), Strength: strength, Total: strength}
}

func adjusted(t adjudicator.Term, strength int, cause adjudicator.Cause, rule adjudicator.Rule) adjudicator.Term {
	t.Strength, t.Total, t.Notes = strength, strength, append(t.Notes, adjudicator.Modifier{Cause: cause, Rule: rule})
	return t
}

// byMorale is a unit's strength under GH3 and GA6.
func (g *game) byMorale(i unitIndex) adjudicator.Term {
	printed, m := g.units[i].strength, g.Units[i].Morale
	t, cause := g.newTerm(i, printed[0]), adjudicator.Cause(m.shown())
	switch m {
	case disorganized:
		return adjusted(t, printed[1], cause, "GH3")
	case broken:
		return adjusted(t, (printed[1]+1)/2, cause, "GA6")
	case cadre:
		return adjusted(t, 1, cause, "GA6")
	}
	return t
}

func (g *game) attackTerm(i unitIndex) adjudicator.Term {
	if u := &g.units[i]; u.kind != adjudicator.CombatUnit || u.onlyDefends || !g.Units[i].Morale.canFight() {
		return g.newTerm(i, 0) // GH3, GP12, GA6
	}
	t := g.byMorale(i)
	if !g.Units[i].Supplied {
		return adjusted(t, t.Total/2, "unsupplied", "GA7")
	}
	return t
}

// canAttack is whether attackTerm is above 0, without its words.
func (g *game) canAttack(i unitIndex) bool {
	u, state := &g.units[i], &g.Units[i]
	return u.kind == adjudicator.CombatUnit && !u.onlyDefends && state.Morale.canFight() && u.strength[state.Morale] > int(btoi(!state.Supplied))
}

func (g *game) defenceTerm(i unitIndex) adjudicator.Term {
	shields := func(other unitIndex) bool {
		u := &g.units[other]
		return u.side == g.units[i].side && !u.isHQ() && u.kind != adjudicator.MRL
	}
	if g.units[i].isHQ() && g.stacks.has(g.at(i), shields) {
		return adjusted(g.newTerm(i, 0), 0, "hq-in-stack", "GA8")
	}
	return g.byMorale(i)
}

// canFire is GA9, and GA14 for guns that have spent their phase.
func (g *game) canFire(i unitIndex) bool {
	u := &g.Units[i]
	isGun, isFit := g.units[i].isArtillery() && g.isOnMap(i), u.Morale == normal && u.Ammo
	g.used.Add("GA9", isGun && !isFit)
	return isGun && isFit && !u.ThisPhase.Done
}

func (g *game) fireTerm(i unitIndex) adjudicator.Term {
	t := g.newTerm(i, g.units[i].fire)
	if t.Support = true; g.formationOf(i).Disrupted {
		return adjusted(t, (t.Total+1)/2, "hq-disrupted", "GA11")
	}
	return t
}

// gunRange is GA12.
func (g *game) gunRange(i unitIndex) int {
	if g.Units[i].ThisPhase.Moved || g.inEnemyZone(i) {
		g.used.Add("GA12", g.units[i].gunRange > 1)
		return min(1, g.units[i].gunRange)
	}
	return g.units[i].gunRange
}

// isInOperation reports whether the present phase is a unit's own.
func (g *game) isInOperation(i unitIndex) bool {
	return g.units[i].side == g.Active && (!g.drawsChits() || g.formationOf(i).Activated)
}

// hasPoints is false for a unit that never moves, or that sits out this Exploitation.
func (g *game) hasPoints(i unitIndex) bool {
	return !g.units[i].isStatic && (g.Phase != exploitationPhase || !g.isInOperation(i) || g.mayExploit(i))
}

// allowance is a unit's points for the phase (GH12, GA26). One that is not
// in operation has those of its next Movement phase.
func (g *game) allowance(i unitIndex) points {
	u, whole := &g.units[i], g.units[i].points
	const unsuppliedVehicle = 3
	switch {
	case g.Phase == exploitationPhase && g.isInOperation(i):
		whole = (whole + g.ExploitationDivisor - 1) / g.ExploitationDivisor
	case u.gait() == byVehicle && !g.Units[i].Supplied:
		g.used.Add("GA26", whole > unsuppliedVehicle)
		whole = min(whole, unsuppliedVehicle)
	}
	return points(whole) * onePoint
}

func (g *game) pointsLeft(i unitIndex) points {
	if done := g.Units[i].ThisPhase; !done.Done {
		return max(0, g.allowance(i)-done.Spent)
	}
	return 0
}

// mayExploit is GA27.
func (g *game) mayExploit(i unitIndex) bool {
	u := &g.Units[i]
	g.used.Add("GA27", u.ThisPhase.NearBreakthru)
	return u.ThisPhase.NearBreakthru && u.Supplied && u.Morale.canFight()
}
