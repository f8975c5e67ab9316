package adjudicator

import (
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator/grid"
	"umpire/orders"
)

// A Test is an orders.Condition whose names have been read. It is stored in
// positions, so its keys are part of the database format.
type Test struct {
	Piece PieceID          `json:"piece,omitempty"`
	At    Place            `json:"at"`
	Is    orders.Occupancy `json:"is,omitempty"`
}

// Holds judges a condition on a view. A fault says that its place or unit is unknown.
func Holds(v View, c orders.Condition) (holds bool, fault string) {
	test, fault := TestOf(v, c)
	return fault == "" && test.Holds(v), fault
}

// TestOf reads a condition's names, or says what is wrong with them. An enemy
// that was never seen gets the same answer as one that doesn't exist.
func TestOf(v View, c orders.Condition) (t Test, fault string) {
	board := v.Scenario.Board.Shape()
	cell := board.Parse(string(c.At))
	if cell == grid.Nowhere {
		return t, fmt.Sprintf("%s is off the map, which runs from %s to %s", strings.ToUpper(string(c.At)), board.Name(0), board.Name(grid.Cell(board.Len()-1)))
	}
	if t = (Test{At: Place(board.Name(cell)), Is: c.Is}); c.Unit != "" {
		t.Piece, fault = knownPiece(v, withMarks(v, c).Unit)
	}
	return t, fault
}

func knownPiece(v View, name orders.Name) (id PieceID, fault string) {
	var all, named []PieceID
	key := orders.Key(string(name))
	for _, p := range v.Pieces {
		if orders.Key(string(p.ID)) == key {
			return p.ID, ""
		}
		if all = append(all, p.ID); orders.Key(p.Name) == key {
			named = append(named, p.ID)
		}
	}
	switch meant, isSlip := orders.Nearest(string(name), all); {
	case len(named) == 1:
		return named[0], ""
	case len(named) > 1:
		return "", fmt.Sprintf("%q is the name of %s. Use the id of the one you mean", name, List(named, " and "))
	case isSlip:
		return "", fmt.Sprintf("you know of no unit called %q. Did you mean %s?", name, meant)
	}
	return "", fmt.Sprintf(`you know of no unit called %q. Give the id of one of yours or of an enemy that you have seen, or write "PLACE is enemy"`, name)
}

// Holds takes what a view doesn't show on the map to be absent. A commander
// holds no place, as he neither bars a move nor can be attacked.
func (t Test) Holds(v View) bool {
	found := orders.Empty
	for _, p := range v.Pieces {
		switch {
		case p.Status != OnMap || p.At != t.At:
		case p.ID == t.Piece:
			return true
		case p.Kind == Commander:
		case p.Side == v.For:
			found = orders.Mine
		default:
			found = orders.Enemy
		}
	}
	return found == t.Is
}

// The causes of a Branched event.
const (
	ConditionHeld   Cause = "held"
	ConditionFailed Cause = "failed"
	// ConditionOpen is for a preview, when the condition waits on a result.
	ConditionOpen Cause = "open"
)

// Verdict is the cause for a condition that has been judged.
func Verdict(holds bool) Cause {
	if holds {
		return ConditionHeld
	}
	return ConditionFailed
}

// Event tells a side, and not its enemy, what came of a test.
func (t Test) Event(side SideID, rule Rule, verdict Cause) Event {
	spelled := orders.Condition{Unit: orders.Name(t.Piece), At: orders.Place(t.At), Is: t.Is}
	return Event{Type: Branched, Rule: rule, Cause: verdict, Detail: spelled.String()}.Privately(side)
}

// CameToNothing reports whether conditional orders were judged and nothing was
// done. A ruleset then logs a pass, or the enemy could tell the set from one.
func CameToNothing(events []Event) bool {
	return slices.ContainsFunc(events, func(e Event) bool { return e.Type == Branched }) &&
		!slices.ContainsFunc(events, func(e Event) bool { return e.Type != Branched && e.Type != StandingSet })
}
