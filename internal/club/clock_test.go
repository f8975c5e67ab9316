package club_test

import (
	"fmt"
	"testing"
	"time"

	"pgregory.net/rapid"

	"umpire/adjudicator/scenario"
	"umpire/internal/club"
	"umpire/internal/club/clubtest"
	"umpire/internal/club/game"
	"umpire/internal/club/referee"
	"umpire/internal/club/session"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// A timekeeper counts a game's time hour by hour, sharing no arithmetic with the club.
type timekeeper struct {
	*clubtest.Judge
	t       *rapid.T
	players [2]store.Address
	zones   [2]*time.Location
	days    int

	toAct int
	// left is the hours of the turn. Below 0, they come out of the bank.
	left     int
	bank     [2]int
	away     [2]time.Time
	frozen   bool
	promised time.Time
	over     bool
}

const noOutage = 10_000 * time.Hour

func TestNoDeadlineIsEarlyOrInflated(t *testing.T) {
	t.Parallel()
	text, _ := scenario.BuiltIn("skirmish")
	rapid.Check(t, func(r *rapid.T) {
		k := &timekeeper{Judge: clubtest.New(t, "clocks"), t: r, players: [2]store.Address{french, allies}, days: rapid.IntRange(1, 4).Draw(r, "days")}
		defer k.Discard()
		// Within a fortnight of the changes of daylight saving time.
		k.Now = rapid.SampledFrom([]time.Time{time.Date(2027, 3, 7, 0, 0, 0, 0, time.UTC), time.Date(2027, 10, 20, 0, 0, 0, 0, time.UTC)}).Draw(r, "season").
			Add(time.Duration(rapid.IntRange(0, 500).Draw(r, "hour")) * time.Hour)
		bank := rapid.IntRange(0, 3).Draw(r, "bank")
		k.bank = [2]int{24 * bank, 24 * bank}
		clubtest.Must(t, k.DB.Update(func(tx *store.Tx) (err error) {
			for n, address := range k.players {
				name := rapid.SampledFrom([]string{"Europe/Brussels", "America/New_York", "Australia/Sydney", "UTC"}).Draw(r, "zone")
				if k.zones[n], err = time.LoadLocation(name); err == nil {
					_, err = tx.AddPlayer(store.Player{Address: address, Zone: name})
				}
			}
			return err
		}))
		clubtest.Must(t, k.Attend(club.Rhythm{LongestGap: noOutage}, true))
		_, err := k.StartOn(store.Terms{Pace: store.Pace{Days: k.days, BankDays: bank}}, text, []game.Entrant{{Side: "french", Address: french}, {Side: "allies", Address: allies}})
		clubtest.Must(t, err)
		k.ask(0)
		k.read(k.Collect())
		actions := []func(){k.wait, k.wait, k.wait, k.move, k.outage, k.vacation, k.extend, k.freeze, k.status}
		for n := 0; n < 14 && !k.over; n++ {
			actions[rapid.IntRange(0, len(actions)-1).Draw(r, "action")]()
		}
	})
}

// ask counts the hours until the player's calendar has turned over once more than the days allowed.
func (k *timekeeper) ask(seat int) {
	k.toAct, k.left, k.promised = seat, 0, time.Time{}
	for at, midnights := k.Now, 0; midnights <= k.days; k.left++ {
		if at = at.Add(time.Hour); at.In(k.zones[seat]).Hour() == 0 {
			midnights++
		}
	}
}

func (k *timekeeper) handOver() {
	k.bank[k.toAct] += min(0, k.left)
	k.ask(1 - k.toAct)
}

// read notes each printed deadline, and reports whether time ran out.
func (k *timekeeper) read(letters []letter.Letter) (timedOut bool) {
	for _, l := range letters {
		k.over = k.over || l.Topic == letter.Result
		for _, note := range l.Notes {
			timedOut = timedOut || note.Topic == letter.TimedOut
		}
		if l.Game != nil && l.To == string(k.players[k.toAct]) && l.Game.Due.After(k.promised) {
			k.promised = l.Game.Due
		}
	}
	for n, seat := range k.Game(first).Seats {
		if !k.over && seat.Bank != time.Duration(k.bank[n])*time.Hour {
			k.t.Fatalf("seat %d has a bank of %v, want %d hours", n, seat.Bank, k.bank[n])
		}
	}
	return timedOut || k.over
}

func (k *timekeeper) tick(longestGap time.Duration) []letter.Letter {
	if err := k.Attend(club.Rhythm{LongestGap: longestGap}, true); err != nil {
		k.t.Fatal(err)
	}
	if err := k.Tick(k.t.Context(), k.Now); err != nil {
		k.t.Fatal(err)
	}
	return k.Collect()
}

// wait has the judge look in the last hour before the deadline, and at it.
func (k *timekeeper) wait() {
	for hours := rapid.IntRange(1, 150).Draw(k.t, "hours"); hours > 0 && !k.over; hours-- {
		if !k.frozen && !k.Now.Before(k.away[k.toAct]) {
			k.left--
		}
		k.Now = k.Now.Add(time.Hour)
		remaining := k.left + k.bank[k.toAct]
		if remaining == 0 {
			if !k.promised.Before(k.Now) {
				k.t.Fatalf("time ran out at %v, and a letter said %v", k.Now, k.promised)
			}
			k.handOver()
		}
		if (remaining <= 1 || hours == 1) && k.read(k.tick(noOutage)) != (remaining == 0) {
			k.t.Fatalf("at %v, with %d hours left, the judge disagrees on whether time has run out", k.Now, remaining)
		}
	}
}

func (k *timekeeper) outage() {
	k.Now = k.Now.Add(time.Duration(rapid.IntRange(1, 200).Draw(k.t, "hours")) * time.Hour)
	if k.read(k.tick(time.Minute)) {
		k.t.Fatal("time ran out in an outage")
	}
}

// move may leave the next turn letter waiting to be sent.
func (k *timekeeper) move() {
	mover := k.players[k.toAct]
	if _, err := k.Receive(k.Mail(mover, k.Latest[mover].Game.Tag, "pass")); err != nil {
		k.t.Fatal(err)
	}
	k.handOver()
	k.Now = k.Now.Add(time.Duration(rapid.SampledFrom([]int{0, 0, 5, 130}).Draw(k.t, "unsent")) * time.Hour)
	k.read(k.tick(noOutage))
}

func (k *timekeeper) vacation() {
	seat := rapid.IntRange(0, 1).Draw(k.t, "seat")
	text, end := "vacation off", k.Now
	if !k.Now.Before(k.away[seat]) {
		year, month, day := k.Now.In(k.zones[seat]).Date()
		end = time.Date(year, month, day+rapid.IntRange(1, 6).Draw(k.t, "days"), 0, 0, 0, 0, k.zones[seat])
		text = "vacation until " + end.Add(-time.Hour).Format("2 Jan 2006")
	}
	letters := k.Reply(k.players[seat], text)
	if text == "vacation off" && seat == k.toAct {
		k.promised = time.Time{} // The answer must bring the new deadline.
		if k.read(letters); k.promised.IsZero() {
			k.t.Fatal("a deadline has moved, and its player was not told")
		}
	}
	if k.read(letters); k.Latest[k.players[seat]].Topic != letter.Refused {
		k.away[seat] = end
	}
}

func (k *timekeeper) rule(text string) {
	if err := k.Update(func(tx *session.Tx) error { return referee.Rule(tx, orders.Read(text).Set[0].Order) }); err != nil {
		k.t.Fatal(err)
	}
	k.read(k.Collect())
}

func (k *timekeeper) extend() {
	days := rapid.IntRange(1, 3).Draw(k.t, "days")
	// They are the days of the player's calendar, counted back from the deadline that is then printed.
	k.left += 24 * days
	due, hours := k.Now, k.left
	if hours <= 0 {
		hours += k.bank[k.toAct]
	}
	if k.away[k.toAct].After(due) && hours > 0 {
		due = k.away[k.toAct]
	}
	due = due.Add(time.Duration(hours)*time.Hour - time.Minute).In(k.zones[k.toAct])
	switch was := due.Add(-time.Duration(days) * 24 * time.Hour); {
	case was.IsDST() && !due.IsDST():
		k.left++
	case !was.IsDST() && due.IsDST():
		k.left--
	}
	k.rule(fmt.Sprint("extend g1 ", days))
}

func (k *timekeeper) freeze() {
	k.frozen = !k.frozen
	k.rule(map[bool]string{true: "freeze g1", false: "unfreeze g1"}[k.frozen])
}

func (k *timekeeper) status() { k.read(k.Reply(k.players[k.toAct], "status")) }

func (g fixture) tick(longestGap time.Duration) []letter.Letter {
	clubtest.Must(g.t, g.Attend(club.Rhythm{LongestGap: longestGap}, true))
	clubtest.Must(g.t, g.Tick(g.t.Context(), g.Now))
	return g.Collect()
}

const pastTheBank = 20 * 24 * time.Hour

func TestTheServersArrivalTimeDecidesWhatIsLate(t *testing.T) {
	g := start(t)
	inTime := g.Mail(french, g.opening[0].Game.Tag, "pass")
	inTime.Arrived, g.Now = g.Now.Add(time.Hour), g.Now.Add(pastTheBank)
	g.unchanged(func() { g.expect(g.Reply(french, "pass"), "one late 1") })
	g.expect(g.Deliver(inTime), "one news 2", "two turn 1")
	if bank := g.Game(first).Seats[0].Bank; bank != 14*24*time.Hour {
		t.Errorf("the bank is %v", bank)
	}
}

func TestADeadlineWaitsForAPassThatBeganAfterIt(t *testing.T) {
	g := start(t)
	began := g.Now
	g.Now = g.Now.Add(pastTheBank)
	clubtest.Must(t, g.Tick(t.Context(), began))
	g.expect(g.Collect())
	g.expect(g.tick(noOutage), "one news 2", "two turn 1")
}

func TestAClockThatJumpsAheadAndBackMovesNoDeadline(t *testing.T) {
	g := start(t)
	g.expect(g.tick(time.Hour))
	for _, jump := range []time.Duration{365 * 24 * time.Hour, -365 * 24 * time.Hour} {
		g.Now = g.Now.Add(jump)
		g.expect(g.tick(time.Hour))
	}
	g.Now = g.opening[0].Game.Due.Add(time.Minute)
	g.expect(g.tick(noOutage), "one bank-started 1")
}

func TestATimedOutDefenceIsAuto(t *testing.T) {
	g := start(t)
	g.Reply(allies, "defend Baring ask")
	g.expect(g.Reply(french, "move Quiot to C4\nattack C3 with Quiot"), "one news 2", "two turn 1")
	twin := g.Fork()
	twin.Reply(allies, "defend Baring auto")
	g.Now = g.Now.Add(pastTheBank)
	g.expect(g.tick(noOutage), "two turn 3", "one news 2")
	if got, want := string(g.Game(first).Position), string(twin.Game(first).Position); got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
}

func TestAMailThatWasSetAsideStopsItsSendersClock(t *testing.T) {
	g := start(t)
	_, err := g.SetAside(g.Mail(french, g.opening[0].Game.Tag, "pass"), store.Fault, fmt.Errorf("a bug"))
	clubtest.Must(t, err)
	g.expect(g.Collect(), "one set-aside")
	g.Now = g.Now.Add(pastTheBank)
	g.expect(g.tick(noOutage))
}
