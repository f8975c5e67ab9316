package daemon

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"umpire/mailer"
	"umpire/store"
)

// flush sends every row that is due, over one connection. A row that fails
// blocks no other; a server that fails ends the pass and marks no row.
func (d *Daemon) flush(ctx context.Context) error {
	line := &smtpLine{account: d.smtp}
	defer line.hangUp(ctx)
	tried := map[store.RowID]bool{}
	for {
		rows, err := store.Read(d.db, (*store.Tx).Outbox)
		rows = slices.DeleteFunc(rows, func(r store.Row) bool { return tried[r.ID] || r.Parked || r.NotBefore.After(time.Now()) })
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
			if err := d.send(ctx, line, row); err != nil {
				return err
			}
		}
	}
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
	if err != nil || !withinDay(d.config.Limits, sent, row.Priority, time.Now()) {
		return false, err
	}
	sleep(ctx, waitForMinute(d.config.Limits, sent, time.Now()))
	return ctx.Err() == nil, ctx.Err()
}

// send deletes a row only after the server has its letter. A crash in between
// repeats the letter, under the same Message-ID.
func (d *Daemon) send(ctx context.Context, line *smtpLine, row store.Row) error {
	var raw []byte
	err := contain(func() error {
		frozen, err := store.Read(d.db, func(tx *store.Tx) ([]byte, error) { return tx.Letter(row.ID) })
		if err == nil {
			raw, err = Compose(frozen, d.config.Address)
		}
		if err == nil {
			raw, err = d.config.Signer.Sign(raw)
		}
		return err
	})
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
	return d.db.Update(func(tx *store.Tx) error {
		sent, err := tx.Sent()
		return errors.Join(err, tx.DeleteRow(row.ID), tx.PutSent(countSent(d.config.Limits, sent, row.Priority, time.Now())))
	})
}

// Even a permanent refusal is tried again for about a day, since providers give
// one for a full quota too.
const (
	failuresBeforeParking = 12
	longestPutOff         = 6 * time.Hour
)

func (d *Daemon) putOff(row store.Row, cause error, permanent bool) error {
	wait := min(longestPutOff, (1<<min(row.Failures, 10)-1)*time.Minute)
	row.Failures, row.LastError, row.NotBefore = row.Failures+1, cause.Error(), time.Now().Add(wait)
	if row.Parked = permanent && row.Failures >= failuresBeforeParking; row.Parked {
		d.log.Error("letter given up", "row", row.ID, "to", row.To, "error", cause)
	} else {
		d.log.Warn("letter not sent", "row", row.ID, "to", row.To, "error", cause, "retry_in", wait)
	}
	return d.db.Update(func(tx *store.Tx) error { return tx.PutRow(row) })
}
