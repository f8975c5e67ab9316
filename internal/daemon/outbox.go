package daemon

import (
	"cmp"
	"context"
	"errors"
	"slices"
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
	line := &smtpLine{account: d.smtp}
	defer line.hangUp(lingering)
	tried := map[store.RowID]bool{}
	for {
		rows, err := store.Read(d.db, (*store.Tx).Outbox)
		rows = slices.DeleteFunc(rows, func(r store.Row) bool { return tried[r.ID] || !isDue(r, d.config.Now()) })
		if err != nil || len(rows) == 0 {
			return err
		}
		for _, row := range inSendingOrder(rows) {
			tried[row.ID] = true
			if allowed, err := d.awaitAllowance(ctx, row); err != nil {
				return err
			} else if !allowed {
				continue
			}
			if err := d.send(lingering, line, row); err != nil {
				return err
			}
		}
	}
}

const stopGrace = 5 * time.Second

// isDue allows for a clock that has been set back since the row was put off.
func isDue(row store.Row, now time.Time) bool {
	wait := row.NotBefore.Sub(now)
	return !row.Parked && (wait <= 0 || wait > club.LongestPutOff)
}

// An smtpLine connects only when there is something to send.
type smtpLine struct {
	account mailer.Account
	sender  *mailer.Sender
}

func (l *smtpLine) send(ctx context.Context, from, to mailer.Address, raw []byte) (err error) {
	if l.sender == nil {
		if l.sender, err = mailer.OpenSender(ctx, l.account); err != nil {
			return err
		}
	}
	if err = l.sender.Send(ctx, from, to, raw); err != nil {
		l.hangUp(ctx)
	}
	return err
}

func (l *smtpLine) hangUp(ctx context.Context) {
	if l.sender != nil {
		l.sender.Close(ctx)
		l.sender = nil
	}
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

func (d *Daemon) awaitAllowance(ctx context.Context, row store.Row) (bool, error) {
	sent, err := store.Read(d.db, (*store.Tx).Sent)
	if err != nil || !withinDay(d.config.Limits, sent, row.Priority, d.config.Now()) {
		return false, err
	}
	sleep(ctx, waitForMinute(d.config.Limits, sent, d.config.Now()))
	return ctx.Err() == nil, ctx.Err()
}

// send deletes a row only after the server has its letter. A crash in between
// repeats the letter, under the same Message-ID.
func (d *Daemon) send(ctx context.Context, line *smtpLine, row store.Row) error {
	raw, err := d.Compose(row.ID)
	if err != nil {
		return d.putOff(row, err, false)
	}
	err = line.send(ctx, d.config.Address, mailer.Address(row.To), raw)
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
