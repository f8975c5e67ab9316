package ladder

import (
	"flag"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"umpire/adjudicator/lists"
)

var seeds = flag.Uint64("seeds", 1, "how many times to play the seeded events")

func playRound(t *Tournament, outcome func(Match) Outcome) {
	for _, m := range t.OpenMatches() {
		must(t.Settle(m.ID, outcome(m), start))
	}
}

func outcomesOf(m Match) []Outcome {
	return []Outcome{{Winner: m.Players[0]}, {Winner: m.Players[1]}, {}}
}

func byChance(random *rand.Rand) func(Match) Outcome {
	return func(m Match) Outcome { return outcomesOf(m)[random.IntN(5)/2] }
}

func pairingOf(t *Tournament, round int) [][2]Player {
	return lists.Map(t.where(func(m Match) bool { return m.Round == round }), unordered)
}

// wantFlawless needs no search to know that it asks what can be had: the first rounds of a round robin would do.
func wantFlawless(t *testing.T, swiss *Tournament) {
	t.Helper()
	players := len(swiss.Entrants)
	rounds, seen := min(swiss.SwissRounds(), (players-1)|1), map[[2]Player]bool{}
	for n, r := range swiss.Rounds {
		for _, pair := range pairingOf(swiss, n+1) {
			seen[pair] = true
		}
		for _, p := range r.Byes {
			seen[[2]Player{p}] = true
		}
		if len(r.Byes) != players%2 || len(seen) != (n+1)*((players+1)/2) {
			t.Fatalf("%d players, round %d of %d: the byes are %v, and the pairs %v", players, n+1, rounds, swiss.Rounds, lists.Map(swiss.Matches, unordered))
		}
	}
	if swiss.Ended() && len(swiss.Rounds) != rounds {
		t.Fatalf("%d players had %d rounds of %d", players, len(swiss.Rounds), rounds)
	}
}

func TestASwissOfSixHasNoByeOrRematchWhateverTheResults(t *testing.T) {
	// Three rounds of six that leave a fourth leave a fifth, so only the first two rounds' results can matter.
	var tryAll func(*Tournament)
	tryAll = func(swiss *Tournament) {
		if len(swiss.Rounds) > 2 {
			finish(swiss)
			wantFlawless(t, swiss)
			return
		}
		m := swiss.OpenMatches()[0]
		for _, o := range outcomesOf(m) {
			next := *swiss
			next.Matches, next.Rounds, next.Sides = slices.Clone(swiss.Matches), slices.Clone(swiss.Rounds), maps.Clone(swiss.Sides)
			must(next.Settle(m.ID, o, start))
			tryAll(&next)
		}
	}
	tryAll(tournamentOf(Plan{Format: Swiss, Rounds: 4}, 6))
	tryAll(tournamentOf(Plan{Format: Swiss, Rounds: 5}, 6))
}

func TestASwissOfFourToThirtyThreeHasNoRematchOrSecondBye(t *testing.T) {
	for seed := range *seeds {
		random := rand.New(rand.NewPCG(seed, 0))
		for players := 4; players <= 33; players++ {
			for _, rounds := range []int{0, 1 + random.IntN(12), min(12, players-2), min(12, players-1), 12} {
				swiss := tournamentOf(Plan{Format: Swiss, Rounds: rounds}, players)
				for !swiss.Ended() {
					playRound(swiss, byChance(random))
				}
				wantFlawless(t, swiss)
			}
		}
	}
}

func TestASwissOfAThousandIsPaired(t *testing.T) {
	random, swiss := rand.New(rand.NewPCG(0, 0)), tournamentOf(Plan{Format: Swiss, Rounds: 12}, 999)
	for !swiss.Ended() {
		for n, m := range swiss.Matches {
			swiss.Matches[n].State = Settled
			if m.Open() {
				swiss.Matches[n].Outcome = byChance(random)(m)
			}
		}
		swiss.advance(start)
	}
	wantFlawless(t, swiss)
}

// upset plays a round, in which some may withdraw, and gives the pairs that are fixed for the next.
func upset(t *Tournament, random *rand.Rand) [][2]Player {
	anyone := func() Player { return t.Entrants[random.IntN(len(t.Entrants))] }
	open := t.OpenMatches()
	for range random.IntN(4) {
		_ = t.Pair(anyone(), anyone())
	}
	// The last match stays open, so that the next round is paired only below.
	for range random.IntN(2) {
		if p := anyone(); !open[len(open)-1].Has(p) {
			_, _ = t.Leave(p, start)
		}
	}
	fixed := slices.Clone(t.Fixed)
	playRound(t, byChance(random))
	return fixed
}

func TestAnUpsetSwissHasTheFewestRematchesAndThenSecondByes(t *testing.T) {
	known, rematches := oracle{}, 0
	for seed := range 150 * *seeds {
		random := rand.New(rand.NewPCG(seed, 0))
		players := 4 + random.IntN(5)
		swiss := tournamentOf(Plan{Format: Swiss, Rounds: 2 + random.IntN(players)}, players)
		for fixed := upset(swiss, random); !swiss.Ended(); fixed = upset(swiss, random) {
			round := len(swiss.Rounds)
			at, made := positionBefore(swiss, round), pairingOf(swiss, round)
			got, least := known.least(at, made), known.least(at, fixed)
			lacks := func(pair [2]Player) bool { return !slices.Contains(made, unordered(Match{Players: pair})) }
			if got != least || len(made) != len(swiss.Players())/2 || slices.ContainsFunc(fixed, lacks) {
				t.Fatalf("seed %d, round %d: %v with %v fixed costs %+v, and the least is %+v", seed, round, made, fixed, got, least)
			}
			rematches += got.rematches
		}
	}
	if rematches < 20 {
		t.Errorf("only %d rematches were tried", rematches)
	}
}

func TestALargerUpsetSwissNeverHasTwoByes(t *testing.T) {
	for seed := range *seeds {
		for players := 9; players <= 33; players++ {
			random, swiss := rand.New(rand.NewPCG(seed, uint64(players))), tournamentOf(Plan{Format: Swiss, Rounds: min(12, players/2)}, players)
			for upset(swiss, random); !swiss.Ended(); upset(swiss, random) {
				playing := slices.Compact(slices.Sorted(slices.Values(openPairs(swiss))))
				if resting := without(swiss.Players(), playing...); len(resting) > 1 || len(playing) != 2*len(swiss.OpenMatches()) {
					t.Fatalf("seed %d, %d players: %v rest, and %v play", seed, players, resting, openPairs(swiss))
				}
			}
		}
	}
}

func TestLookingAheadChangesOnlyAPairingThatWouldCostSomething(t *testing.T) {
	known, changed := oracle{}, 0
	for seed := range 60 * *seeds {
		random, players := rand.New(rand.NewPCG(seed, 0)), 5+int(seed%4)
		swiss := tournamentOf(Plan{Format: Swiss, Rounds: players - 1}, players)
		for round := 2; round < players; round++ {
			blind, outcomes := stored(swiss), map[MatchID]Outcome{}
			blind.Plan.Rounds = round
			playRound(blind, func(m Match) Outcome { outcomes[m.ID] = byChance(random)(m); return outcomes[m.ID] })
			playRound(swiss, func(m Match) Outcome { return outcomes[m.ID] })
			if byScore := pairingOf(blind, round); !slices.Equal(byScore, pairingOf(swiss, round)) {
				if changed++; known.least(positionBefore(swiss, round), byScore) == (cost{}) {
					t.Fatalf("seed %d, round %d: got %v, and %v would have done", seed, round, pairingOf(swiss, round), byScore)
				}
			}
		}
	}
	if changed == 0 {
		t.Error("no pairing was changed")
	}
}

func TestARematchComesBeforeTwoByes(t *testing.T) {
	swiss := tournamentOf(Plan{Format: Swiss, Rounds: 3}, 6)
	must(0, swiss.Pair(1, 2))
	must(0, swiss.Pair(4, 5))
	playRound(swiss, func(Match) Outcome { return Outcome{} })
	wantOrder(t, openPairs(swiss), 1, 2, 4, 5, 3, 6)
}

func TestAFixedPairingAddsNoRoundToARoundRobin(t *testing.T) {
	for entrants := 4; entrants <= 16; entrants++ {
		all := tournamentOf(Plan{Format: RoundRobin}, entrants, [2]Player{1, 2})
		if finish(all); len(all.Rounds) != (entrants-1)|1 || len(pairsOf(all.Matches)) != entrants*(entrants-1) {
			t.Errorf("%d entrants played %d games in %d rounds", entrants, len(all.Matches), len(all.Rounds))
		}
	}
}

func TestALadderRepeatsNoMoreOfTheLastRoundThanItMust(t *testing.T) {
	l := ladderOf(ByRounds, 6)
	// 1 is still playing all but 2, from earlier rounds.
	for p := Player(3); p <= 6; p++ {
		l.add(Match{Players: [2]Player{1, p}, Round: int(p) - 2, State: Overdue})
	}
	for p := Player(1); p < 6; p += 2 {
		l.add(Match{Players: [2]Player{p, p + 1}, Round: 5, State: Settled})
	}
	l.Round = 5
	l.Tick(start, nil)
	wantOrder(t, playersOf(lists.Map(l.where(func(m Match) bool { return m.Round == 6 }), unordered)), 1, 2, 3, 5, 4, 6)
}
