package golan

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
)

// showCup gives the chits that are left in scenario order, which tells nothing of the draw.
func (w *viewing) showCup(v *adjudicator.View) {
	c := &w.Cup
	v.Cup = &adjudicator.Cup{
		Operation: c.Operation, Initiative: w.sideID(c.Initiative),
		Played: w.chitIDs(c.Played), Drawn: w.chitIDs(c.Drawn), Left: w.chitIDs(slices.Sorted(slices.Values(c.Left))),
	}
	if w.knowsAll(w.Active) {
		v.Cup.Fronts = lists.Map(w.Fronts, func(f front) adjudicator.Front {
			return adjudicator.Front{At: w.board.place(f.At), Pieces: w.ids(f.Units)}
		})
	}
	for n := range v.Markers {
		v.Markers[n].Side = v.Active
	}
	for _, at := range w.OtherBreakthrus {
		v.Markers = append(v.Markers, adjudicator.Marker{Mark: adjudicator.Breakthru, At: w.board.place(at), Side: w.sideID(w.Active.enemy())})
	}
}

// restoreCup is the reverse of showCup, but for the markers and the order of the chits.
func (r *rules) restoreCup(p *position, shown *adjudicator.Cup) {
	indexes := func(ids []adjudicator.ChitID) []chitIndex {
		r.budget.Spend(len(ids) * len(r.chits))
		return lists.Map(ids, func(id adjudicator.ChitID) chitIndex {
			return chitIndex(slices.IndexFunc(r.scenario.Chits, func(c adjudicator.Chit) bool { return c.ID == id }))
		})
	}
	p.Cup = cup{Operation: shown.Operation, Initiative: r.seatOf(shown.Initiative), Played: indexes(shown.Played), Drawn: indexes(shown.Drawn), Left: indexes(shown.Left)}
	p.Fronts = lists.Map(shown.Fronts, func(f adjudicator.Front) front {
		return front{r.board.Parse(string(f.At)), lists.Map(f.Pieces, r.unitCalled)}
	})
}
