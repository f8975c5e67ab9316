package daemon

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"umpire/internal/club/outbox"
	"umpire/internal/daemon/inhand"
	"umpire/mailer"
	"umpire/store"
	"umpire/templates/letter"
)

// A part is one of the daemon's loops.
type part string

const (
	inboxPart     part = "inbox"
	outboxPart    part = "outbox"
	computersPart part = "computer player"
	upkeepPart    part = "upkeep"
)

// health knows the loops whose last pass failed.
type health struct {
	mu      sync.Mutex
	failing map[part]*trouble
}

type trouble struct {
	since, reported time.Time
	cause           error
}

// Servers come and go, so a failure that may pass is given this long to.
const passingTrouble = 30 * time.Minute

// fail reports whether it is time to tell the operator.
func (h *health) fail(p part, cause error, now time.Time) (report bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	t := h.failing[p]
	if t == nil {
		t = &trouble{since: now}
		h.failing[p] = t
	}
	t.cause = cause
	lasting := now.Sub(t.since) >= passingTrouble || p == upkeepPart || errors.Is(cause, mailer.ErrLogin) || errors.Is(cause, mailer.ErrQuota) || store.IsFault(cause)
	if report = lasting && now.Sub(t.reported).Abs() >= 24*time.Hour; report {
		t.reported = now
	}
	return report
}

// mend reports whether a part had been failing.
func (h *health) mend(p part) (was bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	was = h.failing[p] != nil
	delete(h.failing, p)
	return was
}

func (h *health) failures() map[string]store.Failure {
	h.mu.Lock()
	defer h.mu.Unlock()
	failures := map[string]store.Failure{}
	for p, t := range h.failing {
		failures[string(p)] = store.Failure{Since: t.since.UTC(), Cause: t.cause.Error()}
	}
	return failures
}

// loadHealth takes over what the last run met.
func (d *Daemon) loadHealth() {
	d.health.failing = map[part]*trouble{}
	failures, _ := store.Read(d.db, (*store.Tx).Failures) // Each will be met again.
	for name, f := range failures {
		d.health.failing[part(name)] = &trouble{since: f.Since, cause: errors.New(f.Cause)}
	}
}

func (d *Daemon) saveHealth() {
	// The database may be what is failing.
	_ = d.db.Update(func(tx *store.Tx) error { return tx.PutFailures(d.health.failures()) })
}

func (d *Daemon) noteSuccess(p part) {
	if d.health.mend(p) {
		d.saveHealth()
	}
}

func (h *health) isWell(parts ...part) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return !slices.ContainsFunc(parts, func(p part) bool { return h.failing[p] != nil })
}

// Failing implements admin.Desk.
func (d *Daemon) Failing() (running bool, causes map[string]string) {
	causes = map[string]string{}
	if until, _ := outbox.Paused(d.club.Env); !until.IsZero() {
		causes[string(outboxPart)] = fmt.Sprintf("%v. The next try is at %s", outbox.ErrPaused, until.In(d.config.Zone).Format("15:04 MST"))
	}
	for name, f := range d.health.failures() {
		causes[name] = f.Cause
	}
	for _, note := range d.notes.Notes(inhand.SetAside) {
		causes["job "+note.Job.String()] = describe(note.Job) + " kills the judge, and is set aside"
	}
	return d.serving.Load(), causes
}

// serveHealth names no cause, as anyone may be able to ask.
func (d *Daemon) serveHealth(w http.ResponseWriter, _ *http.Request) {
	_, causes := d.Failing()
	if len(causes) > 0 {
		http.Error(w, "failing: "+strings.Join(slices.Sorted(maps.Keys(causes)), ", ")+d.health.tokenAdvice(), http.StatusServiceUnavailable)
	} else if hold, _ := store.Read(d.db, (*store.Tx).Hold); hold != nil {
		http.Error(w, "held after a restore", http.StatusServiceUnavailable)
	} else {
		fmt.Fprintln(w, "ok")
	}
}

// noteFailure tells the operator of one that needs a person.
func (d *Daemon) noteFailure(ctx context.Context, p part, cause error) {
	d.metrics.failures.WithLabelValues(string(p)).Inc()
	cause = worded(cause)
	report := d.health.fail(p, cause, d.config.Now())
	d.saveHealth()
	if !report || d.config.Operator == "" {
		return
	}
	about := letter.About{Name: string(p), Text: cause.Error()}
	if !store.IsFault(cause) && d.club.Alert(letter.AlertFailing, about) == nil {
		d.outboxDue.raise()
		return
	}
	// The outbox needs the database too.
	line := &smtpLine{account: d.line.account}
	defer line.hangUp(ctx)
	var made composed
	frozen, err := d.club.Freeze(&letter.Letter{Topic: letter.AlertFailing, About: about}, d.club.Settings.Operator, d.config.Now())
	if err == nil {
		made, err = d.composeSigned(frozen)
	}
	if err == nil {
		err = line.send(ctx, d.config.Address, d.config.Operator, made.raw)
	}
	if err != nil {
		d.log.Error("the operator could not be told", "error", err)
	}
}
