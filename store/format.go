package store

import (
	"errors"
	"fmt"
	"slices"
	"time"
)

// Format is the version of the file that this release writes.
const Format = 4

// migrations[n] take a file from format n to the next. New buckets are there already.
var migrations = [Format][]func(*Tx) error{
	0: {create},
	1: {indexGames, noteAsides, datePostings},
	2: {classifyRows, spreadSentCounts},
	3: {indexNames, refoldFormerNames},
}

var (
	formatKey  = []byte("format")
	createdKey = []byte("created")
)

// A small file is read whole when it is opened, so that damage is found before
// any work is done on it. A large one is left to the daily check.
const readWholeUnder = 64 << 20

func (db *DB) prepare() error {
	format, lacksBucket := 0, false
	err := db.View(func(tx *Tx) (err error) {
		if format, err = tx.format(); err == nil && tx.Size() < readWholeUnder {
			tx.readPages()
		}
		lacksBucket = slices.ContainsFunc(buckets, func(name bucket) bool { return tx.in(name) == nil })
		return err
	})
	if err != nil || (format == Format && !lacksBucket) {
		return err
	}
	if format > 0 && format < Format && db.folder != "" {
		if err := WriteBackup(fmt.Sprintf("%s.format-%d", db.path(), format), db.CopyTo); err != nil {
			return fmt.Errorf("copying it aside before its migration: %w", err)
		}
	}
	return db.Update(func(tx *Tx) error { return tx.migrate(format) })
}

// format is 0 for an empty file.
func (tx *Tx) format() (format int, err error) {
	if err := tx.checkLength(); err != nil {
		return 0, err
	}
	if first, _ := tx.bolt.Cursor().First(); first == nil {
		return 0, nil
	}
	if tx.in(metaBucket) != nil {
		format, _, err = get[int](tx, metaBucket, formatKey)
	}
	switch {
	case err != nil:
		return 0, err
	case format > Format:
		return 0, fmt.Errorf("it has format %d, and this release knows formats up to %d. Run the newer umpire that wrote it; nothing was changed", format, Format)
	case format < 1:
		return 0, errors.New("it is not an umpire database")
	}
	return format, nil
}

func (tx *Tx) migrate(from int) error {
	for _, name := range buckets {
		if _, err := tx.bolt.CreateBucketIfNotExists([]byte(name)); err != nil {
			return err
		}
	}
	for _, step := range slices.Concat(migrations[from:]...) {
		if err := step(tx); err != nil {
			return err
		}
	}
	return errors.Join(tx.ensureKeySecret(), put(tx, metaBucket, formatKey, Format))
}

func create(tx *Tx) error { return put(tx, metaBucket, createdKey, time.Now().UTC()) }

// indexGames fills the indexes that format 1 lacks.
func indexGames(tx *Tx) error {
	games, err := all[Game](tx, gamesBucket)
	for _, g := range games {
		err = errors.Join(err, tx.PutGame(g))
	}
	return err
}
