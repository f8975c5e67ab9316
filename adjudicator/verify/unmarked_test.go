package verify_test

import (
	"bytes"
	"os"
	"testing"

	"umpire/adjudicator/export"
	"umpire/adjudicator/verify"
	"umpire/internal/club/archive/archivetest"
	"umpire/internal/club/clubtest"
)

// These were exported by a release that stored "move サトウ" for a unit called サドウ.
// They have kana, Devanagari, Thai and Hangul in moves, attacks, conditions and standing
// orders, an enemy called サトウ, and a scenario that spells a side and a formation in two ways.
func TestExportsWhoseCommandsLackMarksAreReplayed(t *testing.T) {
	for ruleset := range archivetest.Scenarios {
		data, err := os.ReadFile("testdata/unmarked-" + ruleset + ".json.gz")
		clubtest.Must(t, err)
		f, err := export.Read(bytes.NewReader(data), false)
		clubtest.Must(t, err)
		r := verify.Game(f)
		if !r.Verified {
			t.Errorf("%s gives:\n%s", ruleset, r)
		}
		for _, s := range r.Steps {
			if !s.Replayed {
				t.Errorf("%s: step %d was not replayed", ruleset, s.Number)
			}
		}
	}
}
