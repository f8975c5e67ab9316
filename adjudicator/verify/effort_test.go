package verify_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/export"
	"umpire/adjudicator/record"
	"umpire/adjudicator/scenario"
	"umpire/adjudicator/scenario/scenariotest"
	"umpire/adjudicator/verify"
	"umpire/internal/club/archive/archivetest"
	"umpire/internal/club/clubtest"
)

const tooMuchWork = "steps of work, which is the limit for a file from outside. If you trust its source, add --trust"

// nearlySpent has left only a little work for the steps that are added to it. Commas
// in a text are charged as values, and take no time to read.
func nearlySpent(t *testing.T, text, salt string) *archivetest.Scribe {
	s := archivetest.NewScribe(t, text, salt)
	s.Claim(record.Record{Events: []adjudicator.Event{{Detail: strings.Repeat(",", 4_800_000)}}})
	if r := verify.Game(s.File); r.Failed() {
		t.Fatal(r.Fault)
	}
	return s
}

func TestWorkThatAFewBytesAskForIsLimitedUnlessTheFileIsTrusted(t *testing.T) {
	longSalt := strings.Repeat("x", export.MaxSaltBytes)
	field := scenariotest.Battle{Columns: 26, Rows: 96, Pieces: 2, Gap: 1, Rules: ",move_points=9999", Unit: ",allowance=9999", Side: ",deck=[" + strings.Repeat("1,", 500) + "]"}
	rolls, commands, shuffles, marches := nearlySpent(t, archivetest.Ford, longSalt), nearlySpent(t, archivetest.Ford, ""), nearlySpent(t, field.Text(), longSalt), nearlySpent(t, field.Text(), "")
	rolls.Claim(record.Record{Events: []adjudicator.Event{{Dice: slices.Repeat([]adjudicator.Die{rolls.Roll(dice.Label{})}, 5000)}}})
	commands.Retry(strings.Repeat("\ufdfa", 2000))
	for range 40 {
		shuffles.Add([]byte(`{"act":{"kind":"rolled-back","salt":"` + shuffles.Steps[len(shuffles.Steps)-1].Head + `"},"revision":9,"views":[{"result":{}},{}]}`))
		marches.Retry("move nx0 via " + strings.Repeat("a1 z40 ", 15) + "to a2")
	}
	for name, s := range map[string]*archivetest.Scribe{"rolls": rolls, "commands": commands, "shuffles": shuffles, "marches": marches} {
		mustFail(t, name, s.File, -1, tooMuchWork)
		if s.Trusted = true; verify.Game(s.File).Failed() {
			t.Errorf("%s, trusted: %v", name, verify.Game(s.File).Fault)
		}
	}
}

func TestAScenarioPastTheLimitsOfAFileNeedsTrust(t *testing.T) {
	f := archivetest.NewScribe(t, archivetest.Ford+strings.Repeat("\n", scenario.FromFile.Kilobytes<<10), "").End()
	mustFail(t, "a long scenario", f, 0, "add --trust")
	if f.Trusted = true; verify.Game(f).Failed() {
		t.Error(verify.Game(f).Fault)
	}
}

func TestAFaultRepeatsLittleOfTheFile(t *testing.T) {
	long := strings.Repeat("x", 100_000)
	for reason, r := range map[string]record.Record{
		"has no side":   {Change: record.Change{Side: adjudicator.SideID(long)}},
		"not the label": {Events: []adjudicator.Event{{Dice: []adjudicator.Die{{Label: long}}}}},
	} {
		s := archivetest.NewScribe(t, archivetest.Ford, "")
		s.Claim(record.Record{})
		s.Claim(r)
		mustFail(t, reason, s.File, 2, reason)
		if text := verify.Game(s.File).String(); len(text) > 5000 {
			t.Errorf("%s: the report has %d bytes", reason, len(text))
		}
	}
}

func TestTheLargestBuiltInGamePlayedTenTimesOverNeedsNoTrust(t *testing.T) {
	text, _ := scenario.BuiltIn("golan-1973")
	f, err := export.Read(bytes.NewReader(archivetest.PlayedOver(t, text, 10).Bytes()), false)
	clubtest.Must(t, err)
	if r := verify.Game(f); r.Failed() || slices.ContainsFunc(r.Steps, func(s verify.Step) bool { return !s.Replayed }) {
		t.Errorf("%d steps passed, and then: %v", len(r.Steps), r.Fault)
	}
}
