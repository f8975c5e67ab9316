package adjudicator

import (
	"slices"

	"umpire/internal/text/phrase"
	"umpire/orders"
)

// A Refusal is one fault in a set. Its Message says what is wrong and offers a
// way out. Line is 0 when the fault lies in the whole set.
type Refusal struct {
	Line    int           `json:"line"`
	Text    string        `json:"text"`
	Rule    Rule          `json:"rule,omitempty"`
	Message phrase.Phrase `json:"message"`
	// Debts are given if the line is sound in itself, and lacks only orders that can still be added below it.
	Debts []Debt `json:"-"`
}

// A Debt is an enemy place that a set must still attack.
type Debt struct {
	At Place
	// Pieces are free to attack it. If MayLeave is set, it is excused once they all withdraw or attack another alone.
	Pieces   []PieceID
	MayLeave bool
}

// Refuse makes the Refusal of a line.
func Refuse(line orders.Line, rule Rule, why phrase.Phrase) Refusal {
	return Refusal{Line: line.Number, Text: line.Text, Rule: rule, Message: why}
}

// Unchecked is the error of a Play that is given a set with this fault.
func (r Refusal) Unchecked() error {
	return phrase.Refuse("rules:unchecked", "line", r.Text, "why", r.Message)
}

// ForRules returns the lines of a set that a Ruleset is given.
func ForRules(set orders.Set) orders.Set {
	return slices.DeleteFunc(slices.Clone(set), func(line orders.Line) bool {
		switch line.Order.(type) {
		case orders.Preview, orders.Queue, orders.OnlyIf:
			return true
		}
		return orders.ClassOf(line.Order) == orders.Request || orders.ClassOf(line.Order) == orders.Account
	})
}
