package store

import (
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"
	"time"
)

// ErrDamaged means that the file does not hold what was written to it.
var ErrDamaged = errors.New("the database is damaged")

// ErrNotWritten means that a change could not be put on the disk.
var ErrNotWritten = errors.New("the database can't be written, and the disk may be full")

// IsFault reports whether an error lies in the file or its disk.
func IsFault(err error) bool { return errors.Is(err, ErrDamaged) || errors.Is(err, ErrNotWritten) }

// catchDamage turns bbolt's ways of meeting a bad page, which are to panic and
// to read past the end of the file, into an error. Any other panic goes on.
func catchDamage(work func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		cause := recover()
		_, isFault := cause.(interface{ Addr() uintptr })
		switch {
		case cause == nil:
		case isFault || panickedInBolt():
			err = fmt.Errorf("%w: %v", ErrDamaged, cause)
		default:
			panic(cause)
		}
	}()
	return work()
}

// panickedInBolt is for a deferred function. It looks under the panic for the
// first caller outside the standard library.
func panickedInBolt() bool {
	callers := make([]uintptr, 64)
	frames, panicking := runtime.CallersFrames(callers[:runtime.Callers(0, callers)]), false
	for frame, more := frames.Next(); more; frame, more = frames.Next() {
		switch name := frame.Function; {
		case name == "runtime.gopanic":
			panicking = true
		case panicking && strings.HasPrefix(name, "go.etcd.io/bbolt"):
			return true
		case panicking && strings.HasPrefix(name, "umpire/"):
			return false
		}
	}
	return false
}

// advise adds the way out to an error of damage.
func (db *DB) advise(err error) error {
	if !errors.Is(err, ErrDamaged) || db.folder == "" {
		return err
	}
	latest := LatestBackup(db.folder, time.Now())
	if latest == "" {
		return fmt.Errorf(`%w. There is no daily backup. If you have made one, stop the judge and give it to "umpire restore"`, err)
	}
	return fmt.Errorf(`%w. The latest backup is %s. To put it back, stop the judge and give it to "umpire restore"`, err, latest)
}
