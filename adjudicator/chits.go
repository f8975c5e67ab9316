package adjudicator

import (
	"slices"

	"github.com/samber/lo"
)

// This file has what only a game of chits has: one in which formations act a few at a
// time, as their chits come out of a cup.

// A ChitID is a formation's id, or the word that several formations share.
type ChitID string

// A Chit activates its Formations when it is drawn.
type Chit struct {
	ID         ChitID        `json:"id"`
	Side       SideID        `json:"side"`
	Formations []FormationID `json:"formations"`
}

// HasChits reports whether the scenario is a game of chits.
func (s *Scenario) HasChits() bool { return len(s.Chits) > 0 }

// ChitCalled gives the zero Chit for an id that the scenario lacks.
func (s *Scenario) ChitCalled(id ChitID) Chit {
	chit, _ := lo.Find(s.Chits, func(c Chit) bool { return c.ID == id })
	return chit
}

// A Cup is how far this game turn's draw has come. All of it but Fronts is public.
type Cup struct {
	// Operation counts from 1 in each game turn, through both sides' operations.
	Operation  int    `json:"operation"`
	Initiative SideID `json:"initiative"`
	// Played are the chits of the turn's earlier operations, and Drawn those of this one, each as they came.
	Played []ChitID `json:"played,omitempty"`
	Drawn  []ChitID `json:"drawn,omitempty"`
	// Left are in scenario order, as the order in which they will come is secret. A bonus chit is there twice.
	Left []ChitID `json:"left,omitempty"`
	// Fronts are the Active side's. Fog hides them from its enemy.
	Fronts []Front `json:"fronts,omitempty"`
}

// A Front is an enemy hex, and the activated units that began the phase able to attack it and have
// neither withdrawn nor attacked alone. While it has any, no unit in its zone may attack only elsewhere.
type Front struct {
	At     Place     `json:"at"`
	Pieces []PieceID `json:"pieces"`
}

// OperationNumber is 0 in a game that has no chits.
func (v View) OperationNumber() int {
	if v.Cup == nil {
		return 0
	}
	return v.Cup.Operation
}

// ActivatedFormations are those that may act now, in a game of chits.
func (v View) ActivatedFormations() []FormationID {
	return lo.FilterMap(v.Formations, func(f Formation, _ int) (FormationID, bool) { return f.ID, f.Activated })
}

// SitsOut reports whether a piece can take no order of play now, as its formation's chit is not in the operation.
func (v View) SitsOut(p Piece) bool {
	return v.Cup != nil && !slices.ContainsFunc(v.Formations, func(f Formation) bool { return f.Activated && f.ID == p.Troops.Formation })
}

// HasUnits reports whether the view shows a unit of a formation with one of some statuses.
func (v View) HasUnits(f FormationID, statuses ...Status) bool {
	return slices.ContainsFunc(v.Pieces, func(p Piece) bool { return slices.Contains(statuses, p.Status) && p.Troops.Formation == f })
}

// ChitsLeft counts a side's chits that are still in the cup.
func (v View) ChitsLeft(side SideID) int {
	return lo.CountBy(v.Cup.Left, func(id ChitID) bool { return v.Scenario.ChitCalled(id).Side == side })
}

// The events of a game of chits. A TurnBegan has its operation in Count. A Shuffled has no Side, and has the
// cup's Chits in scenario order. A PhaseBegan with no Side heads the TurnOpening or the TurnClosing.
const (
	ChitsDrawn  EventType = "chits"      // the Side, its Chits as they came, and ChitLed in Cause if it chose the first
	BonusChits  EventType = "bonus"      // the Side, the Chits that go in a second time, and its lead in Momentum in Points
	SatOut      EventType = "sat-out"    // for its owner only: an operation that was passed with no mail, and why in Cause
	HQReturned  EventType = "hq-returns" // Piece, At, and the replacement points left in Points
	Replenished EventType = "replaced"   // for its owner only: the HQ that took a replacement point in Piece, At, and those left in Points
)

// The causes of those events.
const (
	ChitLed     Cause = "led"
	Resting     Cause = "resting"
	NoUnitsLeft Cause = "no-units"
)

// The parts of a turn of chits in which nobody gives orders.
const (
	// TurnOpening has the initiative, reinforcements, supply and the filling of the cup.
	TurnOpening Phase = "opening"
	// TurnClosing has what reorganizing gains, the HQs that return, and the removal of markers.
	TurnClosing Phase = "closing"
)

// Exploitation is the last phase of an operation.
const Exploitation Phase = "exploitation"

// Reserved marks a unit that has made its one Reserve move of the turn.
const Reserved Mark = "reserved"
