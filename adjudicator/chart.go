package adjudicator

import "umpire/internal/text/phrase"

// Charted rules can set out their scenario's own numbers, where a rulebook has only the usual ones.
type Charted interface {
	Ruleset
	// Charts is given any side's view, and is the same for all.
	Charts(v View) []Chart
}

// Rulebook names the book that a scenario is played by. A second sequence of play has one apart from its ruleset's.
func (s *Scenario) Rulebook() RulesetName {
	switch {
	case s.HasRounds():
		return s.Ruleset.InRounds()
	case s.HasChits():
		return s.Ruleset.WithChits()
	}
	return s.Ruleset
}

// InRounds names the book of a ruleset's games of rounds.
func (r RulesetName) InRounds() RulesetName { return r + "-cards" }

// WithChits names the book of a ruleset's games of chits.
func (r RulesetName) WithChits() RulesetName { return r + "-chits" }

// A Chart is a table or a sentence.
type Chart struct {
	// Says has none of a scenario's words if it is a table.
	Says    phrase.Phrase
	IsTable bool
	// Heading, if it has one, stands above a table, and may have a scenario's words.
	Heading phrase.Phrase
	// Rules are those whose numbers it gives. A table stands in for their tables.
	Rules []Rule
	// Side is the only one that may be shown it, if it is not public.
	Side SideID
}

// TableChart makes a Chart of a phrase that is worded as one.
func TableChart(says phrase.Phrase, rules ...Rule) Chart {
	return Chart{Says: says, IsTable: true, Rules: rules}
}

// Figure makes a Chart of a sentence.
func Figure(says phrase.Phrase, rules ...Rule) Chart { return Chart{Says: says, Rules: rules} }

// For keeps a chart to one side.
func (c Chart) For(side SideID) Chart {
	c.Side = side
	return c
}
