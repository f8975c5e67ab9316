package ladder

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

// tickUntil does each piece of work when it is due.
func tickUntil(l *Ladder, end time.Time, roster Roster) (events []Event) {
	for due := l.Due(); !due.IsZero() && !due.After(end); due = l.Due() {
		events = append(events, l.Tick(due, roster)...)
	}
	return events
}

func TestALateJoinerDoesNotClimbByDoingNothing(t *testing.T) {
	l := ladderOf(ByChallenge, 5)
	must(0, l.Join(6, on(10)))
	if events := tickUntil(l, on(400), nil); len(events) > 0 {
		t.Errorf("got %+v", events)
	}
	wantOrder(t, l.Rungs, 1, 2, 3, 4, 5, 6)
}

func TestIdlePlayersFallTogetherWhenTheLastIsDue(t *testing.T) {
	l := ladderOf(ByChallenge, 9)
	play(l, 5, 4, 4, on(50))
	play(l, 7, 6, 6, on(50))
	play(l, 9, 8, 8, on(50))
	away := Roster{3: {AwayUntil: on(95)}}
	tickUntil(l, on(101), away)
	wantOrder(t, l.Rungs, 1, 2, 3, 4, 5, 6, 7, 8, 9)
	want := []Event{{Kind: Idled, Player: 1, From: 1, To: 6}, {Kind: Idled, Player: 2, From: 2, To: 7}, {Kind: Idled, Player: 3, From: 3, To: 8}}
	if events := tickUntil(l, on(102), away); !slices.Equal(events, want) || !l.FallsAt(1).Equal(on(192)) {
		t.Errorf("got %+v, and the next fall on %v", events, l.FallsAt(1))
	}
}

func TestWhomAnIdleMemberFallsPast(t *testing.T) {
	challenge := func(l *Ladder, challenger, defender Player) MatchID {
		return must(l.Challenge(challenger, defender, on(85), nil)).ID
	}
	accepted := func(l *Ladder) MatchID {
		id := challenge(l, 3, 2)
		must(l.Answer(id, 2, true, on(85), nil))
		return id
	}
	for name, c := range map[string]struct {
		second func(*Ladder)
		passed bool
	}{
		"played":                {func(l *Ladder) { play(l, 3, 2, 2, on(85)) }, true},
		"is playing":            {func(l *Ladder) { accepted(l) }, true},
		"was left in a game":    {func(l *Ladder) { accepted(l); must(l.Leave(3, on(86))) }, true},
		"was turned down":       {func(l *Ladder) { must(l.Answer(challenge(l, 2, 1), 1, false, on(86), nil)) }, true},
		"is challenged":         {func(l *Ladder) { challenge(l, 3, 2) }, false},
		"declined":              {func(l *Ladder) { must(l.Answer(challenge(l, 3, 2), 2, false, on(86), nil)) }, false},
		"lost a challenger":     {func(l *Ladder) { challenge(l, 3, 2); must(l.Leave(3, on(86))) }, false},
		"took back a challenge": {func(l *Ladder) { challenge(l, 2, 1); must(l.SitOut(2, on(86), nil)) }, false},
	} {
		l := ladderOf(ByChallenge, 3)
		c.second(l)
		if tickUntil(l, on(90), nil); (l.Rungs[0] == 2) != c.passed {
			t.Errorf("the second %s, and the rungs are %v", name, l.Rungs)
		}
	}
}

func TestAFallThatWasStoredBeforeFormat5ReplaysAsItDid(t *testing.T) {
	l := ladderOf(ByChallenge, 6)
	var old move
	must(0, json.Unmarshal([]byte(`{"at":"2027-04-01T00:00:00Z","idle":[1,3,5],"fall":2}`), &old))
	l.move(old)
	id := play(l, 5, 3, 5, on(91))
	must(l.Settle(id, Outcome{Void: true}, on(92)))
	wantOrder(t, l.Rungs, 2, 4, 1, 6, 3, 5)
}

func TestACorrectionLetsNoIdleMemberPassAnother(t *testing.T) {
	l := ladderOf(ByChallenge, 4)
	must(0, l.Join(5, on(10)))
	l.Place(5, 3, on(10))
	id := play(l, 3, 2, 3, on(50))
	tickUntil(l, on(90), nil)
	wantOrder(t, l.Rungs, 3, 2, 1, 5, 4)
	must(l.Settle(id, Outcome{Winner: 2}, on(91)))
	wantOrder(t, stored(l).Rungs, 2, 1, 5, 3, 4)
}

// The test keeps its own account of who has done anything, and of whom that may lift.
func TestIdlenessLiftsOnlyThoseWhoPlay(t *testing.T) {
	falls := 0
	for seed := range uint64(60) {
		random, l, roster := rand.New(rand.NewPCG(seed, 0)), ladderOf(ByChallenge, 4), Roster{}
		l.Rules.IdleDays, l.Rules.IdleRungs, l.Rules.Refusals = 20+random.IntN(80), 1+random.IntN(5), 0
		tried := map[Player]time.Time{}
		for n := range 400 {
			now, p := on(n), Player(1+random.IntN(12))
			switch targets := l.Targets(p, now, roster); random.IntN(14) {
			case 0, 1:
				_ = l.Join(p, now)
			case 2:
				roster[p] = Form{AwayUntil: on(n + random.IntN(40)), Absent: random.IntN(4) == 0}
			case 3:
				if len(targets) > 0 {
					play(l, p, targets[0], p, now)
					tried[p], tried[targets[0]] = now, now
				}
			case 4:
				if len(targets) > 0 {
					tried[p] = must(l.Challenge(p, targets[0], now, roster)).Due
				}
			case 5:
				if n%4 == 0 {
					_, _ = l.Leave(p, now)
				}
			}
			before := l.Players()
			for _, e := range l.Tick(now, roster) {
				if e.Kind == Idled {
					falls++
				}
			}
			for was, p := range before {
				passed := slices.ContainsFunc(before[:was], func(other Player) bool { return l.Rung(other) > l.Rung(p) })
				if passed && now.Sub(tried[p]) >= days(l.Rules.IdleDays+l.Rules.AnswerDays) || l.Rung(p) > was+1+l.Rules.IdleRungs {
					t.Fatalf("seed %d, day %d: %v became %v, and %d last tried to play on %v", seed, n, before, l.Rungs, p, tried[p])
				}
			}
			if due := l.Due(); !due.IsZero() && !due.After(now) {
				t.Fatalf("seed %d, day %d: work is still due at %v", seed, n, due)
			}
		}
		rungs := l.Players()
		l = stored(l)
		l.replay()
		wantOrder(t, l.Rungs, rungs...)
	}
	if falls < 100 {
		t.Errorf("only %d falls were tried", falls)
	}
}
