package desk

import (
	"fmt"
	"strings"

	"umpire/adjudicator"
	"umpire/orders"
)

// A unitReport has the parts that its ruleset has, and that its reader may know.
type unitReport struct {
	ID         adjudicator.PieceID   `json:"id"`
	Side       adjudicator.SideID    `json:"side"`
	Type       adjudicator.PieceKind `json:"type"`
	At         adjudicator.Place     `json:"at,omitempty"`
	Facing     orders.Direction      `json:"facing,omitempty"`
	Strength   int                   `json:"strength,omitempty"`
	Weakened   *bool                 `json:"weakened,omitempty"`
	Disordered *bool                 `json:"disordered,omitempty"`
	Eliminated bool                  `json:"eliminated"`
	*troopsReport
	*readinessReport
	*gunsReport
	Reach    map[adjudicator.Place]float64 `json:"reach,omitzero"`
	isUnwell bool
}

type troopsReport struct {
	Formation adjudicator.FormationID `json:"formation"`
	Mobility  adjudicator.Mobility    `json:"mobility"`
	Morale    adjudicator.Morale      `json:"morale"`
	Detected  *bool                   `json:"detected,omitempty"`
	Struck    bool                    `json:"struck"`
	Zone      []adjudicator.Place     `json:"zoc"`
	Defence   int                     `json:"defence"`
}

type readinessReport struct {
	Supplied  bool    `json:"supplied"`
	InCommand bool    `json:"in_command"`
	Attack    int     `json:"attack"`
	Points    float64 `json:"points"`
	// Reorganizing is nil unless the game has chits.
	Reorganizing *bool `json:"reorganizing,omitempty"`
}

type gunsReport struct {
	Ammo  bool `json:"ammo"`
	Fire  int  `json:"fire"`
	Range int  `json:"range"`
}

func reportUnit(v adjudicator.View, p adjudicator.Piece) unitReport {
	u := unitReport{ID: p.ID, Side: p.Side, Type: p.Kind, Eliminated: p.Status == adjudicator.Eliminated}
	if u.Eliminated {
		return u
	}
	u.At, u.Facing, u.Strength = p.At, p.Facing, p.Strength
	t := p.Troops
	if t == nil {
		u.Weakened, u.isUnwell = new(p.Is(adjudicator.Weakened)), p.Is(adjudicator.Unwell)
		if v.Round != nil {
			u.Disordered = new(p.Is(adjudicator.Disordered))
		}
		return u
	}
	u.troopsReport = &troopsReport{t.Formation, t.Mobility, t.Morale, nil, p.Is(adjudicator.Struck), append([]adjudicator.Place{}, t.Zone...), t.Defence}
	if p.Side != v.For || !v.Scenario.Fog {
		u.Detected = new(p.Is(adjudicator.Detected))
	}
	if ready := t.Readiness; ready != nil {
		u.readinessReport = &readinessReport{ready.Supplied, ready.InCommand, ready.Attack, ready.Points, nil}
		if v.Cup != nil {
			u.Reorganizing = &ready.Reorganizing
		}
		if p.Kind.IsArtillery() {
			u.gunsReport = &gunsReport{ready.Ammo, ready.Fire, ready.Range}
		}
	}
	return u
}

// describe gives the columns of the unit's line in a table.
func (u unitReport) describe() string {
	if u.Eliminated {
		return "\t\teliminated"
	}
	var parts []string
	switch {
	case u.Type == adjudicator.Commander:
		parts = append(parts, fmt.Sprintf("%s\t\t%s", u.At, u.Type))
	case u.troopsReport == nil:
		parts = append(parts, fmt.Sprintf("%s\t%s\t%s %d", u.At, u.Facing, u.Type, u.Strength))
	default:
		parts = append(parts, fmt.Sprintf("%s\t%s\t%s %d", u.At, u.Morale, u.Type, u.Strength))
	}
	add := func(holds bool, state string) {
		if holds {
			parts = append(parts, state)
		}
	}
	add(u.Weakened != nil && *u.Weakened, "weakened")
	add(u.Disordered != nil && *u.Disordered, "disordered")
	add(u.isUnwell, "unwell")
	add(u.readinessReport != nil && !u.Supplied, "out of supply")
	add(u.readinessReport != nil && !u.InCommand, "out of command")
	add(u.readinessReport != nil && u.Reorganizing != nil && *u.Reorganizing, "reorganizing")
	add(u.gunsReport != nil && !u.Ammo, "no ammunition")
	add(u.troopsReport != nil && u.Struck, "struck")
	return strings.Join(parts, ", ")
}
