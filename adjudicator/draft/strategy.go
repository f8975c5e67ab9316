package draft

import (
	"math/rand/v2"

	"umpire/adjudicator"
	"umpire/orders"
)

// Rules are those that a computer can play. All but Draft are for one that looks ahead.
type Rules interface {
	adjudicator.Ruleset
	// Draft starts a set for a side that is asked.
	Draft(v adjudicator.View) Draft
	// Plan is a Draft that weighs its offers with more care.
	Plan(v adjudicator.View, t Temper) Draft
	// Guess makes up a whole game that looks like the view.
	Guess(v adjudicator.View, luck *rand.Rand) adjudicator.State
	// Appraise is how far a side may expect to end ahead, in victory points.
	Appraise(s adjudicator.State, side adjudicator.SideID) float64
}

// A Preparer is Rules under which a side can be attacked before it has had a turn.
type Preparer interface {
	// Prepare gives the standing orders for a side that is waiting for its first turn.
	Prepare(v adjudicator.View) orders.Set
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
func Lead(r *adjudicator.Result, s *adjudicator.Scenario, side adjudicator.SideID) float64 {
	const winWorth = 15
	lead := float64(r.Lead(s.Seat(side))) / 2
	switch r.Winner {
	case "":
		return 0
	case side:
		return winWorth + max(0, lead)
	}
	return min(0, lead) - winWorth
}
