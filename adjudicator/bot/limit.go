package bot

import (
	"umpire/adjudicator"
	"umpire/orders"
)

// These limits are for scenarios in which one choice is far more work than it
// is in any that is built in. None of those comes near them.
const (
	// hurrySteps ends a search, and the weighing of long lists of offers. What is
	// left of mostSteps is for the short lists that end a turn, such as its attacks.
	hurrySteps   = 250_000_000
	mostSteps    = 300_000_000
	mostInAHurry = 200

	stepsPerOffer = 30

	// mostOrders leaves room in a set for the orders of one more offer, and a pass.
	mostOrders = orders.MaxOrders - 3
)

func (c *chooser) isHurried() bool { return c.budget.Used() > hurrySteps }

// playable makes a set that was cut short into one that the judge will play. The
// start of a draft is legal by itself, but it may decide nothing, or be more
// work than a check allows.
func (c *chooser) playable(rules adjudicator.Ruleset, v adjudicator.View, set orders.Set) orders.Set {
	// Checking a set is never twenty times the work of drafting it.
	if c.budget.Used() > adjudicator.CheckSteps/20 {
		for len(set) > 0 {
			refusals := rules.Check(v, set)
			if len(refusals) == 0 {
				break
			}
			set = set[:min(len(set), max(1, refusals[0].Line))*3/4]
		}
	}
	ask := v.AskOf(v.For)
	if answers := ask.Kind == adjudicator.ForAnswer && len(set) > 0; answers || len(set.Only(orders.OfPlay)) > 0 {
		return set
	}
	for _, line := range rules.Verbs().ReadCommands(ask.TimeOut).Set {
		line.Number = len(set) + 1
		set = append(set, line)
	}
	return set
}
