package verify_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/record"
	"umpire/adjudicator/verify"
	"umpire/internal/club/archive/archivetest"
	"umpire/internal/club/clubtest"
)

// storedChits has a led chit, a bonus chit, an order to rest, a takeback, a restore and a rollback.
const storedChits = "testdata/chits-golan.json.gz"

func TestTheManualsScriptFollowsTheCupThroughEachNewSalt(t *testing.T) {
	f := goneBack(t, archivetest.Ridge)
	if r := verify.Game(f); r.Failed() || !strings.Contains(r.String(), "turn 1, operation 2, ") {
		t.Errorf("verify gives:\n%s", r)
	}
	records, err := f.Records()
	clubtest.Must(t, err)
	var want, got []string
	for _, r := range records {
		for _, e := range r.Events {
			if e.Type == adjudicator.ChitsDrawn {
				want = append(want, fmt.Sprintln("chits", e.Turn, e.Side, strings.Trim(fmt.Sprint(e.Chits), "[]")))
			}
		}
	}
	out, err := runScript(t, f)
	for line := range strings.Lines(out) {
		if strings.HasPrefix(line, "chits ") {
			got = append(got, line)
		}
	}
	if err != nil || !slices.Equal(got, want) || !strings.Contains(out, "\ncup 1//draw/shuffle/cup/2 ") {
		t.Errorf("a true game gave %v:\n%s", err, out)
	}
}

func TestAForgedDrawOfChitsFailsBothCheckers(t *testing.T) {
	good := storedExport(t, storedChits)
	if out, err := runScriptOn(t, storedChits); err != nil {
		t.Fatalf("a true game gave %v:\n%s", err, out)
	}
	type event = adjudicator.Event
	isRun := func(e event) bool { return e.Type == adjudicator.ChitsDrawn && len(e.Chits) > 1 && e.Cause == "" }
	isLed := func(e event) bool { return e.Cause == adjudicator.ChitLed }
	isFilling := func(e event) bool { return e.Type == adjudicator.Shuffled && strings.HasSuffix(e.Detail, "/1") }
	isReshuffle := func(e event) bool { return e.Type == adjudicator.Shuffled && !isFilling(e) }
	for _, c := range []struct {
		complaint string
		is        func(event) bool
		forge     func(event) []event
	}{
		{"the draw in turn", isRun, func(e event) []event { slices.Reverse(e.Chits); return []event{e} }},
		{"the chit led in", isRun, func(e event) []event { e.Cause = adjudicator.ChitLed; return []event{e} }},
		{"the chit led in turn", func(e event) bool { return e.Detail == "lead Spear" }, func(event) []event { return nil }},
		{"the turn and side", isLed, func(e event) []event { e.Side = "blue"; return []event{e} }},
		{"the label of a shuffle", isFilling, func(e event) []event { e.Detail += "0"; return []event{e} }},
		{"what goes into the cup", isFilling, func(e event) []event { slices.Reverse(e.Chits); return []event{e} }},
		{"the chits of turn 1", isFilling, func(e event) []event { e.Chits = slices.Insert(e.Chits, 0, e.Chits[0]); return []event{e} }},
		{"what is left in the cup", isFilling, func(e event) []event { return []event{e, e} }},
		{"the cup's shuffle after a fresh salt", isReshuffle, func(event) []event { return nil }},
		{"what is shuffled again", isReshuffle, func(e event) []event { e.Chits = e.Chits[1:]; return []event{e} }},
	} {
		var step int
		forged := archivetest.Forge(t, good, func(records []record.Record) []record.Record {
			step = slices.IndexFunc(records, func(r record.Record) bool { return slices.ContainsFunc(r.Events, c.is) })
			events := records[step].Events
			n := slices.IndexFunc(events, c.is)
			records[step].Events = slices.Concat(events[:n], c.forge(events[n]), events[n+1:])
			return records
		})
		mustFail(t, c.complaint, forged, step, "the rules give")
		if out, err := runScript(t, forged); err == nil || !strings.Contains(out, "WRONG: "+c.complaint) {
			t.Errorf("want a complaint of %s:\n%s", c.complaint, out)
		}
	}
}
