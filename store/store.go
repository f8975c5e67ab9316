// Package store keeps everything that the judge knows in one bbolt file. It
// knows no rules: positions, records and letters are opaque to it.
// docs/architecture.md describes the format.
package store

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// Format is the version of the file that this release writes.
const Format = 1

// FileName is the database's name in its folder.
const FileName = "umpire.db"

// ErrInUse means that another process has the database open.
var ErrInUse = errors.New("another umpire is using it")

type bucket string

const (
	metaBucket        bucket = "meta"
	gamesBucket       bucket = "games"
	scenariosBucket   bucket = "scenarios"
	recordsBucket     bucket = "records"
	stepsBucket       bucket = "steps"
	computersBucket   bucket = "computers"
	playersBucket     bucket = "players"
	addressesBucket   bucket = "addresses"
	playerGamesBucket bucket = "player-games"
	journalBucket     bucket = "journal"
	setAsideBucket    bucket = "set-aside"
	outboxBucket      bucket = "outbox"
	lettersBucket     bucket = "letters"
	countersBucket    bucket = "counters"
	requestsBucket    bucket = "requests"
	silencedBucket    bucket = "silenced"
	postedBucket      bucket = "posted"
)

var buckets = []bucket{
	metaBucket, gamesBucket, scenariosBucket, recordsBucket, stepsBucket, computersBucket, playersBucket, addressesBucket,
	playerGamesBucket, journalBucket, setAsideBucket, outboxBucket, lettersBucket, countersBucket, requestsBucket, silencedBucket, postedBucket,
}

var (
	formatKey  = []byte("format")
	createdKey = []byte("created")
)

// A DB is an open database. It is safe for concurrent use.
type DB struct{ bolt *bbolt.DB }

// Open opens the database in a folder, making both if need be. It waits at most
// patience for another process to let go. A file from a newer release is
// refused untouched.
func Open(folder string, patience time.Duration) (*DB, error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, fmt.Errorf("making the data folder: %w", err)
	}
	path := filepath.Join(folder, FileName)
	bolt, err := bbolt.Open(path, 0o600, &bbolt.Options{Timeout: patience})
	if errors.Is(err, bolterrors.ErrTimeout) {
		err = ErrInUse
	}
	if err != nil {
		return nil, fmt.Errorf("opening %s: %w", path, err)
	}
	db := &DB{bolt}
	if err := db.prepare(); err != nil {
		return nil, errors.Join(fmt.Errorf("opening %s: %w", path, err), bolt.Close())
	}
	return db, nil
}

func (db *DB) prepare() error {
	format, empty := 0, false
	err := db.View(func(tx *Tx) (err error) {
		first, _ := tx.bolt.Cursor().First()
		if empty = first == nil; tx.in(metaBucket) != nil {
			format, _, err = get[int](tx, metaBucket, formatKey)
		}
		return err
	})
	switch {
	case err != nil:
		return err
	case empty:
		return db.Update(create)
	case format > Format:
		return fmt.Errorf("it has format %d, and this release knows formats up to %d. Run the newer umpire that wrote it; nothing was changed", format, Format)
	case format < 1:
		return errors.New("it is not an umpire database")
	}
	return nil
}

func create(tx *Tx) error {
	for _, name := range buckets {
		if _, err := tx.bolt.CreateBucket([]byte(name)); err != nil {
			return err
		}
	}
	return errors.Join(put(tx, metaBucket, formatKey, Format), put(tx, metaBucket, createdKey, time.Now().UTC()))
}

// Close lets go of the file.
func (db *DB) Close() error { return db.bolt.Close() }

// A Tx is a transaction. Everything that it returns is a copy, and outlives it.
type Tx struct{ bolt *bbolt.Tx }

// Update commits all that change does, to disk, or none of it if it fails or panics.
func (db *DB) Update(change func(*Tx) error) error {
	return db.bolt.Update(func(tx *bbolt.Tx) error { return change(&Tx{tx}) })
}

// View reads one consistent state.
func (db *DB) View(read func(*Tx) error) error {
	return db.bolt.View(func(tx *bbolt.Tx) error { return read(&Tx{tx}) })
}

// Read is View for a single value.
func Read[T any](db *DB, read func(*Tx) (T, error)) (value T, err error) {
	err = db.View(func(tx *Tx) error {
		value, err = read(tx)
		return err
	})
	return value, err
}

func (tx *Tx) in(name bucket) *bbolt.Bucket { return tx.bolt.Bucket([]byte(name)) }

func get[T any](tx *Tx, name bucket, key []byte) (value T, found bool, err error) {
	data := tx.in(name).Get(key)
	if data == nil {
		return value, false, nil
	}
	if err := json.Unmarshal(data, &value); err != nil {
		return value, true, fmt.Errorf("reading %s/%x: %w", name, key, err)
	}
	return value, true, nil
}

// need is get for what another entry says is there.
func need[T any](tx *Tx, name bucket, key []byte) (T, error) {
	value, found, err := get[T](tx, name, key)
	if !found {
		err = missing(name, key)
	}
	return value, err
}

func missing(name bucket, key []byte) error {
	return fmt.Errorf("the database lacks %s/%x", name, key)
}

func put[T any](tx *Tx, name bucket, key []byte, value T) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return tx.in(name).Put(key, data)
}

// keyOf makes keys that sort as their numbers do.
func keyOf(numbers ...uint64) []byte {
	var key []byte
	for _, n := range numbers {
		key = binary.BigEndian.AppendUint64(key, n)
	}
	return key
}

func numberAt(key []byte, position int) uint64 { return binary.BigEndian.Uint64(key[8*position:]) }
