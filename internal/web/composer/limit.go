package composer

import (
	"slices"

	"umpire/adjudicator"
	"umpire/internal/text/phrase"
	"umpire/orders"
)

// mostSteps bounds the checks of one request. A click may check the orders so far
// again for each unit that could join a fight, or try a move to each place within reach.
const mostSteps = 200_000_000

var tooMuchWork = phrase.New("desk:too-much-work")

// check finds no fault in a set that is only unfinished.
func (c *composer) check(v adjudicator.View, set orders.Set) []adjudicator.Refusal {
	return slices.DeleteFunc(c.checkWhole(v, set), isUnfinished)
}

// checkWhole is the rules' Check while the request has work left. After that it refuses everything.
func (c *composer) checkWhole(v adjudicator.View, set orders.Set) []adjudicator.Refusal {
	// A ruleset does not count the work of reading a view.
	const stepsPerPiece, stepsPerObjective = 100, 10
	if !c.budget.Exhausted() {
		c.budget.Spend(stepsPerPiece*len(v.Pieces) + stepsPerObjective*len(v.Objectives))
		if refusals := c.Rules.Within(c.budget).Check(v, set); !c.budget.Exhausted() {
			return refusals
		}
	}
	return []adjudicator.Refusal{{Message: tooMuchWork}}
}
