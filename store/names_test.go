package store

import (
	"errors"
	"maps"
	"testing"
)

func TestFormat3KeepsEveryName(t *testing.T) {
	folder := t.TempDir()
	db := open(t, folder)
	must(t, db.Update(func(tx *Tx) (err error) {
		for key, p := range map[string]Player{"=サトウ": {ID: 1, Name: "サドウ"}, "=strauß": {ID: 2, Name: "Strauß"}, "=strauss": {ID: 3, Name: "Strauss"}} {
			err = errors.Join(err, put(tx, playersBucket, keyOf(p.ID), p), put(tx, namesBucket, []byte(key), p.ID))
		}
		former := map[string]PlayerID{"サトウ": 2, "groß": 3, "weiß": 1, "weiss": 2}
		return errors.Join(err, put(tx, metaBucket, formatKey, 3), tx.PutHindsight(Hindsight{FormerNames: former}))
	}))
	must(t, db.Close())

	db = open(t, folder)
	expect := func(want map[string]PlayerID) {
		t.Helper()
		must(t, db.View(func(tx *Tx) error {
			for name, id := range want {
				if p, _, err := tx.PlayerCalled(name); err != nil || p.ID != id {
					t.Errorf("%s is player %d (%v), want %d", name, p.ID, err, id)
				}
			}
			return tx.checkIndexes()
		}))
	}
	expect(map[string]PlayerID{"ｻﾄﾞｳ": 1, "サトウ": 0, "サド": 0, "strauß": 2, "STRAUSS": 3})
	h, err := Read(db, (*Tx).Hindsight)
	if want := map[string]PlayerID{"サトウ": 2, "サドウ": 2, "gross": 3, "weiss": 0}; err != nil || !maps.Equal(h.FormerNames, want) {
		t.Errorf("the former names are %v (%v), want %v", h.FormerNames, err, want)
	}
	must(t, db.Update(func(tx *Tx) error { return tx.PutPlayer(Player{ID: 2, Name: "サトウ"}) }))
	expect(map[string]PlayerID{"サドウ": 1, "サトウ": 2, "Strauß": 3, "Strauss": 3})
}
