package club_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/internal/club/clubtest"
	"umpire/internal/club/outbox"
	"umpire/store"
	"umpire/templates/letter"
)

func (g fixture) frenchForger() store.Payer {
	return store.Payer{Player: g.frenchPayer().Player, Unproven: true}
}

func TestNobodyCanStopTheirOwnClockWithoutEnd(t *testing.T) {
	for name, stall := range map[string]func(fixture){
		"by forging quota bounces": func(g fixture) {
			g.writeBack(french, "move Nobody to Z9")
			for range 10 {
				g.giveBack(g.Latest[french])
				g.pass(4 * time.Hour)
			}
		},
		"by mail with no key": func(g fixture) {
			g.spend(225, g.frenchForger())
			g.Write(french, "Hello", "pass")
			g.Send()
			g.pass(day)
		},
		"by an address that is put off": func(g fixture) {
			if len(g.Outbox()) == 0 {
				g.writeBack(french, "move Nobody to Z9")
			}
			for _, row := range g.Outbox() {
				_, err := outbox.PutOff(g.Env, row.ID, errors.New("450 later"), false)
				clubtest.Must(g.t, err)
			}
			g.Now = g.Now.Add(3 * time.Hour)
			clubtest.Must(g.t, g.Tick(g.t.Context(), g.Now))
		},
	} {
		t.Run(name, func(t *testing.T) {
			g := startLimited(t)
			for end := g.Now.Add(pastTheBank + 14*day); g.Game(first).Seats[0].TimeOuts == 0; stall(g) {
				if g.Now.After(end) {
					t.Fatal("the clock has not run out")
				}
			}
		})
	}
}

func TestAClockStandsForAShareThatAForgerHasSpent(t *testing.T) {
	g := startLimited(t)
	g.spend(225, g.frenchForger())
	g.Write(french, "Hello", "pass")
	g.expect(g.Send())
	g.pass(day)
	if due, want := g.Reply(french, "status")[0].Game.Due, g.opening[0].Game.Due.Add(day); !due.Equal(want) {
		t.Errorf("the deadline is %v, want %v", due, want)
	}
}

func TestAForgerCannotHoldUpTheKeyThatReplacesOneGivenAway(t *testing.T) {
	g := startLimited(t)
	g.spend(225, g.frenchForger())
	m := g.Mail(french, g.opening[0].Game.Tag, "move Nobody to Z9")
	m.Copied = true
	_, err := g.Receive(m)
	clubtest.Must(t, err)
	g.expect(g.Send(), "one refused 1")
}

func TestWatchersSpendNoneOfTheMoversShare(t *testing.T) {
	g := startLimited(t)
	for n := range 30 {
		g.Write(g.member(n), "Hello", "watch g1")
		g.Answer(g.Send()[0], "ok")
	}
	g.pass(25 * time.Hour)
	g.spend(130, store.Payer{})
	for _, mover := range []store.Address{french, allies, french, allies} {
		g.Reply(mover, "pass")
	}
	g.writeBack(french, "move Nobody to Z9")
	g.expect(g.Send(), "one refused 5")
}

func TestOneMailCannotAskForHundredsOfLetters(t *testing.T) {
	for _, line := range []string{"vacation until tomorrow", "rules skirmish", "my data", "history", "new key", "say hello", "offer draw"} {
		t.Run(line, func(t *testing.T) {
			g := startLimited(t)
			if g.writeBack(french, strings.Repeat(line+"\n", 200)); len(g.Outbox()) > 51 {
				t.Errorf("it led to %d letters", len(g.Outbox()))
			}
		})
	}
}

func TestNewsOfAVacationIsDroppedWhenItIsOver(t *testing.T) {
	g := startLimited(t)
	g.writeBack(french, "vacation until tomorrow")
	g.Now = g.Now.Add(3 * day)
	g.expect(g.Send(), "one noted 1")
}

func TestADisputeThatStopsTheClockWaitsForNoShare(t *testing.T) {
	g := startLimited(t)
	g.Appoint("operator@club.example")
	g.spend(225, g.frenchPayer())
	for n, want := range []bool{true, false} {
		g.writeBack(french, fmt.Sprint("dispute the die ", n))
		if got := slices.ContainsFunc(g.Send(), func(l letter.Letter) bool { return l.Topic == letter.DisputeRaised }); got != want {
			t.Errorf("dispute %d went: %v", n+1, got)
		}
	}
}
