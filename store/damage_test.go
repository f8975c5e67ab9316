package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// filled returns a closed database of many pages, with a daily backup.
func filled(t *testing.T) (folder, backup string, file []byte) {
	folder = t.TempDir()
	db := open(t, folder)
	must(t, db.Update(func(tx *Tx) (err error) {
		for n := range 300 {
			_, registerErr := tx.Register(Address(fmt.Sprint(n, "@players.example")))
			err = errors.Join(err, registerErr)
		}
		return err
	}))
	backup, err := db.BackUpDaily(time.Now(), 1)
	must(t, errors.Join(err, db.Close()))
	file, err = os.ReadFile(backup)
	must(t, err)
	return folder, backup, file
}

func TestDamageNamesTheLatestBackupAndRestoreMendsIt(t *testing.T) {
	folder, backup, good := filled(t)
	page := os.Getpagesize()
	for name, bad := range map[string][]byte{
		"empty":        {},
		"text":         []byte("not a database"),
		"cut in half":  good[:len(good)/2],
		"only headers": good[:2*page],
		"zeroed":       append(bytes.Clone(good[:2*page]), make([]byte, len(good)-2*page)...),
		"overwritten":  append(bytes.Clone(good[:2*page]), bytes.Repeat([]byte{0xa5}, len(good)-2*page)...),
		"no headers":   append(make([]byte, 2*page), good[2*page:]...),
	} {
		must(t, os.WriteFile(filepath.Join(folder, FileName), bad, 0o600))
		if _, err := Open(folder, time.Second); !errors.Is(err, ErrDamaged) || !strings.Contains(err.Error(), backup) {
			t.Errorf("%s: got %v", name, err)
		}
		kept, err := Restore(folder, backup, time.Now())
		must(t, err)
		if was, _ := os.ReadFile(kept); !bytes.Equal(was, bad) {
			t.Errorf("%s: the damaged file was not kept", name)
		}
		db := open(t, folder)
		must(t, errors.Join(db.Check(), db.Close(), os.Remove(kept)))
	}
}

func TestAnyOneBadPageIsFoundOrHarmless(t *testing.T) {
	folder, _, good := filled(t)
	page, found := os.Getpagesize(), 0
	for at := 2 * page; at < len(good); at += page {
		bad := bytes.Clone(good)
		copy(bad[at:], bytes.Repeat([]byte{0xa5}, page))
		must(t, os.WriteFile(filepath.Join(folder, FileName), bad, 0o600))
		var players []Player
		db, err := Open(folder, time.Second)
		if err == nil {
			players, _ = Read(db, (*Tx).Players)
			err = errors.Join(db.Check(), db.Close())
		}
		if errors.Is(err, ErrDamaged) {
			found++
		} else if err != nil || len(players) != 300 {
			t.Errorf("page %d: %d players, and %v", at/page, len(players), err)
		}
	}
	if found == 0 {
		t.Error("no damage was found")
	}
}

func TestAPanicOfOurOwnIsNotTakenForDamage(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("the panic was swallowed")
		}
	}()
	_ = open(t, t.TempDir()).Update(func(*Tx) error { panic("a bug") })
}

func TestABadBackupIsNeitherKeptNorRestored(t *testing.T) {
	folder, backup, good := filled(t)
	cut := func(w io.Writer) error {
		_, err := w.Write(good[:len(good)/2])
		return err
	}
	if err := WriteBackup(backup, cut); !errors.Is(err, ErrDamaged) {
		t.Errorf("got %v", err)
	}
	if after, _ := os.ReadFile(backup); !bytes.Equal(after, good) {
		t.Error("a good backup was replaced")
	}
	must(t, writePrivately(backup, cut))
	if _, err := Restore(folder, backup, time.Now()); !errors.Is(err, ErrDamaged) {
		t.Errorf("got %v", err)
	}
	if hold, err := Read(open(t, folder), (*Tx).Hold); hold != nil || err != nil {
		t.Errorf("the database was changed: %v, %v", hold, err)
	}
}

func TestCheckFindsEntriesThatDisagree(t *testing.T) {
	folder, _, _ := filled(t)
	db := open(t, folder)
	must(t, db.Update(func(tx *Tx) error {
		return errors.Join(tx.in(addressesBucket).Delete([]byte("7@players.example")), tx.PutRow(Row{ID: 1}), tx.PutGame(Game{ID: 1, Records: 1}))
	}))
	err := db.Check()
	for _, want := range []string{"player 8", "lacks letters/", "lacks records/", "lacks scenarios/"} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q in %v", want, err)
		}
	}
}

func TestCheckFindsEachIndexThatLacksOrGainsAnEntry(t *testing.T) {
	db := open(t, t.TempDir())
	must(t, db.Update(func(tx *Tx) error {
		p, err := tx.Register("one@players.example")
		p.Name = "Red Fox"
		return errors.Join(err, tx.PutPlayer(p),
			tx.List(Listing{Game: 1, Scenario: "ford", Outcome: GameDrawn, Turns: 3, Sides: []ListedSide{{Player: 1}, {Player: 2}}}),
			tx.PutResult(&Result{Day: "2026-01-01", Verdict: Verdict{Winner: 1, Loser: 2}, Game: 1}),
			tx.PutCompetition(&Competition{}, dayOf(1)))
	}))
	must(t, db.Check())
	undo := errors.New("undo")
	spoil := func(name bucket, how func(tx *Tx, first []byte) error) {
		t.Helper()
		_ = db.Update(func(tx *Tx) error {
			first, _ := tx.in(name).Cursor().First()
			must(t, how(tx, first))
			if err := tx.checkIndexes(); !errors.Is(err, ErrDamaged) || !strings.Contains(err.Error(), string(name)) {
				t.Errorf("%s: got %v", name, err)
			}
			return undo
		})
	}
	for _, name := range []bucket{
		shelvesBucket, scenarioTotalsBucket, playerTotalsBucket, resultDaysBucket, playerResultsBucket,
		gameResultsBucket, runningCompetitionsBucket, namesBucket, timersBucket,
	} {
		spoil(name, func(tx *Tx, first []byte) error { return tx.in(name).Delete(first) })
		spoil(name, func(tx *Tx, _ []byte) error { return tx.index(name, keyOf(99), true) })
	}
	spoil(scenarioTotalsBucket, func(tx *Tx, first []byte) error {
		return put(tx, scenarioTotalsBucket, first, Totals{Outcomes: map[Outcome]int{GameDrawn: 2}})
	})
}

func TestCommitsBesideACheckAreNotTakenForDamage(t *testing.T) {
	folder, _, _ := filled(t)
	db := open(t, folder)
	ctx, stop := context.WithCancel(t.Context())
	var writer sync.WaitGroup
	defer writer.Wait()
	defer stop()
	writer.Go(func() {
		for n := uint32(0); ctx.Err() == nil; n++ {
			if err := db.Update(func(tx *Tx) error { return tx.PutCursor(Cursor{UID: n}) }); err != nil {
				t.Error(err)
			}
		}
	})
	for range 50 {
		must(t, db.Check())
	}
}

func TestCompactionShrinksTheFileAndKeepsAll(t *testing.T) {
	folder, _, _ := filled(t)
	db := open(t, folder)
	const erased = "a line of chat"
	must(t, db.Update(func(tx *Tx) error { return tx.in(lettersBucket).Put(keyOf(1), bytes.Repeat([]byte(erased), 100_000)) }))
	must(t, db.Update(func(tx *Tx) error { return tx.DeleteRow(1) }))
	before, after, err := db.Compact()
	file, _ := os.ReadFile(db.path())
	if err != nil || after*4 > before || bytes.Contains(file, []byte(erased)) {
		t.Errorf("from %d to %d bytes, %v", before, after, err)
	}
	must(t, db.Update(func(tx *Tx) error {
		p, err := tx.Register("new@players.example")
		if p.ID != 301 {
			t.Errorf("the next player is %d", p.ID)
		}
		return errors.Join(err, tx.checkPlayers())
	}))
	if _, err := Open(folder, time.Millisecond); !errors.Is(err, ErrInUse) {
		t.Errorf("the new file is not locked: %v", err)
	}
}

func TestOnlyAFolderOfItsOwnIsClosedToOthers(t *testing.T) {
	for other, want := range map[string]os.FileMode{FileName + ".old": 0o700, "notes.txt": 0o755} {
		folder := t.TempDir()
		must(t, errors.Join(os.Chmod(folder, 0o755), os.WriteFile(filepath.Join(folder, other), nil, 0o600)))
		open(t, folder)
		if info, _ := os.Stat(folder); info.Mode().Perm() != want {
			t.Errorf("beside %s the mode is %o", other, info.Mode().Perm())
		}
	}
}
