package daemon

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"umpire/internal/club/restore"
	"umpire/internal/club/session"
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
		if err := d.readInbox(ctx, inbox); err != nil {
			return err
		}
		*retry = 0
		d.noteSuccess(inboxPart)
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
	return d.readInbox(ctx, inbox)
}

// readInbox makes one whole pass over the mailbox and the junk folder, and then does what was due when it began.
func (d *Daemon) readInbox(ctx context.Context, inbox *mailer.Inbox) error {
	began := d.config.Now()
	lastPass, err := d.attend()
	if err != nil {
		return err
	}
	junk, junkEnd, err := d.list(ctx, inbox, true)
	if err != nil {
		return err
	}
	mail, mailEnd, err := d.list(ctx, inbox, false)
	if err != nil {
		return err
	}
	waiting := byArrival(mail, junk)
	for n, entry := range waiting {
		if err := d.take(ctx, inbox, entry, lastPass, len(waiting)-n-1); err != nil {
			return err
		}
	}
	if err := errors.Join(d.moveCursor(junkEnd), d.moveCursor(mailEnd)); err != nil {
		return err
	}
	d.metrics.lastPass.SetToCurrentTime()
	defer d.wake()
	return errors.Join(d.club.Tick(ctx, began), d.reportCaughtUp())
}

// list gives a folder's unread mail, and the cursor after it.
func (d *Daemon) list(ctx context.Context, inbox *mailer.Inbox, junk bool) ([]mailer.Entry, mailer.Cursor, error) {
	saved, err := d.cursor(junk)
	if err != nil {
		return nil, saved, err
	}
	entries, end, err := inbox.List(ctx, notAfter(saved, d.config.Now()))
	if errors.Is(err, mailer.ErrNoJunk) {
		d.log.Debug("no junk is read", "error", err)
		return nil, saved, nil
	}
	return entries, end, err
}

func (d *Daemon) cursor(junk bool) (mailer.Cursor, error) {
	read := (*store.Tx).Cursor
	if junk {
		read = (*store.Tx).JunkCursor
	}
	saved, err := store.Read(d.db, read)
	return mailer.Cursor(saved), err
}

// moveCursor is for mail that was passed over, which moved it in no transaction of its own.
func (d *Daemon) moveCursor(end mailer.Cursor) error {
	saved, err := d.cursor(end.Junk)
	if err != nil || end.Validity == saved.Validity && end.UID == saved.UID {
		return err
	}
	return d.db.Update(func(tx *store.Tx) error { return tx.PutCursor(store.Cursor(end)) })
}

// byArrival joins two folders' mail, keeping each one's own order, so that a later word stays later.
func byArrival(a, b []mailer.Entry) (all []mailer.Entry) {
	for len(a) > 0 && len(b) > 0 {
		if b[0].At.Before(a[0].At) {
			a, b = b, a
		}
		all, a = append(all, a[0]), a[1:]
	}
	return slices.Concat(all, a, b)
}

// take fetches and handles one mail, for which so many others are waiting.
func (d *Daemon) take(ctx context.Context, inbox *mailer.Inbox, entry mailer.Entry, lastPass time.Time, behind int) error {
	defer d.takeInHand(mailJob(entry.Cursor))()
	if entry.At.IsZero() {
		entry.At = lastPass // The earliest that it can have come, so the server's silence never makes it late.
	}
	arrival, err := inbox.Fetch(ctx, entry)
	switch {
	case err == nil:
		return d.receive(ctx, arrival)
	case errors.Is(err, mailer.ErrGone):
		d.log.Warn("a mail was deleted before it could be read", "uid", entry.Cursor.UID, "junk", entry.Cursor.Junk)
		return nil
	case ctx.Err() != nil:
		return err
	}
	return errors.Join(err, d.passOver(ctx, entry, behind, err))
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
	resumption, err := session.Write(d.club.Env, restore.CaughtUp)
	if err == nil && !resumption.Ended {
		d.log.Warn(`held after a restore: the mailbox is read. Look at "umpire admin aside", then give "umpire admin resume"`)
	}
	return err
}

// passOver sets aside a mail that the server keeps failing on, if it holds up others or is junk.
func (d *Daemon) passOver(ctx context.Context, stuck mailer.Entry, behind int, cause error) error {
	// The period is long enough for a judge that runs once a day.
	const tries, period = 4, 7 * 24 * time.Hour
	if behind == 0 && !stuck.Cursor.Junk {
		return nil
	}
	failures := 0
	err := d.db.Update(func(tx *store.Tx) (err error) {
		failures, err = tx.Count(fmt.Sprint("fetch ", mailJob(stuck.Cursor)), d.config.Now(), period)
		return err
	})
	if err != nil || failures < tries {
		return err
	}
	return d.setAside(d.headerOf(ctx, stuck.Cursor), store.Unfetched, cause)
}
