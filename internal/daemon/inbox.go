package daemon

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"umpire/internal/club"
	"umpire/mailer"
	"umpire/store"
)

func (d *Daemon) inboxLoop(ctx context.Context) {
	var retry backOff
	for ctx.Err() == nil {
		d.failed(ctx, inboxPart, d.watchInbox(ctx, &retry), &retry)
	}
}

// watchInbox returns only when its connection has failed.
func (d *Daemon) watchInbox(ctx context.Context, retry *backOff) error {
	inbox, err := mailer.OpenInbox(ctx, d.imap, d.config.Mailbox)
	if err != nil {
		return err
	}
	defer inbox.Close()
	for {
		if err := d.readInbox(ctx, inbox, max(shortestOutage, 3*d.config.Poll)); err != nil {
			return err
		}
		*retry = 0
		d.health.mend(inboxPart)
		if err := inbox.Wait(ctx, d.config.Poll, d.config.Idle); err != nil {
			return err
		}
	}
}

func (d *Daemon) readOnce(ctx context.Context) error {
	inbox, err := mailer.OpenInbox(ctx, d.imap, d.config.Mailbox)
	if err != nil {
		return err
	}
	defer inbox.Close()
	return d.readInbox(ctx, inbox, shortestOutageOnCron)
}

// A gap between two passes that is longer than this is an outage, unless the
// configuration says otherwise.
const (
	shortestOutage       = 5 * time.Minute
	shortestOutageOnCron = 90 * time.Minute
)

// readInbox makes one whole pass, and then does what was due when it began.
func (d *Daemon) readInbox(ctx context.Context, inbox *mailer.Inbox, usualGap time.Duration) error {
	began := d.config.Now()
	if err := d.club.Attend(cmp.Or(d.config.Clock.Outage, usualGap), d.health.isWell(inboxPart, outboxPart)); err != nil {
		return err
	}
	saved, err := store.Read(d.db, (*store.Tx).Cursor)
	if err != nil {
		return err
	}
	reached, err := inbox.Read(ctx, notAfter(mailer.Cursor(saved), began), func(a mailer.Arrival) error {
		saved = store.Cursor(a.Cursor)
		return d.receive(ctx, a)
	})
	if stuck := new(mailer.FetchError); errors.As(err, &stuck) && ctx.Err() == nil {
		return errors.Join(err, d.passOver(stuck))
	}
	if err == nil && (reached.Validity != saved.Validity || reached.UID != saved.UID) {
		// Mail that was passed over moved the cursor in no transaction of its own.
		err = d.db.Update(func(tx *store.Tx) error { return tx.PutCursor(store.Cursor(reached)) })
	}
	if err != nil {
		return err
	}
	d.metrics.lastPass.SetToCurrentTime()
	defer d.wake()
	return errors.Join(d.club.Tick(ctx, began), d.reportCaughtUp())
}

// notAfter mends a cursor that was made under a clock that was ahead, ours or the
// server's. It would pass over all mail until that time came.
func notAfter(cursor mailer.Cursor, now time.Time) mailer.Cursor {
	if cursor.Since.After(now) {
		cursor.Since = now.Add(-24 * time.Hour)
	}
	if cursor.Latest.After(now) {
		cursor.Latest = now
	}
	return cursor
}

func (d *Daemon) reportCaughtUp() error {
	hold, err := store.Read(d.db, (*store.Tx).Hold)
	if err != nil || hold == nil || hold.Read {
		return err
	}
	resumption, err := d.club.CaughtUp()
	if err == nil && !resumption.Ended {
		d.log.Warn(`held after a restore: the mailbox is read. Look at "umpire admin aside", then give "umpire admin resume"`)
	}
	return err
}

// passOver sets aside a mail that the server keeps failing on, once it holds up others.
func (d *Daemon) passOver(stuck *mailer.FetchError) error {
	const tries = 4
	if stuck.Behind == 0 {
		return nil
	}
	failures := 0
	err := d.db.Update(func(tx *store.Tx) (err error) {
		failures, err = tx.Count(fmt.Sprint("fetch ", stuck.Cursor.Validity, " ", stuck.Cursor.UID), d.config.Now(), 24*time.Hour)
		return err
	})
	if err != nil || failures < tries {
		return err
	}
	return d.setAside(club.Mail{Cursor: store.Cursor(stuck.Cursor)}, store.Unfetched, stuck)
}
