package daemon

import (
	"cmp"
	"context"
	"errors"

	"github.com/prometheus/client_golang/prometheus"

	"umpire/internal/club/contain"
	"umpire/internal/club/game"
	"umpire/internal/club/session"
	"umpire/mailer"
	"umpire/store"
)

func (d *Daemon) receive(ctx context.Context, a mailer.Arrival) error {
	defer d.wake()
	defer prometheus.NewTimer(d.metrics.mailSeconds).ObserveDuration()
	m := session.Mail{Cursor: store.Cursor(a.Cursor), Raw: a.Raw}
	err := contain.Run(func() error {
		m = d.read(a)
		_, err := d.handle(m)
		return err
	})
	if errors.Is(err, contain.ErrPanic) || errors.Is(err, game.ErrFault) || errors.Is(err, store.ErrDamaged) {
		return d.setAside(m, store.Fault, err)
	}
	return cmp.Or(err, ctx.Err())
}

func (d *Daemon) handle(m session.Mail) (session.Receipt, error) {
	receipt, err := d.club.Receive(m)
	if err != nil {
		return receipt, err
	}
	if receipt.Bounced != "" {
		d.log.Warn("a letter came back", "to", receipt.Bounced)
	}
	if receipt.Returned {
		d.log.Warn("the provider gave a letter back for its quota, so it will be sent again")
	}
	if receipt.Ignored {
		d.log.Info("junk with no key passed over", "uid", m.Cursor.UID, "from", m.From)
		return receipt, nil
	}
	if receipt.Aside != 0 {
		d.log.Warn("mail matches no letter since the restore", "number", receipt.Aside, "from", m.From)
	}
	// Never the subject, which holds a key.
	d.log.Info("mail read", "uid", m.Cursor.UID, "from", m.From, "game", receipt.Game, "answer", receipt.Answer,
		"duplicate", receipt.Duplicate, "automatic", m.Unanswerable)
	d.metrics.mails.WithLabelValues(string(cmp.Or(receipt.Answer, "none"))).Inc()
	return receipt, nil
}

// setAside keeps the cause out of the log, as it may hold orders.
func (d *Daemon) setAside(m session.Mail, reason store.AsideReason, cause error) error {
	id, err := d.club.SetAside(m, reason, worded(cause))
	if id != 0 && err == nil {
		d.log.Error("mail set aside", "number", id, "uid", m.Cursor.UID, "reason", reason)
		d.outboxDue.raise()
	}
	return err
}

// Replay implements admin.Desk.
func (d *Daemon) Replay(ctx context.Context, id store.AsideID) (receipt session.Receipt, err error) {
	var aside store.Aside
	var a mailer.Arrival
	err = d.db.View(func(tx *store.Tx) (err error) {
		aside, a.Raw, _, err = tx.Aside(id)
		return err
	})
	if err == nil && (aside.Reason == store.Unfetched || aside.Reason == store.Fatal) {
		a, err = d.fetchAgain(ctx, mailer.Cursor(aside.Cursor), (*mailer.Inbox).Fetch)
	}
	if err != nil {
		return receipt, err
	}
	a.At = cmp.Or(a.At, aside.At)
	m := d.read(a)
	m.Replays = id
	return d.handle(m)
}

// headerOf says who sent a mail that can't be read, and about what, if the server gives that much.
func (d *Daemon) headerOf(ctx context.Context, after mailer.Cursor) session.Mail {
	m := session.Mail{Cursor: store.Cursor(after)}
	if a, err := d.fetchAgain(ctx, after, (*mailer.Inbox).FetchHeader); err == nil {
		header := d.read(a)
		m.From, m.Subject, m.Arrived, m.Unanswerable = header.From, header.Subject, header.Arrived, header.Unanswerable
	}
	return m
}

// fetchAgain gets one mail, or part of it, over a connection of its own.
func (d *Daemon) fetchAgain(ctx context.Context, after mailer.Cursor, fetch func(*mailer.Inbox, context.Context, mailer.Entry) (mailer.Arrival, error)) (mailer.Arrival, error) {
	account, err := d.config.IMAP.Unlock()
	if err != nil {
		return mailer.Arrival{}, err
	}
	inbox, err := mailer.OpenInbox(ctx, account, d.config.Mailbox)
	if err != nil {
		return mailer.Arrival{}, err
	}
	defer inbox.Close()
	entry, err := inbox.Find(ctx, after)
	if err != nil {
		return mailer.Arrival{}, err
	}
	return fetch(inbox, ctx, entry)
}
