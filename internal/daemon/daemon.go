// Package daemon runs the judge: the loops that read the inbox, let computer
// players think, and empty the outbox. It alone joins mailer, club and templates.
package daemon

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"

	"umpire/internal/club"
	"umpire/internal/config"
	"umpire/mailer"
	"umpire/store"
)

// A Daemon holds the database, so there is one for each data folder.
type Daemon struct {
	config     config.Config
	imap, smtp mailer.Account
	log        *slog.Logger
	db         *store.DB
	club       *club.Club

	outboxDue, computersDue signal
	health                  health
}

// lockPatience outlasts an operator's command that has the database open.
const lockPatience = 2 * time.Second

// Open takes the database. Nothing is read or sent until Run or Once.
func Open(c config.Config, log *slog.Logger) (*Daemon, error) {
	d := &Daemon{config: c, log: log, outboxDue: newSignal(), computersDue: newSignal()}
	var imapErr, smtpErr error
	d.imap, imapErr = c.IMAP.Unlock()
	d.smtp, smtpErr = c.SMTP.Unlock()
	err := errors.Join(imapErr, smtpErr)
	if err != nil {
		return nil, err
	}
	if d.db, err = store.Open(c.Data, lockPatience); err != nil {
		return nil, err
	}
	d.club = newClub(d.db, c)
	return d, nil
}

func newClub(db *store.DB, c config.Config) *club.Club {
	return club.New(db, club.Settings{Domain: c.Address.Domain(), Zone: c.Zone, MailsPerHour: c.Limits.MailsPerSenderPerHour})
}

// Close lets go of the database, after Run or Once has returned.
func (d *Daemon) Close() error { return d.db.Close() }

// Run works until ctx ends. A server that is down is tried again, and is no error.
func (d *Daemon) Run(ctx context.Context) error {
	stopControl, err := d.serveControl()
	if err != nil {
		return err
	}
	defer stopControl()
	stopHealth, err := d.serveHealth()
	if err != nil {
		return err
	}
	defer stopHealth()
	d.log.Info("judge started", "address", d.config.Address, "data", d.config.Data)
	var loops sync.WaitGroup
	loops.Go(func() { d.inboxLoop(ctx) })
	loops.Go(func() { d.loop(ctx, "computer players", d.computersDue, d.playComputers) })
	loops.Go(func() { d.loop(ctx, "outbox", d.outboxDue, d.flush) })
	loops.Wait()
	d.log.Info("judge stopped")
	return nil
}

// Once does all that is due. A part that fails does not stop the others.
func (d *Daemon) Once(ctx context.Context) error {
	stopControl, err := d.serveControl()
	if err != nil {
		return err
	}
	defer stopControl()
	inbox, err := mailer.OpenInbox(ctx, d.imap, d.config.Mailbox)
	if err == nil {
		err = d.readInbox(ctx, inbox)
		inbox.Close()
	}
	return errors.Join(err, d.playComputers(ctx), d.flush(ctx))
}

// A signal wakes a loop. Many raised at once wake it once.
type signal chan struct{}

func newSignal() signal { return make(signal, 1) }

func (s signal) raise() {
	select {
	case s <- struct{}{}:
	default:
	}
}

func (d *Daemon) wake() {
	d.outboxDue.raise()
	d.computersDue.raise()
}

// sweepInterval finds work that has come due with time alone, such as a retry.
const sweepInterval = 30 * time.Second

func (d *Daemon) loop(ctx context.Context, name string, due signal, work func(context.Context) error) {
	var retry backOff
	for ctx.Err() == nil {
		if err := work(ctx); err != nil {
			d.failed(ctx, name, err, &retry)
			continue
		}
		retry = 0
		d.health.set(name, true)
		select {
		case <-ctx.Done():
		case <-due:
		case <-time.After(sweepInterval):
		}
	}
}

// A backOff is the last wait after a failure.
type backOff time.Duration

// failed logs an error and waits, longer each time.
func (d *Daemon) failed(ctx context.Context, name string, err error, last *backOff) {
	if ctx.Err() != nil {
		return
	}
	wait := min(max(2*time.Duration(*last), time.Second), 5*time.Minute)
	*last = backOff(wait)
	d.health.set(name, false)
	d.log.Warn(name+" failed", "error", err, "retry_in", wait)
	sleep(ctx, wait)
}

func sleep(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}

var errPanic = errors.New("panic")

// contain keeps a bug in one mail, game or letter from stopping all the others.
func contain(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w: %v\n%s", errPanic, cause, debug.Stack())
		}
	}()
	return work()
}
