package waterloo

import (
	"umpire/adjudicator"
	"umpire/adjudicator/work"
	"umpire/orders"
)

// Preview shows a set as if every defender held. An order that needs another result is named, and not carried out.
func (r cardRounds) Preview(v adjudicator.View, set orders.Set) (adjudicator.View, []adjudicator.Event) {
	course := &previewing{lines: len(set.Only(orders.OfPlay))}
	r.budget.Part(adjudicator.CheckSteps, func(part *work.Budget) { course.trial, _ = r.within(part).tryOut(v, set) })
	g, side := r.open(r.positionFrom(v), nil), r.seatOf(v.For)
	g.Log = logFor(set)
	p := g.newRoundSet(side, course)
	if p.read(set); g.Asked != nil && p.decides {
		g.forecastPlay(g.Asked.Attacks[0], p.answers)
	}
	after := g.view(v.For)
	after.Forces[side.enemy()].Cards = v.Forces[side.enemy()].Cards
	return after, adjudicator.Visible(g.Events, v.For)
}

// forecastPlay shows what an answer would play.
func (g *game) forecastPlay(a attack, given answers) {
	defending := g.defendingPlay(a, given)
	if a = g.fireInDefence(a, defending.Uses.Fire); len(a.Attackers) > 0 {
		g.spend(g.Active.enemy(), defending.laid())
		g.log(g.Active, g.forecast(a, defending, a.FaceDown))
	}
}

// previewing is the course of a preview. It takes the forecasts of the attacks that it doesn't make from a trial.
type previewing struct {
	trial *trial
	lines int
}

func (*previewing) fight(p *roundSet, a attack) bool {
	p.log(p.side, p.forecast(a, play{}, p.combatCards))
	p.suppose(a, standOff)
	return true
}

func (c *previewing) judge(p *roundSet, test adjudicator.Test) (holds, isJudged bool) {
	if !p.hasFought {
		return p.holds(test), true
	}
	p.log(p.side, test.Event(p.sideID(p.side), "WH16", adjudicator.ConditionOpen))
	c.forecast(p, 0)
	c.forecast(p, 1)
	p.useCard()
	return false, false
}

// tried takes an order's cards out of the hand though it is not carried out, as they are spoken for.
func (c *previewing) tried(p *roundSet, order orders.Order, fault *adjudicator.Refusal) {
	if fault == nil {
		return
	}
	p.useCard()
	p.logPrivately(p.side, adjudicator.Event{Type: adjudicator.Stopped, Rule: "WP6", Cause: adjudicator.Depends, Detail: p.asPrinted(order)})
	c.forecast(p, 0)
	var named []card
	switch o := order.(type) {
	case orders.Play:
		named = []card{cardOf(o.Card)}
	case orders.Attack:
		named, p.Round.MayFight = playOf(o.Cards, o.Uses).all(), false
		p.closeCard()
	}
	held, _, _ := take(p.Sides[p.side].Hand, named)
	p.spend(p.side, held)
	p.Round.Played += len(held)
}

func (c *previewing) forecast(p *roundSet, branch int) {
	if e := c.trial.findings[2*(c.lines-len(p.left)-1)+branch].forecast; e != nil {
		p.log(p.side, *e)
	}
}
