package main

import (
	"strings"
	"testing"
	"time"

	"umpire/internal/testkit/mailtest"
	"umpire/mailer"
)

func TestAGameAgainstDovecotWithARestart(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	players, dovecot, d := []*mailtest.Player{s.readers[one], s.readers[two]}, s.dovecot, s.serve()
	if id := s.run("admin", "start", "skirmish", "french="+one, "allies="+two); !strings.HasPrefix(id, "g1\n") {
		t.Fatalf("admin start gave %q", id)
	}
	turn := players[0].Expect("turn")
	players[1].Expect("report")
	script := []string{
		"defend all none\nmove Foy to E4\nmove Milhaud to F5", "defend all none\nmove Picton to E3",
		"move Milhaud to G4", "move Vivian to G3\nattack G4 with Vivian",
		"move Quiot to C4\nattack C3 with Quiot", "attack E4 with Picton",
		"move Pire to B3", "pass", "pass", "pass", "pass", "pass",
	}
	var told [2]mailer.Mail
	for n, text := range script {
		reply := turn.Reply(text)
		if n == len(script)/2 {
			d.stop()
			// These orders come while the judge is down, and come twice.
			dovecot.Deliver(reply)
			d = s.serve()
		}
		dovecot.Deliver(reply)
		told = [2]mailer.Mail{players[n%2].Next(), players[1-n%2].Next()}
		want := "report, turn"
		if n == len(script)-1 {
			want = "result, result"
		}
		if got := told[0].Header("X-Umpire-Kind") + ", " + told[1].Header("X-Umpire-Kind"); got != want {
			t.Fatalf("%q was answered with %s, want %s:\n%s", text, got, want, told[0].Text)
		}
		turn = told[1]
	}
	d.stop()

	// The French hold Southwick and took the Mill. Every attack was held, and nobody fell.
	if !strings.Contains(told[0].Text, "Allies won on points: French 6, Allies 7.") {
		t.Errorf("the result letter says:\n%s", told[0].Text)
	}
	players[0].ExpectNothing()
	players[1].ExpectNothing()
}

func TestAReplyInTheFolderThatDovecotMarksAsJunkIsPlayed(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.run("admin", "start", "skirmish", "french="+one, "allies="+two)
	s.run("serve", "--once")
	mailtest.File(t, s.dovecot.Account, mailtest.Quarantine, s.readers[one].Expect("turn").Reply("move Foy to E5"), time.Now())
	s.run("serve", "--once")
	expectWords(t, s.readers[one].Expect("report").Text, "Foy moved")
}
