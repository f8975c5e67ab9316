package desk

import (
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/orders"
	"umpire/templates/catalog"
	"umpire/templates/gamelog"
)

// A GameReport is a position and the log that led to it.
type GameReport struct {
	Turn int `json:"turn"`
	// Round and Chateaux are for a game of rounds. Chateaux has the defence points that each has left.
	Round    int                       `json:"round,omitempty"`
	Chateaux map[adjudicator.Place]int `json:"chateaux,omitzero"`
	Phase    adjudicator.Phase         `json:"phase"`
	ToAct    adjudicator.SideID        `json:"to_act"`
	Awaited  []adjudicator.SideID      `json:"-"`
	// AwaitedAtTable is nil in any other game, where one side is awaited at a time.
	AwaitedAtTable []adjudicator.SideID `json:"awaited,omitzero"`
	Finished       bool                 `json:"finished"`
	Winner         adjudicator.SideID   `json:"winner"`
	// Winners are set where several share a table's game.
	Winners    []adjudicator.SideID    `json:"winners,omitempty"`
	Table      *adjudicator.Table      `json:"table,omitempty"`
	Sides      []sideReport            `json:"sides"`
	Units      []unitReport            `json:"units"`
	Formations []adjudicator.Formation `json:"formations,omitzero"`
	Breakthrus []adjudicator.Place     `json:"breakthrus,omitzero"`
	// Activated and ChitsLeft are nil unless the game has chits.
	Activated []adjudicator.FormationID  `json:"activated,omitzero"`
	ChitsLeft map[adjudicator.SideID]int `json:"chits_left,omitzero"`
	Operation int                        `json:"-"`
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
	ID    adjudicator.SideID `json:"id"`
	Score int                `json:"score"`
	Hand  []orders.Card      `json:"hand,omitzero"`
	// Held counts its cards in a game of rounds, where all know that.
	Held *int `json:"held,omitempty"`
	// Cards describes each card of a Hand whose names are only numbers.
	Cards     []gamelog.Card `json:"-"`
	ShowsHand bool           `json:"-"`
	// InCup are its chits that have not been drawn.
	InCup    []adjudicator.ChitID `json:"-"`
	Momentum *int                 `json:"momentum,omitempty"`
	Standing []string             `json:"standing,omitempty"`
}

type eventReport struct {
	adjudicator.Event
	Text string `json:"text"`
}

func (g *session) report() GameReport {
	v := g.view()
	r := GameReport{
		Turn: v.Turn, Phase: v.Phase, ToAct: v.FirstAsked, Awaited: v.Awaited(), Finished: v.Result != nil,
		Sides: []sideReport{}, Units: []unitReport{}, Objectives: append([]adjudicator.Objective{}, v.Objectives...), Events: []eventReport{},
		Table: v.Table, Notes: g.notes, LastSeen: map[adjudicator.PieceID]adjudicator.Place{}, Talk: append([]string{}, g.talk...), Problems: append([]Problem{}, g.problems...),
	}
	if v.Round != nil {
		r.Round, r.Chateaux = v.Round.Number, v.Round.Chateaux
	}
	if v.Cup != nil {
		r.Activated, r.Operation = v.ActivatedFormations(), v.Cup.Operation
		r.ChitsLeft = lo.SliceToMap(v.Scenario.Sides, func(s adjudicator.Side) (adjudicator.SideID, int) { return s.ID, v.ChitsLeft(s.ID) })
	}
	if v.Table != nil {
		r.AwaitedAtTable = append([]adjudicator.SideID{}, r.Awaited...)
	}
	if r.Finished {
		r.Winner, r.Winners = v.Result.Winner, v.Result.Winners
	}
	for _, f := range v.Forces {
		side := sideReport{ID: f.Side, Score: f.Score, Standing: f.Standing}
		if f.Cards != nil && (v.For == adjudicator.Umpire || v.For == f.Side || v.Table != nil && r.Finished) {
			side.Hand, side.ShowsHand = append([]orders.Card{}, f.Cards.Hand...), true
			if v.Round != nil {
				side.Cards = gamelog.CardsOf(catalog.English(), v.Scenario, f.Side, side.Hand)
			}
		}
		if v.Round != nil {
			side.Held = &f.Cards.Held
		}
		if v.Cup != nil {
			side.InCup = lo.Filter(v.Cup.Left, func(c adjudicator.ChitID, _ int) bool { return v.Scenario.ChitCalled(c).Side == f.Side })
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
		if m.Mark == adjudicator.Breakthru && !slices.Contains(r.Breakthrus, m.At) {
			r.Breakthrus = append(r.Breakthrus, m.At)
		}
	}
	for _, e := range adjudicator.Visible(g.events, g.viewer) {
		r.Events = append(r.Events, eventReport{e, g.lineOf(v, e)})
	}
	return r
}

// Failed implements Report.
func (r GameReport) Failed() bool { return len(r.Problems) > 0 }

func (r GameReport) String() string { return worded("game", r) }

// UnitTable has a line for each unit of a side.
func (r GameReport) UnitTable(side adjudicator.SideID) string {
	var out strings.Builder
	table := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	for _, u := range r.Units {
		if u.Side == side {
			fmt.Fprintf(table, "  %s\t%s\n", u.ID, u.describe())
		}
	}
	table.Flush()
	return out.String()
}
