package daemon_test

import (
	"crypto/x509"
	"errors"
	"strings"
	"testing"
	"time"

	"umpire/internal/daemon"
	"umpire/internal/testkit/mailtest"
	"umpire/mailer"
	"umpire/store"
)

// Polling is left at an hour, so that only IDLE can bring the answer.
func TestATurnOverEachKindOfSecurity(t *testing.T) {
	for _, security := range []mailer.Security{mailer.None, mailer.TLS, mailer.StartTLS} {
		t.Run(string(security), func(t *testing.T) {
			r := newRig(t, security)
			r.config.Poll = time.Hour
			r.run()
			r.start(one, "computer")
			r.one.Send(r.one.Expect("turn").Reply("move Foy to E5"))
			r.one.Expect("report")
			if turn := r.one.Expect("turn"); turn.Header(daemon.StepHeader) != "3" || turn.Header(daemon.GameHeader) != "g1" {
				t.Errorf("the headers are %v", turn.Headers)
			}
		})
	}
}

func TestPollingWithoutIdle(t *testing.T) {
	r := newRig(t, mailer.None)
	r.config.Idle, r.config.Poll = false, 20*time.Millisecond
	r.start(one, two)
	r.run()
	r.one.Send(r.one.Expect("turn").Reply("pass"))
	r.two.Expect("report")
	r.two.Expect("turn")
}

func TestAnUntrustedCertificateIsRefusedAndNoLetterLost(t *testing.T) {
	for _, security := range []mailer.Security{mailer.TLS, mailer.StartTLS} {
		t.Run(string(security), func(t *testing.T) {
			r := newRig(t, security)
			r.start(one, two)
			trusting := r.config
			r.config.IMAP.Roots, r.config.SMTP.Roots = x509.NewCertPool(), x509.NewCertPool()
			if err := r.tryOnce(); err == nil || strings.Count(err.Error(), "certificate signed by unknown authority") != 2 {
				t.Errorf("got %v, want both servers refused", err)
			}
			r.config = trusting
			r.once()
			r.one.Expect("turn")
		})
	}
}

func TestOnceDoesAllThatIsDue(t *testing.T) {
	r := newRig(t, mailer.None)
	if r.start(one, "computer") {
		t.Error("a daemon was found")
	}
	r.once()
	reply := r.one.Expect("turn").Reply("Orders attached.")
	reply.Attached = []mailer.Part{{Name: "turn 1.ord", Type: "application/octet-stream", Data: []byte("move Foy to E5\r\n")}}
	r.one.Send(reply)
	r.one.Send(reply)
	r.once()
	if report := r.one.Expect("report"); !strings.Contains(report.Text, "Foy moved from E6 to E5") {
		t.Error(report.Text)
	}
	r.one.Expect("turn")
	r.once()
	r.one.ExpectNothing()
}

func TestBadMailGetsAClearAnswer(t *testing.T) {
	r := newRig(t, mailer.None)
	r.start(one, two)
	r.run()
	turn, waiting := r.one.Expect("turn"), r.two.Expect("report")
	empty, huge := turn.Reply(""), turn.Reply("pass")
	empty.Text = ""
	huge.Attached = []mailer.Part{{Name: "film.mp4", Type: "video/mp4", Data: make([]byte, mailer.MaxMailBytes*3/4)}}
	for _, c := range []struct {
		from *mailtest.Player
		mail mailer.Mail
		want string
	}{
		{r.one, turn.Reply("move Foy to E1\nmove Pire to A6"), "Line 2: | move Pire to A6 A6 is a pond, which nothing may enter. Choose a square beside it. (WA8)"},
		{r.one, turn.Reply("move Quoit to C5"), `You have no unit called "quoit". Did you mean Quiot?`},
		{r.two, waiting.Reply("move Picton to E3"), "It is not your turn"},
		{r.one, empty, "No orders found"},
		{r.one, huge, "over 25 MB"},
	} {
		c.from.Send(c.mail)
		if text := strings.Join(strings.Fields(c.from.Expect("refusal").Text), " "); !strings.Contains(text, c.want) {
			t.Errorf("want %q in:\n%s", c.want, text)
		}
	}
	robot := turn.Reply("pass")
	robot.Automatic = true
	r.one.Send(robot)
	r.one.Send(turn.Reply("move Foy to E5"))
	if report := r.one.Expect("report"); !strings.Contains(report.Text, "Foy moved from E6 to E5") {
		t.Error(report.Text)
	}
}

func TestADeadAddressHoldsUpNobody(t *testing.T) {
	r := newRig(t, mailer.None)
	r.start("gone@players.example", two)
	r.once()
	r.two.Expect("report")
	r.update(func(tx *store.Tx) error {
		rows, err := tx.Outbox()
		if len(rows) != 1 || rows[0].Failures != 1 || !strings.Contains(rows[0].LastError, "no such mailbox") {
			t.Errorf("the outbox holds %+v", rows)
		}
		return err
	})
}

func TestOldMailAndANewUIDValidity(t *testing.T) {
	r := newRig(t, mailer.None)
	r.start(one, two)
	r.once()
	turn := r.one.Expect("turn")
	mailtest.Append(t, r.config.IMAP.Account, turn.Reply("pass"), time.Now().Add(-25*time.Hour))
	r.one.Send(turn.Reply("status"))
	r.once()
	r.one.Expect("report")

	// As after a move to another server: the stored UID is past all that is there.
	r.update(func(tx *store.Tx) error {
		cursor, err := tx.Cursor()
		cursor.Validity, cursor.UID = cursor.Validity+1, 1000
		return errors.Join(err, tx.PutCursor(cursor))
	})
	r.one.Send(turn.Reply("move Foy to E5"))
	r.once()
	if report := r.one.Expect("report"); !strings.Contains(report.Text, "Foy moved") {
		t.Error(report.Text)
	}
	r.one.ExpectNothing()
}
