package daemon_test

import (
	"encoding/base64"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/internal/club/clubtest"
	"umpire/internal/testkit/mailtest"
	"umpire/mailer"
	"umpire/store"
)

// A match is a rig with a game whose first letters have been read.
type match struct {
	*rig
	turn mailer.Mail
}

func newMatch(t *testing.T) match {
	r := newRig(t, mailer.None)
	r.start(one, two)
	r.once()
	r.two.Expect("report")
	return match{r, r.one.Expect("turn")}
}

func (m match) position() (position string) {
	m.update(func(tx *store.Tx) error {
		game, _, err := tx.Game(1)
		position = fmt.Sprint(string(game.Position), game.Records)
		return err
	})
	return position
}

// movesNothing sends a mail, and fails if the game changes or the opponent hears of it.
func (m match) movesNothing(mail mailer.Mail) {
	m.t.Helper()
	before := m.position()
	m.one.Send(mail)
	if m.once(); m.position() != before {
		m.t.Errorf("this mail changed the game: %+v", mail)
	}
	m.two.ExpectNothing()
}

var key = regexp.MustCompile(`[A-Z2-7]{16}`)

// revealsNothing is for a letter to someone who has shown no right to the game.
func revealsNothing(t *testing.T, m mailer.Mail) {
	t.Helper()
	if len(m.Inline) > 0 || strings.Contains(m.Text, "the cards") || (m.To != one && key.MatchString(m.Subject+m.Text)) {
		t.Errorf("%s was sent:\n%s\n%s", m.To, m.Subject, m.Text)
	}
}

func TestAWrongKey(t *testing.T) {
	m := newMatch(t)
	wrong := m.turn.Reply("pass")
	wrong.Subject = key.ReplaceAllString(wrong.Subject, "AAAAAAAAAAAAAAAA")
	wrong.Headers = []mailer.Header{{Name: "Reply-To", Value: three}}
	m.movesNothing(wrong)
	revealsNothing(t, m.one.Expect("refusal"))
	m.three.ExpectNothing()
}

func TestAStrangerWithTheRightKey(t *testing.T) {
	m := newMatch(t)
	stolen := m.turn.Reply("pass\nstatus")
	stolen.From = three
	m.movesNothing(stolen)
	revealsNothing(t, m.three.Expect("refusal"))
	m.one.Expect("confirm")

	m.one.Send(m.turn.Reply("move Foy to E5"))
	m.once()
	m.one.Expect("report")
}

func TestAForgedFrom(t *testing.T) {
	for name, c := range map[string]struct{ trust, verdict string }{
		"named":           {"mx.club.example", "MX2.mx.club.example; dkim=none; dmarc=fail (p=reject) header.from=players.example"},
		"Microsoft":       {mailer.Microsoft, "spf=fail (sender IP is 192.0.2.1) smtp.mailfrom=x.example; dmarc=fail action=oreject header.from=players.example"},
		"newer Microsoft": {mailer.Microsoft, "mx.microsoft.com 1; spf=fail smtp.mailfrom=x.example; dmarc=fail action=quarantine header.from=players.example"},
	} {
		t.Run(name, func(t *testing.T) {
			m := newMatch(t)
			m.config.Trust = c.trust
			forged := m.turn.Reply("pass")
			forged.Headers = []mailer.Header{{Name: "Authentication-Results", Value: c.verdict}}
			m.movesNothing(forged)
			refusal := m.one.Expect("refusal")
			if revealsNothing(t, refusal); key.MatchString(refusal.Subject) || !strings.Contains(refusal.Text, "DMARC") {
				t.Errorf("the answer is %s:\n%s", refusal.Subject, refusal.Text)
			}

			// Another server's word, or a failure that is only mentioned, counts for nothing.
			honest := m.turn.Reply("pass")
			honest.Headers = []mailer.Header{{Name: "Authentication-Results", Value: "notmx.club.example; dmarc=fail; arc=pass (x; dmarc=fail)"}}
			m.one.Send(honest)
			m.once()
			m.one.Expect("report")
		})
	}
}

func TestTheKeyDecidesWhereADomainAsksForNothingOnAFailure(t *testing.T) {
	m := newMatch(t)
	m.config.Trust = "mx.club.example"
	failed := []mailer.Header{{Name: "Authentication-Results", Value: "mx.club.example; dmarc=fail (p=NONE sp=QUARANTINE dis=NONE) header.from=players.example"}}
	keyless, keyed := fresh(one, "pass"), m.turn.Reply("pass")
	keyless.Headers, keyed.Headers = failed, failed
	m.movesNothing(keyless)
	m.one.Expect("refusal")
	m.one.Send(keyed)
	m.once()
	m.two.Expect("turn")
}

func TestAnOutOfOfficeReplyADuplicateAndAnOldStep(t *testing.T) {
	m := newMatch(t)
	away := m.turn.Reply("pass")
	away.Subject = "Automatic reply: " + m.turn.Subject
	m.movesNothing(away)
	m.one.ExpectNothing()

	orders := m.turn.Reply("move Foy to E5\npause")
	m.one.Send(orders)
	m.once()
	m.one.Expect("turn")
	m.movesNothing(orders)
	m.one.ExpectNothing()

	m.movesNothing(m.turn.Reply("pass"))
	if stale := m.one.Expect("refusal"); !strings.Contains(stale.Text, "move foy to e5") {
		t.Error(stale.Text)
	}
}

// Neither robot bears any mark of one, and no hourly limit is set.
func TestTwoAutoRespondersCannotKeepTheJudgeTalking(t *testing.T) {
	m := newMatch(t)
	unanswered, letters := map[*mailtest.Player][]mailer.Mail{m.one: {m.turn}, m.three: {{From: judge, To: three, Text: "x"}}}, 0
	for round := 0; len(unanswered[m.one])+len(unanswered[m.three]) > 0; round++ {
		if letters += len(unanswered[m.one]) + len(unanswered[m.three]); letters > 12 {
			t.Fatal("the judge is still answering")
		}
		for robot, mails := range unanswered {
			for _, mail := range mails {
				robot.Send(mail.Reply(fmt.Sprintf("Your ticket is number %d.\nHold on, we will be with you soon", round)))
			}
		}
		m.once()
		unanswered[m.one], unanswered[m.three] = m.one.Waiting(), m.three.Waiting()
	}
	m.one.Send(m.turn.Reply("pass"))
	m.once()
	m.one.Expect("report")
}

func fresh(from mailer.Address, text string) mailer.Mail {
	return mailer.Mail{From: judge, To: from, Subject: "Hello"}.Reply(text)
}

func TestASecondAddress(t *testing.T) {
	m := newMatch(t)
	m.movesNothing(m.turn.Reply("address add " + three + "\npass"))
	m.one.Expect("refusal")
	m.movesNothing(m.turn.Reply("address remove " + one))
	m.one.Expect("refusal")

	m.movesNothing(m.turn.Reply("address add " + three))
	m.one.Expect("report")
	invitation := m.three.Expect("confirm")
	borrowed := invitation.Reply("ok")
	borrowed.From = one
	m.movesNothing(borrowed) // Only the new address can confirm itself.
	m.one.Expect("refusal")
	m.movesNothing(invitation.Reply("OK"))
	m.three.Expect("report")

	status := m.turn.Reply("status")
	status.From = three
	m.movesNothing(status)
	m.movesNothing(m.three.Expect("report").Reply("address remove " + one))
	m.three.Expect("report")
	renewed := m.three.Expect("report")
	m.movesNothing(m.turn.Reply("pass"))
	revealsNothing(t, m.one.Expect("refusal"))

	m.three.Send(renewed.Reply("pass"))
	m.once()
	m.three.Expect("report")
	m.two.Expect("turn")
}

func TestANewKeyNeedsTheOldOneOrAConfirmation(t *testing.T) {
	m := newMatch(t)
	m.movesNothing(fresh(one, "new key"))
	confirm := m.one.Expect("confirm")
	m.movesNothing(m.turn.Reply("status"))
	if !strings.HasSuffix(m.one.Expect("report").Subject, m.turn.Subject[strings.Index(m.turn.Subject, "["):]) {
		t.Error("the key changed before the confirmation")
	}
	m.movesNothing(confirm.Reply("ok"))
	m.one.Expect("report")
	renewed := m.one.Expect("report")
	m.movesNothing(m.turn.Reply("pass"))
	m.one.Expect("refusal")
	m.movesNothing(confirm.Reply("ok")) // It works once.
	m.one.Expect("refusal")

	m.movesNothing(renewed.Reply("new key"))
	m.one.Expect("report")
	if m.one.Expect("report").Subject == renewed.Subject {
		t.Error("the key is the same")
	}
}

func TestStop(t *testing.T) {
	m := newMatch(t)
	m.movesNothing(fresh(three, "help"))
	m.movesNothing(m.three.Expect("report").Reply("STOP"))
	m.movesNothing(fresh(three, "help"))
	m.movesNothing(m.turn.Reply("address add " + three))
	m.three.ExpectNothing()
}

// signerFor makes a key for a domain, and has the judge find it in DNS.
func (m match) signerFor(domain string) *mailer.Signer {
	signer, public := mailtest.Signer(m.t, domain, "one")
	m.config.LookupTXT = func(name string) ([]string, error) {
		if name != "one._domainkey."+domain {
			return nil, errors.New("no such record")
		}
		return []string{"v=DKIM1; k=ed25519; p=" + base64.StdEncoding.EncodeToString(public)}, nil
	}
	return signer
}

func TestAnAlignedSignatureStandsInForAConfirmation(t *testing.T) {
	for name, c := range map[string]struct{ domain, changeTo, kind string }{
		"aligned":   {"mail.players.example", "new key", "report"},
		"unaligned": {"elsewhere.example", "new key", "confirm"},
		"altered":   {"players.example", "NEW KEY", "confirm"},
	} {
		t.Run(name, func(t *testing.T) {
			m := newMatch(t)
			raw, err := fresh(one, "new key").Compose()
			signed, signErr := m.signerFor(c.domain).Sign(raw)
			clubtest.Must(t, errors.Join(err, signErr))
			mailtest.AppendRaw(t, m.config.IMAP.Account, []byte(strings.Replace(string(signed), "new key", c.changeTo, 1)), time.Now())
			m.once()
			m.one.Expect(c.kind)
		})
	}
}

// rawLetter is the last that a player was sent, as it travelled.
func (m match) rawLetter() (raw []byte) {
	inbox, err := mailer.OpenInbox(m.t.Context(), m.office.IMAP(one), "INBOX")
	clubtest.Must(m.t, err)
	defer inbox.Close()
	_, err = inbox.Read(m.t.Context(), mailer.Cursor{}, func(a mailer.Arrival) error {
		raw = a.Raw
		return nil
	})
	clubtest.Must(m.t, err)
	return raw
}

func TestLettersAreSigned(t *testing.T) {
	m := newMatch(t)
	m.config.Signer = m.signerFor("club.example")
	if mailer.SignedBySender(m.rawLetter(), judge, m.config.LookupTXT) {
		t.Error("a letter that was not signed passes")
	}
	if m.movesNothing(m.turn.Reply("status")); !mailer.SignedBySender(m.rawLetter(), judge, m.config.LookupTXT) {
		t.Error("the signature is missing or bad")
	}
}

func TestABounceCountsOnlyIfItMatchesALetterAndIsAFailure(t *testing.T) {
	m := newMatch(t)
	headers, _, _ := strings.Cut(string(m.rawLetter()), "\r\n\r\n")
	rewritten := regexp.MustCompile(`(?im)^Message-Id:.*`).ReplaceAllString(headers, "Message-Id: <new@provider.example>\r")
	for n, c := range []struct {
		action, returned string
		counts           bool
	}{{"failed", "Message-ID: <other@club.example>", false}, {"delayed", headers, false}, {"failed", rewritten, true}} {
		bounce := fmt.Sprintf("From: MAILER-DAEMON@players.example\r\nMessage-ID: <%d@mx.example>\r\nSubject: %s\r\n\r\nAction: %s\r\n\r\n%s\r\n\r\npass\r\n", n, m.turn.Subject, c.action, c.returned)
		mailtest.AppendRaw(t, m.config.IMAP.Account, []byte(bounce), time.Now())
		m.once()
		m.update(func(tx *store.Tx) error {
			player, _, err := tx.PlayerAt(one)
			if player.Bounced.IsZero() == c.counts {
				t.Errorf("after bounce %d the player is %+v", n, player)
			}
			return err
		})
	}
	m.one.ExpectNothing()
}

func TestABounceFromNoAddressStopsThePlayersClock(t *testing.T) {
	for sample, id := range map[string]string{"domainless-bounce": "letter1@club.example", "robot-notice": "letter3@club.example"} {
		t.Run(sample, func(t *testing.T) {
			m := newMatch(t)
			raw, err := os.ReadFile("intake/testdata/" + sample + ".eml")
			clubtest.Must(t, err)
			m.deliver(strings.ReplaceAll(string(raw), id, string(m.turn.ID)), time.Now())
			m.update(func(tx *store.Tx) error {
				game, _, err := tx.Game(1)
				if k := game.Seats[0].Clock; !slices.ContainsFunc(k.Stops, func(s store.Span) bool { return s.To.Sub(s.From) == 7*24*time.Hour }) {
					t.Errorf("the clock is %+v, want a stop of seven days", k)
				}
				return err
			})
		})
	}
}

func TestTheDaysLimitHoldsLettersAndSurvivesARestart(t *testing.T) {
	m := newMatch(t)
	m.config.Limits.SendsPerDay = 4 // One of the two ordinary letters is spent.
	m.movesNothing(m.turn.Reply("status"))
	m.one.Expect("report")
	m.one.Send(m.turn.Reply("pass"))
	m.once()
	m.two.Expect("turn")
	m.one.ExpectNothing()

	m.config.Limits.SendsPerDay = 0
	m.once()
	m.one.Expect("report")
}
