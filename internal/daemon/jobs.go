package daemon

import (
	"os"
	"time"

	"umpire/internal/daemon/inhand"
	"umpire/mailer"
	"umpire/store"
)

func mailJob(c mailer.Cursor) inhand.Job {
	job := inhand.Job{Kind: inhand.Mail, Numbers: [2]uint64{uint64(c.Validity), uint64(c.UID)}}
	if c.Junk {
		job.Kind = inhand.Junk
	}
	return job
}

func computerJob(seat store.SeatRef) inhand.Job {
	return inhand.Job{Kind: inhand.Computer, Numbers: [2]uint64{uint64(seat.Game), uint64(seat.Seat)}}
}

func timerJob(t store.Timer) inhand.Job {
	return inhand.Job{Kind: inhand.Timer, Numbers: [2]uint64{uint64(t.Kind), t.ID}}
}

func letterJob(id store.RowID) inhand.Job {
	return inhand.Job{Kind: inhand.Letter, Numbers: [2]uint64{uint64(id)}}
}

// longestJob is far more than any honest one takes, on a slow line too.
const longestJob = 30 * time.Minute

// takeInHand notes a job until done is called. Nothing can stop a goroutine that
// never ends, so one that hangs ends the process, and the next start tries its job apart.
func (d *Daemon) takeInHand(job inhand.Job) (done func()) {
	if !d.netted {
		return func() {}
	}
	_ = d.notes.Mark(job, inhand.Begun) // A full disk is reported when the job is stored.
	watchdog := time.AfterFunc(longestJob, func() {
		d.log.Error("a job has hung, so the judge stops. Start it again", "job", job)
		os.Exit(1)
	})
	return func() {
		watchdog.Stop()
		_ = d.notes.Unmark(job, inhand.Begun) // One that stays costs the next start a trial.
	}
}

// isSetAside reports whether a job has failed its trial, and is to be left alone.
func (d *Daemon) isSetAside(job inhand.Job) bool { return d.notes.Has(job, inhand.SetAside) }

// guardTimer implements session.Settings.Guard.
func (d *Daemon) guardTimer(timer store.Timer, fire func() error) error {
	if d.isSetAside(timerJob(timer)) {
		return nil
	}
	defer d.takeInHand(timerJob(timer))()
	return worded(fire())
}
