// Package review is the advice that a ruleset gives to a scenario's author.
package review

import (
	"fmt"
	"slices"

	"umpire/adjudicator"
)

// Rules are those that have advice to give.
type Rules interface {
	adjudicator.Ruleset
	// Warnings lists what is legal in the scenario, but likely to be a slip.
	Warnings() adjudicator.Faults
	// FixedRules lists the rules that are no house rules.
	FixedRules() []adjudicator.Rule
	// Noting is the same rules, for one goroutine. Their Play adds to a set the
	// fixed rules that it uses and that its log need not cite.
	Noting(used *RuleSet) adjudicator.Ruleset
}

// Numbered lists the rules of a series, from 1 to the last.
func Numbered(series string, last int) (rules []adjudicator.Rule) {
	for n := 1; n <= last; n++ {
		rules = append(rules, adjudicator.Rule(fmt.Sprint(series, n)))
	}
	return rules
}

// A RuleSet holds each rule once. A nil *RuleSet keeps none.
type RuleSet []adjudicator.Rule

// Add adds a rule if it applies.
func (s *RuleSet) Add(rule adjudicator.Rule, applies bool) {
	if s != nil && applies {
		s.add(rule)
	}
}

// add is apart from Add, so that the rules can have that inlined.
func (s *RuleSet) add(rule adjudicator.Rule) {
	if rule != "" && !slices.Contains(*s, rule) {
		*s = append(*s, rule)
	}
}

// AddCited adds the rules that the umpire's log cites, arithmetic included.
func (s *RuleSet) AddCited(events []adjudicator.Event) {
	for n := range events {
		if e := &events[n]; e.IsSeenBy(adjudicator.Umpire) {
			s.add(e.Rule)
			for _, m := range e.AllModifiers() {
				s.add(m.Rule)
			}
		}
	}
}
