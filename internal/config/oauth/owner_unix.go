//go:build unix

package oauth

import (
	"os"
	"path/filepath"
	"syscall"
)

// keepOwner gives a file that root has made to whoever owns the one that it
// replaces, or else its folder. Otherwise a command under sudo would lock the judge out.
func keepOwner(file *os.File, replaces string) error {
	if os.Geteuid() != 0 {
		return nil
	}
	info, err := os.Stat(replaces)
	if err != nil {
		if info, err = os.Stat(filepath.Dir(replaces)); err != nil {
			return err
		}
	}
	owner := info.Sys().(*syscall.Stat_t)
	if owner.Uid == 0 {
		return nil
	}
	return file.Chown(int(owner.Uid), int(owner.Gid))
}
