package store

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func open(t *testing.T, folder string) *DB {
	t.Helper()
	db, err := Open(folder, time.Second)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	return db
}

func TestANewerFormatIsRefusedUntouched(t *testing.T) {
	folder := t.TempDir()
	db := open(t, folder)
	if err := errors.Join(db.Update(func(tx *Tx) error { return put(tx, metaBucket, formatKey, Format+1) }), db.Close()); err != nil {
		t.Fatal(err)
	}
	before, _ := os.ReadFile(filepath.Join(folder, FileName))
	_, err := Open(folder, time.Second)
	if err == nil || !strings.Contains(err.Error(), "newer umpire") {
		t.Errorf("got %v", err)
	}
	if after, _ := os.ReadFile(filepath.Join(folder, FileName)); len(before) == 0 || !bytes.Equal(before, after) {
		t.Error("the file was changed")
	}
}

func TestOnlyOneProcessHasTheDatabase(t *testing.T) {
	folder := t.TempDir()
	open(t, folder)
	if _, err := Open(folder, time.Millisecond); !errors.Is(err, ErrInUse) {
		t.Errorf("got %v", err)
	}
}

func TestANewDatabaseIgnoresMailOverADayOld(t *testing.T) {
	earliest := time.Now().Add(-24 * time.Hour)
	cursor, err := Read(open(t, t.TempDir()), (*Tx).Cursor)
	if latest := time.Now().Add(-24 * time.Hour); err != nil || cursor.Since.Before(earliest) || cursor.Since.After(latest) {
		t.Errorf("got %+v, %v", cursor, err)
	}
}

func TestARecordIsNeverOverwritten(t *testing.T) {
	err := open(t, t.TempDir()).Update(func(tx *Tx) error {
		return errors.Join(tx.AppendRecord(&Game{ID: 1}, []byte("first")), tx.AppendRecord(&Game{ID: 1}, []byte("second")))
	})
	if err == nil {
		t.Error("a stale copy of a game overwrote a record")
	}
}

func TestRecordsReadBackAcrossTheirRuns(t *testing.T) {
	db, g := open(t, t.TempDir()), Game{ID: 1}
	var want [][]byte
	common := rand.Text() + rand.Text()
	for n := range 2*recordsPerRun + 2 {
		want = append(want, bytes.Repeat(fmt.Appendf(nil, "%s turn %d;", common, n), n*n*n))
		must(t, db.Update(func(tx *Tx) error { return tx.AppendRecord(&g, want[n]) }))
	}
	for n := range want {
		if got, err := Read(db, func(tx *Tx) ([]byte, error) { return tx.Record(g.ID, n) }); err != nil || !bytes.Equal(got, want[n]) {
			t.Errorf("record %d is %d bytes, and not the %d stored: %v", n, len(got), len(want[n]), err)
		}
	}
	must(t, db.Update(func(tx *Tx) error {
		return tx.putBlob(recordsBucket, keyOf(1, recordsPerRun), bytes.ToLower(want[recordsPerRun]))
	}))
	if err := db.Check(); !errors.Is(err, ErrDamaged) {
		t.Errorf("a wrong dictionary gave %v", err)
	}
}
