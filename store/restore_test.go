package store

import (
	"errors"
	"path/filepath"
	"testing"
	"time"
)

// restoredOver makes a backup of one player and one mail, changes the database, and restores the backup over it.
func restoredOver(t *testing.T, change func(*Tx) error, read func(*Tx, Hindsight)) {
	folder, backup := t.TempDir(), filepath.Join(t.TempDir(), "backup.db")
	db, err := Open(folder, time.Second)
	must(t, err)
	must(t, db.Update(func(tx *Tx) error {
		_, err := tx.Register("old@players.example")
		return errors.Join(err, tx.PutHandling(MailID{1}, Handling{}))
	}))
	must(t, WriteBackup(backup, db.CopyTo))
	must(t, errors.Join(db.Update(change), db.Close()))
	_, err = Restore(folder, backup, time.Now())
	must(t, err)
	db, err = Open(folder, time.Second)
	must(t, err)
	defer db.Close()
	must(t, db.View(func(tx *Tx) error {
		h, err := tx.Hindsight()
		read(tx, h)
		return err
	}))
}

func TestWhatARestoreTakesFromTheDatabaseThatItReplaces(t *testing.T) {
	const moved Address = "new@players.example"
	damage := func(name bucket) func(*Tx) error {
		return func(tx *Tx) error { return tx.in(name).Put(keyOf(9), []byte("{")) }
	}
	unseeMail := func(tx *Tx) error { return tx.deleteWhere(journalBucket, nil) }
	for what, c := range map[string]struct {
		harm         func(*Tx) error
		later, taken Address
		whole        bool
	}{
		"a damaged game":                {damage(gamesBucket), moved, moved, true},
		"a damaged report":              {damage(claimsBucket), moved, moved, false},
		"a damaged player":              {damage(playersBucket), moved, "old@players.example", false},
		"a damaged player, an erasure":  {damage(playersBucket), "", "", false},
		"an older database":             {unseeMail, moved, "old@players.example", false},
		"an older database, an erasure": {unseeMail, "", "", false},
	} {
		restoredOver(t, func(tx *Tx) error {
			return errors.Join(tx.PutPlayer(Player{ID: 1, Address: c.later}), tx.SkipGameIDs(9), c.harm(tx))
		}, func(tx *Tx, h Hindsight) {
			p, err := tx.Player(1)
			if exact := tx.LastGameID() == 9; err != nil || p.Address != c.taken || h.Whole != c.whole || exact != c.whole || tx.LastGameID() < 9 {
				t.Errorf("%s: the address is %q (%v), the last game %s, and the hindsight %+v", what, p.Address, err, tx.LastGameID(), h)
			}
		})
	}
}

func TestAMailThatAnEarlierFormatNotedIsKnownByItsFormerAddress(t *testing.T) {
	id := MailID{2}
	restoredOver(t, func(tx *Tx) error {
		return errors.Join(tx.PutPlayer(Player{ID: 1, Address: "new@players.example"}), put(tx, journalBucket, id[:], 1_800_000_000))
	}, func(tx *Tx, _ Hindsight) {
		handling, handlingErr := tx.EarlierHandling(id)
		former, err := tx.FormerAddress("old@players.example")
		if must(t, errors.Join(handlingErr, err)); handling == nil || !handling.Unattributed || former.Player != 1 {
			t.Errorf("the mail is noted as %+v, and the address as %+v", handling, former)
		}
	})
}

func TestARestoreCountsWhatHasBeenSentSinceItsBackup(t *testing.T) {
	now := time.Now().UTC()
	for format, send := range map[int]func(*Tx) error{
		2: func(tx *Tx) error {
			return put(tx, metaBucket, dayCountsKey, map[string]any{"day": now, "by_priority": []int{1, 1, 0}})
		},
		3: func(tx *Tx) error {
			return errors.Join(tx.PutSending(Sending{Row: 1, At: now}), tx.PutSending(Sending{Row: 2, At: now}))
		},
	} {
		restoredOver(t, func(tx *Tx) error { return errors.Join(send(tx), tx.PutPause(Pause{Until: now})) }, func(tx *Tx, _ Hindsight) {
			sent, sentErr := tx.Sendings()
			pause, err := tx.Pause()
			if must(t, errors.Join(sentErr, err)); len(sent) != 2 || !pause.Until.Equal(now) {
				t.Errorf("format %d: the sendings are %+v, and the pause %+v", format, sent, pause)
			}
		})
	}
}

func TestPreviewsStayTheBackupsIfTheJournalIsDamaged(t *testing.T) {
	restoredOver(t, func(tx *Tx) error {
		return errors.Join(tx.PutPlayer(Player{ID: 1, Address: "old@players.example", Previews: true}), tx.in(journalBucket).Put(keyOf(9), []byte("{")))
	}, func(tx *Tx, _ Hindsight) {
		if p, err := tx.Player(1); err != nil || p.Previews {
			t.Errorf("the player is %+v (%v)", p, err)
		}
	})
}
