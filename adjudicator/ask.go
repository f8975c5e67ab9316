package adjudicator

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/lists"
	"umpire/orders"
)

// An Ask is a decision that the game is waiting for. A side has one at most.
type Ask struct {
	Side SideID  `json:"side"`
	Kind AskKind `json:"kind"`
	// TimeOut is the commands that are played when the side's time runs out. With none it loses.
	TimeOut []string `json:"time_out"`
}

// AskKind says what sort of decision is wanted.
type AskKind string

// The kinds of Ask.
const (
	// ForTurn is answered by orders of play, which may have been sent ahead.
	ForTurn AskKind = "turn"
	// ForAnswer interrupts another side's turn. Standing orders may answer it.
	ForAnswer AskKind = "answer"
)

var passing = []string{orders.Pass{}.String()}

// AskOrPass is an Ask whose time-out passes.
func AskOrPass(side SideID, kind AskKind) Ask { return Ask{side, kind, passing} }

// Await adds to what the view is waiting for.
func (v *View) Await(ask Ask) {
	v.Asks = append(v.Asks, ask)
	v.FirstAsked = v.Asks[0].Side
}

// AskOf is what a side is asked, or the zero Ask.
func (v View) AskOf(side SideID) Ask {
	ask, _ := lo.Find(v.Asks, func(a Ask) bool { return a.Side == side })
	return ask
}

// Awaits reports whether the game is waiting for a side.
func (v View) Awaits(side SideID) bool { return v.AskOf(side).Kind != "" }

// Awaited lists the sides that the game is waiting for.
func (v View) Awaited() []SideID { return lists.Map(v.Asks, func(a Ask) SideID { return a.Side }) }

// IsInterrupted reports whether any side is asked ForAnswer.
func (v View) IsInterrupted() bool {
	return slices.ContainsFunc(v.Asks, func(a Ask) bool { return a.Kind == ForAnswer })
}
