package daemon

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"
	"time"

	"umpire/internal/club"
	"umpire/mailer"
	"umpire/store"
)

// flush sends every row that is due, over one connection. A row that fails
// blocks no other; a server that fails ends the pass and marks no row.
func (d *Daemon) flush(ctx context.Context) error {
	if hold, err := store.Read(d.db, (*store.Tx).Hold); err != nil || hold != nil {
		return err
	}
	if err := d.recordSent(); err != nil {
		return err
	}
	// A stop lets the letter in hand go out, so that it is not sent twice.
	lingering, hangUp := context.WithCancel(context.WithoutCancel(ctx))
	defer hangUp()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(stopGrace, hangUp) })()
	defer d.line.hangUpIfIdle(ctx)
	tried := map[store.RowID]bool{}
	for {
		rows, err := store.Read(d.db, (*store.Tx).Outbox)
		rows = slices.DeleteFunc(rows, func(r store.Row) bool { return tried[r.ID] || !isDue(r, d.config.Now()) })
		if err != nil || len(rows) == 0 {
			return err
		}
		rows = inSendingOrder(rows)
		drawings := map[store.RowID]func() ([]byte, error){}
		for n, row := range rows {
			sent, err := store.Read(d.db, (*store.Tx).Sent)
			if err = cmp.Or(err, ctx.Err()); err != nil {
				return err
			}
			now, limits := d.config.Now(), d.config.Limits
			if !withinDay(limits, sent, row.Priority, now) {
				tried[row.ID] = true
				continue
			}
			if wait := waitForMinute(limits, sent, now); wait > 0 {
				sleep(ctx, wait)
				break // A more urgent row may have come meanwhile.
			}
			d.drawAhead(drawings, rows[n:])
			tried[row.ID] = true
			if err := d.send(lingering, row, drawings[row.ID]); err != nil {
				return err
			}
			delete(drawings, row.ID)
		}
	}
}

// drawAhead keeps every core drawing the next letters while one is sent.
func (d *Daemon) drawAhead(drawings map[store.RowID]func() ([]byte, error), rows []store.Row) {
	for _, row := range rows[:min(len(rows), runtime.GOMAXPROCS(0)+1)] {
		if drawings[row.ID] == nil {
			drawings[row.ID] = sync.OnceValues(func() ([]byte, error) { return d.Compose(row.ID) })
			go drawings[row.ID]()
		}
	}
}

const stopGrace = 5 * time.Second

// isDue allows for a clock that has been set back since the row was put off.
func isDue(row store.Row, now time.Time) bool {
	wait := row.NotBefore.Sub(now)
	return !row.Parked && (wait <= 0 || wait > club.LongestPutOff)
}

// inSendingOrder puts urgent rows first, each with its reader's earlier letters
// before it, so that the last letter in a mailbox is always the one to answer.
func inSendingOrder(rows []store.Row) []store.Row {
	rank, best := map[store.RowID]store.Priority{}, map[store.Address]store.Priority{}
	for _, row := range slices.Backward(rows) {
		if later, seen := best[row.To]; !seen || row.Priority < later {
			best[row.To] = row.Priority
		}
		rank[row.ID] = best[row.To]
	}
	slices.SortStableFunc(rows, func(a, b store.Row) int { return cmp.Compare(rank[a.ID], rank[b.ID]) })
	return rows
}

// send deletes a row only after the server has its letter. A crash in between
// repeats the letter, under the same Message-ID.
func (d *Daemon) send(ctx context.Context, row store.Row, drawn func() ([]byte, error)) error {
	raw, err := drawn()
	if err != nil {
		return d.putOff(row, err, false)
	}
	err = d.line.send(ctx, d.config.Address, mailer.Address(row.To), raw)
	if rejection := new(mailer.Rejection); errors.As(err, &rejection) {
		return d.putOff(row, err, rejection.Permanent)
	} else if err != nil {
		return err
	}
	d.log.Info("letter sent", "row", row.ID, "to", row.To)
	d.metrics.letters.WithLabelValues("sent").Inc()
	d.unrecorded = &row
	return d.recordSent()
}

// recordSent comes before all sending, or a full disk would repeat a letter at every try.
func (d *Daemon) recordSent() error {
	row := d.unrecorded
	if row == nil {
		return nil
	}
	count := func(sent store.Sent) store.Sent {
		return countSent(d.config.Limits, sent, row.Priority, d.config.Now())
	}
	err := d.club.Sent(count, *row)
	if err == nil {
		d.unrecorded = nil
	}
	return err
}

func (d *Daemon) putOff(row store.Row, cause error, permanent bool) error {
	d.metrics.letters.WithLabelValues("put off").Inc()
	row, err := d.club.PutOff(row.ID, cause, permanent)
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
