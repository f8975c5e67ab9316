package store

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// A Hold keeps a restored judge from sending, and its clocks from running.
type Hold struct {
	Since time.Time `json:"since"`
	// Read is set once the mailbox has been read to its end, and Lifted once the
	// operator has said to go on. The hold ends when both are.
	Read   bool `json:"read,omitempty"`
	Lifted bool `json:"lifted,omitempty"`
}

var holdKey = []byte("hold")

// Hold is nil when there is none.
func (tx *Tx) Hold() (*Hold, error) {
	hold, _, err := get[*Hold](tx, metaBucket, holdKey)
	return hold, err
}

// PutHold saves the hold.
func (tx *Tx) PutHold(h Hold) error { return put(tx, metaBucket, holdKey, h) }

// EndHold forgets the hold, and what was gathered under it.
func (tx *Tx) EndHold() error {
	return errors.Join(tx.in(metaBucket).Delete(holdKey), tx.deleteWhere(publishedBucket, nil, nil))
}

// NotePublished keeps something that others have seen, and that may be a game's secret.
func (tx *Tx) NotePublished(secret []byte) error { return tx.index(publishedBucket, secret, true) }

// IsPublished reports whether NotePublished was given a secret.
func (tx *Tx) IsPublished(secret []byte) bool { return tx.in(publishedBucket).Get(secret) != nil }

// SkipGameIDs keeps new games from taking ids up to one that has been used.
func (tx *Tx) SkipGameIDs(last GameID) error {
	return tx.in(gamesBucket).SetSequence(uint64(max(last, tx.LastGameID())))
}

// Restore puts a backup in a data folder, under a hold. It returns where it has
// kept the file that was there, if one was.
func Restore(folder, backup string, now time.Time) (kept string, err error) {
	if err := claimFolder(folder); err != nil {
		return "", err
	}
	path := filepath.Join(folder, FileName)
	var present *DB
	if info, err := os.Stat(path); err == nil {
		kept = path + now.UTC().Format(".before-restore-2006-01-02-150405.000")
		if info.Size() > 0 {
			bolt, err := openFile(path, time.Second)
			if err == nil {
				present = &DB{bolt: bolt}
				defer present.Close()
			} else if !errors.Is(err, ErrDamaged) {
				return "", fmt.Errorf("opening %s: %w. Stop the judge first", path, err)
			}
		}
	}
	part := path + partSuffix
	defer os.Remove(part)
	if err := prepareRestored(part, backup, present, now); err != nil {
		return "", fmt.Errorf("%s can't be restored, and nothing was changed: %w", backup, err)
	}
	move := func() error {
		// By a second name where that can be, so that a crash leaves a database in place.
		if kept != "" && os.Link(path, kept) != nil {
			if err := rename(path, kept); err != nil {
				return err
			}
		}
		return rename(part, path)
	}
	if present == nil {
		return kept, move()
	}
	return kept, replace(present.bolt, move)
}

func prepareRestored(part, backup string, present *DB, now time.Time) error {
	source, err := os.Open(backup)
	if err != nil {
		return err
	}
	defer source.Close()
	err = writePrivately(part, func(w io.Writer) error {
		n, err := io.Copy(w, source)
		if err == nil && n == 0 {
			err = errors.New("it is empty")
		}
		return err
	})
	if err != nil {
		return err
	}
	return withFile(part, func(db *DB) error {
		if err := db.checkFile(); err != nil {
			return err
		}
		if err := db.prepare(); err != nil {
			return err
		}
		if err := db.Check(); err != nil {
			return err
		}
		return db.Update(func(tx *Tx) error { return errors.Join(tx.PutHold(Hold{Since: now.UTC()}), tx.learnFrom(present)) })
	})
}

// learnFrom takes from a later state of the same database, as far as it can be
// read, what must not be forgotten: the secrets that are out, and what players
// have changed or erased.
func (tx *Tx) learnFrom(later *DB) (err error) {
	if later == nil {
		return nil
	}
	_ = later.View(func(old *Tx) error {
		if format, _ := old.format(); format == 0 || !bytes.Equal(old.in(metaBucket).Get(createdKey), tx.in(metaBucket).Get(createdKey)) {
			return nil
		}
		err = tx.SkipGameIDs(old.LastGameID())
		for g := range old.Games() {
			if g.Finished && (tx.IsRunning(g.ID) || tx.in(gamesBucket).Get(keyOf(uint64(g.ID))) == nil) {
				err = errors.Join(err, tx.NotePublished(g.Secret))
			}
		}
		// It may be under a hold itself.
		if old.in(publishedBucket) != nil {
			for secret := range old.keys(publishedBucket, nil) {
				err = errors.Join(err, tx.NotePublished(bytes.Clone(secret)))
			}
		}
		if players, readErr := old.Players(); readErr == nil {
			err = errors.Join(err, tx.takePlayers(players))
		}
		return nil
	})
	return err
}

func (tx *Tx) takePlayers(players []Player) (err error) {
	// All are cleared first, as a name or an address may have passed from one to another.
	for n, p := range players {
		was, _, readErr := tx.FindPlayer(p.ID)
		players[n].OnTime, players[n].Late = was.OnTime, was.Late // The replay counts them again.
		players[n].Placed = was.Placed                            // The ladders are the backup's.
		lost := slices.DeleteFunc(was.Addresses(), p.Has)
		if err = errors.Join(err, readErr, tx.PutPlayer(Player{ID: p.ID})); len(lost) > 0 {
			err = errors.Join(err, tx.Erase(lost), tx.NoteErasure(true))
		}
	}
	for _, p := range players {
		err = errors.Join(err, tx.PutPlayer(p), tx.in(playersBucket).SetSequence(max(uint64(p.ID), tx.in(playersBucket).Sequence())))
	}
	return err
}

// DropPublishedOffers forgets the offers and requests that would begin a game whose secret is out.
func (tx *Tx) DropPublishedOffers() error {
	offers, err := tx.Offers()
	for _, o := range offers {
		if slices.ContainsFunc(o.Secrets, tx.IsPublished) {
			err = errors.Join(err, tx.DeleteOffer(o.ID))
		}
	}
	return errors.Join(err, dropIf(tx, requestsBucket, func(r Request) bool { return slices.ContainsFunc(r.Secrets, tx.IsPublished) }))
}
