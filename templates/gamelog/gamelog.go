// Package gamelog words what happens in a game, and the pieces that it happens
// to, for letters, pages and the command line alike.
package gamelog

import (
	"strings"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
	"umpire/templates/catalog"
)

// Text words events, one to a line, with a fight's reasons on the line after it.
func Text(lang *catalog.Language, s *adjudicator.Scenario, events []adjudicator.Event) string {
	var out strings.Builder
	for i, e := range events {
		if IsHeading(e) && i > 0 {
			out.WriteByte('\n')
		}
		out.WriteString(Line(lang, s, e) + "\n")
		if why := Why(lang, s, e); why != "" {
			out.WriteString(why + "\n")
		}
	}
	return out.String()
}

// IsHeading reports whether an event starts a part of the log.
func IsHeading(e adjudicator.Event) bool {
	return e.Type == adjudicator.TurnBegan || e.Type == adjudicator.PhaseBegan || e.Type == adjudicator.NewDeal
}

// Line words one event. No line is, or starts like, an order.
func Line(lang *catalog.Language, s *adjudicator.Scenario, e adjudicator.Event) string {
	if isOfTable(s, e) {
		return TableItem(lang, s, nil, e).Says
	}
	if e.Type == adjudicator.GameEnded && len(e.Result.Winners) > 0 {
		return lang.Word("journal:winners", "winners", lists.Map(e.Result.Winners, s.SideName))
	}
	switch e.Type {
	case adjudicator.TurnBegan:
		if s.HasChits() {
			return lang.Word("log:operation", "turn", e.Turn, "operation", e.Count, "side", s.SideName(e.Side))
		}
		return lang.Word("log:turn", "turn", e.Turn, "round", e.Count, "side", s.SideName(e.Side))
	case adjudicator.NewDeal:
		return lang.Word("log:deal", "turn", e.Turn)
	case adjudicator.PhaseBegan:
		return lang.Word("log:phase", "turn", e.Turn, "side", s.SideName(e.Side), "phase", e.Detail)
	case adjudicator.Acted:
		if first := e.AtTable().Number; first > 0 {
			return lang.Word("journal:then", "first", act(s, e), "second", phrase.New("journal:undone", "first", first))
		}
		return lang.Say(act(s, e))
	case adjudicator.Explained:
		return lang.Word("reason:together", "sentences", sentences(s, e))
	}
	return lang.Word("log:cited", "clause", clause(s, e), "rule", e.Rule)
}

// Result says how a game ended.
func Result(lang *catalog.Language, s *adjudicator.Scenario, r *adjudicator.Result) string {
	return Line(lang, s, adjudicator.Event{Type: adjudicator.GameEnded, Result: r})
}

// Place gives a place with its name, if it has one.
func Place(lang *catalog.Language, s *adjudicator.Scenario, at adjudicator.Place) string {
	return lang.Say(place(s, at))
}

func place(s *adjudicator.Scenario, at adjudicator.Place) phrase.Phrase {
	return phrase.New("log:place", "name", s.Board.Names[at], "at", at)
}
