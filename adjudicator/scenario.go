package adjudicator

import (
	"slices"

	"umpire/adjudicator/lists"
	"umpire/internal/text/fold"
	"umpire/internal/text/phrase"
	"umpire/internal/text/phrasebook"
)

type (
	// RulesetName is the value of a scenario's "ruleset" key.
	RulesetName string
	// SideID is a side's id in its scenario.
	SideID string
	// PieceID is a unit's or a commander's id in its scenario.
	PieceID string
	// FormationID is a formation's id in its scenario.
	FormationID string
	// Place is a cell as it is printed, such as "D7" or "0512".
	Place string
	// Rule is a rule's number, such as "WA19".
	Rule string
)

// Umpire is the side that sees everything.
const Umpire SideID = ""

// A Scenario is the part of a game that is public and never changes.
type Scenario struct {
	Ruleset RulesetName `json:"ruleset"`
	Name    string      `json:"name"`
	// Description is one line, for a list of scenarios.
	Description string `json:"description,omitempty"`
	Turns       int    `json:"turns"`
	Sides       []Side `json:"sides"`
	Board       Board  `json:"board"`
	// Fog is set when each side sees only some of the other's pieces.
	Fog bool `json:"fog,omitempty"`
	// Chits are in scenario order. Only a game of chits has any.
	Chits []Chit `json:"chits,omitempty"`
	// HasStatic is set if any unit never moves, so that a legend can explain its mark.
	HasStatic bool `json:"static,omitempty"`
	// IsTable is set if its rules are TableRules. Its Name is then the title that is played, and it has no last turn.
	IsTable bool `json:"table,omitempty"`
	// Translations are for In. They come from the scenario's file, and are in no record or letter.
	Translations Translations `json:"-"`
	// plain is what In made this one from.
	plain *Scenario
}

// HasBoard is false for a game whose rules are not Mapped.
func (s *Scenario) HasBoard() bool { return s.Board.Tiling != "" }

// A Side is what one seat plays.
type Side struct {
	ID   SideID `json:"id"`
	Name string `json:"name"`
	// Bonus is the victory points that it starts with.
	Bonus int `json:"bonus,omitempty"`
	// BreaksAt is the number of lost units that loses the game, or 0.
	BreaksAt int `json:"breaks_at,omitempty"`
	// Supply is where its supply comes from.
	Supply []Place `json:"supply,omitempty"`
	// Armies are its decks, in a game of rounds.
	Armies []Army `json:"armies,omitempty"`
	// Briefing and Lessons, one for each turn from the first, reach a letter
	// through a Guide, and are not stored with it.
	Briefing string   `json:"-"`
	Lessons  []string `json:"-"`
}

// Seat is a side's position in Sides, or -1.
func (s *Scenario) Seat(id SideID) int {
	return slices.IndexFunc(s.Sides, func(side Side) bool { return side.ID == id })
}

// SideAt is the reverse of Seat. It gives "" for -1.
func (s *Scenario) SideAt(seat int) SideID {
	if seat < 0 {
		return ""
	}
	return s.Sides[seat].ID
}

// After is the side in the next seat, round the table.
func (s *Scenario) After(side SideID) SideID { return s.Sides[(s.Seat(side)+1)%len(s.Sides)].ID }

// FindSide reads a side's id as someone typed it. Failing that it takes a name that only one side has: a plain one, and then a translated one.
// Last it looks for one inside such words as a language puts round a name.
func (s *Scenario) FindSide(typed string) (SideID, error) {
	isTyped := func(name string) bool { return fold.Name(name) == fold.Name(typed) }
	for _, isCalled := range []func(Side) bool{
		func(side Side) bool { return isTyped(string(side.ID)) },
		func(side Side) bool { return isTyped(side.Name) },
		func(side Side) bool { return slices.ContainsFunc(s.Translations.OfSide(side.ID), isTyped) },
		func(side Side) bool {
			bare, fits := phrasebook.Read(typed, phrasebook.Names)
			isInside := func(name string) bool { return fold.Name(name) == fold.Name(bare.Standard) }
			return fits && slices.ContainsFunc(append(s.Translations.OfSide(side.ID), side.Name, string(side.ID)), isInside)
		},
	} {
		if found := lists.Where(s.Plain().Sides, isCalled); len(found) == 1 {
			return found[0].ID, nil
		} else if len(found) > 1 {
			break
		}
	}
	return "", phrase.Refuse("scenario:no-such-side", "scenario", s.Name, "side", typed, "sides", IDsOf(s.Sides))
}

// IDsOf lists those of some sides.
func IDsOf(sides []Side) (ids []SideID) {
	for _, side := range sides {
		ids = append(ids, side.ID)
	}
	return ids
}

// SideName is what letters call a side.
func (s *Scenario) SideName(id SideID) string {
	if seat := s.Seat(id); seat >= 0 {
		return s.Sides[seat].Name
	}
	return string(id)
}

// IsDark reports whether a side is drawn in the dark blue, and not the light red.
// One side is: the first, unless the ids of the first two say otherwise.
func (s *Scenario) IsDark(id SideID) bool {
	if len(s.Sides) > 1 && (s.Sides[0].ID == "red" || s.Sides[1].ID == "blue") {
		return id == s.Sides[1].ID
	}
	return id == s.Sides[0].ID
}
