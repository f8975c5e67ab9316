package gamelog

import (
	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
)

// chitClause words an event that only a game of chits has, or that reads otherwise in one. It says nothing of any other.
func chitClause(s *adjudicator.Scenario, e adjudicator.Event) phrase.Phrase {
	side := s.SideName(e.Side)
	switch e.Type {
	case adjudicator.Initiative:
		return phrase.New("log:has-initiative", "side", side, "own", e.Points, "other", e.Count)
	case adjudicator.BonusChits:
		return phrase.New("log:bonus-chits", "side", side, "lead", e.Points, "chits", e.Chits)
	case adjudicator.Shuffled:
		return phrase.New("log:cup-shuffled", "chits", e.Chits)
	case adjudicator.ChitsDrawn:
		return phrase.New("log:chits-drawn", "side", side, "chits", Chits(s, e.Chits), "cause", e.Cause)
	case adjudicator.SatOut:
		return phrase.New("log:sat-out", "side", side, "cause", e.Cause)
	case adjudicator.HQReturned:
		return phrase.New("log:hq-returned", "piece", e.Piece, "at", place(s, e.At), "left", e.Points)
	case adjudicator.Replenished:
		return phrase.New("log:replenished", "piece", e.Piece, "left", e.Points)
	case adjudicator.StateChanged:
		return phrase.New("log:chit-state", "piece", e.Piece, "state", e.Cause, "at", place(s, e.At))
	}
	return phrase.Phrase{}
}

// Chits names chits, each with the formations that it activates unless its own name says that.
func Chits(s *adjudicator.Scenario, ids []adjudicator.ChitID) []phrase.Phrase {
	return lists.Map(ids, func(id adjudicator.ChitID) phrase.Phrase {
		formations := s.ChitCalled(id).Formations
		if len(formations) == 1 && string(formations[0]) == string(id) {
			formations = nil
		}
		return phrase.New("log:chit", "chit", id, "formations", formations)
	})
}
