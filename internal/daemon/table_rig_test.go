package daemon_test

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"strings"

	"umpire/adjudicator/scenario"
	"umpire/internal/club/clubtest"
	"umpire/internal/daemon"
	"umpire/internal/daemon/admin"
	"umpire/internal/testkit/mailtest"
	"umpire/mailer"
)

var (
	tableSides   = []string{"Red", "Blue", "Green", "Gold", "Grey"}
	tablePlayers = []string{"one", "two", "three", "four", "five"}
)

// sitDown starts a table of so many seats, and reads each one's first letter.
func (d *dialogue) sitDown(seats int) *dialogue {
	text, err := scenario.Table(scenario.TableSetUp{Title: "Hex Front", Sides: tableSides[:seats]})
	clubtest.Must(d.t, err)
	var players []string
	for n, who := range tablePlayers[:seats] {
		players = append(players, fmt.Sprint(tableSides[n], "=", addresses[who]))
		if d.people[who] == nil {
			d.people[who] = mailtest.NewPlayer(d.t, d.office.IMAP(addresses[who]), d.office.SMTP(addresses[who]))
		}
	}
	request, err := admin.NewStart(text, judge, players...)
	clubtest.Must(d.t, err)
	d.ask(request)
	d.collect()
	d.script("one gets turn: How to play")
	for _, who := range tablePlayers[1:seats] {
		d.script(who + " gets report: How to play")
	}
	return d
}

// write answers a player's last letter.
func (d *dialogue) write(who, text string, files ...mailer.Part) {
	d.t.Helper()
	d.sendWith(d.letters[who].Reply(text), files...)
}

// takeAll reads all of a player's new letters, and gives them.
func (d *dialogue) takeAll(who string) []mailer.Mail {
	mails := d.unread[who]
	if d.unread[who] = nil; len(mails) > 0 {
		d.letters[who] = last(mails)
	}
	return mails
}

func kindOf(m mailer.Mail) string { return m.Header(daemon.KindHeader) }

var (
	handInLetter = regexp.MustCompile(`(?m)^You hold \d+ cards?.*:\n((?:\| .*\n)+)`)
	cardInHand   = regexp.MustCompile(`(?m)^\| (?:\pL+ )?(\d+) (.+)$`)
	rollInLetter = regexp.MustCompile(`(?m)^(?:\|\| )?\w+ rolled \S+(?: as secret \d+)?: [^.]+\.`)
)

type card struct{ number, name string }

// hand is a player's named cards, as their last letter lists them.
func (d *dialogue) hand(who string, size int) (cards []card) {
	d.t.Helper()
	for _, match := range cardInHand.FindAllStringSubmatch(handInLetter.FindString(d.letters[who].Text), -1) {
		cards = append(cards, card{match[1], match[2]})
	}
	if len(cards) != size {
		d.t.Fatalf("%s holds %v, want %d cards:\n%s", who, cards, size, d.letters[who].Text)
	}
	return cards
}

// rollsIn gives the sentences that show dice.
func rollsIn(text string) string { return strings.Join(rollInLetter.FindAllString(text, -1), "\n") }

func sha(f mailer.Part) string { return fmt.Sprintf("%x", sha256.Sum256(f.Data)) }

func deckOf(name string, first int, cards ...string) mailer.Part {
	text := "Number,Name\r\n"
	for n, card := range cards {
		text += fmt.Sprintf("%d,%s\r\n", first+n, card)
	}
	return mailer.Part{Name: name, Type: "application/vnd.ms-excel", Data: []byte(text)}
}

var earlyDeck = deckOf("early.csv", 1, "Forced March", "Night Crossing", "Salt Tax", "False Beacon", "Dry Wells", "Café Rumours", "Sandstorm", "Caravan Guard")
