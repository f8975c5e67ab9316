package draft

import (
	"slices"

	"umpire/adjudicator"
	"umpire/internal/text/phrase"
	"umpire/orders"
)

// A Survey is a position before and after a set's moves. It finds the reasons that hold on any map.
type Survey struct {
	Before, After adjudicator.View
	Events        []adjudicator.Event
	// own finds the side's pieces in both views by the keys of their ids, which is how a Draft names them.
	own map[string]int
}

// SurveyOf previews a checked set.
func SurveyOf(rules adjudicator.Mapped, v adjudicator.View, set orders.Set) Survey {
	s := Survey{Before: v, own: map[string]int{}}
	s.After, s.Events = rules.Preview(v, set)
	for n, p := range v.Pieces {
		if p.Side == v.For {
			s.own[orders.Key(string(p.ID))] = n
		}
	}
	return s
}

// Piece is one of the side's own, as it was and as the set leaves it.
func (s Survey) Piece(name orders.Name) (before, after adjudicator.Piece) {
	n := s.own[orders.Key(string(name))]
	return s.Before.Pieces[n], s.After.Pieces[n]
}

// Forecast is that of the fight at a place, or with isStrike that of the strike.
func (s Survey) Forecast(at orders.Place, isStrike bool) (adjudicator.Event, bool) {
	shape := s.Before.Scenario.Board.Shape()
	n := slices.IndexFunc(s.Events, func(e adjudicator.Event) bool {
		return (e.Type == adjudicator.Forecast || e.Type == adjudicator.Odds) && (e.Fight == nil) == isStrike && shape.Parse(string(e.At)) == shape.Parse(string(at))
	})
	if n < 0 {
		return adjudicator.Event{}, false
	}
	return s.Events[n], true
}

// Depends reports whether the preview has left an order undone, as it needs some result of a combat.
func (s Survey) Depends(order orders.Order) bool {
	return slices.ContainsFunc(s.Events, func(e adjudicator.Event) bool {
		return e.Cause == adjudicator.Depends && orders.Key(e.Detail) == orders.Key(order.String())
	})
}

// Target is the first defender in a fight that a piece joins after its move.
func (s Survey) Target(piece adjudicator.PieceID) (target adjudicator.PieceID, own adjudicator.Term) {
	moved := false
	for _, e := range s.Events {
		if moved = moved || e.Piece == piece && (e.Type == adjudicator.PieceMoved || e.Type == adjudicator.Marched); !moved || e.Fight == nil {
			continue
		}
		for _, term := range e.Attackers.Terms {
			if term.Piece == piece {
				return e.Defenders.Terms[0].Piece, term
			}
		}
	}
	return "", own
}

// Takes names the first objective that a piece's move takes, or says nothing.
func (s Survey) Takes(piece adjudicator.PieceID) phrase.Phrase {
	for _, e := range s.Events {
		if e.Type == adjudicator.ObjectiveTaken && e.Piece == piece {
			return phrase.New("hint:takes", "at", s.place(e.At), "points", e.Points)
		}
	}
	return phrase.Phrase{}
}

// Objective names a place if it is one, or says nothing.
func (s Survey) Objective(at adjudicator.Place) phrase.Phrase {
	if slices.ContainsFunc(s.Before.Objectives, func(o adjudicator.Objective) bool { return o.At == at }) {
		return s.place(at)
	}
	return phrase.Phrase{}
}

func (s Survey) place(at adjudicator.Place) phrase.Phrase {
	return phrase.New("hint:place", "name", s.Before.Scenario.Board.Names[at], "at", at)
}

// Distance counts the steps between two places on an empty board.
func (s Survey) Distance(a, b adjudicator.Place) int {
	return s.Before.Scenario.Board.Distance(a, b)
}

// Nearest is the wanted piece on the map that the set leaves nearest to a place.
func (s Survey) Nearest(at adjudicator.Place, isWanted func(adjudicator.Piece) bool) (nearest adjudicator.Piece, found bool) {
	for _, p := range s.After.Pieces {
		if p.Status == adjudicator.OnMap && isWanted(p) && (!found || s.Distance(at, p.At) < s.Distance(at, nearest.At)) {
			nearest, found = p, true
		}
	}
	return nearest, found
}

// IsFoe reports whether a piece is an enemy unit.
func (s Survey) IsFoe(p adjudicator.Piece) bool {
	return p.Side != s.Before.For && p.Kind != adjudicator.Commander
}

// Heading says where a move tends, for one that has no better reason.
func (s Survey) Heading(from, to adjudicator.Place) phrase.Phrase {
	const near = 3
	if objective := s.Objective(to); !objective.IsZero() {
		return phrase.New("hint:stands-in", "at", objective)
	}
	gain := func(at adjudicator.Place) int { return s.Distance(from, at) - s.Distance(to, at) }
	wasNearest, isSeen := s.Nearest(from, s.IsFoe)
	nearest, _ := s.Nearest(to, s.IsFoe)
	if isSeen && s.Distance(from, wasNearest.At) <= near && s.Distance(from, wasNearest.At) < s.Distance(to, nearest.At) {
		return phrase.New("hint:away-from", "piece", wasNearest.ID)
	}
	var goal adjudicator.Place
	for _, o := range s.Before.Objectives {
		if gain(o.At) > 0 && (goal == "" || s.Distance(to, o.At) < s.Distance(to, goal)) {
			goal = o.At
		}
	}
	foe, closes := s.Nearest(to, func(p adjudicator.Piece) bool { return s.IsFoe(p) && gain(p.At) > 0 })
	switch {
	case closes && (goal == "" || s.Distance(to, foe.At) < s.Distance(to, goal)):
		return phrase.New("hint:closes-on", "piece", foe.ID)
	case goal != "":
		return phrase.New("hint:toward", "at", s.place(goal))
	case isSeen:
		return phrase.New("hint:stands-off", "piece", nearest.ID, "steps", s.Distance(to, nearest.At))
	}
	return phrase.New("hint:no-enemy-seen")
}
