// Package store keeps everything that the judge knows in one bbolt file. It
// knows no rules: positions, records and letters are opaque to it.
// docs/architecture.md describes the format.
package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"syscall"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// FileName is the database's name in its folder.
const FileName = "umpire.db"

// ErrInUse means that another process has the database open.
var ErrInUse = errors.New("another umpire is using it")

// A DB is an open database. It is safe for concurrent use.
type DB struct {
	folder string
	// swapping is held while compaction puts another file in bolt's place.
	swapping sync.RWMutex
	bolt     *bbolt.DB
}

// Open opens the database in a folder, making both if need be. It waits at most
// patience for another process to let go. A file from a newer release is
// refused untouched, and one from an older is copied aside and migrated.
func Open(folder string, patience time.Duration) (*DB, error) {
	if err := claimFolder(folder); err != nil {
		return nil, err
	}
	db := &DB{folder: folder}
	if err := db.open(patience); err != nil {
		return nil, fmt.Errorf("opening %s: %w", db.path(), err)
	}
	return db, nil
}

func (db *DB) path() string { return filepath.Join(db.folder, FileName) }

func (db *DB) open(patience time.Duration) (err error) {
	// A fresh start here would answer months of games as a stranger.
	if info, err := os.Stat(db.path()); (errors.Is(err, os.ErrNotExist) || err == nil && info.Size() == 0) && LatestBackup(db.folder, time.Now()) != "" {
		return db.advise(fmt.Errorf("%w: it is missing or empty", ErrDamaged))
	}
	if db.bolt, err = openFile(db.path(), patience); err != nil {
		return db.advise(err)
	}
	if err := db.prepare(); err != nil {
		return errors.Join(err, db.bolt.Close())
	}
	return nil
}

// openFile tries again if the file that it waited for was replaced meanwhile.
func openFile(path string, patience time.Duration) (bolt *bbolt.DB, err error) {
	var file *os.File
	options := &bbolt.Options{Timeout: patience, FreelistType: bbolt.FreelistMapType, InitialMmapSize: roomToGrow(path), OpenFile: func(name string, flag int, mode os.FileMode) (_ *os.File, err error) {
		file, err = os.OpenFile(name, flag, mode)
		return file, err
	}}
	err = catchDamage(func() (err error) {
		bolt, err = bbolt.Open(path, 0o600, options)
		return err
	})
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		return nil, ErrInUse
	case errors.Is(err, ErrDamaged):
		letGo(file)
		return nil, err
	case errors.As(err, new(syscall.Errno)):
		return nil, err
	case err != nil:
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	opened, _ := file.Stat()
	if named, err := os.Stat(path); err == nil && !os.SameFile(opened, named) {
		bolt.Close()
		return openFile(path, patience)
	}
	return bolt, nil
}

// roomToGrow maps more than a large file needs. To grow past its mapping, a write
// must wait for every reader, and a backup of such a file reads for long.
func roomToGrow(path string) int {
	info, err := os.Stat(path)
	if err != nil || info.Size() < readWholeUnder || !mapsPastTheEnd {
		return 0
	}
	return int(2 * info.Size())
}

// Close lets go of the file.
func (db *DB) Close() error {
	db.swapping.RLock()
	defer db.swapping.RUnlock()
	return db.bolt.Close()
}

// A Tx is a transaction. Everything that it returns is a copy, and outlives it.
type Tx struct{ bolt *bbolt.Tx }

// Update commits all that change does, to disk, or none of it if it fails or panics.
func (db *DB) Update(change func(*Tx) error) error {
	committing := false
	err := db.transact((*bbolt.DB).Update, func(tx *Tx) error {
		err := change(tx)
		committing = err == nil
		return err
	})
	if committing && err != nil && !errors.Is(err, ErrDamaged) {
		return fmt.Errorf("%w: %w", ErrNotWritten, err)
	}
	return err
}

// View reads one consistent state.
func (db *DB) View(read func(*Tx) error) error { return db.transact((*bbolt.DB).View, read) }

func (db *DB) transact(within func(*bbolt.DB, func(*bbolt.Tx) error) error, work func(*Tx) error) error {
	db.swapping.RLock()
	defer db.swapping.RUnlock()
	return db.advise(catchDamage(func() error {
		return within(db.bolt, func(tx *bbolt.Tx) error { return work(&Tx{tx}) })
	}))
}

// Read is View for a single value.
func Read[T any](db *DB, read func(*Tx) (T, error)) (value T, err error) {
	err = db.View(func(tx *Tx) error {
		value, err = read(tx)
		return err
	})
	return value, err
}

// Size is the bytes of the file that are in use or free for use.
func (tx *Tx) Size() int64 { return tx.bolt.Size() }
