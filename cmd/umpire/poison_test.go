package main

import (
	"bytes"
	"context"
	"errors"
	"net"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/internal/club/clubtest"
	"umpire/internal/testkit/mailtest"
	"umpire/mailer"
)

// No mail is known that kills the judge. So these tests give it a fault: the look-up
// in DNS that a signed mail leads to has a poison, which an environment variable names.
const poisonVariable = "UMPIRE_TEST_POISON"

// The poisons all kill the judge outright, and differ in what they do in a trial.
const (
	deadly   = "deadly"
	hungry   = "hungry"
	harmless = "harmless"
)

// poisonLookups runs in the umpire command's process.
func poisonLookups() {
	poison := os.Getenv(poisonVariable)
	if poison == "" {
		return
	}
	net.DefaultResolver = &net.Resolver{PreferGo: true, Dial: func(context.Context, string, string) (net.Conn, error) {
		if poison == deadly || !slices.Contains(os.Args, "--try") {
			self, _ := os.FindProcess(os.Getpid())
			self.Kill()
			select {}
		}
		for eaten := [][]byte(nil); poison == hungry && len(eaten) < 2000; time.Sleep(time.Millisecond) {
			eaten = append(eaten, make([]byte, 1<<20))
		}
		return nil, errors.New("tests use no DNS")
	}}
}

// poisonedSite has a signed mail in its inbox, and a turn behind that.
func poisonedSite(t *testing.T) *site {
	t.Parallel()
	s := newSite(t)
	s.run("admin", "start", "skirmish", "french="+one, "allies="+two)
	s.run("serve", "--once")
	s.readers[two].Expect("report")
	signer, _ := mailtest.Signer(t, "players.example", "one")
	raw, err := mailer.Mail{From: two, To: judge, ID: "signed@players.example", Date: time.Now(), Subject: "Hello", Text: "new key"}.Compose()
	clubtest.Must(t, err)
	raw, err = signer.Sign(raw)
	clubtest.Must(t, err)
	mailtest.AppendRaw(t, s.dovecot.Account, raw, time.Now())
	s.dovecot.Deliver(s.readers[one].Expect("turn").Reply("move Foy to E5"))
	return s
}

// dieAndStartAgain wants the first start to be killed, and the second to do its work.
func (s *site) dieAndStartAgain(poison string) {
	for start, shouldLive := range []bool{false, true} {
		var log bytes.Buffer
		judge := exec.CommandContext(s.t.Context(), "umpire", "serve", "--once", "--config", s.config)
		judge.Env, judge.Stderr = append(os.Environ(), poisonVariable+"="+poison), &log
		if err := judge.Run(); judge.ProcessState.Exited() != shouldLive || shouldLive && err != nil {
			s.t.Fatalf("start %d ended with %v:\n%s", start+1, err, &log)
		}
	}
}

func expectWords(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(strings.Join(strings.Fields(text), " "), want) {
			t.Errorf("want %q in:\n%s", want, text)
		}
	}
}

func TestAMailThatKillsTheProcessIsSetAsideAndTheTurnBehindItIsPlayed(t *testing.T) {
	for poison, cause := range map[string]string{deadly: "signal: killed", hungry: "over a cap"} {
		t.Run(poison, func(t *testing.T) {
			s := poisonedSite(t)
			s.dieAndStartAgain(poison)
			expectWords(t, s.readers[operator].Expect("alert").Text, "could not handle a mail from "+two, "aside show 1")
			expectWords(t, s.run("admin", "aside", "show", "1"), cause)
			expectWords(t, s.readers[one].Expect("report").Text, "Foy moved")
			expectWords(t, s.readers[two].Expect("refusal").Text, "The fault is mine")
			s.readers[two].Expect("turn")
		})
	}
}

func TestAMailThatWasMerelyInHandAtAKillGoesThrough(t *testing.T) {
	s := poisonedSite(t)
	s.dieAndStartAgain(harmless)
	s.readers[two].Expect("confirm")
	s.readers[two].Expect("turn")
	s.readers[operator].ExpectNothing()
}
