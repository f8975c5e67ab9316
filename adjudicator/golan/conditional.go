package golan

import (
	"umpire/adjudicator"
	"umpire/internal/text/phrase"
	"umpire/orders"
)

// A conditional is an "if" line (GH26). Only play carries it out: a reader checks
// its branches one by one.
type conditional struct {
	order    orders.If
	test     adjudicator.Test
	branches map[bool]action
}

func (c conditional) carryOut(o *operation) {
	holds := c.test.Holds(o.briefView(o.sideID(o.side)))
	o.logTest(c.test, adjudicator.Verdict(holds))
	o.line.Order = c.order.Branch(holds)
	c.branches[holds].carryOut(o)
}

func (o *operation) logTest(t adjudicator.Test, verdict adjudicator.Cause) {
	o.log(o.side, t.Event(o.sideID(o.side), "GH26", verdict))
}

// nothing is a branch that passes, or is left out.
type nothing struct{}

func (nothing) carryOut(*operation) {}

func (s *reader) readConditional(o orders.If) {
	test, err := adjudicator.TestOf(s.opening, o.Condition)
	if s.budget.Spend(s.lookupSteps); err != nil {
		s.failWith("GH26", phrase.From(err))
		return
	}
	c, holds := conditional{o, test, map[bool]action{}}, test.Holds(s.opening)
	for _, outcome := range []bool{true, false} {
		s.untaken = !s.stirred && outcome != holds
		c.branches[outcome] = nothing{}
		if order := o.Branch(outcome); order != (orders.Pass{}) {
			c.branches[outcome] = s.actionOf(order)
		}
	}
	if s.untaken = false; s.failed {
		return
	}
	if s.plan = append(s.plan, planned{s.line, c}); s.stirred {
		s.checkBothWays(c)
		return
	}
	s.logTest(test, adjudicator.Verdict(holds))
	s.check(c.branches[holds])
}
