package adjudicator

import (
	"slices"

	"umpire/adjudicator/work"
	"umpire/internal/text/phrase"
	"umpire/orders"
)

// CheckSteps is the most work that checking one set may take. Playing a set
// takes about as much as checking it, so this bounds that too.
const CheckSteps = 60_000_000

// LoggedSteps is charged for each place that a piece passes through, and for
// each event that one order can cause many of. It stands for the work of
// storing, wording and drawing it.
const LoggedSteps = 2500

// LookupSteps is the work of finding a typed name among those of a piece.
func LookupSteps(id PieceID, name string) int {
	const perPiece, perByte = 20, 8
	return perPiece + perByte*(len(id)+len(name))
}

// ShouldStop reports whether a ruleset is to read no more lines of a set.
func ShouldStop(budget *work.Budget, refusals []Refusal) bool {
	return budget.Exhausted() || len(refusals) > MostFaults
}

// RefuseTooMuch refuses the line at which a check's work ran out. It drops that
// line's other refusals, which may only be signs of its having been cut short.
func RefuseTooMuch(refusals []Refusal, line orders.Line) []Refusal {
	refusals = slices.DeleteFunc(refusals, func(r Refusal) bool { return r.Line == line.Number })
	return append(refusals, Refuse(line, "", phrase.New("rules:too-much-work", "millions", CheckSteps/1_000_000)))
}
