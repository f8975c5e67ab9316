package desk

import (
	"context"
	"errors"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/bot"
	"umpire/adjudicator/review"
	"umpire/adjudicator/scenario"
)

func simulate(t *testing.T, name string, series Series) Simulation {
	t.Helper()
	s, err := LoadScenario(name)
	if err != nil {
		t.Fatal(err)
	}
	sim, err := Simulate(t.Context(), s, series)
	if err != nil {
		t.Fatal(err)
	}
	return sim
}

var greedyPair = [2]bot.Player{bot.Greedy, bot.Greedy}

// The manual has figures from many more games. These few catch a scenario that
// a change has made one-sided, or a rule that no scenario uses any more.
func TestBuiltInScenariosMakeGames(t *testing.T) {
	played := map[adjudicator.Rule]int{}
	for _, name := range scenario.Names() {
		sim := simulate(t, name, Series{Games: 10, Players: greedyPair})
		for side, r := range sim.WinRates {
			if r.High < 0.4 || r.Low > 0.6 {
				t.Errorf("%s won %d of %d games of %s", side, sim.Wins[side], sim.Games, name)
			}
		}
		for _, use := range sim.Rules {
			played[use.Rule] += use.Games
		}
		for seat, side := range sim.sides {
			series := Series{Games: 3, Players: greedyPair}
			series.Players[seat] = bot.Passive
			if wins := simulate(t, name, series).Wins[side.ID]; 2*wins > series.Games {
				t.Errorf("%s won %d of %d games of %s by passing", side.ID, wins, series.Games, name)
			}
		}
	}
	for _, rule := range slices.Concat(review.Numbered("WA", 26), review.Numbered("WP", 15), review.Numbered("GA", 33)) {
		if played[rule] == 0 {
			t.Errorf("%s never came into play", rule)
		}
	}
}

func TestTheTallyDependsOnTheSeedAlone(t *testing.T) {
	var counted atomic.Int32
	run := func(cores int, seed string) Simulation {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
		sim := simulate(t, "skirmish", Series{Games: 12, Players: greedyPair, Seed: seed, Played: func() { counted.Add(1) }})
		sim.Seconds = 0
		return sim
	}
	if one := run(1, "a"); !reflect.DeepEqual(one, run(4, "a")) || reflect.DeepEqual(one, run(1, "b")) {
		t.Error("the tally changed with the cores, or did not change with the seed")
	}
	if counted.Load() != 36 {
		t.Errorf("progress counted %d games of 36", counted.Load())
	}
}

func TestAnInterruptedSimulationGivesNoTally(t *testing.T) {
	s, _ := LoadScenario("skirmish")
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	if _, err := Simulate(ctx, s, Series{Games: math.MaxInt, Players: greedyPair, Played: interrupt}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestWilsonIntervals(t *testing.T) {
	for _, c := range []struct {
		count, games int
		low, high    float64
	}{{50, 100, 0.4038, 0.5962}, {0, 10, 0, 0.2775}, {10, 10, 0.7225, 1}} {
		if r := rateOf(c.count, c.games); math.Abs(r.Low-c.low)+math.Abs(r.High-c.high) > 0.0002 {
			t.Errorf("%d of %d gave %+v", c.count, c.games, r)
		}
	}
}

func TestNoProgressIsDrawnInAFile(t *testing.T) {
	file, err := os.Create(filepath.Join(t.TempDir(), "stderr"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	progress := NewProgress(file, 1)
	_ = progress.Add(1)
	_ = progress.Clear()
	if drawn, _ := os.ReadFile(file.Name()); len(drawn) > 0 {
		t.Errorf("drew %q", drawn)
	}
}

// BenchmarkRandomGames keeps to one core, the garbage collector too.
func BenchmarkRandomGames(b *testing.B) {
	for _, name := range []string{"waterloo-1815", "golan-1973"} {
		b.Run(name, func(b *testing.B) {
			s, err := LoadScenario(name)
			if err != nil {
				b.Fatal(err)
			}
			defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
			b.ReportAllocs()
			b.ResetTimer()
			sim, err := Simulate(b.Context(), s, Series{Games: b.N, Players: [2]bot.Player{bot.Random, bot.Random}})
			if err != nil {
				b.Fatal(err)
			}
			b.ReportMetric(float64(sim.Orders)/sim.Seconds, "orders/s")
		})
	}
}
