package ladder

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// tournamentOf seeds the players in the order of their numbers, which they didn't enter in.
func tournamentOf(plan Plan, entrants int, fixed ...[2]Player) *Tournament {
	plan.Starts = start
	t, roster := must(NewTournament(plan)), Roster{}
	for p := Player(entrants); p > 0; p-- {
		roster[p] = must(Form{Rating: 2000 - float64(p)}, t.Enter(p))
	}
	for _, pair := range fixed {
		must(0, t.Pair(pair[0], pair[1]))
	}
	t.Tick(start, roster)
	return t
}

// finish lets the lower number win, but for the upsets, each a winner and a loser.
func finish(t *Tournament, upsets ...[2]Player) (order []Player) {
	for !t.Ended() {
		m := t.OpenMatches()[0]
		pair := unordered(m)
		if slices.Contains(upsets, [2]Player{pair[1], pair[0]}) {
			pair[0] = pair[1]
		}
		must(t.Settle(m.ID, Outcome{Winner: pair[0]}, start))
	}
	for _, row := range t.Table() {
		order = append(order, row.Player)
	}
	return order
}

func openPairs(t *Tournament) (players []Player) {
	for _, m := range t.OpenMatches() {
		pair := unordered(m)
		players = append(players, pair[:]...)
	}
	return players
}

func TestFirstRounds(t *testing.T) {
	wantOrder(t, openPairs(tournamentOf(Plan{Format: Swiss}, 7)), 1, 4, 2, 5, 3, 6)
	wantOrder(t, openPairs(tournamentOf(Plan{Format: Knockout}, 6)), 4, 5, 3, 6)
	wantOrder(t, openPairs(tournamentOf(Plan{Format: Knockout}, 4, [2]Player{1, 2})), 1, 2, 3, 4)
	wantOrder(t, openPairs(tournamentOf(Plan{Format: Swiss}, 4, [2]Player{4, 1})), 1, 4, 2, 3)
	if alone := tournamentOf(Plan{Format: Swiss}, 1); alone.Stage != CalledOff {
		t.Errorf("one entrant: %s", alone.Stage)
	}
}

func TestASwissPairsEqualScores(t *testing.T) {
	swiss := tournamentOf(Plan{Format: Swiss}, 8)
	for _, m := range swiss.OpenMatches() {
		must(swiss.Settle(m.ID, Outcome{Winner: unordered(m)[0]}, start))
	}
	wantOrder(t, openPairs(swiss), 1, 3, 2, 4, 5, 7, 6, 8)
}

func TestTiesGoByHeadToHeadThenOpponentsScores(t *testing.T) {
	// 1 and 2 have two points each, and 2 beat 1. 3 and 4 have one each, and 4 beat 3.
	wantOrder(t, finish(tournamentOf(Plan{Format: RoundRobin}, 4), [2]Player{2, 1}, [2]Player{3, 2}, [2]Player{4, 3}), 2, 1, 4, 3)
	// 4 is above 3, 8 above 1 and 7 above 6 by their opponents' scores alone.
	wantOrder(t, finish(tournamentOf(Plan{Format: Swiss, Rounds: 2}, 8), [2]Player{5, 1}, [2]Player{4, 2}, [2]Player{8, 6}), 4, 3, 5, 2, 8, 1, 7, 6)
}

func TestAPlayoffOutranksTheTable(t *testing.T) {
	cup := tournamentOf(Plan{Format: RoundRobin, Playoff: 2}, 4)
	for cup.Stage == InGroup {
		m := cup.OpenMatches()[0]
		must(cup.Settle(m.ID, Outcome{Winner: unordered(m)[0]}, start))
	}
	wantOrder(t, finish(cup, [2]Player{2, 1}), 2, 1, 3, 4)
	if events := must(cup.Settle(cup.LastMatch, Outcome{Winner: 1}, start)); !slices.Equal(events, []Event{{Kind: Finished, Player: 1}}) {
		t.Errorf("correcting the final gave %+v", events)
	}
}

func TestADrawnTieIsReplayedOnceWithSidesChanged(t *testing.T) {
	cup := tournamentOf(Plan{Format: Knockout, RoundDays: 30}, 2, [2]Player{2, 1})
	must(cup.Settle(1, Outcome{}, start))
	cup.Tick(cup.Due(), nil) // Its reminder.
	if events := cup.Tick(cup.Due(), nil); cup.Match(2).Players != [2]Player{1, 2} || !slices.Equal(events, []Event{{Kind: NeedsRuling, Match: 2}}) {
		t.Errorf("got %+v and %+v", cup.Matches, events)
	}
	if must(cup.Settle(2, Outcome{}, on(31))); cup.Winner() != 1 {
		t.Errorf("%d won", cup.Winner())
	}
}

func TestARoundRobinIsShortAndEvensTheSides(t *testing.T) {
	for entrants := 2; entrants <= 13; entrants++ {
		all := tournamentOf(Plan{Format: RoundRobin}, entrants)
		if finish(all); len(all.Rounds) != (entrants-1)|1 || len(all.Matches) != entrants*(entrants-1)/2 {
			t.Errorf("%d entrants played %d games in %d rounds", entrants, len(all.Matches), len(all.Rounds))
		}
		for p, excess := range all.Sides {
			if excess < -1 || excess > 1 {
				t.Errorf("of %d entrants, %d had the first side %d more times", entrants, p, excess)
			}
		}
	}
}

func TestEveryTournamentEndsWithNoForbiddenPairing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		plan, entrants := Plan{Format: rapid.SampledFrom([]Format{RoundRobin, Swiss, Knockout}).Draw(t, "format")}, rapid.IntRange(2, 13).Draw(t, "entrants")
		if plan.Format == Swiss {
			plan.Rounds = rapid.IntRange(0, 8).Draw(t, "rounds")
		}
		if plan.Format != Knockout {
			plan.Playoff = rapid.SampledFrom([]int{0, 2, 5}).Draw(t, "playoff")
		}
		cup, anyone := tournamentOf(plan, entrants), func() Player { return Player(rapid.IntRange(1, entrants).Draw(t, "player")) }
		for steps := 0; !cup.Ended(); steps++ {
			open := cup.OpenMatches()
			if len(open) == 0 || steps > 2000 {
				t.Fatalf("stuck: %+v", cup)
			}
			if busy := openPairs(cup); len(without(busy, cup.Players()...)) > 0 || len(slices.Compact(slices.Sorted(slices.Values(busy)))) != len(busy) {
				t.Fatalf("these are playing: %v, and these withdrew: %v", busy, cup.Withdrawn)
			}
			switch m := rapid.SampledFrom(open).Draw(t, "match"); rapid.IntRange(0, 20).Draw(t, "action") {
			case 7:
				_, _ = cup.Leave(anyone(), start)
			case 8, 9:
				_ = cup.Pair(anyone(), anyone())
			case 10:
				cup, m = stored(cup), rapid.SampledFrom(cup.Matches).Draw(t, "corrected")
				fallthrough
			default:
				must(cup.Settle(m.ID, anyOutcome(t, m), start))
			}
		}
		group := cup.where(func(m Match) bool { return cup.Rounds[m.Round-1].Bracket == nil })
		if plan.Format == RoundRobin && (len(pairsOf(group)) != 2*len(group) || len(group) != entrants*(entrants-1)/2) {
			t.Fatalf("a pair met twice, or never: %+v", group)
		}
		if plan.Format == Swiss && slices.ContainsFunc(cup.Rounds, func(r Round) bool { return r.Bracket == nil && len(r.Byes) > 1 }) {
			t.Fatalf("a round had two byes: %+v", cup.Rounds)
		}
		if cup.Winner() == Nobody || len(cup.Table()) != entrants {
			t.Fatalf("the table is %+v", cup.Table())
		}
	})
}
