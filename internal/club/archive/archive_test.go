package archive_test

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/export"
	"umpire/adjudicator/record"
	"umpire/internal/club/archive"
	"umpire/internal/club/archive/archivetest"
	"umpire/internal/club/clubtest"
	"umpire/internal/club/game"
	"umpire/internal/web"
	"umpire/store"
)

func public(j *clubtest.Judge, id store.GameID) (store.Listing, error) {
	return store.Read(j.DB, func(tx *store.Tx) (store.Listing, error) { return archive.Public(tx, id) })
}

func exportOf(j *clubtest.Judge, id store.GameID) (export.File, error) {
	return store.Read(j.DB, func(tx *store.Tx) (export.File, error) { return archive.Export(tx, id) })
}

func TestAGameIsExportedOnlyOnceItHasEndedAndNamesNobody(t *testing.T) {
	j := clubtest.New(t, "export")
	archivetest.Name(t, j, archivetest.Fox, "Red Fox")
	id := archivetest.Start(t, j, archivetest.Skirmish, archivetest.Fox, archivetest.Owl)
	tag := strings.Fields(strings.Trim(j.Latest[archivetest.Fox].Game.Tag, "[]"))
	j.Reply(archivetest.Fox, "move Foy to E5\nsay mind the geese")
	if _, err := exportOf(j, id); err == nil || !strings.Contains(err.Error(), "has not ended") {
		t.Errorf("exporting a running game gave %v", err)
	}
	file := archivetest.Resign(t, j, id, archivetest.Owl).Bytes()
	for _, private := range []string{"@", "Red Fox", "geese", tag[len(tag)-1]} {
		if bytes.Contains(file, []byte(private)) {
			t.Errorf("the export holds %q", private)
		}
	}
	if l, err := public(j, id); err != nil || l.Outcome != store.WinFor(0) || l.Ending != "resigned" || l.Sides[0].Player != 1 || !l.Ended.Equal(j.Now) {
		t.Errorf("it is listed as %+v (%v)", l, err)
	}
}

func TestAPrivateGameIsNotShownEvenIfTheIndexHasIt(t *testing.T) {
	j := clubtest.New(t, "private")
	id := archivetest.Start(t, j, archivetest.Ford, archivetest.Fox, archivetest.Owl)
	archivetest.Finish(t, j, id)
	g := j.Game(id)
	g.Private = true
	clubtest.Must(t, j.DB.Update(func(tx *store.Tx) error { return tx.PutGame(g) }))
	if _, err := public(j, id); !errors.Is(err, archive.ErrNotPublic) {
		t.Errorf("got %v", err)
	}
}

func TestGamesFromBeforeTheArchiveAreListed(t *testing.T) {
	j := clubtest.New(t, "old")
	id := archivetest.Start(t, j, archivetest.Ford, archivetest.Fox, archivetest.Owl)
	archivetest.Finish(t, j, id)
	running := archivetest.Start(t, j, archivetest.Ford, archivetest.Fox, archivetest.Owl)
	clubtest.Must(t, j.DB.Update(func(tx *store.Tx) error { return tx.Unlist(id) }))
	clubtest.Must(t, archive.ListOldGames(j.DB))
	_, oldErr := public(j, id)
	if _, err := public(j, running); oldErr != nil || !errors.Is(err, archive.ErrNotPublic) {
		t.Errorf("the old game gives %v, and the running one %v", oldErr, err)
	}
}

// voided adds a referee's act to a finished game.
func voided(t *testing.T, f export.File) export.File {
	return archivetest.Forge(t, f, func(records []record.Record) []record.Record {
		last, err := f.Record(len(records) - 1)
		clubtest.Must(t, err)
		last.Change, last.Revision, last.Events = record.Change{Act: &adjudicator.Act{Kind: adjudicator.Voided}}, 99, nil
		last.Views[0].Result = &adjudicator.Result{Ending: adjudicator.Void, Scores: []int{0, 0}}
		return append(records, last)
	})
}

func TestImportingIsSafeToRepeatAndTakesALaterRuling(t *testing.T) {
	f, j := archivetest.Played(t, archivetest.Ford), clubtest.New(t, "another judge")
	own := archivetest.Start(t, j, archivetest.Ford, archivetest.Fox, archivetest.Owl)
	f.Label.BuiltIn = "skirmish"
	ruled := voided(t, f)
	ruled.Trusted = true
	for _, c := range []struct {
		file export.File
		want archive.Imported
	}{
		{f, archive.Imported{Game: own + 1}}, {f, archive.Imported{Game: own + 1, Known: true}},
		{ruled, archive.Imported{Game: own + 1, Unreplayed: 1}}, {f, archive.Imported{Game: own + 1, Known: true}},
	} {
		if got, err := archive.Import(j.DB, c.file, j.Now, web.CanShow); err != nil || got != c.want {
			t.Fatalf("got %+v (%v), want %+v", got, err, c.want)
		}
	}
	if l, err := public(j, own+1); err != nil || l.Outcome != store.GameVoid || !l.Imported || !l.Corrected.Equal(j.Now) || !archive.IsOwn(l.Scenario) {
		t.Errorf("it is listed as %+v (%v)", l, err)
	}
	if again, err := exportOf(j, own+1); err != nil || len(again.Steps) != len(f.Steps)+1 || again.Secret != f.Secret {
		t.Errorf("exporting it again gave %d steps (%v)", len(again.Steps), err)
	}
	if next := archivetest.Start(t, j, archivetest.Ford, archivetest.Fox, archivetest.Owl); next != own+2 {
		t.Errorf("the next game is %s", next)
	}
	_, err := game.Check(j.Env)
	clubtest.Must(t, err)
}

func TestWhatIsNotImported(t *testing.T) {
	f, j := archivetest.Played(t, archivetest.Ford), clubtest.New(t, "another judge")
	private, cut, undated := f, f, f
	private.Label.Private, cut.Steps, undated.Label.Ended = true, f.Steps[:2], "last week"
	revised := func(edit func(*record.Record)) export.File {
		return archivetest.Forge(t, f, func(records []record.Record) []record.Record {
			records[1].Revision = 99
			edit(&records[1])
			return records
		})
	}
	refuse := func(reason string, file export.File) {
		t.Helper()
		if _, err := archive.Import(j.DB, file, j.Now, web.CanShow); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("got %v, want %q", err, reason)
		}
	}
	refuse("private", private)
	refuse("does not verify", cut)
	refuse("not a time", undated)
	refuse("add --trust", voided(t, f))
	f.Trusted = true
	refuse("can't be drawn", revised(func(r *record.Record) { r.Events = []adjudicator.Event{{Type: adjudicator.Combat}} }))
	if got, err := archive.Import(j.DB, f, j.Now, web.CanShow); err != nil || got.Game != 1 {
		t.Fatalf("after the refusals the game became %s (%v)", got.Game, err)
	}
	refuse("another history", revised(func(*record.Record) {}))
}
