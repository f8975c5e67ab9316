package adjudicator

import (
	"slices"
	"strings"

	"umpire/adjudicator/grid"
	"umpire/internal/text/phrase"
	"umpire/orders"
)

// A Test is an orders.Condition whose names have been read. It is stored in
// positions, so its keys are part of the database format.
type Test struct {
	Piece PieceID          `json:"piece,omitempty"`
	At    Place            `json:"at"`
	Is    orders.Occupancy `json:"is,omitempty"`
}

// Holds judges a condition on a view. It refuses one whose place or unit is unknown.
func Holds(v View, c orders.Condition) (bool, error) {
	test, err := TestOf(v, c)
	return err == nil && test.Holds(v), err
}

// TestOf reads a condition's names, or refuses them. An enemy that was never
// seen gets the same answer as one that doesn't exist.
func TestOf(v View, c orders.Condition) (t Test, err error) {
	if !v.Scenario.HasBoard() {
		return t, phrase.Refuse("rules:no-places")
	}
	board := v.Scenario.Board.Shape()
	cell := board.Parse(string(c.At))
	if cell == grid.Nowhere {
		return t, phrase.Refuse("rules:off-map", "at", strings.ToUpper(string(c.At)), "first", board.Name(0), "last", board.Name(grid.Cell(board.Len()-1)))
	}
	if t = (Test{At: Place(board.Name(cell)), Is: c.Is}); c.Unit != "" {
		t.Piece, err = knownPiece(v, withMarks(v, c).Unit)
	}
	return t, err
}

func knownPiece(v View, name orders.Name) (PieceID, error) {
	var all, named []PieceID
	key := orders.Key(string(name))
	for _, p := range v.Pieces {
		if orders.Key(string(p.ID)) == key {
			return p.ID, nil
		}
		if all = append(all, p.ID); orders.Key(p.Name) == key {
			named = append(named, p.ID)
		}
	}
	switch meant, isSlip := orders.Nearest(string(name), all); {
	case len(named) == 1:
		return named[0], nil
	case len(named) > 1:
		return "", phrase.Refuse("rules:shared-name", "name", name, "pieces", named)
	case isSlip:
		return "", phrase.Refuse("rules:unknown-misspelt", "name", name, "meant", meant)
	}
	return "", phrase.Refuse("rules:unknown-unit", "name", name)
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
