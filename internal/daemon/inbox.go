package daemon

import (
	"context"
	"errors"
	"slices"

	"umpire/internal/club"
	"umpire/internal/intake"
	"umpire/mailer"
	"umpire/orders"
	"umpire/store"
)

const inboxName = "inbox"

func (d *Daemon) inboxLoop(ctx context.Context) {
	var retry backOff
	for ctx.Err() == nil {
		d.failed(ctx, inboxName, d.watchInbox(ctx, &retry), &retry)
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
		d.health.set(inboxName, true)
		if err := inbox.Wait(ctx, d.config.Poll, d.config.Idle); err != nil {
			return err
		}
	}
}

func (d *Daemon) readInbox(ctx context.Context, inbox *mailer.Inbox) error {
	saved, err := store.Read(d.db, (*store.Tx).Cursor)
	if err != nil {
		return err
	}
	reached, err := inbox.Read(ctx, mailer.Cursor(saved), func(a mailer.Arrival) error {
		saved = store.Cursor(a.Cursor)
		return d.receive(a)
	})
	if err != nil || (reached.Validity == saved.Validity && reached.UID == saved.UID) {
		return err
	}
	// Mail that was passed over moved the cursor in no transaction of its own.
	return d.db.Update(func(tx *store.Tx) error { return tx.PutCursor(store.Cursor(reached)) })
}

func (d *Daemon) receive(a mailer.Arrival) error {
	defer d.wake()
	err := contain(func() error {
		m := d.read(a)
		receipt, err := d.club.Receive(m)
		if err == nil && receipt.Bounced != "" {
			d.log.Warn("a letter came back", "to", receipt.Bounced)
		}
		if err == nil {
			// Never the subject, which holds a key.
			d.log.Info("mail read", "uid", a.Cursor.UID, "from", m.From, "game", receipt.Game, "answer", receipt.Answer,
				"duplicate", receipt.Duplicate, "automatic", m.Unanswerable)
		}
		return err
	})
	if !errors.Is(err, errPanic) && !errors.Is(err, club.ErrGameFault) {
		return err
	}
	number, storageErr := d.club.SetAside(a.Raw, store.Cursor(a.Cursor))
	if storageErr == nil {
		d.log.Error("mail set aside", "number", number, "uid", a.Cursor.UID, "error", err)
	}
	return storageErr
}

func (d *Daemon) read(a mailer.Arrival) club.Mail {
	m := a.Message()
	// A mail to one address alone reached the judge, whatever it is called there.
	others := slices.DeleteFunc(slices.Clone(m.Recipients), func(to mailer.Address) bool { return to == d.config.Address || to == m.From })
	reading := intake.Read(m)
	mail := club.Mail{
		ID:           m.Identity,
		Cursor:       store.Cursor(a.Cursor),
		From:         store.Address(m.From),
		MessageID:    string(m.ID),
		Subject:      m.Subject,
		Unanswerable: m.Author != mailer.Person || m.From == "" || m.From == d.config.Address,
		Copied:       len(others) > 0 && len(m.Recipients) > 1,
		Forged:       m.FailsDMARC(d.config.Trust),
		Reading:      reading,
	}
	for _, id := range m.Failed {
		mail.Bounced = append(mail.Bounced, string(id))
	}
	// A signature takes a look-up in DNS, and counts only for these commands.
	if len(reading.Set.Only(orders.Account)) > 0 && !mail.Unanswerable {
		mail.Signed = mailer.SignedBySender(a.Raw, m.From, d.config.LookupTXT)
	}
	return mail
}
