package daemon_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"umpire/internal/club/clubtest"
	"umpire/internal/daemon/admin"
	"umpire/internal/testkit/mailtest"
	"umpire/mailer"
	"umpire/store"
)

func TestAQuotaRefusalCostsOneLoginAndBlamesNoLetter(t *testing.T) {
	r := newRig(t, mailer.None)
	line := relay(t, &r.config.SMTP.Account)
	line.Inject(Fault{At: "^DATA", Reply: "550 5.4.5 Daily user sending limit exceeded"}, 1000)
	for range 3 {
		r.start(one, two)
	}
	if err := r.tryOnce(); !errors.Is(err, mailer.ErrQuota) || line.Met() != 1 {
		t.Errorf("%d refusals gave %v", line.Met(), err)
	}
	r.expectIn(r.ask(admin.Status{}), "The outbox is failing", "5.4.5", "Letters waiting: 6")
	r.update(func(tx *store.Tx) error {
		rows, err := tx.Outbox()
		for _, row := range rows {
			if row.Failures > 0 {
				t.Errorf("row %d was blamed", row.ID)
			}
		}
		return err
	})

	line.Inject(Fault{}, 0)
	r.once()
	if got, status := len(r.one.Waiting())+len(r.two.Waiting()), r.ask(admin.Status{}); got != 6 || strings.Contains(status, "failing") {
		t.Errorf("%d letters came, and the status is:\n%s", got, status)
	}
}

// bounceForQuota has the provider give the turn letter back.
func (m match) bounceForQuota() {
	returned, err := m.turn.Compose()
	clubtest.Must(m.t, err)
	bounce := fmt.Appendf(nil, "From: mailer-daemon@provider.example\r\nTo: %s\r\nSubject: Delivery Status Notification\r\n\r\n"+
		"You have reached a limit for sending mail. Your message was not sent.\r\n\r\n%s", judge, returned)
	mailtest.AppendRaw(m.t, m.config.IMAP.Account, bounce, time.Now())
}

func TestALetterThatBouncesForTheQuotaGoesAgain(t *testing.T) {
	for name, goOn := range map[string]func(match){
		"after a pause":          func(m match) { m.clock.add(5 * time.Minute) },
		"at the operator's word": func(m match) { m.ask(admin.RetryRows{}) },
	} {
		t.Run(name, func(t *testing.T) {
			m := newMatch(t)
			m.bounceForQuota()
			m.once()
			m.one.ExpectNothing()
			m.expectIn(m.ask(admin.Status{}), "The outbox is failing", "over its sending quota")
			m.expectIn(m.ask(admin.Outbox{}), one, "gave it back")

			goOn(m)
			m.once()
			if again := m.one.Expect("turn"); again.ID != m.turn.ID {
				t.Errorf("the letter came again as %s", again.ID)
			}
			m.two.ExpectNothing()
		})
	}
}

func TestAnOldQuotaBounceHoldsUpNoRunOfCron(t *testing.T) {
	m := newMatch(t)
	m.bounceForQuota()
	m.clock.add(24 * time.Hour)
	m.once()
	m.one.Expect("turn")
}
