package main

import (
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"umpire/internal/club/clubtest"
)

// A limit on the size of files makes every write fail, as a full disk does.
func TestAFullDiskLosesNothing(t *testing.T) {
	t.Parallel()
	l := newRehearsal(t, "skirmish")
	d := l.serve()
	limitFiles := func(size uint64) {
		clubtest.Must(t, unix.Prlimit(d.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: unix.RLIM_INFINITY}, nil))
	}
	l.playUntil(d, func() bool { return len(l.got) >= 5 })
	limitFiles(0)
	l.playUntil(d, func() bool { return strings.Contains(d.log(), "retry_in=2s") })
	if alert := l.readers[operator].Expect("alert"); !strings.Contains(alert.Text, "the database can't be written") {
		t.Error(alert.Text)
	}
	limitFiles(unix.RLIM_INFINITY)
	l.playUntil(d, never)
	d.stop()
	l.expectSameGames()
	if l.expectEachLetterOnce(); l.repeats > 0 {
		t.Errorf("%d letters came twice", l.repeats)
	}
}
