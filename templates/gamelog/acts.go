package gamelog

import (
	"umpire/adjudicator"
	"umpire/internal/text/phrase"
)

func act(s *adjudicator.Scenario, e adjudicator.Event) phrase.Phrase {
	// An act of an early release added no salt, and so brought no new dice.
	return phrase.New("log:act", "kind", e.Act.Kind, "side", s.SideName(e.Side), "days", e.Act.Days, "turn", e.Turn, "seats", len(s.Sides), "salted", e.Act.Salt != "", "last", s.IsTable && len(s.Sides) == 2)
}

func result(s *adjudicator.Scenario, r *adjudicator.Result) phrase.Phrase {
	var scores []phrase.Phrase
	for seat, points := range r.Scores[:min(len(r.Scores), len(s.Sides))] {
		scores = append(scores, phrase.New("log:score", "side", s.Sides[seat].Name, "points", points))
	}
	// Among more than two sides, a result does not say whose loss ended the game.
	loser := ""
	if len(s.Sides) == 2 {
		loser = s.SideName(s.After(r.Winner))
	}
	return phrase.New("log:result", "ending", r.Ending, "winner", s.SideName(r.Winner), "loser", loser, "scores", scores)
}
