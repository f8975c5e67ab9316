package club_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/internal/club/clubtest"
	"umpire/internal/club/game"
	"umpire/internal/config"
	"umpire/store"
	"umpire/templates/letter"
)

const day = 24 * time.Hour

// startLimited is start under the default limits.
func startLimited(t *testing.T) fixture {
	g := start(t)
	g.Limit(config.DefaultLimits.MailsPerSenderPerHour, config.DefaultLimits.SendsPerDay)
	return g
}

func (g fixture) writeBack(from store.Address, text string) {
	g.t.Helper()
	g.Write(from, g.Latest[from].Game.Tag, text)
}

// spend counts letters as sent just now.
func (g fixture) spend(n int, payer store.Payer) {
	clubtest.Must(g.t, g.DB.Update(func(tx *store.Tx) (err error) {
		for id := 0; id < n && err == nil; id++ {
			err = tx.PutSending(store.Sending{Row: store.RowID(1e6 + id), At: g.Now, Payer: payer})
		}
		return err
	}))
}

// pass lets time go by with the judge at work, and returns what it then sends.
func (g fixture) pass(d time.Duration) []letter.Letter {
	g.Now = g.Now.Add(d)
	clubtest.Must(g.t, g.Tick(g.t.Context(), g.Now))
	return g.Send()
}

// member registers someone who has no game.
func (g fixture) member(n int) store.Address {
	address := store.Address(fmt.Sprintf("member%d@players.example", n))
	clubtest.Must(g.t, g.DB.Update(func(tx *store.Tx) error { _, err := tx.Register(address); return err }))
	return address
}

func (g fixture) frenchPayer() store.Payer { return store.Payer{Player: g.Game(first).Seats[0].Player} }

func TestSixtyMembersAskForHelpBesideAFlood(t *testing.T) {
	g := startLimited(t)
	g.spend(225, g.frenchPayer())
	for n := range 60 {
		g.Write(g.member(n), "Hello", "help")
	}
	if got := len(g.Send()); got != 60 {
		t.Errorf("%d were answered", got)
	}
}

func TestNewKeysForTenGamesLeaveRoomForOthers(t *testing.T) {
	g := startLimited(t)
	g.Reply(french, "pass")
	for range 9 {
		g.startAnother(game.Entrant{Side: "allies", Address: stranger})
	}
	toFrench := 0
	for range 40 {
		// The player's latest key is known here, whether or not its letter has gone.
		rows := g.Outbox()
		tag := g.Latest[french].Game.Tag
		if len(rows) > 0 {
			tag = g.Peek(rows[len(rows)-1]).Game.Tag
		}
		g.Write(french, tag, "new key")
		toFrench += len(g.Send())
	}
	if waiting := len(g.Outbox()); toFrench > 225 || toFrench < 200 || waiting > 12 {
		t.Errorf("%d letters went and %d wait, want about half of the allowance, and only the latest for each game", toFrench, waiting)
	}
	g.writeBack(allies, "pass")
	g.expect(g.Send(), "one turn 3", "two news 2")
}

func TestOnePersonWritesToEightStrangersADay(t *testing.T) {
	lines := func(command string, from, to int) string {
		var text strings.Builder
		for n := from; n < to; n++ {
			fmt.Fprintf(&text, "%s stranger%d@elsewhere.example\n", command, n)
		}
		return text.String()
	}
	g := startLimited(t)
	expectRefused := func(text string) {
		t.Helper()
		letters := g.Reply(french, text)
		if len(letters) != 1 || letters[0].To != string(french) || letters[0].Answer == nil {
			t.Fatalf("%d letters were sent", len(letters))
		}
		if refusals := letters[0].Answer.Refusals; len(refusals) == 0 || len(refusals) > 21 || !strings.Contains(worded(refusals), "at most 8") {
			t.Errorf("the refusals are %v", refusals)
		}
	}
	expectRefused(lines("address add", 0, 100))
	if got := len(g.Reply(french, lines("address add", 0, 7))); got != 8 {
		t.Errorf("%d letters were sent, want seven and the answer", got)
	}
	g.expect(g.Reply(french, lines("substitute", 7, 8)), "stranger7 confirm-seat", "one noted 1")
	expectRefused(lines("substitute", 8, 9))
	expectRefused(lines("new skirmish against", 9, 10))
	g.Now = g.Now.Add(day)
	g.expect(g.Reply(french, lines("substitute", 8, 9)), "stranger8 confirm-seat", "one noted 1")

	// The day slides: the seven that fill it still count when the first no longer does.
	g.Now = g.Now.Add(day - time.Minute)
	g.Reply(french, lines("address add", 10, 17))
	g.Now = g.Now.Add(time.Minute)
	expectRefused(lines("address add", 17, 19))
}

func TestChatThatWaitsHoldsUpNoRefusalAndIsNeverLost(t *testing.T) {
	g := startLimited(t)
	g.Reply(french, "pass")
	g.spend(225, g.frenchPayer())
	var said []string
	for n := range 150 {
		said, g.Now = append(said, fmt.Sprint("line ", n)), g.Now.Add(2*time.Minute)
		g.writeBack(french, "say "+said[n])
		g.expect(g.Send())
	}
	g.writeBack(allies, "move Nobody to Z9")
	g.expect(g.Send(), "two refused 1")
	letters := g.expect(g.pass(day), "one noted 2", "two chat 1", "two chat 1")
	if got := slices.Concat(letters[1].Chat, letters[2].Chat); !slices.Equal(got, said) {
		t.Errorf("the chat is %q", got)
	}
}

func TestAClockStandsWhileALetterForPlayIsUnsent(t *testing.T) {
	for name, owe := range map[string]func(fixture){
		"refusal":    func(g fixture) { g.writeBack(french, "move Nobody to Z9") },
		"confirm":    func(g fixture) { g.writeBack(french, "resign") },
		"no key":     func(g fixture) { g.Write(french, "Hello", "pass") },
		"of no game": func(g fixture) { g.Write(french, "Hello", "vacation until tomorrow") },
		"reminder": func(g fixture) {
			g.Now = g.Now.Add(4 * day)
			clubtest.Must(g.t, g.Tick(g.t.Context(), g.Now))
		},
	} {
		t.Run(name, func(t *testing.T) {
			g := startLimited(t)
			owe(g)
			g.Now = g.Now.Add(pastTheBank)
			clubtest.Must(t, g.Tick(t.Context(), g.Now))
			g.Send()
			due := g.expect(g.Reply(french, "status"), "one status 1")[0].Game.Due
			// A request lapses unsent, and its clock has stood all the same.
			if want := g.opening[0].Game.Due.Add(pastTheBank); !due.Equal(want) {
				t.Errorf("the deadline is %v, want %v", due, want)
			}
		})
	}
}

func TestAClockRunsWhileALetterWaitsForItsReadersOwnShare(t *testing.T) {
	g := startLimited(t)
	g.spend(225, g.frenchPayer())
	g.writeBack(french, "move Nobody to Z9")
	g.expect(g.Send())
	if due := g.expect(g.pass(day), "one refused 1")[0].Game.Due; !g.Reply(french, "status")[0].Game.Due.Equal(due) {
		t.Error("the deadline has moved")
	}
}

func TestForgedMailSpendsNoneOfAPlayersShare(t *testing.T) {
	g := startLimited(t)
	g.spend(225, store.Payer{Player: g.frenchPayer().Player, Unproven: true})
	g.Write(french, "Hello", "help")
	g.writeBack(french, "move Nobody to Z9")
	g.expect(g.Send(), "one refused 1")
}

func TestMailThatLayUnreadStopsAClockOnlyAFewTimes(t *testing.T) {
	g := startLimited(t)
	for range 6 {
		m := g.Mail(french, g.Latest[french].Game.Tag, "move Nobody to Z9")
		m.Arrived, g.Now = g.Now.Add(time.Hour), g.Now.Add(7*time.Hour)
		g.Deliver(m)
	}
	if due, want := g.Reply(french, "status")[0].Game.Due, g.opening[0].Game.Due.Add(4*6*time.Hour); !due.Equal(want) {
		t.Errorf("the deadline is %v, want %v", due, want)
	}
}

func TestLettersThatHaveBecomePointlessAreDropped(t *testing.T) {
	g := startLimited(t)
	g.Now = g.Now.Add(4 * day)
	clubtest.Must(t, g.Tick(t.Context(), g.Now))
	g.writeBack(french, "pass")
	g.expect(g.Send(), "two turn 1", "one news 2")

	g.writeBack(french, "address add new@players.example")
	g.Now = g.Now.Add(8 * day)
	if letters := g.Send(); len(letters) != 1 || letters[0].To != string(french) || len(g.Outbox()) > 0 {
		t.Errorf("a request that has lapsed was sent or kept: %v", g.Outbox())
	}
}
