// Package daemon runs the judge: the loops that read the inbox, let computer
// players think, empty the outbox and make backups. It alone joins mailer, club and templates.
package daemon

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"umpire/internal/club"
	"umpire/internal/club/session"
	"umpire/internal/config"
	"umpire/internal/daemon/inhand"
	"umpire/internal/web"
	"umpire/mailer"
	"umpire/store"
)

// A Daemon holds the database, so there is one for each data folder.
type Daemon struct {
	config config.Config
	imap   mailer.Account
	// line is the outbox's.
	line smtpLine
	log  *slog.Logger
	db   *store.DB
	club *club.Club

	outboxDue, computersDue signal
	health                  health
	metrics                 metrics
	serving                 atomic.Bool
	// onCron is set for a judge that is run now and then, which decides what counts as an outage.
	onCron bool
	// served is the computer players' loop's.
	served rota
	// notes are of the jobs in hand, which only a judge that is netted writes.
	notes  inhand.Folder
	netted bool
	// unrecorded is a row that was sent while the database could not be written.
	unrecorded *store.Row
}

// lockPatience outlasts an operator's command that has the database open.
const lockPatience = 2 * time.Second

// Open takes the database. Nothing is read or sent until Run or Once.
func Open(c config.Config, log *slog.Logger) (*Daemon, error) {
	imap, imapErr := c.IMAP.Unlock()
	smtp, smtpErr := c.SMTP.Unlock()
	if err := errors.Join(imapErr, smtpErr); err != nil {
		return nil, err
	}
	d, err := open(c, log, lockPatience)
	if errors.Is(err, store.ErrInUse) {
		return nil, fmt.Errorf("a judge is already running on this data: %w", err)
	} else if err != nil {
		return nil, err
	}
	d.imap, d.line.account = imap, smtp
	return d, nil
}

// open is enough for the operator's commands, which need no password.
func open(c config.Config, log *slog.Logger, patience time.Duration) (*Daemon, error) {
	db, err := store.Open(c.Data, patience)
	if err != nil {
		return nil, err
	}
	d := &Daemon{config: c, log: log, db: db, outboxDue: newSignal(), computersDue: newSignal(), metrics: newMetrics(), notes: inhand.In(c.Data)}
	settings := settingsOf(c)
	settings.Guard = d.guardTimer
	d.club = club.New(db, settings)
	// Games go on without it, and the next start tries again.
	if err := d.club.Upgrade(); err != nil {
		log.Error("the ladders and ratings of an earlier release could not be upgraded", "error", err)
	}
	d.loadHealth()
	return d, nil
}

func settingsOf(c config.Config) session.Settings {
	s := session.Settings{
		Domain: c.Address.Domain(), Zone: c.Zone, Language: c.Language, MailsPerHour: c.Limits.MailsPerSenderPerHour, SendsPerDay: c.Limits.SendsPerDay, Operator: store.Address(c.Operator),
		Pace: store.Pace{Days: c.Clock.Days, BankDays: c.Clock.BankDays}, Links: web.Links(c.Web.URL, c.Web.Served), Now: c.Now,
		MembersOnly: c.MembersOnly, PublicNames: c.Web.PublicNames,
		IsRobot: func(a store.Address) bool { return mailer.Address(a) == c.Address || mailer.Address(a).IsRobot() },
	}
	for _, referee := range c.Referees {
		s.Referees = append(s.Referees, store.Address(referee))
	}
	return s
}

// Close lets go of the database, after Run or Once has returned.
func (d *Daemon) Close() error {
	d.line.hangUpAtEnd()
	return d.db.Close()
}

// Run works until ctx ends. A server that is down is tried again, and is no error.
func (d *Daemon) Run(ctx context.Context) error {
	stopControl, err := d.serveControl()
	if err != nil {
		return err
	}
	defer stopControl()
	stopWeb, err := listen("web.listen", d.config.Listen, d.webRoutes)
	if err != nil {
		return err
	}
	defer stopWeb()
	stopMetrics, err := listen("metrics.listen", d.config.Metrics, d.metricsRoutes)
	if err != nil {
		return err
	}
	defer stopMetrics()
	d.log.Info("judge started", "address", d.config.Address, "data", d.config.Data)
	var loops sync.WaitGroup
	loops.Go(func() { d.inboxLoop(ctx) })
	loops.Go(func() { d.loop(ctx, loginPart, nil, d.tendTokens) })
	loops.Go(func() { d.loop(ctx, computersPart, d.computersDue, d.playComputers) })
	loops.Go(func() { d.loop(ctx, outboxPart, d.outboxDue, d.flush) })
	loops.Go(func() { d.loop(ctx, upkeepPart, nil, d.keepUp) })
	loops.Wait()
	d.log.Info("judge stopped")
	return nil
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

func (d *Daemon) loop(ctx context.Context, p part, due signal, work func(context.Context) error) {
	var retry backOff
	for ctx.Err() == nil {
		if err := work(ctx); err != nil {
			d.failed(ctx, p, err, &retry)
			continue
		}
		retry = 0
		d.noteSuccess(p)
		select {
		case <-ctx.Done():
		case <-due:
		case <-time.After(sweepInterval):
		}
	}
}

// A backOff is the last wait after a failure.
type backOff time.Duration

const longestBackOff = 5 * time.Minute

// A quota takes hours to come back, and providers count the logins that ask.
const firstQuotaBackOff, longestQuotaBackOff = 30 * time.Second, 15 * time.Minute

// failed logs an error and waits, longer each time.
func (d *Daemon) failed(ctx context.Context, p part, err error, last *backOff) {
	if ctx.Err() != nil {
		return
	}
	wait := min(max(2*time.Duration(*last), time.Second), longestBackOff)
	if errors.Is(err, mailer.ErrQuota) {
		wait = min(max(2*time.Duration(*last), firstQuotaBackOff), longestQuotaBackOff)
	}
	*last = backOff(wait)
	d.log.Warn(string(p)+" failed", "error", err, "retry_in", wait)
	d.noteFailure(ctx, p, err)
	sleep(ctx, wait)
}

func sleep(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}
