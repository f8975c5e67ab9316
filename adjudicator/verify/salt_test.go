package verify_test

import (
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/export"
	"umpire/adjudicator/record"
	"umpire/adjudicator/verify"
	"umpire/internal/club/archive/archivetest"
	"umpire/internal/club/clubtest"
	"umpire/internal/club/referee"
	"umpire/internal/club/session"
	"umpire/orders"
)

// goneBack is a game with two rollbacks, and a restore between them. The second
// returns to a position that was played under the salts of the other two.
func goneBack(t *testing.T, text string) export.File {
	j := clubtest.New(t, "gone back")
	id := archivetest.Start(t, j, text, archivetest.Fox, archivetest.Owl)
	playAndUndo := func() {
		archivetest.Step(t, j, id)
		archivetest.Step(t, j, id)
		clubtest.Must(t, j.Update(func(tx *session.Tx) error { return referee.Rule(tx, orders.Read("rollback g1").Set[0].Order) }))
		j.Collect()
	}
	playAndUndo()
	j = j.Restore(j.File(), "restored")
	j.EndHold()
	playAndUndo()
	return archivetest.Finish(t, j, id)
}

func stepOfAct(t *testing.T, f export.File, kind adjudicator.ActKind) (first, last int) {
	records, err := f.Records()
	clubtest.Must(t, err)
	for n, r := range records {
		if r.Act != nil && r.Act.Kind == kind {
			if last = n; first == 0 {
				first = n
			}
		}
	}
	return first, last
}

func TestAGameThatWentBackVerifiesAndShowsItsSalts(t *testing.T) {
	for name, text := range archivetest.Scenarios {
		f := goneBack(t, text)
		r := verify.Game(f)
		if r.Failed() || f.Version != export.SaltedVersion || slices.ContainsFunc(r.Steps, func(s verify.Step) bool { return !s.Replayed }) {
			t.Fatalf("%s, in version %d:\n%s", name, f.Version, r)
		}
		if text := r.String(); strings.Count(text, "with a new salt") != 3 || !strings.Contains(text, "Restores from a backup: 1.") {
			t.Errorf("%s: the report hides a salt:\n%s", name, text)
		}
	}
}

func TestAGameThatNeverWentBackKeepsTheFirstVersion(t *testing.T) {
	if f := archivetest.Played(t, archivetest.Ford); f.Version != export.FirstVersion {
		t.Errorf("it has version %d", f.Version)
	}
}

func TestAJudgeCannotChooseOrDropTheSaltOfARollback(t *testing.T) {
	good := goneBack(t, archivetest.Ford)
	first, second := stepOfAct(t, good, adjudicator.RolledBack)
	restore, _ := stepOfAct(t, good, adjudicator.Restored)
	other := strings.Repeat("7", 64)
	for reason, c := range map[string]struct {
		step int
		edit func(*adjudicator.Act)
	}{
		"not the chain head": {first, func(a *adjudicator.Act) { a.Salt = other }},
		"adds no salt":       {second, func(a *adjudicator.Act) { a.Salt = "" }},
		"and must":           {restore, func(a *adjudicator.Act) { a.Salt = "" }},
		"not as long":        {restore, func(a *adjudicator.Act) { a.Salt += other }},
		"is no takeback":     {restore, func(a *adjudicator.Act) { a.Kind = adjudicator.Announced }},
	} {
		mustFail(t, reason, archivetest.Forge(t, good, func(records []record.Record) []record.Record {
			c.edit(records[c.step].Act)
			return records
		}), c.step, reason)
	}
	good.Version = export.FirstVersion
	mustFail(t, "a salt in version 1", good, first, "no place")
}

func TestTheManualsScriptFollowsEachNewSalt(t *testing.T) {
	out, err := runScript(t, goneBack(t, archivetest.Ford))
	if _, after, _ := strings.Cut(out, "salt restored"); err != nil || !strings.Contains(after, "\nroll ") {
		t.Errorf("got %v:\n%s", err, out)
	}
}

func TestARollbackOfTheFirstReleaseNeedsNoSalt(t *testing.T) {
	j := clubtest.New(t, "unsalted")
	id := archivetest.Start(t, j, archivetest.Ford, archivetest.Fox, archivetest.Owl)
	archivetest.Step(t, j, id)
	clubtest.Must(t, j.Update(func(tx *session.Tx) error { return referee.Rule(tx, orders.Read("rollback g1").Set[0].Order) }))
	j.Collect()
	f := archivetest.Forge(t, archivetest.Resign(t, j, id, archivetest.Fox), func(records []record.Record) []record.Record {
		records[2].Act.Salt, records[2].Events[0].Act.Salt = "", ""
		return records
	})
	f.Version = export.FirstVersion
	if r := verify.Game(f); r.Failed() {
		t.Error(r)
	}
}
