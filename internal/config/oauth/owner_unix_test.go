//go:build unix

package oauth_test

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"umpire/internal/club/clubtest"
	"umpire/internal/config/oauth/oauthtest"
)

func TestRootLeavesTheTokenToTheJudgesUser(t *testing.T) {
	const folderOwner, fileOwner = 1234, 1235
	k := oauthtest.Start(t, oauthtest.Ways{}).Keeper(t)
	if os.Geteuid() != 0 || os.Chown(filepath.Dir(k.File), folderOwner, folderOwner) != nil {
		t.Skip("skipped, as only root can give a file away")
	}
	expectOwner := func(want uint32) {
		t.Helper()
		info, err := os.Stat(k.File)
		clubtest.Must(t, err)
		if owner := info.Sys().(*syscall.Stat_t).Uid; owner != want || info.Mode().Perm() != 0o600 {
			t.Errorf("the token is user %d's, with the mode %v; want it user %d's alone", owner, info.Mode(), want)
		}
	}
	clubtest.Must(t, oauthtest.LogIn(t, k))
	expectOwner(folderOwner)
	clubtest.Must(t, os.Chown(k.File, fileOwner, fileOwner))
	clubtest.Must(t, k.Prove(t.Context()))
	expectOwner(fileOwner)
}
