package store

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// ControlFolder, in the data folder, is for the operator's socket.
const ControlFolder = "control"

// claimFolder makes the data folder, and closes it to other users. One that also
// holds other things, such as a home folder, is left open: all that we put in it
// is private by itself.
func claimFolder(folder string) error {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return fmt.Errorf("making the data folder: %w", err)
	}
	info, err := os.Stat(folder)
	if err != nil {
		return err
	}
	if err := checkOwner(folder, info); err != nil || info.Mode().Perm()&0o077 == 0 {
		return err
	}
	entries, err := os.ReadDir(folder)
	shared := info.Mode()&os.ModeSticky != 0 || slices.ContainsFunc(entries, func(e os.DirEntry) bool {
		return !strings.HasPrefix(e.Name(), FileName) && e.Name() != backupFolder && e.Name() != ControlFolder
	})
	if err == nil && !shared {
		_ = os.Chmod(folder, 0o700) // A mounted volume may not be ours to change, and "doctor" says so.
	}
	return err
}

// DiskSpace is the bytes that are free for a data folder. They are low when they
// would not hold a backup and a compaction, with a margin for growth.
func DiskSpace(folder string) (free uint64, low bool, err error) {
	needed := uint64(100 << 20)
	if info, err := os.Stat(filepath.Join(folder, FileName)); err == nil {
		needed += 2 * uint64(info.Size())
	}
	free, err = freeSpace(folder)
	return free, free < needed, err
}
