package verify_test

import (
	"bytes"
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/export"
	"umpire/adjudicator/record"
	"umpire/adjudicator/scenario"
	"umpire/adjudicator/verify"
	"umpire/internal/club/archive/archivetest"
	"umpire/internal/club/clubtest"
	"umpire/templates/catalog"
)

var builtIn = flag.String("scenario", "", "tamper with a whole game of this built-in scenario, in place of two short ones")

func mustFail(t *testing.T, what string, f export.File, step int, reason string) {
	t.Helper()
	r := verify.Game(f).Worded(catalog.English().Explain)
	switch {
	case !r.Failed():
		t.Errorf("%s: it verifies", what)
	case step >= 0 && (r.Fault.Step == nil || r.Fault.Step.Number != step), !strings.Contains(r.Fault.Message, reason):
		t.Errorf("%s: the fault is %q, want %q at step %d", what, r.Fault, reason, step)
	}
}

func storedExport(t *testing.T, name string) export.File {
	data, err := os.ReadFile(name)
	clubtest.Must(t, err)
	f, err := export.Read(bytes.NewReader(data), false)
	clubtest.Must(t, err)
	return f
}

// Each file in testdata was exported by the release that brought in its version, and is never changed.
func storedExports(t *testing.T) map[string]export.File {
	files := map[string]export.File{}
	for version := 1; version <= export.LatestVersion; version++ {
		rulesets := slices.Collect(maps.Keys(archivetest.Scenarios))
		if version == export.TableVersion {
			rulesets = []string{scenario.TableName} // No other game is written in it.
		}
		for _, ruleset := range rulesets {
			name := fmt.Sprintf("testdata/version-%d-%s.json.gz", version, ruleset)
			files[name] = storedExport(t, name)
		}
	}
	return files
}

func TestStoredExportsVerify(t *testing.T) {
	for name, f := range storedExports(t) {
		if r := verify.Game(f); !r.Verified {
			t.Errorf("%s gives:\n%s", name, r)
		}
	}
}

// Each file was exported by the release that brought in its sequence, and is never changed.
func TestStoredGamesOfRoundsAndOfChitsAreReplayed(t *testing.T) {
	for _, name := range []string{"testdata/rounds-waterloo.json.gz", storedChits} {
		if r := verify.Game(storedExport(t, name)); !r.Verified || slices.ContainsFunc(r.Steps, func(s verify.Step) bool { return !s.Replayed }) {
			t.Errorf("%s gives:\n%s", name, r)
		}
	}
}

func TestAGameOfEachRulesetVerifies(t *testing.T) {
	for name, text := range archivetest.Scenarios {
		r := verify.Game(archivetest.Played(t, text))
		draws := 0
		for _, s := range r.Steps {
			if draws += s.Rolls + s.Shuffles; !s.Replayed {
				t.Errorf("%s: step %d was not replayed", name, s.Number)
			}
		}
		if r.Failed() || draws == 0 || r.Result == nil {
			t.Errorf("%s, with %d draws:\n%s", name, draws, r)
		}
	}
}

// A tampering changes one thing in one record.
type tampering struct {
	what   string
	change func(*record.Record)
	// reason is what is said of it once the chain has been mended.
	reason string
}

func tamperingsOf(r record.Record) (all []tampering) {
	for n := range r.Commands {
		all = append(all, tampering{fmt.Sprint("command ", n), func(r *record.Record) { r.Commands[n] = "move nobody to a1" },
			`the rules refuse its commands: an unchecked set was played: "move nobody to a1": `})
	}
	otherRoll := func(d *adjudicator.Die) { d.Roll = d.Roll%10 + 1 }
	for n, e := range r.Events {
		all = append(all,
			tampering{fmt.Sprint("event ", n), func(r *record.Record) { r.Events[n].Count++ }, fmt.Sprintf("event %d is not", n)},
			tampering{fmt.Sprint("dropping event ", n), func(r *record.Record) { r.Events = slices.Delete(r.Events, n, n+1) }, "the rules give"})
		if e.Throw != nil {
			all = append(all, tampering{"the roll " + e.Label, func(r *record.Record) { otherRoll(&r.Events[n].Die) }, "the secret makes it"})
		}
		for d, die := range e.Dice {
			all = append(all, tampering{"the roll " + die.Label, func(r *record.Record) { otherRoll(&r.Events[n].Dice[d]) }, "the secret makes it"})
		}
	}
	return append(all, tampering{"a view", func(r *record.Record) { r.Views[1].Forces[0].Score++ }, "the view of"})
}

func gamesToTamperWith(t *testing.T) []export.File {
	if text, found := scenario.BuiltIn(*builtIn); found {
		return []export.File{archivetest.Played(t, text)}
	}
	j := clubtest.New(t, "short")
	id := archivetest.Start(t, j, archivetest.Skirmish, archivetest.Fox, archivetest.Owl)
	for range 3 {
		archivetest.Step(t, j, id)
	}
	return []export.File{archivetest.Resign(t, j, id, archivetest.Fox), archivetest.Played(t, archivetest.Ford)}
}

func TestChangingAnyCommandRollOrEventFailsAtItsStep(t *testing.T) {
	tried := map[string]int{}
	for _, f := range gamesToTamperWith(t) {
		records, err := f.Records()
		clubtest.Must(t, err)
		for step, r := range records {
			for _, each := range tamperingsOf(r) {
				what, upTo := fmt.Sprintf("%s of step %d", each.what, step), f
				upTo.Steps = f.Steps[:step+1]
				forged := archivetest.Forge(t, upTo, func(records []record.Record) []record.Record {
					each.change(&records[step])
					return records
				})
				mustFail(t, what+", chained again", forged, step, each.reason)
				edited := f
				edited.Steps = slices.Clone(f.Steps)
				edited.Steps[step].Record = forged.Steps[step].Record
				mustFail(t, what, edited, step, "")
				tried[strings.Fields(each.what)[0]]++
			}
		}
	}
	if t.Log(tried); *builtIn == "" && (tried["command"] == 0 || tried["event"] == 0 || tried["the"] == 0) {
		t.Errorf("some kind of change was never tried: %v", tried)
	}
}

func TestOtherForgeriesAreNamed(t *testing.T) {
	j := clubtest.New(t, "forgeries")
	id := archivetest.Start(t, j, archivetest.Skirmish, archivetest.Fox, archivetest.Owl)
	j.Reply(archivetest.Fox, "move Foy to E5")
	j.Reply(archivetest.Owl, "pass")
	good := archivetest.Resign(t, j, id, archivetest.Fox)
	edited := func(edit func(*export.File)) export.File {
		f := good
		f.Steps = slices.Clone(f.Steps)
		edit(&f)
		return f
	}
	forged := func(step int, edit func(*record.Record)) export.File {
		return archivetest.Forge(t, good, func(records []record.Record) []record.Record {
			if step == len(records) {
				records = append(records, records[step-1])
			}
			edit(&records[step])
			return records
		})
	}
	for what, c := range map[string]struct {
		file   export.File
		step   int
		reason string
	}{
		"another secret":       {edited(func(f *export.File) { f.Secret = strings.Repeat("0", 64) }), -1, "not the one that was committed to"},
		"a short secret":       {edited(func(f *export.File) { f.Secret = "00" }), -1, "64 hexadecimal"},
		"another salt":         {edited(func(f *export.File) { f.Salts = []string{"pepper", ""} }), 0, "salts"},
		"another scenario":     {edited(func(f *export.File) { f.Scenario += "\n" }), 0, "scenario"},
		"no steps":             {edited(func(f *export.File) { f.Steps = nil }), -1, "no steps"},
		"no set-up":            {edited(func(f *export.File) { f.Steps = f.Steps[1:] }), 0, "not the opening"},
		"no end":               {edited(func(f *export.File) { f.Steps = f.Steps[:3] }), -1, "steps are missing"},
		"a step left out":      {edited(func(f *export.File) { f.Steps = slices.Delete(f.Steps, 1, 2) }), 1, "chain head"},
		"an empty record":      {edited(func(f *export.File) { f.Steps[2].Record = []byte("{}") }), 2, "a view for each side"},
		"another legal move":   {forged(1, func(r *record.Record) { r.Commands[0] = "move foy to e4" }), 1, "event 0 is not"},
		"talk among commands":  {forged(1, func(r *record.Record) { r.Commands = append(r.Commands, "good luck") }), 1, "not all of its commands"},
		"talk in a command":    {forged(1, func(r *record.Record) { r.Commands[0] += "\ngood luck" }), 1, "not all of its commands"},
		"a second opening":     {forged(1, func(r *record.Record) { r.Opening = &record.Opening{} }), 1, "has begun"},
		"an unknown side":      {forged(1, func(r *record.Record) { r.Side = "prussians" }), 1, "no side"},
		"no revision":          {forged(1, func(r *record.Record) { r.Revision = 0 }), 1, "no revision"},
		"another opening hand": {forged(0, func(r *record.Record) { r.Views[0].Forces[0].Cards.Hand[0] = "9" }), 0, "the view of french"},
		"another board":        {forged(0, func(r *record.Record) { r.Revision, r.Opening.Scenario.Board.Rows = 99, 9000 }), 0, "board"},
		"play after the end":   {forged(4, func(*record.Record) {}), 4, "after the end"},
		"going back to later":  {forged(2, func(r *record.Record) { r.Act = &adjudicator.Act{Kind: adjudicator.RolledBack, Back: 2} }), 2, "goes back"},
	} {
		mustFail(t, what, c.file, c.step, c.reason)
	}
}

func TestAnotherRevisionIsCheckedByChainAndRolls(t *testing.T) {
	revised := func(edit func(*record.Record)) export.File {
		return archivetest.Forge(t, archivetest.Played(t, archivetest.Ford), func(records []record.Record) []record.Record {
			records[0].Revision, records[1].Revision = 99, 99
			edit(&records[1])
			return records
		})
	}
	r := verify.Game(revised(func(r *record.Record) { r.Events[0].Count++ }))
	if r.Failed() || !r.Steps[0].Replayed || slices.ContainsFunc(r.Steps[1:], func(s verify.Step) bool { return s.Replayed }) {
		t.Errorf("only the set-up should be replayed:\n%s", r)
	}
	if text := r.String(); !strings.Contains(text, "chain and rolls only (revision 99)") || !strings.Contains(text, "Verified in part") ||
		!strings.Contains(text, fmt.Sprintf("1 of %d steps were replayed", len(r.Steps))) {
		t.Errorf("the report hides what it could not replay:\n%s", text)
	}
	mustFail(t, "a false roll", revised(func(r *record.Record) {
		r.Events[0].Dice = []adjudicator.Die{{Roll: 11, Label: "1/red/movement/battle/0703/1"}}
	}), 1, "the secret makes it")
}
