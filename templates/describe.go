package templates

import (
	"fmt"

	"umpire/adjudicator"
)

// The functions here lend the letters' words to the web pages.

// DescribePiece says what a piece is, and what state it is in.
func DescribePiece(p adjudicator.Piece) string {
	if p.Troops != nil {
		return describePiece(p) + "; " + describeState(p)
	}
	return describePiece(p)
}

// DescribeMeans says what a side has to spend on its turn.
func DescribeMeans(v adjudicator.View) string { return describeMeans(v) }

// IsHeading reports whether an event starts a part of the log.
func IsHeading(e adjudicator.Event) bool { return isHeading(e) }

// PlaceName gives a place with its name, if it has one.
func PlaceName(s *adjudicator.Scenario, at adjudicator.Place) string { return placeName(s, at) }

// Count gives a number with its noun.
func Count(n int, noun string) string { return count(n, noun) }

// DescribeThreat words an attack that waits for the defender's answer.
func DescribeThreat(t adjudicator.Threat) string {
	return fmt.Sprintf("%s at %s is attacked by %s: %d against %d before cards, with %s face down.",
		t.Target, t.At, adjudicator.List(t.Attackers, " and "), t.Attack, t.Defence, count(t.FaceDown, "card"))
}
