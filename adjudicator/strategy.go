package adjudicator

import "math/rand/v2"

// A Strategy is what a ruleset tells a computer player that looks ahead.
type Strategy interface {
	// Plan is a Draft that weighs its offers with more care.
	Plan(v View, t Temper) Draft
	// Guess makes up a whole game that looks like the view.
	Guess(v View, luck *rand.Rand) State
	// Appraise is how far a side may expect to end ahead, in victory points.
	Appraise(s State, side SideID) float64
}

// A Temper leans a Plan one way or another. Each field multiplies some of its
// weights, so 1 leans no way.
type Temper struct {
	// Caution is for danger, Ambition for objectives, and Haste for getting forward.
	Caution, Ambition, Haste float64
}

// Steady is the Temper that leans no way.
func Steady() Temper { return Temper{1, 1, 1} }

// Lead is what an ended game is worth to the side in a seat. A win counts for
// more than its margin, so that a sure win is preferred to a likely rout.
func (r *Result) Lead(s *Scenario, side SideID) float64 {
	const winWorth = 15
	seat := s.Seat(side)
	lead := float64(r.Scores[seat]-r.Scores[1-seat]) / 2
	switch r.Winner {
	case "":
		return 0
	case side:
		return winWorth + max(0, lead)
	}
	return min(0, lead) - winWorth
}
