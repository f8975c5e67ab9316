package adjudicator

import (
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
)

// StartGuide begins a Guide with what the scenario itself tells the view's side.
func (s *Scenario) StartGuide(v View) Guide {
	seat := s.Seat(v.For)
	if seat < 0 {
		return Guide{}
	}
	side := s.Sides[seat]
	guide := Guide{Briefing: side.Briefing}
	if v.Result == nil && v.Turn <= len(side.Lessons) {
		guide.Lesson = side.Lessons[v.Turn-1]
	}
	return guide
}

// Stakes names a game's objectives, and any points that a side starts with.
func (s *Scenario) Stakes(v View) phrase.Phrase {
	const mostNamed = 16
	objectives := lists.Map(v.Objectives, func(o Objective) phrase.Phrase {
		return phrase.New("rules:objective", "points", o.Points, "at", o.At, "name", s.Board.Names[o.At])
	})
	var bonuses []phrase.Phrase
	for _, side := range s.Sides {
		if side.Bonus > 0 {
			bonuses = append(bonuses, phrase.New("rules:bonus", "points", side.Bonus, "side", side.Name))
		}
	}
	if len(objectives) > mostNamed {
		return phrase.New("rules:stakes-on-map", "bonuses", bonuses)
	}
	return phrase.New("rules:stakes", "objectives", objectives, "bonuses", bonuses)
}
