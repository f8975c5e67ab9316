package desk

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"umpire/adjudicator"
	"umpire/orders"
	"umpire/templates/catalog"
	"umpire/templates/gamelog"
)

// A GameReport is a position and the log that led to it.
type GameReport struct {
	Turn       int                     `json:"turn"`
	Phase      adjudicator.Phase       `json:"phase"`
	ToAct      adjudicator.SideID      `json:"to_act"`
	Finished   bool                    `json:"finished"`
	Winner     adjudicator.SideID      `json:"winner"`
	Sides      []sideReport            `json:"sides"`
	Units      []unitReport            `json:"units"`
	Formations []adjudicator.Formation `json:"formations,omitzero"`
	Breakthrus []adjudicator.Place     `json:"breakthrus,omitzero"`
	// LastSeen gives where each enemy that is out of sight was.
	LastSeen map[adjudicator.PieceID]adjudicator.Place `json:"last_seen,omitempty"`
	// Objectives are in scenario order.
	Objectives []adjudicator.Objective `json:"objectives"`
	Events     []eventReport           `json:"events"`
	Talk       []string                `json:"talk"`
	// Notes say which files played nothing, and why.
	Notes    []string  `json:"notes,omitempty"`
	Problems []Problem `json:"problems"`
}

type sideReport struct {
	ID       adjudicator.SideID `json:"id"`
	Score    int                `json:"score"`
	Hand     []orders.Card      `json:"hand,omitzero"`
	Momentum *int               `json:"momentum,omitempty"`
	Standing []string           `json:"standing,omitempty"`
}

type eventReport struct {
	adjudicator.Event
	Text string `json:"text"`
}

func (g *session) report() GameReport {
	v := g.view()
	r := GameReport{
		Turn: v.Turn, Phase: v.Phase, ToAct: v.FirstAsked, Finished: v.Result != nil,
		Units: []unitReport{}, Objectives: append([]adjudicator.Objective{}, v.Objectives...), Events: []eventReport{},
		Notes: g.notes, LastSeen: map[adjudicator.PieceID]adjudicator.Place{}, Talk: append([]string{}, g.talk...), Problems: append([]Problem{}, g.problems...),
	}
	if r.Finished {
		r.Winner = v.Result.Winner
	}
	for _, f := range v.Forces {
		side := sideReport{ID: f.Side, Score: f.Score, Standing: f.Standing}
		if f.Cards != nil && (v.For == adjudicator.Umpire || v.For == f.Side) {
			side.Hand = append([]orders.Card{}, f.Cards.Hand...)
		}
		if f.Operations != nil {
			side.Momentum, r.Formations, r.Breakthrus = &f.Operations.Momentum, v.Formations, []adjudicator.Place{}
		}
		r.Sides = append(r.Sides, side)
	}
	for _, p := range v.Pieces {
		switch p.Status {
		case adjudicator.OnMap, adjudicator.Eliminated:
			r.Units = append(r.Units, reportUnit(v, p))
		case adjudicator.LastSeen:
			r.LastSeen[p.ID] = p.At
		}
	}
	for _, m := range v.Markers {
		if m.Mark == adjudicator.Breakthru {
			r.Breakthrus = append(r.Breakthrus, m.At)
		}
	}
	for _, e := range adjudicator.Visible(g.events, g.viewer) {
		r.Events = append(r.Events, eventReport{e, gamelog.Line(catalog.English(), v.Scenario, e)})
	}
	return r
}

// Failed implements Report.
func (r GameReport) Failed() bool { return len(r.Problems) > 0 }

func (r GameReport) String() string {
	var out strings.Builder
	for _, e := range r.Events {
		fmt.Fprintln(&out, e.Text)
	}
	if r.Finished {
		fmt.Fprintf(&out, "\nThe game ended in turn %d.\n", r.Turn)
	} else {
		fmt.Fprintf(&out, "\nIt is turn %d, with %s to act.\n", r.Turn, r.ToAct)
	}
	for _, side := range r.Sides {
		r.writeSide(&out, side)
	}
	for _, f := range r.Formations {
		fmt.Fprintf(&out, "formation %s: quality %d\n", f.ID, f.Quality)
	}
	for _, id := range slices.Sorted(maps.Keys(r.LastSeen)) {
		fmt.Fprintf(&out, "%s was last seen at %s\n", id, r.LastSeen[id])
	}
	for _, note := range r.Notes {
		fmt.Fprintln(&out, note)
	}
	for _, talk := range r.Talk {
		fmt.Fprintf(&out, "Passed over as talk: %s\n", talk)
	}
	writeProblems(&out, refused, r.Problems)
	return out.String()
}

func (r GameReport) writeSide(out *strings.Builder, side sideReport) {
	fmt.Fprintf(out, "%s: score %d", side.ID, side.Score)
	if side.Hand != nil {
		fmt.Fprintf(out, ", hand %v", side.Hand)
	}
	if side.Momentum != nil {
		fmt.Fprintf(out, ", momentum %d", *side.Momentum)
	}
	out.WriteByte('\n')
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, u := range r.Units {
		if u.Side == side.ID {
			fmt.Fprintf(table, "  %s\t%s\n", u.ID, u.describe())
		}
	}
	table.Flush()
}
