package scenario

import (
	"umpire/adjudicator/table"
	"umpire/adjudicator/tomlfile"
)

// TableName stands in a command for a game of any title, where a built-in scenario's name would.
const TableName = string(table.Name)

// MostSeats is the most sides that a table may have.
const MostSeats = table.MostSeats

// A TableSetUp is all that makes one table differ from another.
type TableSetUp = table.SetUp

// A StartingDeck is shuffled before a table's first mail.
type StartingDeck = table.StartingDeck

// Table writes the scenario of a table. The error is a refusal that names what is wrong with the title or a side.
func Table(set TableSetUp) (string, error) { return set.Scenario() }

// SeatNames are those of so many sides that have been given none, up to MostSeats.
func SeatNames(seats int) []string { return table.SeatNames(seats) }

// DeckCalled makes a StartingDeck's name of some words. It is empty if they can't be one.
func DeckCalled(words string) string { return string(table.DeckCalled(words)) }

// IsTable reports whether a scenario is of a table, and does not load it.
func IsTable(text string) bool {
	var h head
	return tomlfile.Peek(text, &h) == nil && h.Ruleset == TableName
}
