package record_test

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/record"
	"umpire/adjudicator/scenario"
	"umpire/internal/club/archive/archivetest"
	"umpire/internal/club/clubtest"
)

// drawn is what maps and pages use of a view.
func drawn(v adjudicator.View) string {
	v.Pieces = slices.Clone(v.Pieces)
	for n, p := range v.Pieces {
		// Under fog a side is not told which of its units are detected.
		v.Pieces[n].Marks = slices.DeleteFunc(slices.Clone(p.Marks), func(m adjudicator.Mark) bool { return m == adjudicator.Detected })
		if p.Troops != nil && p.Troops.Readiness != nil {
			// Nor whether a hidden enemy cuts its line of command.
			troops, ready := *p.Troops, *p.Troops.Readiness
			ready.InCommand, troops.Readiness, v.Pieces[n].Troops = false, &ready, &troops
		}
	}
	slices.SortFunc(v.Pieces, func(a, b adjudicator.Piece) int { return cmp.Compare(a.ID, b.ID) })
	data, _ := json.Marshal(v)
	return string(data)
}

func TestTwoStoredViewsMakeTheUmpires(t *testing.T) {
	scenarios := maps.Clone(archivetest.Scenarios)
	scenarios["chits"] = archivetest.Ridge
	for name, text := range scenarios {
		rules, err := scenario.Load(text)
		clubtest.Must(t, err)
		j := clubtest.New(t, name)
		id := archivetest.Start(t, j, text, archivetest.Fox, archivetest.Owl)
		for archivetest.Step(t, j, id) {
			state, err := rules.Restore(j.Game(id).Position)
			clubtest.Must(t, err)
			got := record.Record{Views: record.Views(rules, state)}.ViewFor(rules.Scenario(), adjudicator.Umpire)
			if got, want := drawn(got), drawn(rules.View(state, adjudicator.Umpire)); got != want {
				t.Fatalf("%s: got\n%s\nwant\n%s", name, got, want)
			}
		}
	}
}

func TestAFrameIsADecisionAndKeepsItsViewersSecrets(t *testing.T) {
	j := clubtest.New(t, "frames")
	id := archivetest.Start(t, j, archivetest.Skirmish, archivetest.Fox, archivetest.Owl)
	j.Reply(archivetest.Owl, "defend all none")
	j.Reply(archivetest.Fox, "move Foy to E5")
	records, err := archivetest.Resign(t, j, id, archivetest.Owl).Records()
	clubtest.Must(t, err)
	for viewer, want := range map[adjudicator.SideID][]string{
		adjudicator.Umpire: {"defend all none", "move foy to e5"}, "french": {"move foy to e5"}, "allies": {"defend all none"},
	} {
		frames := record.Frames(records, viewer)
		if len(frames) != 3 {
			t.Fatalf("%q has %d frames, want the set-up, a move and the resignation", viewer, len(frames))
		}
		f := frames[1]
		seesStanding := slices.ContainsFunc(f.Events, func(e adjudicator.Event) bool { return e.Type == adjudicator.StandingSet })
		if f.Turn != 1 || f.Side != "french" || !slices.Equal(f.Commands, want) || seesStanding != (viewer != "french") || f.View.For != viewer {
			t.Errorf("%q sees turn %d of %s, with %q and the standing order %v", viewer, f.Turn, f.Side, f.Commands, seesStanding)
		}
	}
}

func TestAFrameOfChitsHasItsOperationAndOpensWithItsDraw(t *testing.T) {
	records, err := archivetest.Played(t, archivetest.Ridge).Records()
	clubtest.Must(t, err)
	for _, viewer := range []adjudicator.SideID{adjudicator.Umpire, "blue"} {
		frames := record.Frames(records, viewer)
		for n, f := range frames[1:] {
			if f.View.Active != f.Side || f.View.OperationNumber() != f.Operation || slices.ContainsFunc(f.View.Formations, func(each adjudicator.Formation) bool {
				return each.Activated != slices.Contains(f.Chits, each.Chit)
			}) {
				t.Errorf("the map of %v marks %v", f.Chits, f.View.ActivatedFormations())
			}
			if before := frames[n]; before.Turn == f.Turn && before.Operation == f.Operation {
				continue // It goes on to Exploitation.
			}
			if heading, draw := f.Events[0], f.Events[1]; heading.Count != f.Operation || heading.Turn != f.Turn || draw.Side != f.Side || len(f.Chits) == 0 || !slices.Equal(draw.Chits, f.Chits) {
				t.Errorf("operation %d of %v opens with %+v and %+v", f.Operation, f.Chits, heading, draw)
			}
		}
	}
}

func TestTheUmpiresViewJoinsThoseOfEverySide(t *testing.T) {
	s := &adjudicator.Scenario{Sides: []adjudicator.Side{{ID: "a"}, {ID: "b"}, {ID: "c"}}}
	var r record.Record
	for seat, side := range s.Sides {
		v := adjudicator.View{For: side.ID, Forces: []adjudicator.Force{{Side: "a"}, {Side: "b"}, {Side: "c"}}}
		v.Forces[seat].Standing = []string{"a secret"}
		r.Views = append(r.Views, v)
	}
	v := r.ViewFor(s, adjudicator.Umpire)
	if len(v.Forces) != 3 || slices.ContainsFunc(v.Forces, func(f adjudicator.Force) bool { return f.Standing == nil }) {
		t.Errorf("got %+v", v.Forces)
	}
}
