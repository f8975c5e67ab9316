package daemon

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os/exec"
	"time"

	"umpire/internal/club/session"
	"umpire/internal/config"
	"umpire/internal/daemon/inhand"
	"umpire/store"
	"umpire/templates/letter"
)

// A Trier gives the command of a child process that calls Try on a job.
type Trier func(ctx context.Context, job inhand.Job) *exec.Cmd

// OpenAfterTrials is Open for a judge that has a process to itself. Each job
// that was in hand at its last death is first done in a child process, under
// caps, and is set aside only if it fails there too.
func OpenAfterTrials(ctx context.Context, c config.Config, log *slog.Logger, trier Trier) (*Daemon, error) {
	// Only once the database is ours are the notes a dead judge's.
	d, err := Open(c, log)
	if err != nil {
		return nil, err
	}
	for _, job := range d.suspects() {
		var failure error
		if d.notes.Has(job, inhand.Heavy) {
			failure = errors.New("it took much memory, and the whole judge was then killed")
		} else {
			log.Warn("the judge died with a job in hand, and tries it apart", "job", job)
			if err := d.Close(); err != nil {
				return nil, err
			}
			failure = runTrial(trier(ctx, job))
			if d, err = Open(c, log); err != nil {
				return nil, err
			}
		}
		if ctx.Err() != nil {
			_ = d.notes.Unmark(job, inhand.Heavy) // The trial was stopped, and proves nothing.
			break
		}
		if err := d.settle(ctx, job, failure); err != nil {
			log.Error("a job could not be set aside", "job", job, "error", err)
		}
	}
	d.netted = true
	return d, nil
}

// suspects are the jobs that were in hand, and those set aside a day ago, which a new release may manage.
func (d *Daemon) suspects() (jobs []inhand.Job) {
	for _, note := range d.notes.Notes(inhand.Begun) {
		jobs = append(jobs, note.Job)
	}
	for _, note := range d.notes.Notes(inhand.SetAside) {
		if time.Since(note.Since) > 24*time.Hour && !d.notes.Has(note.Job, inhand.Begun) {
			jobs = append(jobs, note.Job)
		}
	}
	return jobs
}

// runTrial gives an error if the child died. The child ends when its input is
// closed, so it never outlives its parent with the database in its hands.
func runTrial(child *exec.Cmd) error {
	if _, err := child.StdinPipe(); err != nil {
		return nil // The job has not been tried, and is as good as any other.
	}
	_, err := child.Output()
	// An exit with 1 is an error that was handled, such as a server that is down.
	exit, ended := errors.AsType[*exec.ExitError](err)
	if !ended || exit.ExitCode() == 1 {
		return nil
	}
	// A dying process says why at the start of its last words.
	return fmt.Errorf("it killed the judge, and then a process of its own (%w):\n%.4096s", exit, bytes.TrimSpace(exit.Stderr))
}

// settle acts on a job's trial.
func (d *Daemon) settle(ctx context.Context, job inhand.Job, failure error) error {
	switch {
	case failure == nil:
		return d.notes.Unmark(job, inhand.Begun, inhand.Heavy, inhand.SetAside)
	case job.Kind == inhand.Mail || job.Kind == inhand.Junk:
		if err := d.setAsideUnread(ctx, job, failure); err != nil {
			return err
		}
		return d.notes.Unmark(job, inhand.Begun, inhand.Heavy, inhand.SetAside)
	}
	d.log.Error("job set aside", "job", job)
	err := errors.Join(d.notes.Unmark(job, inhand.SetAside), d.notes.Mark(job, inhand.SetAside), d.notes.Unmark(job, inhand.Begun, inhand.Heavy))
	return errors.Join(err, d.club.Alert(letter.AlertFatal, letter.About{Name: describe(job)}))
}

func describe(job inhand.Job) string {
	switch first, second := job.Numbers[0], job.Numbers[1]; {
	case job.Kind == inhand.Computer:
		return fmt.Sprint("the computer's turn in ", store.GameID(first))
	case job.Kind == inhand.Letter:
		return fmt.Sprintf("the letter in row %d of the outbox", first)
	case job.Kind == inhand.Timer && store.TimerKind(first) == store.GameTimer:
		return fmt.Sprint("a deadline in ", store.GameID(second))
	}
	return job.String()
}

// setAsideUnread leaves a mail on the server. Only its header is read, to learn whose clock must stand.
func (d *Daemon) setAsideUnread(ctx context.Context, job inhand.Job, cause error) error {
	cursor, err := d.cursor(job.Kind == inhand.Junk)
	if err != nil {
		return err
	}
	if uint64(cursor.Validity) != job.Numbers[0] {
		cursor.UID = 0
	}
	if uint64(cursor.UID) >= job.Numbers[1] {
		return nil // Its work was stored before the death.
	}
	cursor.Validity, cursor.UID = uint32(job.Numbers[0]), uint32(job.Numbers[1])
	m := session.Mail{Cursor: store.Cursor(cursor)}
	// If this note is there already, reading the header has killed the judge too.
	if !d.isSetAside(job) && d.notes.Mark(job, inhand.SetAside) == nil {
		m = d.headerOf(ctx, cursor)
	}
	return d.setAside(m, store.Fatal, cause)
}
