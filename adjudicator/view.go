package adjudicator

import (
	"slices"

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
	// Active is the side whose turn it is. ToAct is the side that the game is
	// waiting for: the other one while Threats are open, and none at the end.
	Active     SideID      `json:"active"`
	ToAct      SideID      `json:"to_act,omitempty"`
	Result     *Result     `json:"result,omitempty"`
	Forces     []Force     `json:"forces"`
	Pieces     []Piece     `json:"pieces"`
	Objectives []Objective `json:"objectives,omitempty"`
	// Threats are the attacks that are waiting for the defender's answer.
	Threats []Threat `json:"threats,omitempty"`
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

// A Force is the state of one side. Hand and Standing are secret.
type Force struct {
	Side      SideID        `json:"side"`
	Score     int           `json:"score"`
	UnitsLost int           `json:"units_lost,omitempty"`
	CardsHeld int           `json:"cards_held"`
	Hand      []orders.Card `json:"hand,omitempty"`
	// Points are the movement points that it has, or will start its turn with.
	Points        int      `json:"points"`
	PointsPerCard int      `json:"points_per_value"`
	Standing      []string `json:"standing,omitempty"`
}

// A Piece is a unit or a commander.
type Piece struct {
	ID     PieceID   `json:"id"`
	Name   string    `json:"name,omitempty"`
	Side   SideID    `json:"side"`
	Kind   PieceKind `json:"kind"`
	Colour string    `json:"colour,omitempty"` // as #rrggbb
	Status Status    `json:"status"`
	// At is where it stands or, while it is Coming, where it is due.
	At           Place            `json:"at,omitempty"`
	Facing       orders.Direction `json:"facing,omitempty"`
	Arrives      int              `json:"arrives,omitempty"`
	Strength     int              `json:"strength,omitempty"`
	FullStrength int              `json:"full_strength,omitempty"`
	AttackBonus  int              `json:"attack_bonus,omitempty"`
	DefenceBonus int              `json:"defence_bonus,omitempty"`
	Allowance    int              `json:"allowance"`
	Spent        int              `json:"spent,omitempty"`
	Marks        []Mark           `json:"marks,omitempty"`
}

// Is reports whether the piece bears a mark.
func (p Piece) Is(m Mark) bool { return slices.Contains(p.Marks, m) }

// PieceKind decides a piece's symbol.
type PieceKind string

// The kinds of piece.
const (
	Infantry     PieceKind = "infantry"
	LightCavalry PieceKind = "light-cavalry"
	HeavyCavalry PieceKind = "heavy-cavalry"
	Commander    PieceKind = "commander"
)

// Status says whether a piece is in play.
type Status string

// A piece's life.
const (
	Coming     Status = "coming"
	OnMap      Status = "on-map"
	Eliminated Status = "eliminated"
)

// A Mark is a state that a piece is in. A ruleset may add its own, which maps
// and letters pass over.
type Mark string

// The marks that maps and letters show.
const (
	Elite    Mark = "elite"
	Weakened Mark = "weakened"
	Moved    Mark = "moved"
)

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
	Ending Ending `json:"ending"`
	Scores []int  `json:"scores"`
}

// Ending is why a game ended.
type Ending string

// The ways to end a game.
const (
	OnPoints Ending = "points"
	Broken   Ending = "broken"
	Resigned Ending = "resigned"
)
