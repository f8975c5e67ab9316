package golan

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
)

// The phases in which a side gives orders (GH21), and R&R.
const (
	movementPhase     adjudicator.Phase = "movement"
	exploitationPhase                   = adjudicator.Exploitation
	restPhase         adjudicator.Phase = "R&R"
)

// A position is the adjudicator.State of this ruleset. It is stored as JSON, so
// its keys are part of the database format.
type position struct {
	Turn   int  `json:"turn"`
	Active seat `json:"active"`
	// Second is set during the second operation of a turn.
	Second     bool              `json:"second,omitempty"`
	Phase      adjudicator.Phase `json:"phase"`
	Paused     int               `json:"paused,omitempty"`
	Sides      [2]sideState      `json:"sides"`
	Formations []formationState  `json:"formations"`
	Units      []unitState       `json:"units"`
	Owners     []seat            `json:"owners"`
	Breakthrus []grid.Cell       `json:"breakthrus,omitempty"`
	// OtherBreakthrus are those of the side that is not in operation, which only a game of chits keeps (GP4).
	OtherBreakthrus []grid.Cell `json:"other_breakthrus,omitempty"`
	Cup             cup         `json:"cup,omitzero"`
	Fronts          []front     `json:"fronts,omitempty"`
	// Screens are the Breakthrus that hide the units around them now (GA24).
	Screens []grid.Cell `json:"screens,omitempty"`
	// Fought and Shelled are the hexes attacked and struck in this phase.
	Fought  []grid.Cell `json:"fought,omitempty"`
	Shelled []grid.Cell `json:"shelled,omitempty"`
	// HeldFire is set once a side has been told, in this operation, that its guns let a mover pass.
	HeldFire bool                `json:"held_fire,omitempty"`
	Result   *adjudicator.Result `json:"result,omitempty"`
}

type sideState struct {
	Momentum     int      `json:"momentum"`
	AirStrikes   int      `json:"air_strikes"`
	Standing     standing `json:"standing,omitempty"`
	Replacements int      `json:"replacements,omitempty"`
	// Lead is the formation whose chit it plays first when it has the initiative (GP2).
	Lead *formationIndex `json:"lead,omitempty"`
}

type formationState struct {
	Quality    int      `json:"quality"`
	Disrupted  bool     `json:"disrupted,omitempty"`
	Activated  bool     `json:"activated,omitempty"`
	Capability int      `json:"capability,omitempty"`
	Standing   standing `json:"standing,omitempty"`
}

type unitState struct {
	Status   adjudicator.Status `json:"status"`
	At       grid.Cell          `json:"at"`
	Morale   morale             `json:"morale,omitempty"`
	Supplied bool               `json:"supplied,omitempty"`
	Ammo     bool               `json:"ammo,omitempty"`
	Struck   bool               `json:"struck,omitempty"`
	// Busy is set once it has moved, fought, fired, been fired on or lost
	// morale this turn (GH23).
	Busy      bool     `json:"busy,omitempty"`
	ThisPhase deeds    `json:"this_phase,omitzero"`
	Standing  standing `json:"standing,omitempty"`
	// Seen says that the enemy sees it, or saw it eliminated.
	Seen     bool      `json:"seen,omitempty"`
	LastSeen grid.Cell `json:"last_seen"`

	// The rest is for a game of chits. Reserved is set once it has made this turn's Reserve move.
	Reorganizing bool `json:"reorganizing,omitempty"`
	Reserved     bool `json:"reserved,omitempty"`
	// LostIn is the turn in which an HQ was eliminated, and Returns counts the times that it has come back (GP8).
	LostIn  int `json:"lost_in,omitempty"`
	Returns int `json:"returns,omitempty"`
	// WrittenOff says that the enemy saw it eliminated, and has not seen it since it came back.
	WrittenOff bool `json:"written_off,omitempty"`
}

type deeds struct {
	Spent points `json:"spent,omitempty"`
	Moved bool   `json:"moved,omitempty"`
	// Done is set by whatever takes all of a unit's phase, or all its points.
	Done        bool `json:"done,omitempty"`
	Supported   bool `json:"supported,omitempty"`
	BeganInZone bool `json:"began_in_zone,omitempty"`
	// NearBreakthru is measured at the start of Exploitation (GA27).
	NearBreakthru bool `json:"near_breakthru,omitempty"`
	// Helped is set for an HQ that has spent the one capability point that GP4 allows it.
	Helped bool `json:"helped,omitempty"`
}

func (p *position) MarshalJSON() ([]byte, error) {
	type plain position
	return json.Marshal((*plain)(p))
}

func (r *rules) Restore(saved []byte) (adjudicator.State, error) {
	p := new(position)
	if err := json.Unmarshal(saved, p); err != nil {
		return nil, fmt.Errorf("reading a saved position: %w", err)
	}
	if len(p.Units) != len(r.units) || len(p.Formations) != len(r.formations) || len(p.Owners) != len(r.objectives) || (p.Cup.Shuffles > 0) != r.drawsChits() {
		return nil, errors.New("the saved position belongs to another scenario")
	}
	return p, nil
}

// clone shares only what is replaced and never altered: standing orders, the cup, fronts and Result.
func (p *position) clone() *position {
	c := *p
	c.Formations, c.Units, c.Owners = slices.Clone(p.Formations), slices.Clone(p.Units), slices.Clone(p.Owners)
	for _, cells := range []*[]grid.Cell{&c.Breakthrus, &c.OtherBreakthrus, &c.Screens, &c.Fought, &c.Shelled} {
		*cells = slices.Clone(*cells)
	}
	return &c
}

func (p *position) toAct() seat {
	if p.Result != nil {
		return nobody
	}
	return p.Active
}
