package ladder

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/templates/catalog"

	"pgregory.net/rapid"
)

var start = time.Date(2027, time.January, 1, 0, 0, 0, 0, time.UTC)

func on(n int) time.Time { return start.Add(days(n)) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// stored is a value as it comes back from the database.
func stored[T any](value *T) *T {
	copied := new(T)
	return must(copied, json.Unmarshal(must(json.Marshal(value)), copied))
}

func ladderOf(kind Kind, members int) *Ladder {
	l := must(New(DefaultRules(kind), start))
	for p := range members {
		l.Place(Player(p+1), p+1, start)
	}
	return l
}

func wantOrder(t *testing.T, got []Player, want ...Player) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func play(l *Ladder, challenger, defender, winner Player, now time.Time) MatchID {
	id := must(l.Challenge(challenger, defender, now, nil)).ID
	must(l.Answer(id, defender, true, now, nil))
	must(l.Settle(id, Outcome{Winner: winner}, now))
	return id
}

func TestOnlyAWinningChallengerMoves(t *testing.T) {
	l := ladderOf(ByChallenge, 6)
	play(l, 5, 2, 5, start)
	play(l, 6, 1, 1, start)
	play(l, 4, 3, Nobody, start)
	wantOrder(t, l.Rungs, 1, 5, 2, 3, 4, 6)
}

func TestACorrectionReplaysWhatFollowed(t *testing.T) {
	l := ladderOf(ByChallenge, 5)
	first := play(l, 4, 1, 4, start)
	play(l, 5, 4, 5, on(1))
	wantOrder(t, l.Rungs, 5, 4, 1, 2, 3)
	must(l.Settle(first, Outcome{Void: true}, on(2)))
	wantOrder(t, l.Rungs, 1, 2, 3, 5, 4)
	play(l, 3, 2, 2, on(CorrectionDays+2))
	if _, err := l.Settle(first, Outcome{Winner: 4}, on(CorrectionDays+2)); err == nil || len(l.Matches) != 1 || len(l.Moves) != 1 {
		t.Errorf("old moves were kept: %v, %+v", err, l)
	}
}

func TestChallengesThatAreRefused(t *testing.T) {
	l := ladderOf(ByChallenge, 9)
	play(l, 8, 7, 7, start)
	must(l.Challenge(6, 5, start, nil))
	must(l.SitOut(4, start, nil))
	for pair, want := range map[[2]Player]string{
		{7, 1}: "at most 5", {2, 3}: "only upwards", {2, 2}: "yourself", {10, 9}: "join ladder", {9, 10}: "not on this ladder", {6, 2}: "only 1 challenge",
		{7, 5}: "busy", {6, 5}: "open challenge", {8, 7}: "from 3 March 2027", {5, 4}: "sitting out", {4, 2}: "you are sitting out", {5, 3}: "vacation",
	} {
		if _, err := l.Challenge(pair[0], pair[1], on(59), Roster{3: {AwayUntil: on(70)}}); err == nil || !strings.Contains(catalog.English().Explain(err), want) {
			t.Errorf("%v: got %v", pair, err)
		}
	}
	wantOrder(t, l.Targets(8, on(60), nil), 3, 6, 7)
}

func TestTheSecondUnexcusedRefusalForfeits(t *testing.T) {
	l := ladderOf(ByChallenge, 3)
	for n, want := range []EventKind{Refused, Excused, Forfeited} {
		wantOrder(t, l.Rungs, 1, 2, 3)
		must(l.Challenge(3, 1, on(10*n), nil))
		roster := map[EventKind]Roster{Excused: {1: {AwayUntil: on(10*n + 3)}}}[want]
		if early := l.Tick(on(10*n+7).Add(-time.Second), roster); len(early) > 0 {
			t.Errorf("too soon: %+v", early)
		}
		if events := l.Tick(on(10*n+7), roster); len(events) != 1 || events[0].Kind != want {
			t.Errorf("got %+v, want %s", events, want)
		}
	}
	wantOrder(t, l.Rungs, 3, 1, 2)
}

func TestARoundOfALadder(t *testing.T) {
	l := ladderOf(ByRounds, 9)
	if events := l.Tick(start, nil); len(events) != 5 || events[4] != (Event{Kind: Bye, Player: 9}) || l.Match(3).Players != [2]Player{5, 6} {
		t.Fatalf("got %+v", events)
	}
	must(l.Settle(3, Outcome{Winner: 6}, on(9)))
	wantOrder(t, l.Rungs, 1, 2, 6, 3, 4, 7, 5, 8, 9)
	must(l.Settle(1, Outcome{Winner: 2}, on(9)))
	wantOrder(t, l.Rungs, 2, 6, 3, 4, 1, 7, 5, 8, 9)
	l.Tick(l.Due(), nil) // The reminders.
	events := l.Tick(l.Due(), nil)
	if !slices.Equal(events[:2], []Event{{Kind: NeedsRuling, Match: 2}, {Kind: NeedsRuling, Match: 4}}) || l.Match(5).Made.Month() != time.May || l.Byes[9] != 1 {
		t.Errorf("got %+v", events)
	}
}

func anyOutcome(t *rapid.T, m Match) Outcome {
	return rapid.SampledFrom([]Outcome{{Winner: m.Players[0]}, {Winner: m.Players[1]}, {}, {Void: true}}).Draw(t, "outcome")
}

// A witness keeps its own account of a ladder, to judge each new match by.
type witness struct {
	rules   Rules
	members map[Player]bool
	out     map[Player]bool
	met     map[[2]Player]time.Time
}

func unordered(m Match) [2]Player {
	return [2]Player{min(m.Players[0], m.Players[1]), max(m.Players[0], m.Players[1])}
}

func (w witness) checkNew(t *rapid.T, l *Ladder, m Match, now time.Time) {
	a, b := m.Players[0], m.Players[1]
	same, outgoing, incoming := 0, 0, 0
	for _, other := range l.OpenMatches() {
		if unordered(other) == unordered(m) {
			same++
		} else if m.Round > 0 && other.Round == m.Round && (other.Has(a) || other.Has(b)) {
			t.Fatalf("two games in a round: %+v and %+v", m, other)
		}
		if other.Challenger == m.Challenger {
			outgoing++
		}
		if other.Opponent(other.Challenger) == m.Opponent(m.Challenger) {
			incoming++
		}
	}
	above := slices.Index(l.Rungs, m.Challenger) - slices.Index(l.Rungs, m.Opponent(m.Challenger))
	badChallenge := above < 1 || above > w.rules.Reach || outgoing > w.rules.Outgoing || incoming > w.rules.Incoming || now.Sub(w.met[unordered(m)]) < days(w.rules.RematchDays)
	if a == b || !w.members[a] || !w.members[b] || w.out[a] || w.out[b] || same != 1 || w.rules.Kind == ByChallenge && badChallenge {
		t.Fatalf("forbidden: %+v on %v", m, l.Rungs)
	}
}

func TestALadderStaysAPermutationWithNoForbiddenPairing(t *testing.T) {
	for _, kind := range []Kind{ByChallenge, ByRounds} {
		matches := 0
		t.Run(string(kind), rapid.MakeCheck(func(t *rapid.T) {
			l, now := ladderOf(kind, rapid.IntRange(4, 10).Draw(t, "members")), start
			l.Rules.Reach, l.Rules.Outgoing, l.Rules.Incoming = rapid.IntRange(1, 6).Draw(t, "reach"), rapid.IntRange(1, 2).Draw(t, "out"), rapid.IntRange(1, 2).Draw(t, "in")
			w := witness{l.Rules, map[Player]bool{}, map[Player]bool{}, map[[2]Player]time.Time{}}
			for _, p := range l.Rungs {
				w.members[p] = true
			}
			for range 80 {
				p, last := Player(rapid.IntRange(1, 11).Draw(t, "player")), l.LastMatch
				var m Match
				if among := [][]Match{l.OpenMatches(), l.OpenMatches(), l.Matches}[p%3]; len(among) > 0 {
					m = rapid.SampledFrom(among).Draw(t, "match")
				}
				switch rapid.SampledFrom(strings.Fields("challenge settle answer wait challenge settle answer join leave sit")).Draw(t, "action") {
				case "challenge":
					for _, other := range rapid.Permutation(l.Rungs).Draw(t, "defenders") {
						_, _ = l.Challenge(p, other, now, nil)
					}
				case "answer":
					_, _ = l.Answer(m.ID, m.Opponent(m.Challenger), p%4 > 0, now, nil)
				case "settle":
					_, _ = l.Settle(m.ID, anyOutcome(t, m), now)
				case "wait":
					now = now.Add(days(rapid.IntRange(0, 130).Draw(t, "days")))
					if l.Tick(now, Roster{p: {AwayUntil: now.Add(day)}}); !l.Due().IsZero() && !l.Due().After(now) {
						t.Fatalf("work is still due at %v", l.Due())
					}
					l = stored(l)
				case "join":
					_, w.members[p], w.out[p] = l.Join(p, now), true, false
				case "leave":
					_, _ = l.Leave(p, now)
					delete(w.members, p)
				case "sit":
					_, _ = l.SitOut(p, now, nil)
					w.out[p] = true
				}
				clear(w.met)
				for _, m := range l.where(Match.Counts) {
					w.met[unordered(m)] = m.Ended
				}
				for id := last + 1; id <= l.LastMatch; id++ {
					w.checkNew(t, l, *l.Match(id), now)
					matches++
				}
				rungs := l.Rungs
				if l.replay(); !slices.Equal(rungs, l.Rungs) || !slices.Equal(slices.Sorted(slices.Values(rungs)), slices.Sorted(maps.Keys(w.members))) {
					t.Fatalf("the rungs are %v, replayed %v, and the members %v", rungs, l.Rungs, w.members)
				}
			}
		}))
		if matches < 100 {
			t.Errorf("only %d matches by %s were tried", matches, kind)
		}
	}
}
