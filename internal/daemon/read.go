package daemon

import (
	"cmp"
	"slices"

	"umpire/internal/club/session"
	"umpire/internal/daemon/intake"
	"umpire/mailer"
	"umpire/orders"
	"umpire/orders/reply"
	"umpire/store"
)

// read makes a mail into what the club needs of it.
func (d *Daemon) read(a mailer.Arrival) session.Mail {
	m := a.Message()
	// A mail to one address alone reached the judge, whatever it is called there.
	others := slices.DeleteFunc(slices.Clone(m.Recipients), func(to mailer.Address) bool { return to == d.config.Address || to == m.From })
	text := intake.Mail(m)
	reading := reply.Skim(text)
	mail := session.Mail{
		ID:           m.Identity,
		Cursor:       store.Cursor(a.Cursor),
		Arrived:      a.At,
		From:         store.Address(m.From),
		MessageID:    string(m.ID),
		Subject:      m.Subject,
		Unanswerable: m.Author != mailer.Person || m.From == "" || m.From == d.config.Address,
		Copied:       len(others) > 0 && len(m.Recipients) > 1,
		Forged:       m.FailsDMARC(d.config.Trust),
		OverQuota:    m.OverQuota,
		Text:         text,
		Reading:      reading,
		Raw:          a.Raw,
	}
	for _, line := range slices.Concat(m.Body, m.Alternative) {
		mail.Lines = append(mail.Lines, line.Text)
	}
	for _, id := range m.Failed {
		mail.Bounced = append(mail.Bounced, string(id))
	}
	// A signature takes a look-up in DNS, and counts only for these commands.
	if len(reading.Set.Only(orders.Account)) > 0 && !mail.Unanswerable {
		mail.Statement, mail.Signed = m.Consent(d.config.Address, cmp.Or(a.At, d.config.Now()), d.config.LookupTXT)
	}
	return mail
}
