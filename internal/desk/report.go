package desk

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"umpire/adjudicator"
	"umpire/orders"
	"umpire/templates"
)

// A GameReport is a position and the log that led to it.
type GameReport struct {
	Turn     int                `json:"turn"`
	Phase    adjudicator.Phase  `json:"phase"`
	ToAct    adjudicator.SideID `json:"to_act"`
	Finished bool               `json:"finished"`
	Winner   adjudicator.SideID `json:"winner"`
	Sides    []sideReport       `json:"sides"`
	Units    []unitReport       `json:"units"`
	// Objectives are in scenario order.
	Objectives []adjudicator.Objective `json:"objectives"`
	Events     []eventReport           `json:"events"`
	Talk       []string                `json:"talk"`
	Problems   []Problem               `json:"problems"`
}

type sideReport struct {
	ID       adjudicator.SideID `json:"id"`
	Score    int                `json:"score"`
	Hand     []orders.Card      `json:"hand,omitzero"`
	Standing []string           `json:"standing,omitempty"`
}

type unitReport struct {
	ID         adjudicator.PieceID       `json:"id"`
	Side       adjudicator.SideID        `json:"side"`
	Type       adjudicator.PieceKind     `json:"type"`
	At         adjudicator.Place         `json:"at,omitempty"`
	Facing     orders.Direction          `json:"facing,omitempty"`
	Strength   int                       `json:"strength,omitempty"`
	Weakened   bool                      `json:"weakened"`
	Eliminated bool                      `json:"eliminated"`
	Reach      map[adjudicator.Place]int `json:"reach,omitzero"`
}

type eventReport struct {
	adjudicator.Event
	Text string `json:"text"`
}

func (g *session) report() GameReport {
	v := g.view()
	r := GameReport{
		Turn: v.Turn, Phase: v.Phase, ToAct: v.ToAct, Finished: v.Result != nil,
		Units: []unitReport{}, Objectives: append([]adjudicator.Objective{}, v.Objectives...), Events: []eventReport{},
		Talk: append([]string{}, g.talk...), Problems: append([]Problem{}, g.problems...),
	}
	if r.Finished {
		r.Winner = v.Result.Winner
	}
	for _, f := range v.Forces {
		side := sideReport{ID: f.Side, Score: f.Score, Standing: f.Standing}
		if v.For == adjudicator.Umpire || v.For == f.Side {
			side.Hand = append([]orders.Card{}, f.Hand...)
		}
		r.Sides = append(r.Sides, side)
	}
	for _, p := range v.Pieces {
		unit := unitReport{ID: p.ID, Side: p.Side, Type: p.Kind, Eliminated: p.Status == adjudicator.Eliminated}
		if p.Status == adjudicator.OnMap {
			unit.At, unit.Facing, unit.Strength, unit.Weakened = p.At, p.Facing, p.Strength, p.Is(adjudicator.Weakened)
		}
		if p.Status != adjudicator.Coming {
			r.Units = append(r.Units, unit)
		}
	}
	for _, e := range adjudicator.Visible(g.events, g.viewer) {
		r.Events = append(r.Events, eventReport{e, templates.LogLine(v.Scenario, e)})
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
	for _, talk := range r.Talk {
		fmt.Fprintf(&out, "Passed over as talk: %s\n", talk)
	}
	writeProblems(&out, r.Problems)
	return out.String()
}

func (r GameReport) writeSide(out *strings.Builder, side sideReport) {
	fmt.Fprintf(out, "%s: score %d", side.ID, side.Score)
	if side.Hand != nil {
		fmt.Fprintf(out, ", hand %v", side.Hand)
	}
	out.WriteByte('\n')
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, u := range r.Units {
		switch {
		case u.Side != side.ID:
		case u.Eliminated:
			fmt.Fprintf(table, "  %s\t\t\teliminated\n", u.ID)
		case u.Type == adjudicator.Commander:
			fmt.Fprintf(table, "  %s\t%s\t\t%s\n", u.ID, u.At, u.Type)
		case u.Weakened:
			fmt.Fprintf(table, "  %s\t%s\t%s\t%s %d, weakened\n", u.ID, u.At, u.Facing, u.Type, u.Strength)
		default:
			fmt.Fprintf(table, "  %s\t%s\t%s\t%s %d\n", u.ID, u.At, u.Facing, u.Type, u.Strength)
		}
	}
	table.Flush()
}
