package doctor

import (
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"strings"
	"time"

	"umpire/internal/config"
	"umpire/mailer"
)

// checkMail returns the test mail as it came back, if it did.
func (e *examination) checkMail(ctx context.Context, wait time.Duration) []byte {
	inbox, canRead := connect(e, "imap", e.IMAP, func(a mailer.Account) (*mailer.Inbox, error) { return mailer.OpenInbox(ctx, a, e.Mailbox) })
	sender, canSend := connect(e, "smtp", e.SMTP, func(a mailer.Account) (*mailer.Sender, error) { return mailer.OpenSender(ctx, a) })
	if canRead {
		defer inbox.Close()
	}
	if canSend {
		defer sender.Close(ctx)
	}
	if !canRead || !canSend {
		e.note("round trip", Skipped, "it needs both logins", "")
		return nil
	}
	end, err := inbox.End(ctx)
	if err != nil {
		e.note("mailbox", Failure, err.Error(), cureFor(err, "Set imap.mailbox to the folder where the judge's mail arrives."))
		return nil
	}
	probe := e.probe()
	if err := e.send(ctx, sender, probe); err != nil {
		e.note("round trip", Failure, err.Error(), cureFor(err, fmt.Sprintf("The SMTP login must be allowed to send as %s, and that address must exist.", e.Address)))
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, wait)
	defer cancel()
	raw, err := await(ctx, inbox, end, probe.Subject)
	if ctx.Err() != nil {
		err = fmt.Errorf("a mail to %s was sent, and had not reached %s after %v", e.Address, e.Mailbox, wait)
	}
	if raw == nil {
		e.note("round trip", Failure, err.Error(), "The IMAP login must be the mailbox of that address, with no filter that takes mail to Junk. For a slow server, give a longer --wait.")
		return nil
	}
	e.note("round trip", Good, "a mail went out by SMTP and came back by IMAP", "")
	return raw
}

func connect[T any](e *examination, table string, login config.Login, open func(mailer.Account) (T, error)) (client T, ok bool) {
	check := strings.ToUpper(table) + " login"
	if slices.Contains(e.deadTokens, login.OAuth) {
		e.note(check, Skipped, "it needs the token", "")
		return client, false
	}
	account, err := login.Unlock()
	if err != nil {
		e.note(check, Failure, err.Error(), "Put the password there, where this user can read it.")
		return client, false
	}
	const brisk = 20 * time.Second
	if account.Patience == 0 {
		account.Patience = brisk
	}
	if client, err = open(account); err != nil {
		e.note(check, Failure, err.Error(), cureFor(err, connectionCure(table, login, err)))
		return client, false
	}
	e.note(check, Good, account.Server, "")
	return client, true
}

// probe is known by its subject, as some providers replace a Message-ID. The
// judge answers no mail from its own address.
func (e *examination) probe() mailer.Mail {
	id := rand.Text()
	return mailer.Mail{
		From: e.Address, FromName: "Umpire", To: e.Address, ID: mailer.MessageID(id + "@" + e.Address.Domain()), Date: e.Now(), Automatic: true,
		Subject: "umpire doctor " + id, Text: "This mail tests the judge's mailbox. It can be deleted.\n",
	}
}

func (e *examination) send(ctx context.Context, sender *mailer.Sender, m mailer.Mail) error {
	raw, err := m.Compose()
	if err == nil {
		raw, err = e.Signer.Sign(raw)
	}
	if err != nil {
		return err
	}
	return sender.Send(ctx, m.From, m.To, raw)
}

func await(ctx context.Context, inbox *mailer.Inbox, cursor mailer.Cursor, subject string) (raw []byte, err error) {
	for err == nil {
		cursor, err = inbox.Read(ctx, cursor, func(a mailer.Arrival) error {
			if strings.Contains(a.Message().Subject, subject) {
				raw = a.Raw
			}
			return nil
		})
		if raw != nil {
			return raw, nil
		}
		if err == nil {
			err = inbox.Wait(ctx, time.Second, true)
		}
	}
	return nil, err
}
