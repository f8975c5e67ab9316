// Package weektest plays a busy week on the default limits, with one member who floods.
package weektest

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/adjudicator/scenario"
	"umpire/internal/club/clubtest"
	"umpire/internal/club/game"
	"umpire/internal/config"
	"umpire/store"
	"umpire/templates/letter"
)

const (
	members               = 60
	flooder store.Address = "flooder@players.example"
	round                 = 30 * time.Minute
)

func member(n int) store.Address {
	return store.Address(fmt.Sprintf("member%d@players.example", n%members))
}

// A reply is a mail that a member is going to write.
type reply struct {
	at   time.Time
	to   letter.Letter
	text string
}

type week struct {
	*clubtest.Judge
	t       *testing.T
	random  *rand.Rand
	replies []reply
	// tags are the flooder's latest, by game. They are read from the outbox, so that waiting is no brake.
	tags  map[store.GameID]string
	seen  store.RowID
	sent  []time.Time
	kinds map[letter.Kind]int
	helps int
	// longestWait is that of any other answer to one of the sixty.
	longestWait time.Duration
}

var playsWeek = flag.Bool("week", false, "play the week, which takes half a minute")

func TestSixtyMembersGetEveryLetterForPlayBesideAFlooder(t *testing.T) {
	if !*playsWeek {
		t.Skip("skipped without -week, which .ci/run gives")
	}
	w := &week{Judge: clubtest.New(t, "week"), t: t, random: rand.New(rand.NewPCG(1, 2)), tags: map[store.GameID]string{}, kinds: map[letter.Kind]int{}}
	w.Limit(config.DefaultLimits.MailsPerSenderPerHour, config.DefaultLimits.SendsPerDay)
	for n := range members {
		w.start(member(n), member(n+1))
	}
	for n := range 10 {
		w.start(member(n), flooder)
	}
	// The games were begun some time ago, and the week starts with its whole allowance.
	w.peek()
	opening := w.Collect()
	w.Now = w.Now.Add(24 * time.Hour)
	w.read(opening)
	w.sent, w.longestWait, w.kinds = nil, 0, map[letter.Kind]int{}
	for n := range 7 * 48 {
		w.Now = w.Now.Add(round)
		if n%8 == 0 {
			w.flood(n / 8)
		}
		if n < members {
			w.Write(member(n), "Hello", "help")
		}
		w.answer()
		clubtest.Must(t, w.Tick(t.Context(), w.Now))
		w.peek()
		w.read(w.Send())
		w.expectNothingOwed()
	}
	w.expectNoTimeLost()
	if w.helps != members || min(w.kinds[letter.KindRefusal], w.kinds[letter.KindReminder], w.kinds[letter.KindResult]) == 0 || w.kinds[letter.KindTurn] < 7*members {
		t.Errorf("the week was not as busy as it should be: %d helps, and %v", w.helps, w.kinds)
	}
	t.Logf("%d letters went, to the sixty %v, whose other answers waited at most %v", len(w.sent), w.kinds, w.longestWait)
}

func (w *week) start(french, allies store.Address) {
	text, _ := scenario.BuiltIn("skirmish")
	_, err := w.Start(text, []game.Entrant{{Side: "french", Address: french}, {Side: "allies", Address: allies}})
	clubtest.Must(w.t, err)
}

// flood is an hour's limit of mail, of each kind that costs letters in turn.
func (w *week) flood(nth int) {
	for n := range config.DefaultLimits.MailsPerSenderPerHour {
		tag := w.tags[store.GameID(members+1+n%10)]
		switch (nth + n/12) % 5 {
		case 0:
			w.Write(flooder, tag, "new key")
			w.peek()
		case 1:
			w.Write(flooder, tag, fmt.Sprint("say line ", n))
		case 2:
			w.Write(flooder, tag, fmt.Sprint("move Nobody to A", n))
		case 3:
			w.Write(flooder, tag, fmt.Sprintf("address add stranger%d-%d@elsewhere.example", nth, n))
		case 4:
			w.Write(flooder, "Hello", "status")
		}
	}
}

func (w *week) peek() {
	for _, row := range w.Outbox() {
		if row.ID > w.seen && row.To == flooder {
			w.noteTag(w.Peek(row))
			w.seen = row.ID
		}
	}
}

func (w *week) noteTag(l letter.Letter) {
	if l.To == string(flooder) && l.Game != nil {
		id, _ := store.ParseGameID(l.Game.ID)
		w.tags[id] = l.Game.Tag
	}
}

// read has members answer most turn letters within a day, one in ten wrongly, and one in twenty only when reminded.
func (w *week) read(letters []letter.Letter) {
	for _, l := range letters {
		w.sent = append(w.sent, w.Now)
		if !strings.HasPrefix(l.To, "member") {
			continue
		}
		if w.kinds[l.Topic.Kind()]++; l.Topic == letter.Help {
			w.helps++
		}
		if l.Topic == letter.News || l.Topic == letter.Help {
			w.longestWait = max(w.longestWait, w.Now.Sub(l.Date))
		}
		next := reply{w.Now.Add(time.Duration(1+w.random.IntN(20)) * time.Hour), l, "pass"}
		switch luck := w.random.IntN(20); {
		case l.Topic == letter.Refused, l.Topic == letter.Reminder:
			next.at = w.Now.Add(time.Hour)
		case l.Topic != letter.Turn, luck == 0:
			continue
		case luck <= 2:
			next.text = "move Nobody to Z9"
		}
		w.replies = append(w.replies, next)
	}
	if n, limit := len(w.sent), config.DefaultLimits.SendsPerDay; n > limit && w.Now.Sub(w.sent[n-limit-1]) < 24*time.Hour {
		w.t.Fatalf("at %v, over %d letters have gone in 24 hours", w.Now, limit)
	}
}

func (w *week) answer() {
	w.replies = slices.DeleteFunc(w.replies, func(r reply) bool {
		if !r.at.After(w.Now) {
			w.Write(store.Address(r.to.To), r.to.Game.Tag, r.text)
		}
		return !r.at.After(w.Now)
	})
}

// expectNothingOwed judges a letter by its kind, and not by the class that the judge gave it.
func (w *week) expectNothingOwed() {
	for _, row := range w.Outbox() {
		if kind := letter.Topic(row.Topic).Kind(); strings.HasPrefix(string(row.To), "member") && kind != letter.KindReport {
			w.t.Fatalf("at %v, a letter of the kind %s to %s has to wait", w.Now, kind, row.To)
		}
	}
}

func (w *week) expectNoTimeLost() {
	for id := range store.GameID(members + 10) {
		for n, seat := range w.Game(id + 1).Seats {
			if isFlooder := id >= members && n == 1; !isFlooder && (seat.Bank != 14*24*time.Hour || seat.TimeOuts > 0) {
				w.t.Errorf("in %s, %s has a bank of %v", id+1, seat.Side, seat.Bank)
			}
		}
	}
}
