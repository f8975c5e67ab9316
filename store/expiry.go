package store

import (
	"errors"
	"slices"
	"time"
)

const (
	day = 24 * time.Hour
	// No counter's period is longer than a week, and no server takes a month to bounce a letter.
	counterLife = 8 * day
	postingLife = 30 * day
)

// DropExpired forgets old counters, requests, Message-IDs and sendings.
func (db *DB) DropExpired(now time.Time) error {
	return errors.Join(
		dropAside(db, countersBucket, func(c counter) bool { return now.Sub(c.From) > counterLife }),
		dropAside(db, requestsBucket, func(r Request) bool { return now.After(r.Expires) }),
		dropAside(db, postedBucket, func(p Posting) bool { return now.Sub(p.At) > postingLife }),
		dropAside(db, sendingsBucket, func(s Sending) bool { return now.Sub(s.At).Abs() > day }),
	)
}

// dropAside is dropIf for a large bucket. It holds up no mail while it looks.
func dropAside[T any](db *DB, name bucket, doomed func(T) bool) error {
	const keysPerCommit = 2000
	keys, err := Read(db, func(tx *Tx) ([][]byte, error) { return tx.keysWhere(name, isDoomed(tx, name, doomed)), nil })
	for some := range slices.Chunk(keys, keysPerCommit) {
		err = errors.Join(err, db.Update(func(tx *Tx) error {
			still := isDoomed(tx, name, doomed)
			return tx.deleteKeys(name, slices.DeleteFunc(some, func(key []byte) bool { return !still(key) }))
		}))
	}
	return err
}

func dropIf[T any](tx *Tx, name bucket, doomed func(T) bool) error {
	return tx.deleteWhere(name, isDoomed(tx, name, doomed))
}

func isDoomed[T any](tx *Tx, name bucket, doomed func(T) bool) func(key []byte) bool {
	return func(key []byte) bool {
		value, err := need[T](tx, name, key)
		return err == nil && doomed(value)
	}
}

var keptUpKey = []byte("kept-up")

// KeptUp is the last day whose upkeep is done.
func (tx *Tx) KeptUp() (string, error) { return getOrZero[string](tx, metaBucket, keptUpKey) }

// PutKeptUp saves it.
func (tx *Tx) PutKeptUp(day string) error { return put(tx, metaBucket, keptUpKey, day) }
