//go:build unix

package store

import (
	"fmt"
	"os"
	"os/user"
	"path/filepath"
	"strconv"
	"syscall"

	"golang.org/x/sys/unix"
)

// checkOwner keeps root from leaving files that the judge's own user can't open.
func checkOwner(folder string, info os.FileInfo) error {
	owner := strconv.Itoa(int(info.Sys().(*syscall.Stat_t).Uid))
	if os.Geteuid() != 0 || owner == "0" {
		return nil
	}
	if u, err := user.LookupId(owner); err == nil {
		owner = u.Username
	}
	return fmt.Errorf(`%s belongs to the user %s. Run this as that user, with "sudo -u %[2]s"`, folder, owner)
}

func freeSpace(folder string) (uint64, error) {
	var disk unix.Statfs_t
	err := unix.Statfs(folder, &disk)
	return uint64(disk.Bavail) * uint64(disk.Bsize), err
}

// letGo frees a file that bbolt panicked over. Its mapping would keep the lock.
func letGo(file *os.File) {
	_ = unix.Flock(int(file.Fd()), unix.LOCK_UN)
	file.Close()
}

// rename returns once the new name is on disk.
func rename(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	folder, err := os.Open(filepath.Dir(to))
	if err != nil {
		return err
	}
	defer folder.Close()
	_ = folder.Sync() // Some network disks can't, and the rename has been made.
	return nil
}

// An open file can be replaced, so its lock is kept until then.
const replacesOpenFiles = true

const mapsPastTheEnd = strconv.IntSize == 64
