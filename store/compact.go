package store

import (
	"errors"
	"os"
	"time"

	"go.etcd.io/bbolt"
)

// Compact rewrites the file without its free pages, and so without what has been
// erased. Other work waits. It returns the file's size before and after.
func (db *DB) Compact() (before, after int64, err error) {
	db.swapping.Lock()
	defer db.swapping.Unlock()
	part := db.path() + partSuffix
	os.Remove(part)
	defer os.Remove(part)
	err = withFile(part, func(small *DB) error {
		const bytesPerCommit = 16 << 20
		if err := catchDamage(func() error { return bbolt.Compact(small.bolt, db.bolt, bytesPerCommit) }); err != nil {
			return err
		}
		after, err = Read(small, func(tx *Tx) (int64, error) { return tx.Size(), nil })
		return errors.Join(err, small.checkFile())
	})
	info, statErr := os.Stat(db.path())
	if err = errors.Join(db.advise(err), statErr); err == nil {
		err = os.Truncate(part, after) // bbolt grows a file ahead of its need.
	}
	if err != nil {
		return 0, 0, err
	}
	err = replace(db.bolt, func() error { return rename(part, db.path()) })
	// An operator's command may have taken the new file first.
	reopened, openErr := openFile(db.path(), time.Minute)
	if openErr == nil {
		db.bolt = reopened
	}
	return info.Size(), after, errors.Join(err, openErr)
}

// replace closes a file and has another put in its place.
func replace(old *bbolt.DB, move func() error) error {
	if replacesOpenFiles {
		return errors.Join(move(), old.Close())
	}
	return errors.Join(old.Close(), move())
}
