package adjudicator

import (
	"slices"

	"umpire/orders"
)

// A Piece is a unit or a commander.
type Piece struct {
	ID     PieceID   `json:"id"`
	Name   string    `json:"name,omitempty"`
	Side   SideID    `json:"side"`
	Kind   PieceKind `json:"kind"`
	Colour string    `json:"colour,omitempty"` // as #rrggbb
	Status Status    `json:"status"`
	// At is where it stands, where it is due, or where it was last seen.
	At           Place            `json:"at,omitempty"`
	Facing       orders.Direction `json:"facing,omitempty"`
	Arrives      int              `json:"arrives,omitempty"`
	Strength     int              `json:"strength,omitempty"`
	FullStrength int              `json:"full_strength,omitempty"`
	AttackBonus  int              `json:"attack_bonus,omitempty"`
	DefenceBonus int              `json:"defence_bonus,omitempty"`
	Allowance    int              `json:"allowance,omitempty"`
	Spent        int              `json:"spent,omitempty"`
	Marks        []Mark           `json:"marks,omitempty"`
	Troops       *Troops          `json:"troops,omitempty"`
	// Army has the cards that serve it, in a game of rounds.
	Army ArmyID `json:"army,omitempty"`
}

// Troops describe a unit of a formation.
type Troops struct {
	Formation FormationID `json:"formation"`
	Mobility  Mobility    `json:"mobility"`
	Symbol    Symbol      `json:"symbol"`
	Morale    Morale      `json:"morale,omitempty"`
	// Printed is its strength when Normal and when Disorganized.
	Printed [2]int `json:"printed,omitzero"`
	// Defence is what it adds to its stack.
	Defence int `json:"defence,omitempty"`
	// Size is its battalions, in a game of chits. A higher HQ supplies other formations there.
	Size     int  `json:"size,omitempty"`
	IsHigher bool `json:"higher,omitempty"`
	// IsStatic is set if it never moves, and OnlyDefends if it never attacks.
	IsStatic    bool `json:"static,omitempty"`
	OnlyDefends bool `json:"defence_only,omitempty"`
	// Zone is its zone of control.
	Zone []Place `json:"zone,omitempty"`
	// Readiness is nil for an enemy under fog.
	Readiness *Readiness `json:"readiness,omitempty"`
}

// Readiness is what a unit can do now.
type Readiness struct {
	Supplied  bool `json:"supplied"`
	InCommand bool `json:"in_command"`
	Ammo      bool `json:"ammo,omitempty"`
	Attack    int  `json:"attack,omitempty"`
	Fire      int  `json:"fire,omitempty"`
	Range     int  `json:"range,omitempty"`
	// Points are those left in this phase, or at the start of its next.
	Points float64 `json:"points"`
	// Capability is the uses that an HQ has left this turn.
	Capability int `json:"capability,omitempty"`
	// Reorganizing is set while it stands to gain a level at the end of a turn of chits.
	Reorganizing bool `json:"reorganizing,omitempty"`
}

// Mobility is how a unit moves.
type Mobility string

// The mobilities. All but Leg are vehicles.
const (
	Leg        Mobility = "leg"
	Motorised  Mobility = "mot"
	Mechanised Mobility = "mech"
)

// A Symbol is the map symbol on a unit's counter.
type Symbol string

// The symbols.
const (
	InfantrySymbol   Symbol = "infantry"
	MotorisedSymbol  Symbol = "motorised"
	MechanisedSymbol Symbol = "mechanised"
	ArmourSymbol     Symbol = "armour"
	ReconSymbol      Symbol = "recon"
	AirborneSymbol   Symbol = "airborne"
	EngineerSymbol   Symbol = "engineer"
	AntiTankSymbol   Symbol = "anti-tank"
	ArtillerySymbol  Symbol = "artillery"
	RocketSymbol     Symbol = "rocket"
	HQSymbol         Symbol = "hq"
)

// Morale is how well a unit is holding together.
type Morale string

// The levels of morale, best first.
const (
	Normal       Morale = "normal"
	Disorganized Morale = "disorganized"
	BrokenMorale Morale = "broken"
	Cadre        Morale = "cadre"
)

// Is reports whether the piece bears a mark.
func (p Piece) Is(m Mark) bool { return slices.Contains(p.Marks, m) }

// MarkIf adds a mark if it applies.
func (p *Piece) MarkIf(m Mark, applies bool) {
	if applies {
		p.Marks = append(p.Marks, m)
	}
}

// PieceKind decides a piece's symbol.
type PieceKind string

// The kinds of piece.
const (
	Infantry     PieceKind = "infantry"
	LightCavalry PieceKind = "light-cavalry"
	HeavyCavalry PieceKind = "heavy-cavalry"
	Commander    PieceKind = "commander"

	CombatUnit PieceKind = "combat"
	Artillery  PieceKind = "artillery"
	MRL        PieceKind = "mrl"
	HQ         PieceKind = "hq"
)

// Status says whether a piece is in play.
type Status string

// A piece's life.
const (
	Coming     Status = "coming"
	OnMap      Status = "on-map"
	Eliminated Status = "eliminated"
	// LastSeen is an enemy that has gone out of sight, whatever became of it.
	LastSeen Status = "last-seen"
)

// A Mark is a state that a piece or a place is in. A ruleset may add its own, which maps
// and letters pass over.
type Mark string

// The marks that maps and letters show.
const (
	Elite     Mark = "elite"
	Weakened  Mark = "weakened"
	Moved     Mark = "moved"
	Struck    Mark = "struck"
	Disrupted Mark = "disrupted"
	// Engaged units began the phase in an enemy zone of control.
	Engaged Mark = "engaged"
	// Detected is left off the viewer's own units under fog.
	Detected  Mark = "detected"
	Breakthru Mark = "breakthru"
)

// IsArtillery covers rockets too.
func (k PieceKind) IsArtillery() bool { return k == Artillery || k == MRL }
