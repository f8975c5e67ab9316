package embedded

import (
	"context"
	"time"

	"umpire/mailer"
)

// A Reader is a player's mail program. It is for one goroutine.
type Reader struct {
	inbox  *mailer.Inbox
	smtp   mailer.Account
	cursor mailer.Cursor
}

// OpenReader logs in to a player's mailbox.
func OpenReader(ctx context.Context, imap, smtp mailer.Account) (*Reader, error) {
	inbox, err := mailer.OpenInbox(ctx, imap, "INBOX")
	return &Reader{inbox: inbox, smtp: smtp}, err
}

// Close logs out.
func (r *Reader) Close() { r.inbox.Close() }

// Fetch returns the mail that has come since it was last called.
func (r *Reader) Fetch(ctx context.Context) (mails []mailer.Mail, err error) {
	r.cursor, err = r.inbox.Read(ctx, r.cursor, func(a mailer.Arrival) error {
		m, err := mailer.Open(a.Raw)
		mails = append(mails, m)
		return err
	})
	return mails, err
}

// Await is Fetch that waits for at least one mail.
func (r *Reader) Await(ctx context.Context) ([]mailer.Mail, error) {
	for {
		mails, err := r.Fetch(ctx)
		if err != nil || len(mails) > 0 {
			return mails, err
		}
		if err := r.inbox.Wait(ctx, time.Second, true); err != nil {
			return nil, err
		}
	}
}

// Send posts a mail.
func (r *Reader) Send(ctx context.Context, m mailer.Mail) error { return mailer.Send(ctx, r.smtp, m) }
