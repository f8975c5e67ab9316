package daemon_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"umpire/internal/club/clubtest"
	"umpire/internal/daemon/admin"
	"umpire/internal/testkit/mailtest"
	"umpire/mailer"
)

// newRefereedMatch has a referee, and gives their mailbox and a way to sign in their name.
func newRefereedMatch(t *testing.T) (m match, mailbox *mailtest.Player, signed func(to mailer.Address, date time.Time, text string) string) {
	m = newMatch(t)
	m.config.Referees, m.config.Trust = []mailer.Address{referee}, "mx.club.example"
	signer := m.signerFor("club.example")
	return m, mailtest.NewPlayer(t, m.office.IMAP(referee), m.office.SMTP(referee)), func(to mailer.Address, date time.Time, text string) string {
		raw, err := signer.Sign(fmt.Appendf(nil, "From: %s\r\nTo: %s\r\nSubject: The game\r\nDate: %s\r\nMessage-ID: <first@club.example>\r\n\r\n%s\r\n",
			referee, to, date.Format(time.RFC1123Z), text))
		clubtest.Must(t, err)
		return string(raw)
	}
}

func (m match) deliver(raw string, arrived time.Time) {
	mailtest.AppendRaw(m.t, m.config.IMAP.Account, []byte(raw), arrived)
	m.once()
}

func TestASignedMailThatIsOldOrToSomeoneElseIsAskedAbout(t *testing.T) {
	const passed = "Authentication-Results: mx.club.example; dkim=pass header.d=club.example; dmarc=pass\r\n"
	for name, c := range map[string]struct {
		to  mailer.Address
		age time.Duration
	}{"old": {judge, 180 * 24 * time.Hour}, "to a player": {two, 0}} {
		t.Run(name, func(t *testing.T) {
			m, mailbox, signed := newRefereedMatch(t)
			m.deliver(passed+signed(c.to, time.Now().Add(-c.age), "I will send:\r\naward g1 to allies"), time.Now())
			m.two.ExpectNothing()
			mailbox.Send(mailbox.Expect("confirm").Reply("ok"))
			m.once()
			m.two.Expect("result")
		})
	}
}

func TestASignedMailIsObeyedOnlyOnce(t *testing.T) {
	m, mailbox, signed := newRefereedMatch(t)
	raw := signed(judge, time.Now(), "extend g1 3 days")
	m.deliver(raw, time.Now())
	mailbox.Expect("report")
	m.two.Expect("report")

	// Neither change spoils the signature, and each makes the mail a new one.
	for _, again := range []string{strings.Replace(raw, "<first@", "<second@", 1), strings.Replace(raw, "extend g1", "extend  g1", 1)} {
		m.deliver(again, time.Now())
		mailbox.Expect("confirm")
		m.two.ExpectNothing()
	}
}

func TestASignedMailThatWaitedForTheJudgeIsObeyed(t *testing.T) {
	m, _, signed := newRefereedMatch(t)
	m.clock.add(10 * 24 * time.Hour)
	m.deliver(signed(judge, time.Now(), "award g1 to allies"), time.Now())
	m.expectIn(m.ask(admin.Game{ID: 1}), "won by allies")
}
