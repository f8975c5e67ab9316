package main

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"time"

	"umpire/internal/testkit/mailtest"
)

var entryInLetter = regexp.MustCompile(`Entry (\d+): .*\n=+\nRed rolled 3d1000: (.*)\.\n\| mail (\d+)`)

// The judge is killed just after it has read each mail, while it sends the letters.
func TestSIGKILLNeverChangesATablesRoll(t *testing.T) {
	t.Parallel()
	const mails = 8
	s := newSite(t)
	s.run("admin", "start", "table", "--title", "Hex Front", "red="+one, "blue="+two)
	s.run("serve", "--once")
	opening := s.readers[one].Expect("turn")
	for n := 1; n <= mails; n++ {
		s.dovecot.Deliver(opening.Reply(fmt.Sprint("roll 3d1000 mail ", n)))
		d := s.serve()
		for began := time.Now(); !strings.Contains(d.log(), "mail read"); d.awaitNews() {
			if time.Since(began) > mailtest.Patience {
				t.Fatal(d.log())
			}
		}
		time.Sleep(rand.N(time.Millisecond << rand.IntN(5)))
		d.kill()
	}
	s.dovecot.Deliver(opening.Reply("history"))
	s.run("serve", "--once")

	rolls := map[string]string{}
	for _, reader := range []string{one, two} {
		told := map[string]bool{}
		for _, m := range s.readers[reader].Waiting() {
			for _, match := range entryInLetter.FindAllStringSubmatch(m.Text, -1) {
				entry, dice, mail := match[1], match[2], match[3]
				if first, again := rolls[mail]; again && first != dice || entry != mail {
					t.Errorf("mail %s is entry %s, and has rolled both %s and %s", mail, entry, first, dice)
				}
				rolls[mail], told[mail] = dice, true
			}
		}
		if len(told) != mails {
			t.Errorf("%s was told of %d rolls of %d", reader, len(told), mails)
		}
	}
}
