package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"os"

	"go.etcd.io/bbolt"
)

// Check reads everything, and reports what is damaged or does not agree.
func (db *DB) Check() error {
	if err := db.checkFile(); err != nil {
		return err
	}
	return db.View(func(tx *Tx) error {
		return errors.Join(tx.checkGames(), tx.checkPlayers(), tx.checkOutbox(), tx.checkIndexes())
	})
}

// checkFile is the part of Check that holds for every format.
func (db *DB) checkFile() error {
	// First on this goroutine, where a read past the file's end can be caught.
	if err := db.View((*Tx).checkValues); err != nil {
		return err
	}
	return db.transact(withoutWriters, (*Tx).checkPages)
}

// withoutWriters holds the write lock and writes nothing.
func withoutWriters(bolt *bbolt.DB, read func(*bbolt.Tx) error) error {
	tx, err := bolt.Begin(true)
	if err != nil {
		return err
	}
	defer tx.Rollback()
	return read(tx)
}

func (tx *Tx) checkValues() error {
	if format, err := tx.format(); err != nil {
		return err
	} else if format == 0 {
		return errors.New("it is not an umpire database")
	}
	return tx.eachEntry(tx.checkValue)
}

// checkPages compares the tree with the present list of free pages, so a commit
// beside it would look like damage.
func (tx *Tx) checkPages() (err error) {
	for fault := range tx.bolt.Check() {
		if err == nil {
			err = fmt.Errorf("%w: %w", ErrDamaged, fault)
		}
	}
	return err
}

func (tx *Tx) checkLength() error {
	info, err := os.Stat(tx.bolt.DB().Path())
	if err == nil && info.Size() < tx.Size() {
		return fmt.Errorf("%w: it is cut short, at %d of %d bytes", ErrDamaged, info.Size(), tx.Size())
	}
	return err
}

// readPages panics on a bad page.
func (tx *Tx) readPages() {
	_ = tx.eachEntry(func(_ bucket, _, value []byte) error {
		crc32.ChecksumIEEE(value) // Only to touch each byte.
		return nil
	})
}

func (tx *Tx) eachEntry(visit func(name bucket, key, value []byte) error) error {
	return tx.bolt.ForEach(func(name []byte, b *bbolt.Bucket) error {
		return b.ForEach(func(key, value []byte) error { return visit(bucket(name), key, value) })
	})
}

func (tx *Tx) checkValue(name bucket, key, value []byte) (err error) {
	switch {
	case name == recordsBucket && len(key) == len(keyOf(0, 0)):
		_, err = tx.Record(GameID(numberAt(key, 0)), int(numberAt(key, 1)))
		return err
	case isPacked(value):
		_, err = unpacker().DecodeAll(value, nil)
	case bytes.HasPrefix(value, []byte(`{"`)) && !json.Valid(value):
		err = errors.New("it is not JSON")
	}
	if err != nil {
		return unreadable(name, key, err)
	}
	return nil
}

// expect reports an entry that another says is there, or is not.
func (tx *Tx) expect(name bucket, key []byte, present bool) error {
	switch is := tx.in(name).Get(key) != nil; {
	case is == present:
		return nil
	case present:
		return missing(name, key)
	}
	return fmt.Errorf("%w: %s/%x should not be there", ErrDamaged, name, key)
}

func (tx *Tx) checkGames() (err error) {
	for g, readErr := range tx.Games() {
		id := uint64(g.ID)
		if err = errors.Join(err, readErr); readErr != nil {
			continue
		}
		err = errors.Join(err, tx.expect(scenariosBucket, keyOf(id), true), tx.expect(runningBucket, keyOf(id), !g.Finished))
		for index := range g.Records + 1 {
			err = errors.Join(err, tx.expect(recordsBucket, keyOf(id, uint64(index)), index < g.Records))
		}
		for n, seat := range g.Seats {
			ref := SeatRef{g.ID, n}
			err = errors.Join(err, tx.expect(stepsBucket, ref.key(uint64(seat.Step)), true), tx.expect(computersBucket, ref.key(), seat.awaitsComputer()))
			if seat.Computer == "" {
				err = errors.Join(err, tx.expect(playersBucket, keyOf(seat.Player), true), tx.expect(playerGamesBucket, ref.keyUnder(seat.Player), true))
			}
		}
	}
	return err
}

func (tx *Tx) checkPlayers() error {
	players, err := tx.Players()
	for _, p := range players {
		for _, address := range p.Addresses() {
			if id, _, _ := get[PlayerID](tx, addressesBucket, []byte(address)); id != p.ID {
				err = errors.Join(err, fmt.Errorf("%w: an address of player %d is not in the index", ErrDamaged, p.ID))
			}
		}
	}
	return err
}

func (tx *Tx) checkOutbox() error {
	rows, err := tx.Outbox()
	for _, row := range rows {
		err = errors.Join(err, tx.expect(lettersBucket, keyOf(row.ID), true))
	}
	return err
}
