package store

import (
	"errors"
	"slices"
	"testing"
	"time"
)

// asFormat4 writes a database as that format had it, and opens it again.
func asFormat4(t *testing.T, fill func(*Tx) error) *DB {
	folder := t.TempDir()
	db := open(t, folder)
	must(t, db.Update(func(tx *Tx) error {
		return errors.Join(fill(tx), tx.in(metaBucket).Delete(importedKey), put(tx, metaBucket, formatKey, 4))
	}))
	must(t, db.Close())
	return open(t, folder)
}

func TestFormat4KeepsChosenNamesPublicAndNoOthers(t *testing.T) {
	db := asFormat4(t, func(tx *Tx) error {
		return errors.Join(
			tx.PutPlayer(Player{ID: 1, Name: "Red Fox", ImportedAs: "Red Fox"}),
			tx.PutPlayer(Player{ID: 2, Name: "Hoot", ImportedAs: "Grey Owl"}),
			tx.PutPlayer(Player{ID: 3, Name: "Brown Hare"}))
	})
	must(t, db.View(func(tx *Tx) error {
		players, err := tx.Players()
		for n, want := range []string{"Player 1", "Hoot", "Brown Hare"} {
			if got := players[n].CalledInPublic(false); got != want {
				t.Errorf("%s is called %s", want, got)
			}
		}
		if !tx.HasImportedMembers() {
			t.Error("the import is not noted")
		}
		return err
	}))
}

func TestFormat4LosesTheWordsOfSaltsThatWait(t *testing.T) {
	pepper, mail := SaltDigest("pepper"), SaltDigest("1@players.example")
	before, after := []string{"pepper", "pepper " + mail, mail}, []string{pepper, pepper + " " + mail, mail}
	db := asFormat4(t, func(tx *Tx) error {
		for n, salt := range before {
			must(t, tx.PutOffer(Offer{ID: GameID(n + 1), Lapses: time.Now(), Challenger: Party{Salt: salt}}))
		}
		return tx.PutRequest("key", Request{Commands: []string{"new skirmish", "salt pepper"}})
	})
	must(t, db.View(func(tx *Tx) error {
		offers, offersErr := tx.Offers()
		for n, want := range after {
			if got := offers[n].Challenger.Salt; got != want {
				t.Errorf("%q became %q", before[n], got)
			}
		}
		r, _, err := tx.Request("key")
		if !slices.Equal(r.Commands, []string{"new skirmish", "salt " + pepper}) {
			t.Errorf("the request has %q", r.Commands)
		}
		return errors.Join(offersErr, err)
	}))
}

func TestARestoreKeepsANameThatWasChosenUnderFormat4(t *testing.T) {
	var later laterState
	must(t, open(t, t.TempDir()).Update(func(tx *Tx) error {
		must(t, tx.PutPlayer(Player{ID: 1, Name: "Hoot", ImportedAs: "Grey Owl"}))
		must(t, put(tx, metaBucket, formatKey, 4))
		return later.readPlayers(tx)
	}))
	if got := later.players[0].CalledInPublic(false); got != "Hoot" {
		t.Errorf("the player is called %s", got)
	}
}
