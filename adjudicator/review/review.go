// Package review is the advice that a ruleset gives to a scenario's author.
package review

import (
	"fmt"
	"iter"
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
	// Unspoken lists the fixed rules that bore on a set although its log need
	// not cite them. It takes the state before the set, and the umpire's log.
	Unspoken(before adjudicator.State, events iter.Seq[*adjudicator.Event]) []adjudicator.Rule
}

// Numbered lists the rules of a series, from 1 to the last.
func Numbered(series string, last int) (rules []adjudicator.Rule) {
	for n := 1; n <= last; n++ {
		rules = append(rules, adjudicator.Rule(fmt.Sprint(series, n)))
	}
	return rules
}

// A RuleSet holds each rule once.
type RuleSet []adjudicator.Rule

// Add adds a rule if it applies.
func (s *RuleSet) Add(rule adjudicator.Rule, applies bool) {
	if applies && rule != "" && !slices.Contains(*s, rule) {
		*s = append(*s, rule)
	}
}

// RulesInPlay lists the rules that bore on a set: those that its log cites,
// arithmetic included, and the unspoken ones.
func RulesInPlay(r Rules, before adjudicator.State, events []adjudicator.Event) RuleSet {
	log := adjudicator.SeenBy(events, adjudicator.Umpire)
	rules := RuleSet(r.Unspoken(before, log))
	addModifiers := func(modifiers []adjudicator.Modifier) {
		for _, m := range modifiers {
			rules.Add(m.Rule, true)
		}
	}
	for e := range log {
		if rules.Add(e.Rule, true); e.Throw != nil {
			addModifiers(e.Throw.Modifiers)
		}
		if e.Fight == nil {
			continue
		}
		for _, tally := range []adjudicator.Tally{e.Attackers, e.Defenders} {
			if tally.FromCards != nil {
				rules.Add(tally.FromCards.Rule, true)
			}
			for _, term := range tally.Terms {
				addModifiers(term.Modifiers)
				for _, note := range term.Notes {
					rules.Add(note.Rule, true)
				}
			}
		}
	}
	return rules
}
