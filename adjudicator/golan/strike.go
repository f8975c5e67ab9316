package golan

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/orders"
)

// The kinds of strike (GH19).
const (
	setPieceStrike adjudicator.Cause = "set-piece-strike"
	reactionStrike adjudicator.Cause = "reaction-strike"
	underFire      adjudicator.Cause = "strike"
)

type strike struct {
	at   grid.Cell
	guns []unitIndex
	air  bool
}

func (s strike) carryOut(o *operation) {
	if !o.mayTarget(s.at, o.Shelled, "GH19", "struck-here") {
		return
	}
	if o.Phase == exploitationPhase && len(o.Breakthrus) == 0 && s.air {
		o.fault(o.hex(s.at), "GA27", "strike-no-breakthru", "golan:order-before-exploit")
		return
	}
	asked := len(s.guns)
	s.guns = o.enlist(s.guns, func(i unitIndex) bool { return o.mayStrike(i, s.at) })
	if s.air = s.air && o.hasAir(s.at); (len(s.guns) == 0 && !s.air) || (!o.isReal() && len(s.guns) < asked) || !o.isSpotted(s.at) {
		return
	}
	o.used.Add("GA25", true)
	for _, i := range s.guns {
		o.Units[i].ThisPhase.Done = true
		o.used.Add("GA14", true)
	}
	if s.air {
		o.Sides[o.side].AirStrikes--
	}
	if o.isReal() {
		o.shell(o.side, setPieceStrike, s)
		return
	}
	e, m := o.strikeEvent(setPieceStrike, s)
	if o.IsKept() {
		e.Type, e.Chances = adjudicator.Odds, o.strikeChances(m.sum())
		o.log(o.side, e)
	}
	o.budget.Spend(4 * len(o.StrikeResults))
	if o.spendFire(s); !o.drafting {
		o.doubtStrike(o.stackOf(o.side.enemy(), s.at), o.strikeChecks(dieFaces+m.sum()))
	}
}

func (o *operation) mayStrike(i unitIndex, target grid.Cell) bool {
	return o.mayFire(i, target) && (o.Units[i].ThisPhase.Spent == 0 ||
		o.fault(o.unit(i), "GH19", "has-spent", "golan:strike-unspent"))
}

// spotter is a unit that sees a hex closely enough for a strike (GA25), of an
// activated formation if any is.
func (g *game) spotter(side seat, c grid.Cell) unitIndex {
	found := noUnit
	for _, i := range g.armies[side].units {
		if g.spots(i, c) && (found == noUnit || g.formationOf(i).Activated) {
			found = i
		}
	}
	return found
}

func (o *operation) isSpotted(c grid.Cell) bool {
	switch i := o.spotter(o.side, c); {
	case o.mayBeWatched(c, 2):
	case i == noUnit:
		return o.fault(o.hex(c), "GA25", "not-spotted", "golan:watch-closer")
	case !o.formationOf(i).Activated && o.drawsChits():
		return o.fault(o.hex(c), "GA25", "spotter-inactive", "chits:spotter-waits", "piece", o.units[i].id)
	case !o.formationOf(i).Activated:
		return o.fault(o.hex(c), "GA25", "spotter-inactive", "golan:activate-spotter", "piece", o.units[i].id, "formation", o.formations[o.units[i].formation].id)
	}
	return true
}

func (g *game) strikeEvent(kind adjudicator.Cause, s strike) (adjudicator.Event, modifiers) {
	_, fire := g.tally(nil, nil, s.guns, s.air)
	terrain := g.board.hexes[s.at].terrain
	var m modifiers
	m.add(fire/g.FirePerModifier, "fire", "GH19")
	m.add(g.Modifiers.terrain(terrain), adjudicator.Cause(terrain), "GH17")
	e := adjudicator.Event{
		Type: adjudicator.Strike, Rule: "GH19", At: g.board.place(s.at), Cause: kind, Fire: fire, Others: g.ids(s.guns),
		Throw: &adjudicator.Throw{Modifiers: m, Total: m.sum()},
	}
	if s.air {
		e.Detail = "air"
	}
	return e, m
}

func (t *tables) strikeChances(modifier int) []adjudicator.Chance {
	return chances(modifier, func(total int) adjudicator.Chance { return adjudicator.Chance{DefenderChecks: t.strikeChecks(total)} })
}

func (g *game) spendFire(s strike) {
	g.Shelled = append(g.Shelled, s.at)
	for _, i := range s.guns {
		g.fired(i)
	}
}

// shell rolls a strike. Its result ends after step 4 of GA33, and has no step 2.
func (g *game) shell(side seat, kind adjudicator.Cause, s strike) {
	e, _ := g.strikeEvent(kind, s)
	e.Die = g.roll("strike", string(e.At), 1)
	e.Total += e.Roll
	e.Count = g.strikeChecks(e.Total)
	lesser := e
	lesser.Others, lesser.Detail = nil, ""
	g.logVeiled(side, e, &lesser)
	g.spendFire(s)
	for _, i := range g.stacks.list(s.at) {
		g.Units[i].Busy = true // Under GP7 only a loss of morale stops it.
		if g.checkInFight(i, e.Count, underFire, e.At) && g.isOnMap(i) {
			g.Units[i].Struck = true
			g.logSeen(i, adjudicator.Event{Type: adjudicator.StateChanged, Rule: "GA33", Cause: "struck"})
		}
	}
	g.countFallen()
	g.look()
}

// react fires the first artillery on overwatch at a unit that has just moved.
// Guns that let it pass are explained once in an operation.
func (g *game) react(mover unitIndex) {
	if !g.isOnMap(mover) || slices.Contains(g.Shelled, g.at(mover)) || !g.isDetected(mover) {
		return
	}
	side, at, enemy := g.units[mover].side.enemy(), g.at(mover), g.units[mover].id
	var fired, held reasons
	for _, i := range g.armies[side].units {
		switch {
		case !g.canReact(i, at):
		case g.setting(i, orders.Overwatch).On:
			g.Units[i].ThisPhase.Supported = true
			g.shell(side, reactionStrike, strike{at: at, guns: []unitIndex{i}})
			fired.add(g, i, orders.Overwatch, adjudicator.Reason{Kind: adjudicator.OverwatchFired, Enemy: enemy})
			g.explain(side, at, fired)
			return
		case !g.HeldFire:
			held.add(g, i, orders.Overwatch, adjudicator.Reason{Kind: adjudicator.OverwatchOff, Enemy: enemy, At: g.board.place(at)})
		}
	}
	g.HeldFire = g.HeldFire || len(held) > 0
	g.explain(side, grid.Nowhere, held)
}
