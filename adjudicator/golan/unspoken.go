package golan

import (
	"iter"
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/review"
)

func (r *rules) FixedRules() []adjudicator.Rule { return review.Numbered("GA", 33) }

// Unspoken looks at what the rules forbade as the set began, and then follows
// its log, keeping places and morale up to date.
func (r *rules) Unspoken(before adjudicator.State, events iter.Seq[*adjudicator.Event]) []adjudicator.Rule {
	g := r.open(before.(*position).clone(), nil)
	var used review.RuleSet
	g.noteLines(&used)
	for _, i := range g.unitsOf(g.Active) {
		g.noteNeighbours(i, &used)
	}
	used.Add("GA27", g.Phase == exploitationPhase)
	for e := range events {
		g.follow(e, &used)
	}
	return used
}

// noteLines finds the supply lines and command paths that zones alone have cut.
func (g *game) noteLines(used *review.RuleSet) {
	side := g.Active
	bare := slices.Clone(g.against(side))
	for c := range bare {
		bare[c].zoned = false
	}
	units := g.unitsOf(side)
	used.Add("GA20", slices.ContainsFunc(units, func(i unitIndex) bool { return !g.hasCommandPath(i, g.against(side)) && g.hasCommandPath(i, bare) }))
	if cutOff := slices.DeleteFunc(units, func(i unitIndex) bool { return g.Units[i].Supplied }); len(cutOff) > 0 {
		hasLine, hadLine := g.supplyLines(side), g.withObstacles(side, bare).supplyLines(side)
		used.Add("GA19", slices.ContainsFunc(cutOff, func(i unitIndex) bool { return hadLine(g.at(i)) && !hasLine(g.at(i)) }))
	}
}

// noteNeighbours covers what depends on the enemies near a unit.
func (g *game) noteNeighbours(i unitIndex, used *review.RuleSet) {
	u := &g.units[i]
	used.Add("GA12", g.canFire(i) && g.gunRange(i) < u.gunRange)
	for _, enemy := range g.armies[u.side.enemy()].units {
		distance, hasZone := g.board.distance(g.at(i), g.at(enemy)), g.Units[enemy].Morale.canFight()
		if distance > max(1, u.detect, u.gunRange) || !g.isOnMap(enemy) {
			continue
		}
		used.Add("GA23", distance <= u.detect && !g.Units[i].Morale.canFight())
		used.Add("GA9", distance <= u.gunRange && u.isArtillery() && !g.canFire(i))
		if distance == 1 && hasZone {
			reaches := g.board.between(g.at(enemy), g.at(i)).zone
			used.Add("GA15", reaches[g.units[enemy].gait()])
			used.Add("GA16", !reaches[onFoot])
			used.Add("GA17", reaches[onFoot] && !reaches[g.units[enemy].gait()])
		}
	}
}

func (g *game) follow(e *adjudicator.Event, used *review.RuleSet) {
	switch i := g.unitCalled(e.Piece); e.Type {
	case adjudicator.Marched:
		g.followMarch(i, e, used)
	case adjudicator.Checked:
		used.Add("GA5", true)
		if e.Cause != adjudicator.StayInCity {
			g.followMorale(i, -e.Count, used)
		}
	case adjudicator.MoraleChanged:
		g.followMorale(i, e.Count, used)
		g.noteCapability(i, e.Rule == "GH20", used)
	case adjudicator.StateChanged:
		g.noteCapability(i, e.Rule == "GH20", used)
		g.Units[i].Supplied = g.Units[i].Supplied || e.Cause == airdropped
	case adjudicator.UnitLost:
		g.lift(i)
		g.Units[i].Status = adjudicator.Eliminated
	case adjudicator.Battle:
		used.Add("GA33", true)
		used.Add("GA13", slices.ContainsFunc(slices.Concat(e.Attackers.Terms, e.Defenders.Terms), isGunfire))
		used.Add("GA14", e.Cause == setPiece && slices.ContainsFunc(e.Attackers.Terms, isGunfire))
		engineers := slices.ContainsFunc(e.Throw.Modifiers, func(m adjudicator.Modifier) bool { return m.Rule == "GH20" })
		g.noteCapability(g.unitCalled(e.Attackers.Terms[0].Piece), engineers, used)
	case adjudicator.Strike:
		used.Add("GA25", e.Cause == setPieceStrike)
		used.Add("GA14", e.Cause == setPieceStrike && len(e.Others) > 0)
	case adjudicator.BrokeThrough:
		c := g.board.Parse(string(e.At))
		used.Add("GA24", slices.ContainsFunc(g.unitsOf(g.Active), func(i unitIndex) bool { return g.board.distance(g.at(i), c) <= 1 && g.isDetected(i) }))
	}
}

func isGunfire(t adjudicator.Term) bool { return t.Support && t.Piece != "" }

func (g *game) followMarch(i unitIndex, e *adjudicator.Event, used *review.RuleSet) {
	u := &g.units[i]
	used.Add("GA28", e.Cause == withdrawal)
	used.Add("GA26", e.Cause == plainMove && g.Phase == movementPhase && g.allowance(i) < points(u.points)*onePoint)
	for _, place := range e.Path {
		to := g.board.Parse(string(place))
		used.Add("GA18", e.Cause == plainMove && g.board.between(g.at(i), to).road && g.against(u.side)[to].zoned)
		g.put(i, to)
	}
}

func (g *game) followMorale(i unitIndex, change int, used *review.RuleSet) {
	used.Add("GA2", change != 0)
	used.Add("GA3", change > 0)
	used.Add("GA4", change < 0)
	g.Units[i].Morale = min(max(g.Units[i].Morale-morale(change), normal), cadre)
	g.changed(i)
}

// noteCapability is for help from an HQ that is itself shaken or cut off.
func (g *game) noteCapability(helped unitIndex, isUsed bool, used *review.RuleSet) {
	if hq := g.hqOf(g.units[helped].formation); isUsed && hq != noUnit {
		used.Add("GA21", g.Units[hq].Morale > normal || !g.Units[hq].Supplied)
	}
}
