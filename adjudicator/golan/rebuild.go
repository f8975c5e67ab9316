package golan

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/lists"
)

// positionFrom rebuilds what a view shows of a position. Units that it doesn't
// show on the map are left as if yet to come.
func (r *rules) positionFrom(v adjudicator.View) *position {
	p := &position{Turn: v.Turn, Active: r.seatOf(v.Active), Phase: v.Phase, Result: v.Result}
	p.Paused = v.Forces[p.Active].Operations.Pauses
	for side, f := range v.Forces {
		p.Sides[side] = sideState{Momentum: f.Operations.Momentum, AirStrikes: f.Operations.AirStrikes, Replacements: f.Operations.Replacements}
	}
	p.Formations = make([]formationState, 0, len(v.Formations))
	for _, f := range v.Formations {
		p.Formations = append(p.Formations, formationState{Quality: f.Quality, Disrupted: f.Disrupted != nil && *f.Disrupted, Activated: f.Activated})
	}
	p.Units = slices.Repeat([]unitState{{Status: adjudicator.Coming, LastSeen: grid.Nowhere}}, len(r.units))
	for n := range v.Pieces {
		if shown := &v.Pieces[n]; shown.Status != adjudicator.LastSeen {
			r.restoreUnit(p, shown)
		}
	}
	p.Owners = lists.Map(v.Objectives, func(o adjudicator.Objective) seat { return r.seatOf(o.Owner) })
	if v.Cup != nil {
		r.restoreCup(p, v.Cup)
	}
	for _, marker := range v.Markers {
		if marker.Side != "" && marker.Side != v.Active {
			p.OtherBreakthrus = append(p.OtherBreakthrus, r.board.Parse(string(marker.At)))
			continue
		}
		for _, m := range p.markedHexes() {
			if m.mark == marker.Mark {
				*m.cells = append(*m.cells, r.board.Parse(string(marker.At)))
			}
		}
	}
	return p
}

func (r *rules) restoreUnit(p *position, shown *adjudicator.Piece) {
	i := r.unitCalled(shown.ID)
	u := &p.Units[i]
	*u = unitState{
		Status: shown.Status, At: r.board.Parse(string(shown.At)), Seen: true, Supplied: true, Struck: shown.Is(adjudicator.Struck),
		Morale: morale(max(0, slices.Index(moraleNames, shown.Troops.Morale))), ThisPhase: deeds{Spent: points(shown.Spent)},
	}
	for _, m := range u.ThisPhase.marks() {
		*m.set = shown.Is(m.mark)
	}
	if ready := shown.Troops.Readiness; ready != nil {
		u.Supplied, u.Ammo, u.Reorganizing, u.Reserved = ready.Supplied, ready.Ammo, ready.Reorganizing, shown.Is(adjudicator.Reserved)
		p.Formations[r.units[i].formation].Capability += ready.Capability
	}
}

const mostStandingRead = 1024

// readStanding gives a position that was made from a view its side's standing orders.
func (s *reader) readStanding() {
	for _, command := range s.opening.Own().Standing {
		set, found := s.standingRead.Get(command)
		if !found {
			set = s.Verbs().Read(command).Set
			s.standingRead.Add(command, set)
		}
		for _, line := range set {
			s.read(line)
		}
	}
}
