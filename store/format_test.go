package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"
)

func TestFormat2KeepsItsCountOfLettersAndWhatEachRowIsFor(t *testing.T) {
	const unverified = 2
	last := time.Date(2026, 3, 3, 19, 4, 0, 0, time.UTC)
	folder := t.TempDir()
	db := open(t, folder)
	must(t, db.Update(func(tx *Tx) error {
		counts := json.RawMessage(`{"day":"2026-03-03T00:00:00Z","by_priority":[3,2,1],"last_minute":["2026-03-03T19:04:00Z"]}`)
		return errors.Join(
			put(tx, metaBucket, formatKey, 2), put(tx, metaBucket, []byte("sent"), counts),
			tx.PutPlayer(Player{ID: 1, Address: "one@players.example"}),
			tx.PutRow(Row{ID: 1, To: "one@players.example", Class: unverified}),
			tx.PutRow(Row{ID: 2, To: "stranger@elsewhere.example", Class: unverified}))
	}))
	must(t, db.Close())

	db = open(t, folder)
	sent, sentErr := Read(db, (*Tx).Sendings)
	rows, rowsErr := Read(db, (*Tx).Outbox)
	must(t, errors.Join(sentErr, rowsErr))
	if len(sent) != 6 || !sent[0].At.Equal(last) {
		t.Errorf("the letters counted are %v", sent)
	}
	if rows[0].Class != ForMember || rows[0].Payer != (Payer{1, true}) || rows[1].Class != ForStranger {
		t.Errorf("the rows are %+v", rows)
	}
}

func TestALostBucketIsDamageThatOnlyARestoreMends(t *testing.T) {
	source, err := os.ReadFile("buckets.go")
	must(t, err)
	names := regexp.MustCompile(`bucket = "(.+)"`).FindAllStringSubmatch(string(source), -1)
	if len(names) < 40 {
		t.Fatalf("only %d buckets were found", len(names))
	}
	folder, backup, good := filled(t)
	path := (&DB{folder: folder}).path()
	for _, match := range names {
		name := match[1]
		if bucket(name) == metaBucket {
			continue // Without it the file is no umpire database.
		}
		must(t, os.WriteFile(path, good, 0o600))
		must(t, withFile(path, func(db *DB) error {
			return db.Update(func(tx *Tx) error { return tx.bolt.DeleteBucket([]byte(name)) })
		}))
		before, _ := os.ReadFile(path)
		if _, err := Open(folder, time.Second); !errors.Is(err, ErrDamaged) || !strings.Contains(err.Error(), `"`+name+`"`) || !strings.Contains(err.Error(), backup) {
			t.Fatalf("without %s: got %v", name, err)
		}
		if after, _ := os.ReadFile(path); !bytes.Equal(before, after) {
			t.Errorf("without %s the file was changed", name)
		}
		kept, err := Restore(folder, backup, time.Now())
		must(t, err)
		must(t, os.Remove(kept))
	}
	must(t, open(t, folder).Check())
}

func TestAnEarlyFileOfFormat3GainsWhatTheLaterOnesHave(t *testing.T) {
	folder := t.TempDir()
	db := open(t, folder)
	must(t, db.Update(func(tx *Tx) error {
		must(t, tx.bolt.DeleteBucket([]byte(hindsightBucket)))
		must(t, tx.bolt.DeleteBucket([]byte(outlivedBucket)))
		must(t, tx.in(metaBucket).Delete(keySecretKey))
		return put(tx, metaBucket, formatKey, 3)
	}))
	must(t, db.Close())
	must(t, open(t, folder).View(func(tx *Tx) error {
		must(t, tx.checkBuckets(Format))
		_, err := tx.KeySecret()
		return err
	}))
}
