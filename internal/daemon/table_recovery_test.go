package daemon_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"umpire/internal/club/clubtest"
	"umpire/internal/daemon/admin"
	"umpire/mailer"
	"umpire/store"
)

// Each pass is a judge that starts anew from its database, as one does after a kill.
func TestAStopBetweenARollAndItsLettersNeverChangesTheRoll(t *testing.T) {
	d := newDialogue(t).sitDown(2)
	line := relay(t, &d.config.SMTP.Account)
	for name, fault := range map[string]Fault{
		"before any letter":             {At: "^MAIL"},
		"before a letter is taken":      {At: `^\.$`},
		"after a letter has been taken": {At: `^\.$`, Passed: true},
	} {
		met, m := line.Met(), d.letters["one"].Reply("roll 10d1000 "+name)
		line.Inject(fault, 100)
		d.deliver(m)
		_ = d.tryOnce() // Some faults fail the pass, and others only the letter.
		if line.Met() == met {
			t.Fatalf("%s: the judge was not stopped", name)
		}
		line.Inject(Fault{}, 0)
		var owed []store.Row
		d.update(func(tx *store.Tx) (err error) {
			owed, err = tx.Outbox()
			return err
		})
		if len(owed) != 2 {
			t.Fatalf("%s: %d letters are owed", name, len(owed))
		}
		stopped := d.open()
		raw, err := stopped.Compose(owed[0].ID)
		clubtest.Must(t, err)
		clubtest.Must(t, stopped.Close())
		frozen, err := mailer.Open(raw)
		clubtest.Must(t, err)

		d.clock.add(time.Hour)
		d.deliver(m) // Its writer has had no answer, and sends it again.
		d.collect()
		for _, who := range []string{"one", "two"} {
			mails := d.takeAll(who)
			if len(mails) == 0 {
				t.Fatalf("%s: %s is not told", name, who)
			}
			for _, got := range mails {
				if rolls := rollsIn(got.Text); rolls == "" || rolls != rollsIn(frozen.Text) {
					t.Errorf("%s: the roll was %q, and %s is told:\n%s", name, rollsIn(frozen.Text), who, got.Text)
				}
			}
		}
	}
	d.script("two replies: history\ntwo gets report: Entry 3 | !Entry 4")
	if rolls := rollsIn(d.letters["two"].Text); strings.Count(rolls, "rolled") != 3 {
		t.Errorf("three mails have rolled:\n%s", rolls)
	}
	d.expectIn(d.ask(admin.Check{}), "sound")
}

// journalOf is all that a player may know of the table, up to who is awaited.
func (m *mishap) journalOf(who string) string {
	m.t.Helper()
	m.do(who + " replies: history")
	_, journal, _ := strings.Cut(m.letters[who].Text, "\nEntry 1:")
	journal, _, found := strings.Cut(journal, "\nThe table\n")
	if !found {
		m.t.Fatalf("%s has no journal:\n%s", who, m.letters[who].Text)
	}
	return noteOfRestore.ReplaceAllString(journal, "")
}

var noteOfRestore = regexp.MustCompile(`\n\n?The judge was restored from a backup\.[^.]*\.`)

func TestARestoredTableReadsItsMailAgainAndGivesTheSameDice(t *testing.T) {
	eitherWay(t, func(m *mishap) {
		write := func(who, text string, files ...mailer.Part) {
			m.write(who, text, files...)
			m.takeLetters()
		}
		confirm := func(who string) {
			m.t.Helper()
			if kindOf(m.letters[who]) != "confirm" {
				m.t.Fatalf("the mail is not held:\n%s", m.letters[who].Text)
			}
			write(who, "ok")
		}
		m.sitDown(2)
		write("one", "roll 5d1000 before the backup")
		m.restore = m.backUp()
		write("one", "deck early cards attached\ndraw 3 cards\nroll 5d1000 the crossing", earlyDeck)
		write("two", "draw 2 cards\nroll secret 5d1000 the wells\nseal: A reserve waits at the ford")
		// The first is held for a line of the judge's letter, and the second for a command in its signature.
		write("two", "roll 5d1000 the guns\nWhat a turn!\n\n"+rollsIn(m.letters["two"].Text))
		confirm("two")
		write("one", "roll 5d1000 the charge\n-- \ndone")
		confirm("one")
		write("one", "roll 5d1000 never sent\npreview")
		write("one", "say to Blue: A truce?")
		write("one", "roll 5d1000 the pursuit\ndone", gameLog)
		red, blue := m.journalOf("one"), m.journalOf("two")
		if strings.Count(rollsIn(red), "rolled") != 5 || strings.Count(rollsIn(blue), "rolled") != 6 {
			m.t.Fatalf("the journals are:\n%s\nand\n%s", red, blue)
		}

		m.goBack()
		for who, before := range map[string]string{"one": red, "two": blue} {
			if after := m.journalOf(who); after != before {
				m.t.Errorf("the journal of %s was:\n%s\nand is:\n%s\nafter:\n%s", who, before, after, m.told[who])
			}
		}
		if strings.Contains(m.told["one"], "reserve") || strings.Contains(m.told["one"], "as secret 1:") {
			m.t.Errorf("a secret is out:\n%s", m.told["one"])
		}
		write("two", "resend")
		m.expectFiles("two", gameLog)
	})
}
