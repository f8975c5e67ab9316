package gamelog

import (
	"umpire/adjudicator"
	"umpire/internal/text/phrase"
)

// roundClause words an event that only a game of rounds has, or that reads otherwise in one. It says nothing of any other.
func roundClause(s *adjudicator.Scenario, e adjudicator.Event) phrase.Phrase {
	side, cards := s.SideName(e.Side), numbered(e.Cards)
	switch e.Type {
	case adjudicator.Shuffled:
		return phrase.New("log:deck-shuffled", "side", side, "army", ArmyName(s, e.Side, e.Army), "count", e.Count)
	case adjudicator.Drew:
		return phrase.New("log:dealt", "side", side, "army", ArmyName(s, e.Side, e.Army), "count", e.Count, "cards", e.Cards)
	case adjudicator.Led:
		return phrase.New("log:led", "side", side, "card", cards, "battle", e.Points)
	case adjudicator.Offered:
		return phrase.New("log:offered", "side", side, "card", cards, "battle", e.Points)
	case adjudicator.PassedOver:
		return phrase.New("log:passed-over", "side", side, "round", e.Count, "cause", e.Cause)
	case adjudicator.Rested:
		return phrase.New("log:rested", "side", side)
	case adjudicator.Lapsed:
		return phrase.New("log:lapsed", "order", e.Detail)
	case adjudicator.Commanded:
		return phrase.New("log:played-to-move", "side", side, "card", cards, "points", e.Points)
	case adjudicator.Kept:
		return phrase.New("log:kept", "side", side, "card", cards)
	case adjudicator.Stopped:
		return phrase.New("log:skipped", "order", e.Detail, "cause", e.Cause, "piece", e.Piece, "at", e.At)
	case adjudicator.Fired:
		return phrase.New("log:fired", "side", side, "card", cards, "piece", e.Piece, "from", e.From, "target", e.Others, "at", e.At, "cause", e.Cause)
	case adjudicator.Rallied:
		return phrase.New("log:rallied", "side", side, "card", cards, "piece", e.Piece, "at", e.At, "cause", e.Cause, "strength", e.Points)
	case adjudicator.Bolted:
		return phrase.New("log:bolted", "side", side, "card", cards, "piece", e.Piece, "path", path(e), "at", e.At)
	case adjudicator.Sickened:
		return phrase.New("log:sickened", "side", side, "card", cards, "piece", e.Piece)
	case adjudicator.Withstood:
		return phrase.New("log:withstood", "piece", e.Piece, "at", place(s, e.At), "points", e.Points)
	}
	return phrase.Phrase{}
}
