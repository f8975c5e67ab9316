package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"umpire/internal/testkit/mailtest"
)

var killsWanted = flag.Int("kills", 36, "how often to kill the daemon")

func TestSIGKILLLosesNothing(t *testing.T) {
	t.Parallel()
	mailtest.NeedProgram(t, "dovecot-imapd", "dovecot", "/usr/sbin/dovecot") // A round that skipped would be tried for ever.
	var kills, games, turns, letters, repeats int
	for round := 0; kills < *killsWanted && !t.Failed(); round++ {
		t.Run(fmt.Sprint(round), func(t *testing.T) {
			scenarios := []string{"skirmish", "skirmish", "skirmish", "crossroads"}
			if *killsWanted > 100 {
				scenarios = append(scenarios, append(scenarios, scenarios...)...)
			}
			l := newRehearsal(t, scenarios...)
			d := l.serve()
			for kills < *killsWanted {
				// A random wait after a random amount of work, so that a slow machine is
				// not always killed while it starts. With no work, it is.
				lines, began := rand.IntN(8), time.Now()
				l.playUntil(d, func() bool { return strings.Count(d.log(), "level=") >= lines || time.Since(began) > 5*time.Second })
				if !l.play() {
					break
				}
				time.Sleep(rand.N(time.Millisecond << rand.IntN(7)))
				d.kill()
				kills, d = kills+1, l.serve()
			}
			l.playUntil(d, never)
			d.kill()
			l.run("serve", "--once")
			l.play()
			l.expectSameGames()
			l.expectEachLetterOnce()
			games, turns, letters, repeats = games+len(l.games), turns+len(l.script), letters+len(l.owed), repeats+l.repeats
		})
	}
	t.Logf("%d kills in %d games of %d turns: %d letters delivered, and %d repeated", kills, games, turns, letters, repeats)
}

func TestSIGTERMRepeatsNoLetter(t *testing.T) {
	t.Parallel()
	l := newRehearsal(t, "skirmish")
	var log string
	for l.play() {
		d := l.serve()
		l.playUntil(d, func() bool { return strings.Count(d.log(), "letter sent") > 2 })
		d.stop()
		log += d.log()
	}
	if l.expectEachLetterOnce(); l.repeats > 0 {
		t.Errorf("%d letters came twice", l.repeats)
	}
	secrets := []string{l.dovecot.Password, "move "}
	for tag := range l.answered {
		secrets = append(secrets, tag[strings.LastIndex(tag, " ")+1:len(tag)-1])
	}
	for _, secret := range secrets {
		if !strings.Contains(log, "mail read") || strings.Contains(log, secret) {
			t.Fatalf("the log is empty or holds the secret %s:\n%s", secret, log)
		}
	}
}

func TestABackupTakenUnderLoadRestoresAndItsGamesEnd(t *testing.T) {
	t.Parallel()
	l, backup := newRehearsal(t, "skirmish", "skirmish", "skirmish"), filepath.Join(t.TempDir(), "backup.db")
	d := l.serve()
	l.playUntil(d, func() bool { return len(l.got) >= 12 })
	l.run("backup", backup)
	l.playUntil(d, func() bool { return len(l.got) >= 30 })
	d.kill()

	l.play()
	l.run("restore", backup)
	d = l.serve()
	l.playUntil(d, func() bool { return strings.Contains(d.log(), "the mailbox is read") })
	if strings.Contains(d.log(), "letter sent") {
		t.Errorf("a held judge sent a letter:\n%s", d.log())
	}
	l.passing = true
	if out := l.run("admin", "resume"); !strings.Contains(out, "Games that go on: 3") || !strings.Contains(out, "unmatched") {
		t.Error(out)
	}
	l.playUntil(d, never)
	d.stop()
	l.expectSameGamesUpToRestore()
}
