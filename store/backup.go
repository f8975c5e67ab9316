package store

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/samber/lo"
)

// CopyTo writes one consistent state of the database.
func (db *DB) CopyTo(w io.Writer) error {
	return db.View(func(tx *Tx) error {
		_, err := tx.bolt.WriteTo(w)
		return err
	})
}

const partSuffix = ".part"

// MayHoldBackup refuses a path where a backup would destroy something other than an older one.
func MayHoldBackup(folder, path string) error {
	target, err := os.Stat(path)
	if err != nil || (target.Mode().IsRegular() && target.Size() == 0) {
		return nil
	}
	if live, err := os.Stat(filepath.Join(folder, FileName)); err == nil && os.SameFile(live, target) {
		return fmt.Errorf("%s is the judge's own database. Name another file", path)
	}
	if !target.Mode().IsRegular() || !isBolt(path) {
		return fmt.Errorf("%s is there already, and is not a backup. Name another file", path)
	}
	return nil
}

// isBolt looks for the mark that follows the first page's header.
func isBolt(path string) bool {
	const markAt, mark = 16, 0xED0CDAED
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	var word [4]byte
	_, err = file.ReadAt(word[:], markAt)
	return err == nil && binary.NativeEndian.Uint32(word[:]) == mark
}

// WriteBackup gives a file its name only once it is whole, on disk and checked.
func WriteBackup(path string, copyTo func(io.Writer) error) error {
	part := path + partSuffix
	defer os.Remove(part)
	if err := writePrivately(part, copyTo); err != nil {
		return err
	}
	if err := withFile(part, (*DB).checkFile); err != nil {
		return err
	}
	return rename(part, path)
}

func writePrivately(path string, write func(io.Writer) error) error {
	os.Remove(path) // A crash may have left one, open to others.
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	return errors.Join(write(file), file.Sync(), file.Close())
}

// withFile opens a database that is no judge's own, as it is.
func withFile(path string, use func(*DB) error) error {
	bolt, err := openFile(path, time.Second)
	if err != nil {
		return err
	}
	return errors.Join(use(&DB{bolt: bolt}), bolt.Close())
}

const (
	backupFolder = "backups"
	backupName   = "umpire-2006-01-02.db"
)

func backupOf(folder string, day time.Time) string {
	return filepath.Join(folder, backupFolder, day.UTC().Format(backupName))
}

// backups lists the daily ones, oldest first. Any made under a clock that was
// ahead come before all others, or they would never be rotated out.
func backups(folder string, now time.Time) []string {
	entries, _ := os.ReadDir(filepath.Join(folder, backupFolder)) // With no folder there are none.
	var ahead, past []string
	for _, e := range entries {
		if day, err := time.Parse(backupName, e.Name()); err == nil && day.After(now) {
			ahead = append(ahead, backupOf(folder, day))
		} else if err == nil {
			past = append(past, backupOf(folder, day))
		}
	}
	return append(ahead, past...)
}

// LatestBackup is the newest daily backup in a data folder, or "".
func LatestBackup(folder string, now time.Time) string { return lo.LastOrEmpty(backups(folder, now)) }

// BackUpDaily makes today's backup, if there is none, and returns its path. Old
// ones go only once a good one is made.
func (db *DB) BackUpDaily(now time.Time, keep int) (made string, err error) {
	path := backupOf(db.folder, now)
	if keep == 0 || slices.Contains(backups(db.folder, now), path) {
		return "", nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return "", err
	}
	if err := WriteBackup(path, db.CopyTo); err != nil {
		return "", fmt.Errorf("making the daily backup: %w", db.advise(err))
	}
	list := backups(db.folder, now)
	for _, old := range list[:max(0, len(list)-keep)] {
		err = errors.Join(err, os.Remove(old))
	}
	return path, err
}
