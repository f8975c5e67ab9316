package clubtest

import (
	"os"
	"testing"
)

// Folder is t.TempDir for what is synced often, as a database is at each commit.
// It is in memory where the system has room, so that no test waits for a disk.
func Folder(t testing.TB) string {
	t.Helper()
	if _, isBenchmark := t.(*testing.B); isBenchmark {
		return t.TempDir() // The disk is part of what it measures.
	}
	folder, err := os.MkdirTemp(memoryFolder(), "umpire-test")
	Must(t, err)
	t.Cleanup(func() { Must(t, os.RemoveAll(folder)) })
	return folder
}
