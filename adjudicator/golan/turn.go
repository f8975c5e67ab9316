package golan

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/boardfile"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/lists"
	"umpire/adjudicator/work"
	"umpire/internal/text/phrase"
	"umpire/orders"
)

func (r *rules) Start(chance dice.Source) (adjudicator.State, []adjudicator.Event) {
	p := &position{Turn: 1, Active: nobody}
	for side, a := range r.armies {
		p.Sides[side].Momentum, p.Sides[side].Replacements = a.momentum, a.replacements
	}
	for _, u := range r.units {
		state := unitState{Status: adjudicator.OnMap, At: u.start, Morale: u.morale, Ammo: u.ammo, Supplied: true, Seen: !r.Fog, LastSeen: grid.Nowhere}
		if u.arrives > 0 {
			state.Status = adjudicator.Coming
		}
		p.Units = append(p.Units, state)
	}
	p.Owners = lists.Map(r.objectives, func(o boardfile.Objective) seat { return seat(o.Owner) })
	g := r.open(p, chance)
	g.Log = logFor(nil)
	for f, formation := range r.formations {
		p.Formations = append(p.Formations, formationState{Quality: formation.quality, Disrupted: formation.disrupted && g.hqOf(formationIndex(f)) != noUnit})
	}
	if g.drawsChits() {
		g.drawOn(g.openTurn())
		return p, g.Events
	}
	for side := range seat(2) {
		isSupplied := g.supplyOf(side)
		for _, i := range g.unitsOf(side) {
			g.judgeSupply(i, isSupplied)
		}
	}
	g.renew()
	g.look()
	g.beginTurn()
	return p, g.Events
}

// Redraw shuffles the chits that are left in the cup. Each die is rolled only when it is needed.
func (r *rules) Redraw(state adjudicator.State, chance dice.Source) adjudicator.Outcome {
	if len(state.(*position).Cup.Left) == 0 {
		return adjudicator.Outcome{State: state}
	}
	g := r.open(state.(*position).clone(), chance)
	g.Log = adjudicator.NewLog(1)
	g.Cup.Left = g.shuffled(g.Cup.Left)
	return adjudicator.Outcome{State: g.position, Events: g.Events}
}

// initiative is the side with more Momentum (GH21, GP2).
func (g *game) initiative() seat {
	if g.Sides[g.first.enemy()].Momentum > g.Sides[g.first].Momentum {
		return g.first.enemy()
	}
	return g.first
}

// beginTurn gives the first of its two operations to the side with the initiative.
func (g *game) beginTurn() {
	side := g.initiative()
	e := adjudicator.Event{Type: adjudicator.Initiative, Rule: "GH21", Points: g.Sides[side].Momentum, Count: g.Sides[side.enemy()].Momentum}
	if side == g.Active {
		e.Cause = adjudicator.TwiceRunning
	}
	g.Second = false
	g.beginOperation(side, e)
}

func (g *game) beginOperation(side seat, why ...adjudicator.Event) {
	g.Active, g.Paused, g.HeldFire = side, 0, false
	g.log(side, adjudicator.Event{Type: adjudicator.TurnBegan, Rule: "GH21"})
	for _, e := range why {
		g.log(side, e)
	}
	g.placeArrivals(side)
	g.beginPhase(movementPhase)
}

func (g *game) endPhase() {
	g.Screens, g.Fought, g.Shelled, g.Fronts, g.engaged = nil, nil, nil, nil, nil
	for i := range g.Units {
		g.Units[i].ThisPhase = deeds{}
	}
	g.look()
}

func (g *game) beginPhase(phase adjudicator.Phase) {
	const exploitationRange = 5 // GA27
	g.Phase = phase
	for _, i := range g.unitsOf(g.Active) {
		g.Units[i].ThisPhase = deeds{
			BeganInZone:   g.inEnemyZone(i) && !g.doubts.isAdrift(i),
			NearBreakthru: slices.ContainsFunc(g.Breakthrus, func(c grid.Cell) bool { return g.leastDistance(i, c) <= exploitationRange }),
		}
	}
	if g.drawsChits() {
		g.Fronts = g.findFronts()
	}
}

// endMovement runs the enemy's Reserve phase, and begins Exploitation.
func (g *game) endMovement() {
	g.endPhase()
	if g.isReal() {
		g.moveReserves(g.Active.enemy())
		g.endPhase()
	}
	g.beginPhase(exploitationPhase)
}

// canExploit reports whether Exploitation is worth a mail (GH21).
func (g *game) canExploit() bool {
	return slices.ContainsFunc(g.unitsOf(g.Active), func(i unitIndex) bool { return g.mayExploit(i) && g.canActivate(g.units[i].formation) })
}

func exploitationBegan() adjudicator.Event {
	return adjudicator.Event{Type: adjudicator.PhaseBegan, Rule: "GH21", Detail: string(exploitationPhase)}
}

func (g *game) announceExploitation() { g.logVeiled(g.Active, exploitationBegan(), nil) }

func (g *game) removeMarkers() {
	g.Breakthrus, g.OtherBreakthrus = nil, nil
	for i := range g.Units {
		g.Units[i].Struck = false
	}
}

func (g *game) undisrupt(f formationIndex, rule adjudicator.Rule) {
	if state := &g.Formations[f]; state.Disrupted {
		state.Disrupted = false
		g.logSeen(g.hqOf(f), adjudicator.Event{Type: adjudicator.StateChanged, Rule: rule, Cause: "undisrupted"})
	}
}

func (g *game) endOperation() {
	if g.drawsChits() {
		g.putChitsAside()
		g.drawOn(false)
		return
	}
	g.removeMarkers()
	for f := range formationIndex(len(g.formations)) {
		if g.Formations[f].Activated = false; g.formations[f].side == g.Active {
			g.undisrupt(f, "GH9")
		}
	}
	g.endPhase()
	if !g.Second {
		g.Second = true
		g.beginOperation(g.Active.enemy())
		return
	}
	if g.rest(); g.Turn == g.scenario.Turns {
		g.endOnPoints()
		return
	}
	g.Turn++
	g.beginTurn()
}

func (r *rules) Check(v adjudicator.View, set orders.Set) (refusals []adjudicator.Refusal) {
	r.budget.Part(adjudicator.CheckSteps, func(part *work.Budget) {
		refusals = r.within(part).readSet(v, set, adjudicator.Log{}).refusals
	})
	return refusals
}

func (r *rules) Preview(v adjudicator.View, set orders.Set) (adjudicator.View, []adjudicator.Event) {
	o := r.readSet(v, set, logFor(set))
	o.doubts, o.threats, o.Breakthrus = nil, [2]obstacles{}, r.positionFrom(v).Breakthrus
	return o.previewOf(v), adjudicator.Visible(o.Events, v.For)
}

func (r *rules) Play(state adjudicator.State, side adjudicator.SideID, set orders.Set, chance dice.Source) (adjudicator.Outcome, error) {
	checking := r.noting(nil) // It tries what may never happen.
	checked := checking.readSet(checking.open(state.(*position), nil).briefView(side), set, adjudicator.Log{})
	if len(checked.refusals) > 0 {
		return adjudicator.Outcome{}, checked.refusals[0].Unchecked()
	}
	o := r.open(state.(*position).clone(), chance).operate(checked.side)
	o.Log = logFor(set)
	for _, planned := range checked.plan {
		if o.line = planned.line; o.Result == nil {
			o.remember()
			planned.action.carryOut(o)
			o.endIfDestroyed()
		}
		if r.budget.Exhausted() {
			return adjudicator.Outcome{}, phrase.Refuse("rules:too-much-to-play")
		}
	}
	pauses := orders.Has[orders.Pause](set)
	if !pauses && adjudicator.CameToNothing(o.Events) {
		pass{}.carryOut(o)
	}
	outcome := adjudicator.Outcome{State: o.position, Decided: len(set.Only(orders.OfPlay)) > 0}
	if outcome.Decided && o.Result == nil && o.finish(pauses) {
		outcome.Pause(side)
	}
	outcome.Events = o.Events
	return outcome, nil
}

// finish ends the operation, unless the same side is to go on with it.
func (g *game) finish(pause bool) (goesOn bool) {
	if pause {
		g.Paused++
		return true
	}
	if g.Phase == movementPhase {
		if g.endMovement(); g.canExploit() {
			g.announceExploitation()
			return true
		}
	}
	g.endOperation()
	return false
}
