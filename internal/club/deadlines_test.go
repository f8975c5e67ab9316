package club_test

import (
	"fmt"
	"testing"
	"time"

	"umpire/internal/club"
	"umpire/internal/club/clubtest"
	"umpire/internal/club/referee"
	"umpire/internal/club/session"
	"umpire/orders"
	"umpire/templates/letter"
)

func (g fixture) rule(text string) []letter.Letter {
	g.t.Helper()
	clubtest.Must(g.t, g.Update(func(tx *session.Tx) error { return referee.Rule(tx, orders.Read(text).Set[0].Order) }))
	return g.Collect()
}

func TestAnExtensionKeepsTheTimeOfDayWhenTheClocksChange(t *testing.T) {
	for _, day := range []time.Time{time.Date(2026, 10, 19, 12, 0, 0, 0, time.UTC), time.Date(2027, 3, 22, 12, 0, 0, 0, time.UTC)} {
		t.Run(day.Month().String(), func(t *testing.T) {
			g := start(t)
			g.Reply(allies, "zone Europe/Brussels")
			m := g.Mail(french, g.Latest[french].Game.Tag, "pass")
			m.Arrived, g.Now = g.Now, day
			due := g.Deliver(m)[1].Game.Due
			want := time.Date(due.Year(), due.Month(), due.Day()+5, 23, 59, 0, 0, time.UTC).Format(time.DateTime)
			if got := g.rule("extend g1 5")[1].Game.Due.Format(time.DateTime); got != want {
				t.Errorf("the deadline is %s, want %s", got, want)
			}
		})
	}
}

func TestADisputeAfterUnfreezeStopsNoClockUntilTheNextDecision(t *testing.T) {
	g := start(t)
	g.Appoint("", "referee@club.example")
	isFrozen := func() bool { return !g.Game(first).Frozen.IsZero() }
	if g.Reply(french, "dispute the die"); !isFrozen() {
		t.Fatal("the first dispute stopped no clock")
	}
	g.rule("unfreeze g1")
	g.expect(g.Reply(french, "dispute again"), "referee dispute-raised-again", "one noted 1")
	if g.Reply(allies, "dispute too"); isFrozen() {
		t.Fatal("a dispute has overruled the referee")
	}
	g.Reply(french, "pass")
	if g.Reply(allies, "dispute that move"); !isFrozen() {
		t.Error("a dispute of a later turn stopped no clock")
	}
}

var onCron = club.Rhythm{LongestGap: 90 * time.Minute, Learnt: true}

// runOnCron runs the judge at some gaps in turn, until a time or until it sends a letter of a topic.
func (g fixture) runOnCron(gaps []time.Duration, until time.Time, topic letter.Topic) (sent bool) {
	for n := 0; g.Now.Before(until); n++ {
		g.Now = g.Now.Add(gaps[n%len(gaps)] + time.Duration(n%3-1)*7*time.Second)
		clubtest.Must(g.t, g.Attend(onCron, true))
		for _, l := range g.pass(0) {
			if l.Topic == letter.AlertClock {
				g.t.Errorf("at %v the schedule was taken for a jump of the clock", g.Now)
			}
			sent = sent || l.Topic == topic
		}
		if sent {
			break
		}
	}
	return sent
}

func TestDeadlinesComeOnTimeAtAnyRegularInterval(t *testing.T) {
	for _, hours := range [][]time.Duration{{1}, {2}, {6}, {12}, {24}, {18, 6}, {7, 7, 7, 3}, {1, 1, 1, 1, 20}} {
		t.Run(fmt.Sprintf("%d", hours), func(t *testing.T) {
			g := start(t)
			g.Appoint("operator@club.example")
			var gaps []time.Duration
			for _, h := range hours {
				gaps = append(gaps, h*time.Hour)
			}
			g.runOnCron(gaps, g.Now.Add(4*day-time.Hour), "")
			due := g.Reply(french, "pass")[1].Game.Due
			if !g.runOnCron(gaps, due.Add(day), letter.BankStarted) || g.Now.Before(due) {
				t.Errorf("at %v, a deadline of %v came early or not at all", g.Now, due)
			}
			// Three days of silence are an outage on any schedule.
			before := g.Reply(allies, "status")[0].Game.Due
			g.Now = g.Now.Add(3 * day)
			clubtest.Must(t, g.Attend(onCron, true))
			g.Collect()
			if after := g.Reply(allies, "status")[0].Game.Due; after.Sub(before) != 3*day {
				t.Errorf("an outage moved the deadline by %v", after.Sub(before))
			}
		})
	}
}
