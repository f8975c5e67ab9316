package templates

import (
	"cmp"
	"fmt"
	"strings"

	"umpire/adjudicator"
)

// Log words events, one to a line.
func Log(s *adjudicator.Scenario, events []adjudicator.Event) string {
	var out strings.Builder
	for i, e := range events {
		if isHeading(e) && i > 0 {
			out.WriteByte('\n')
		}
		out.WriteString(LogLine(s, e) + "\n")
	}
	return out.String()
}

func isHeading(e adjudicator.Event) bool {
	return e.Type == adjudicator.TurnBegan || e.Type == adjudicator.PhaseBegan
}

// mostLogged keeps a letter's HTML small. The attached log is always whole.
const mostLogged = 160

func (w *writer) writeLog() {
	title, lines := "Set-up", block{Kind: list}
	flush := func() {
		if len(lines.Items) > 0 {
			w.say(heading, "%s", title)
			w.add(lines)
		}
		lines.Items = nil
	}
	for _, e := range w.Events[:min(len(w.Events), mostLogged)] {
		if text := LogLine(w.View.Scenario, e); isHeading(e) {
			flush()
			title = text
		} else {
			lines.Items = append(lines.Items, item{Text: text, Strong: e.Fight != nil || e.Throw != nil})
		}
	}
	if flush(); len(w.Events) > mostLogged {
		w.say(note, "The rest is in the attached log.")
	}
}

// LogLine words one event. No line is, or starts like, an order.
func LogLine(s *adjudicator.Scenario, e adjudicator.Event) string {
	switch e.Type {
	case adjudicator.TurnBegan:
		return fmt.Sprintf("Turn %d: %s", e.Turn, s.SideName(e.Side))
	case adjudicator.PhaseBegan:
		return fmt.Sprintf("Turn %d: %s", e.Turn, strings.TrimSpace(s.SideName(e.Side)+" "+e.Detail))
	case adjudicator.Acted:
		return describeAct(s, e)
	case adjudicator.Combat, adjudicator.Forecast:
		return describeFight(s, e)
	case adjudicator.GameEnded:
		return cite(strings.TrimSuffix(describeResult(s, e.Result), "."), e.Rule)
	}
	return cite(describeEvent(s, e), e.Rule)
}

func cite(text string, rule adjudicator.Rule) string {
	if rule == "" {
		return text + "."
	}
	return fmt.Sprintf("%s (%s).", text, rule)
}

func describeEvent(s *adjudicator.Scenario, e adjudicator.Event) string {
	side := s.SideName(e.Side)
	switch e.Type {
	case adjudicator.Shuffled:
		return fmt.Sprintf("%s shuffled a deck of %s", side, count(e.Count, "card"))
	case adjudicator.Drew:
		return fmt.Sprintf("%s drew %s", side, describeCards(e))
	case adjudicator.Discarded:
		return fmt.Sprintf("%s discarded %s", side, describeCards(e))
	case adjudicator.Arrived:
		return fmt.Sprintf("%s arrived at %s", e.Piece, placeName(s, e.At))
	case adjudicator.Commanded:
		return fmt.Sprintf("%s played %s for %s", side, adjudicator.List(e.Cards, " "), count(e.Points, "more movement point"))
	case adjudicator.PieceMoved:
		return describeMove(e)
	case adjudicator.Displaced:
		return fmt.Sprintf("%s was driven from %s and joined %s at %s", e.Piece, e.From, adjudicator.List(e.Others, " and "), e.At)
	case adjudicator.Declared:
		return fmt.Sprintf("%s attacked %s at %s with %s face down, and the defender is asked", adjudicator.List(e.Others, " and "), e.Piece, e.At, count(e.Count, "card"))
	case adjudicator.PieceWeakened:
		return fmt.Sprintf("%s was %s, and is weakened to %d", e.Piece, e.Cause, e.Points)
	case adjudicator.PieceLost:
		why := fmt.Sprintf("was %s when already weakened", e.Cause)
		if e.Cause == adjudicator.NoRetreat {
			why = "was beaten with nowhere to retreat"
		}
		return fmt.Sprintf("%s %s, and is eliminated for %s", e.Piece, why, count(e.Points, "point"))
	case adjudicator.Retreated:
		return fmt.Sprintf("%s retreated from %s to %s%s", e.Piece, e.From, e.At, escort(e))
	case adjudicator.Advanced:
		return fmt.Sprintf("%s advanced from %s to %s%s", e.Piece, e.From, e.At, escort(e))
	case adjudicator.ObjectiveTaken:
		return fmt.Sprintf("%s took %s, worth %s", cmp.Or(string(e.Piece), side), placeName(s, e.At), count(e.Points, "point"))
	case adjudicator.StandingSet:
		return fmt.Sprintf("%s set the standing order %q", side, e.Detail)
	case adjudicator.Branched:
		return fmt.Sprintf("The condition %q %s", e.Detail, verdicts[e.Cause])
	case adjudicator.Passed:
		return side + " passed"
	}
	return describeOperation(s, e)
}

var verdicts = map[adjudicator.Cause]string{
	adjudicator.ConditionHeld:   `held, so its "then" order applies`,
	adjudicator.ConditionFailed: `did not hold, so its "else" order applies, if it has one`,
	adjudicator.ConditionOpen:   `can't be judged yet, so what follows from it may not happen`,
}

func describeCards(e adjudicator.Event) string {
	if len(e.Cards) == 0 {
		return count(e.Count, "card")
	}
	return count(e.Count, "card") + ": " + adjudicator.List(e.Cards, " ")
}

func describeMove(e adjudicator.Event) string {
	cost := count(e.Points, "point")
	switch {
	case len(e.Path) == 0 && e.Facing == "":
		return fmt.Sprintf("%s stood fast at %s", e.Piece, e.At)
	case len(e.Path) == 0:
		return fmt.Sprintf("%s turned to face %s at %s, for %s", e.Piece, e.Facing, e.At, cost)
	}
	text := fmt.Sprintf("%s moved %s", e.Piece, describePath(e))
	if e.Facing != "" {
		text += fmt.Sprintf(" and turned to face %s", e.Facing)
	}
	return text + ", for " + cost
}

func describePath(e adjudicator.Event) string {
	if through := e.Path[:len(e.Path)-1]; len(through) > 0 {
		return fmt.Sprintf("from %s through %s to %s", e.From, adjudicator.List(through, " "), e.At)
	}
	return fmt.Sprintf("from %s to %s", e.From, e.At)
}

func escort(e adjudicator.Event) string {
	if len(e.Others) == 0 {
		return ""
	}
	return ", with " + adjudicator.List(e.Others, " and ")
}

func placeName(s *adjudicator.Scenario, at adjudicator.Place) string {
	if name := s.Board.Names[at]; name != "" {
		return fmt.Sprintf("%s (%s)", name, at)
	}
	return string(at)
}
