package daemon

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"
	"time"

	"umpire/internal/club/outbox"
	"umpire/internal/club/outbox/allowance"
	"umpire/mailer"
	"umpire/orders/reply"
	"umpire/store"
)

// flush sends every row that is due, over one connection. A row that fails
// blocks no other; a server that fails ends the pass and marks no row.
func (d *Daemon) flush(ctx context.Context) error { return d.flushUntried(ctx, map[store.RowID]bool{}) }

// flushUntried is flush for a run that passes over the outbox several times, and tries each row once.
func (d *Daemon) flushUntried(ctx context.Context, tried map[store.RowID]bool) error {
	if err := d.recordSent(); err != nil {
		return err
	}
	// A stop lets the letter in hand go out, so that it is not sent twice.
	lingering, hangUp := context.WithCancel(context.WithoutCancel(ctx))
	defer hangUp()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(stopGrace, hangUp) })()
	defer d.line.hangUpIfIdle(ctx)
	for {
		rows, err := outbox.ToSend(d.club.Env)
		rows = slices.DeleteFunc(rows, func(r store.Row) bool { return tried[r.ID] || d.isSetAside(letterJob(r.ID)) })
		if err != nil || len(rows) == 0 {
			return err
		}
		if err := d.sendSome(ctx, lingering, rows, tried); err != nil {
			return err
		}
	}
}

// sendSome returns early if it has had to wait, as a more urgent row may have come meanwhile.
func (d *Daemon) sendSome(ctx, lingering context.Context, rows []store.Row, tried map[store.RowID]bool) error {
	recent, err := d.recentSendings()
	if err != nil {
		return err
	}
	drawings := map[store.RowID]func() (composed, error){}
	defer func() {
		for _, drawn := range drawings {
			_, _ = drawn() // None may still be in hand when the judge stops.
		}
	}()
	for n, row := range rows {
		if wait := allowance.WaitForMinute(recent, d.config.Limits.SendsPerMinute, d.config.Now()); wait > 0 || ctx.Err() != nil {
			sleep(ctx, wait)
			return ctx.Err()
		}
		if until, err := outbox.Paused(d.club.Env); err != nil || !until.IsZero() {
			return err
		}
		d.drawAhead(drawings, rows[n:])
		tried[row.ID] = true
		if err := d.send(lingering, row, drawings[row.ID]); err != nil {
			return err
		}
		delete(drawings, row.ID)
		recent = append(recent, d.config.Now())
	}
	return nil
}

// recentSendings gives the times that the limit for a minute has to count.
func (d *Daemon) recentSendings() (times []time.Time, err error) {
	if d.config.Limits.SendsPerMinute == 0 {
		return nil, nil
	}
	sent, err := store.Read(d.db, (*store.Tx).Sendings)
	for _, s := range sent {
		if d.config.Now().Sub(s.At).Abs() <= time.Minute {
			times = append(times, s.At)
		}
	}
	return times, err
}

// drawAhead keeps every core drawing the next letters while one is sent.
func (d *Daemon) drawAhead(drawings map[store.RowID]func() (composed, error), rows []store.Row) {
	for _, row := range rows[:min(len(rows), runtime.GOMAXPROCS(0)+1)] {
		if drawings[row.ID] == nil {
			drawings[row.ID] = sync.OnceValues(func() (composed, error) {
				defer d.takeInHand(letterJob(row.ID))()
				return d.composeRow(row.ID)
			})
			go drawings[row.ID]()
		}
	}
}

const stopGrace = 5 * time.Second

// send closes a row only after the server has its letter. A crash in between
// repeats the letter, under the same Message-ID.
func (d *Daemon) send(ctx context.Context, row store.Row, drawn func() (composed, error)) error {
	made, err := drawn()
	if err != nil {
		return d.putOff(row, err, false)
	}
	err = d.line.send(ctx, d.config.Address, mailer.Address(row.To), made.raw)
	if rejection := new(mailer.Rejection); errors.As(err, &rejection) {
		return d.putOff(row, err, rejection.Permanent)
	} else if err != nil {
		return err
	}
	d.log.Info("letter sent", "row", row.ID, "to", row.To)
	d.metrics.letters.WithLabelValues("sent").Inc()
	if row.Shows != nil {
		row.Print = reply.PrintOf(made.text)
	}
	d.unrecorded = &row
	return d.recordSent()
}

// recordSent comes before all sending, or a full disk would repeat a letter at every try.
func (d *Daemon) recordSent() error {
	row := d.unrecorded
	if row == nil {
		return nil
	}
	err := outbox.Sent(d.club.Env, *row)
	if err == nil {
		d.unrecorded = nil
	}
	return err
}

func (d *Daemon) putOff(row store.Row, cause error, permanent bool) error {
	d.metrics.letters.WithLabelValues("put off").Inc()
	row, err := outbox.PutOff(d.club.Env, row.ID, worded(cause), permanent)
	wait := max(time.Second, row.NotBefore.Sub(d.config.Now()))
	switch {
	case err != nil, row.ID == 0: // The operator may have dropped it meanwhile.
	case row.Parked:
		d.log.Error("letter given up", "row", row.ID, "to", row.To, "error", cause)
	default:
		d.log.Warn("letter not sent", "row", row.ID, "to", row.To, "error", cause, "retry_in", wait.Round(time.Second))
		if wait < sweepInterval {
			time.AfterFunc(wait, d.outboxDue.raise)
		}
	}
	return err
}
