// Package mailtest is what tests with real mail servers share.
package mailtest

import (
	"context"
	"os"
	"os/exec"
	"testing"
	"time"

	"umpire/internal/cli/embedded"
	"umpire/internal/club/clubtest"
	"umpire/mailer"
)

// Patience only ends a test that has hung. Nothing is timed against it.
const Patience = 2 * time.Minute

// A Player reads mail by IMAP.
type Player struct {
	t      testing.TB
	reader *embedded.Reader
	unread []mailer.Mail
}

// NewPlayer logs in.
func NewPlayer(t testing.TB, imap, smtp mailer.Account) *Player {
	t.Helper()
	reader, err := embedded.OpenReader(t.Context(), imap, smtp)
	clubtest.Must(t, err)
	t.Cleanup(reader.Close)
	return &Player{t: t, reader: reader}
}

// Next waits for the next letter.
func (p *Player) Next() mailer.Mail {
	p.t.Helper()
	if len(p.unread) == 0 {
		ctx, cancel := context.WithTimeout(p.t.Context(), Patience)
		defer cancel()
		var err error
		p.unread, err = p.reader.Await(ctx)
		clubtest.Must(p.t, err)
	}
	m := p.unread[0]
	p.unread = p.unread[1:]
	return m
}

// Expect waits for the next letter, which must be of a kind.
func (p *Player) Expect(kind string) mailer.Mail {
	p.t.Helper()
	m := p.Next()
	if got := m.Header("X-Umpire-Kind"); got != kind {
		p.t.Fatalf("got a letter of the kind %s, want %s:\n%s", got, kind, m.Text)
	}
	return m
}

// Waiting returns all the letters that have come and not been read.
func (p *Player) Waiting() []mailer.Mail {
	p.t.Helper()
	more, err := p.reader.Fetch(p.t.Context())
	clubtest.Must(p.t, err)
	more, p.unread = append(p.unread, more...), nil
	return more
}

// ExpectNothing fails if a letter is waiting.
func (p *Player) ExpectNothing() {
	p.t.Helper()
	for _, m := range p.Waiting() {
		p.t.Errorf("an unexpected letter came: %s", m.Subject)
	}
}

// Send posts a mail by SMTP.
func (p *Player) Send(m mailer.Mail) {
	p.t.Helper()
	clubtest.Must(p.t, p.reader.Send(p.t.Context(), m))
}

// NeedProgram finds the first of some programs. Without one the test is skipped,
// except under CI=true, where it fails.
func NeedProgram(t testing.TB, debianPackage string, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") == "true" {
		t.Fatalf("%s is not installed, and CI=true requires it", debianPackage)
	}
	t.Skipf("skipped, as %s is not installed", debianPackage)
	return ""
}
