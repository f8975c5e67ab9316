package waterloo

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/work"
	"umpire/orders"
)

func (r wholeTurns) Start(chance dice.Source) (adjudicator.State, []adjudicator.Event) {
	g := r.setUp(chance)
	for side := range seat(2) {
		g.deal(side)
	}
	g.Turn = 1
	g.beginTurn(r.first)
	return g.position, g.Events
}

// deal gives a side its deck and opening hand (WH8).
func (g *game) deal(side seat) {
	f := &g.forces[side]
	g.shuffle(side, f.deck)
	if f.hand == nil {
		g.drawUp(side)
		return
	}
	g.Sides[side].Hand = slices.Sorted(slices.Values(f.hand))
}

func (g *game) beginTurn(side seat) {
	g.Active, g.Phase, g.Pool = side, commandPhase, g.forces[side].movePoints
	g.log(side, adjudicator.Event{Type: adjudicator.TurnBegan, Rule: "WH7"})
	g.placeArrivals(side)
}

func (r wholeTurns) Check(v adjudicator.View, set orders.Set) (refusals []adjudicator.Refusal) {
	r.budget.Part(adjudicator.CheckSteps, func(part *work.Budget) {
		refusals = r.within(part).open(r.positionFrom(v), nil).readSet(r.seatOf(v.For), set).refusals
	})
	return refusals
}

func (r wholeTurns) Preview(v adjudicator.View, set orders.Set) (adjudicator.View, []adjudicator.Event) {
	g, own := r.open(r.positionFrom(v), nil), r.seatOf(v.For)
	g.Log, g.Sides[own].Discards = logFor(set), cardsOf(v.Forces[own].Cards.Gone.Seen)
	if s := g.readSet(own, set); g.Asked == nil {
		g.forecastAttacks(s.plan.Attacks)
		g.forecastLater(s.plan.Later)
	} else if s.decides {
		g.forecastDefence(s.answers)
	}
	after := g.view(v.For)
	was, now := v.Forces[own.enemy()].Cards, after.Forces[own.enemy()].Cards
	now.Held, now.Gone = was.Held, was.Gone
	return after, adjudicator.Visible(g.Events, v.For)
}

func (r wholeTurns) Play(state adjudicator.State, side adjudicator.SideID, set orders.Set, chance dice.Source) (adjudicator.Outcome, error) {
	g := r.open(state.(*position).clone(), chance)
	g.Log = logFor(set)
	s := g.readSet(r.seatOf(side), set)
	if len(s.refusals) > 0 {
		return adjudicator.Outcome{}, s.refusals[0].Unchecked()
	}
	outcome := adjudicator.Outcome{State: g.position, Decided: s.decides}
	switch {
	case !s.decides:
	case g.Asked != nil:
		g.finish(*g.Asked, s.answers)
	default:
		g.carryOut(s.plan)
		if s.plan.Pause && g.toAct() == s.side {
			outcome.Pause(side)
		}
	}
	outcome.Events = g.Events
	return outcome, nil
}

func (g *game) carryOut(p plan) {
	if g.mustAsk(p.Attacks) {
		g.ask(p)
	} else {
		g.finish(p, nil)
	}
}

// finish fights a plan's combats and, unless it pauses, ends the turn (WH7).
func (g *game) finish(p plan, given answers) {
	g.Asked = nil
	for _, a := range p.Attacks {
		if g.fight(a, given); g.Result != nil {
			return // WH7: nothing is carried out once the game has ended.
		}
	}
	if len(p.Later) > 0 {
		g.carryOut(g.nextWave(p))
		return
	}
	unplayed, _, _ := take(g.Sides[g.Active].Hand, p.Discards) // A conditional attack may have played some.
	g.discard(g.Active, unplayed)
	if !p.Pause {
		g.endTurn()
	}
}

func (g *game) endTurn() {
	g.drawUp(g.Active)
	for i := range g.Pieces {
		g.Pieces[i].ThisTurn = deeds{}
	}
	next := g.Active.enemy()
	if next == g.first {
		if g.Turn == g.scenario.Turns {
			g.endOnPoints()
			return
		}
		g.Turn++
	}
	g.beginTurn(next)
}
