package draft

import (
	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
	"umpire/orders"
)

// An Adviser makes a computer's set into a hint for a person.
type Adviser interface {
	// Advise leaves out a checked set's standing orders that change little, and
	// gives each other line a reason. A reason is a fact of the view, with the
	// whole set's moves made. It need not be what swayed the computer.
	Advise(v adjudicator.View, set orders.Set) []Advice
}

// Advice is one line of a hint.
type Advice struct {
	Line orders.Line
	Why  phrase.Phrase
}

// Advise is an Adviser's. Other rules give the whole set, with no reasons.
func Advise(rules adjudicator.Ruleset, v adjudicator.View, set orders.Set) []Advice {
	if adviser, hasReasons := rules.(Adviser); hasReasons {
		return adviser.Advise(v, set)
	}
	return lists.Map(set, func(line orders.Line) Advice { return Advice{Line: line} })
}
