package verify_test

import (
	"slices"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/record"
	"umpire/adjudicator/verify"
	"umpire/internal/club/archive/archivetest"
)

func TestStepsThatLogNoReasonsAreReplayedAsStrictly(t *testing.T) {
	for name, f := range storedExports(t) {
		if r := verify.Game(f); !r.Verified || slices.ContainsFunc(r.Steps, func(s verify.Step) bool { return !s.Replayed }) {
			t.Errorf("%s was not replayed whole:\n%s", name, r)
		}
	}
	isReason := func(e adjudicator.Event) bool { return e.Type == adjudicator.Explained }
	forged := archivetest.Forge(t, archivetest.Played(t, archivetest.Ford), func(records []record.Record) []record.Record {
		for n := range records {
			records[n].Revision, records[n].Events = 1, slices.DeleteFunc(records[n].Events, isReason)
		}
		records[2].Events[0].Count++
		return records
	})
	mustFail(t, "a changed event of revision 1", forged, 2, "event 0 is not")
}
