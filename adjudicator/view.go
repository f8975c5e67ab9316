package adjudicator

import (
	"slices"

	"github.com/samber/lo"

	"umpire/orders"
)

// A View is all that one side may know of a game at one moment. Letters, maps,
// refusals and computer players are made from it and from nothing else.
type View struct {
	// Scenario is left out where many views of one game are stored.
	Scenario *Scenario `json:"scenario,omitempty"`
	For      SideID    `json:"for,omitempty"`
	Turn     int       `json:"turn"`
	Phase    Phase     `json:"phase"`
	// Active is the side whose turn it is, if turns are taken.
	Active SideID `json:"active"`
	// FirstAsked is for programs that read an export. Await sets it. At a table it is the Active side.
	FirstAsked SideID `json:"to_act,omitempty"`
	// Asks are all that the game is waiting for. They are the same in every view, and none at the end.
	Asks       []Ask       `json:"asks,omitempty"`
	Result     *Result     `json:"result,omitempty"`
	Forces     []Force     `json:"forces"`
	Formations []Formation `json:"formations,omitempty"`
	// Pieces leaves out those that the viewer knows nothing of.
	Pieces     []Piece     `json:"pieces"`
	Markers    []Marker    `json:"markers,omitempty"`
	Objectives []Objective `json:"objectives,omitempty"`
	// Threats are the attacks that are waiting for the defender's answer.
	Threats []Threat `json:"threats,omitempty"`
	// Round is nil unless the scenario HasRounds.
	Round *Round `json:"round,omitempty"`
	// Cup is nil unless the scenario HasChits.
	Cup *Cup `json:"cup,omitempty"`
	// Table is nil unless the game has TableRules.
	Table *Table `json:"table,omitempty"`
}

// Own is the force of the side that the view is for, or nil for the umpire.
func (v View) Own() *Force {
	for i := range v.Forces {
		if v.Forces[i].Side == v.For {
			return &v.Forces[i]
		}
	}
	return nil
}

// Phase is a part of a side's turn.
type Phase string

// A Force is the state of one side. Its Standing orders are secret. It has
// Cards or Operations, as its ruleset does.
type Force struct {
	Side       SideID      `json:"side"`
	Score      int         `json:"score"`
	UnitsLost  int         `json:"units_lost,omitempty"`
	Standing   []string    `json:"standing,omitempty"`
	Cards      *Cards      `json:"cards,omitempty"`
	Operations *Operations `json:"operations,omitempty"`
}

// Cards are a side's cards and the movement that they buy. The Hand is secret.
type Cards struct {
	Held int           `json:"held"`
	Hand []orders.Card `json:"hand,omitempty"`
	// Points are the movement points that it has, or will start its turn with.
	Points         int `json:"points"`
	PointsPerValue int `json:"points_per_value"`
	// Gone is for computer players in a game of whole turns. It is never stored, so a
	// view from a record has none.
	Gone GoneCards `json:"-"`

	// The rest is for a game of rounds. Played are the cards that it has shown in this
	// game turn, and HeldOf parts Held among its Armies, in their order.
	Played []orders.Card `json:"played,omitempty"`
	HeldOf []int         `json:"held_of,omitempty"`
	// IsResting is set once it has sent "last round". Its enemy learns of that when it is passed over.
	IsResting bool `json:"resting,omitempty"`
}

// GoneCards are those that a side has played or discarded since its discards were last
// shuffled, as the viewer could have counted them from its log.
type GoneCards struct {
	// Seen are in rising order. They include the viewer's own discards.
	Seen []orders.Card
	// FaceDown is the number of the others.
	FaceDown int
}

// Operations are a side's means in a game of formations. Only Momentum is public.
type Operations struct {
	Momentum int `json:"momentum"`
	// AirStrikes are those left this turn.
	AirStrikes int `json:"air_strikes,omitempty"`
	// Activations is the most formations that it may activate, or 0 for all.
	Activations int `json:"activations,omitempty"`
	Pauses      int `json:"pauses,omitempty"`
	// Replacements are the points that it has left for its HQs, in a game of chits.
	Replacements int `json:"replacements,omitempty"`
}

// A Formation is a group of units under one HQ.
type Formation struct {
	ID      FormationID `json:"id"`
	Name    string      `json:"name,omitempty"`
	Side    SideID      `json:"side"`
	Colour  string      `json:"colour"`
	Quality int         `json:"quality"`
	// Disrupted is nil when the viewer can't tell.
	Disrupted *bool `json:"disrupted,omitempty"`
	// Activated is public in a game of chits, and only there has it a Chit.
	Activated bool   `json:"activated,omitempty"`
	Chit      ChitID `json:"chit,omitempty"`
}

// A Marker is a Mark on a place.
type Marker struct {
	Mark Mark  `json:"mark"`
	At   Place `json:"at"`
	// Side made it. It is given in a game of chits, where both sides may have markers at once.
	Side SideID `json:"side,omitempty"`
}

// An Objective is a place that scores for its owner.
type Objective struct {
	At     Place  `json:"at"`
	Points int    `json:"points"`
	Owner  SideID `json:"owner,omitempty"`
}

// A Threat is a declared attack. Attack and Defence are its totals before cards.
type Threat struct {
	At        Place     `json:"at"`
	Target    PieceID   `json:"target"`
	Attackers []PieceID `json:"attackers"`
	FaceDown  int       `json:"face_down"`
	Attack    int       `json:"attack"`
	Defence   int       `json:"defence"`
}

// A Result is how a game ended. A draw has no Winner.
type Result struct {
	Winner SideID `json:"winner,omitempty"`
	// Winners are set where several share the game. Winner is then the first of them.
	Winners []SideID `json:"winners,omitempty"`
	Ending  Ending   `json:"ending"`
	// Scores are by seat. A game may keep none.
	Scores []int `json:"scores"`
}

// AllWinners is empty for a draw.
func (r *Result) AllWinners() []SideID {
	if r.Winner == "" || len(r.Winners) > 0 {
		return r.Winners
	}
	return []SideID{r.Winner}
}

// IsWonBy reports whether a side has won, alone or with others.
func (r *Result) IsWonBy(side SideID) bool { return slices.Contains(r.AllWinners(), side) }

// Lead is a seat's score less the best of the others', or 0 in a game with no scores.
func (r *Result) Lead(seat int) int {
	if len(r.Scores) < 2 {
		return 0
	}
	return r.Scores[seat] - slices.Max(lo.DropByIndex(r.Scores, seat))
}

// Event is the last of a game's log. Only an ending in play comes under a rule.
func (r *Result) Event(victory Rule) Event {
	if r.Ending != OnPoints && r.Ending != OnMomentum && r.Ending != Broken {
		victory = ""
	}
	return Event{Type: GameEnded, Rule: victory, Result: r}
}

// Ending is why a game ended.
type Ending string

// The ways to end a game.
const (
	OnPoints    Ending = "points"
	OnMomentum  Ending = "momentum"
	Broken      Ending = "broken"
	Resigned    Ending = "resigned"
	OnTime      Ending = "time"
	ByAgreement Ending = "agreement"
	// Confirmed games were played to an end that the judge can't see, and their players have agreed on it.
	Confirmed Ending = "confirmed"
	ByRuling  Ending = "ruling"
	// Void games have no winner and are no draw.
	Void Ending = "void"
)
