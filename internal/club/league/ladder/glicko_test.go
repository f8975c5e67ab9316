package ladder

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestGlickmansExample(t *testing.T) {
	got := Rating{1500, 200, 0.06}.After([]Encounter{{Rating{1400, 30, 0.06}, Win}, {Rating{1550, 100, 0.06}, Loss}, {Rating{1700, 300, 0.06}, Loss}})
	if math.Abs(got.Value-1464.06) > 0.05 || math.Abs(got.Deviation-151.52) > 0.05 || math.Abs(got.Volatility-0.05999) > 0.00001 {
		t.Errorf("got %+v", got)
	}
}

func TestAWinNeverCostsAndNoRatingRunsAway(t *testing.T) {
	rating := rapid.Custom(func(t *rapid.T) Rating {
		return Rating{rapid.Float64Range(0, 4000).Draw(t, "value"), rapid.Float64Range(1, 350).Draw(t, "deviation"), 0.06}
	})
	rapid.Check(t, func(t *rapid.T) {
		before, opponent := rating.Draw(t, "player"), rating.Draw(t, "opponent")
		won, lost := before.After([]Encounter{{opponent, Win}}), before.After([]Encounter{{opponent, Loss}})
		if !(won.Value >= before.Value && before.Value >= lost.Value && won.Value-lost.Value < 1500 && won.Deviation <= 350 && before.Idle(1000).Deviation <= 350) {
			t.Fatalf("a win gives %+v and a loss %+v", won, lost)
		}
	})
}

// month rates two players' games with each other, of which the first wins some.
func month(a, b Rating, won, lost int) (Rating, Rating) {
	games := func(opponent Rating, won, lost int) []Encounter {
		return append(slices.Repeat([]Encounter{{opponent, Win}}, won), slices.Repeat([]Encounter{{opponent, Loss}}, lost)...)
	}
	return a.After(games(b, won, lost)), b.After(games(a, lost, won))
}

func TestMonthsOfUpsetsStayInRangeAndMakeSense(t *testing.T) {
	check := func(before, after, opponent Rating, won, lost int) {
		t.Helper()
		// Against one opponent the performance has a closed form. It is infinite for a clean score.
		weight := 1 / math.Sqrt(1+3*math.Pow(opponent.Deviation*math.Ln10/400/math.Pi, 2))
		performance := opponent.Value + 400*math.Log10(float64(won)/float64(lost))/weight
		performance += math.Copysign(100, performance-before.Value)
		within := func(a, b float64) bool { return after.Value >= min(a, b)-0.001 && after.Value <= max(a, b)+0.001 }
		if !(within(min(200, before.Value), max(3000, before.Value)) && within(before.Value, performance) && within(before.Value-700, before.Value+700) &&
			after.Deviation > 0 && after.Deviation <= 350 && after.Volatility > 0 && after.Volatility <= 0.1) {
			t.Fatalf("%+v won %d and lost %d against %+v, and is %+v", before, won, lost, opponent, after)
		}
	}
	var imported []Rating
	for _, value := range []float64{100, 250, 1000, 1500, 2000, 2950, 4000} {
		imported = append(imported, Rating{value, 1, 0.06}, Rating{value, 60, 0.06}, Rating{value, 350, 0.06})
	}
	for _, first := range imported {
		for _, second := range imported {
			for _, upsets := range []int{30, 29, 15} {
				low, high := first, second
				for range 12 {
					if low.Value > high.Value {
						low, high = high, low
					}
					a, b := month(low, high, upsets, 30-upsets)
					check(low, a, high, upsets, 30-upsets)
					check(high, b, low, 30-upsets, upsets)
					low, high = a, b
				}
			}
		}
	}
}

// The values are those of Glicko-2 with no bounds.
func TestOrdinaryMonthsMeetNoBound(t *testing.T) {
	settled := func(value float64) Rating { return Rating{value, 60, 0.06} }
	for _, c := range []struct {
		player, opponent Rating
		won, lost        int
		want             float64
	}{
		{Unrated(), Unrated(), 1, 0, 1662}, {Unrated(), Unrated(), 30, 0, 1984}, {Unrated(), settled(1900), 1, 0, 1970},
		{Unrated(), settled(1700), 6, 4, 1800}, {settled(1500), settled(1800), 20, 10, 1720}, {settled(1500), settled(1700), 30, 0, 1788},
	} {
		if got, _ := month(c.player, c.opponent, c.won, c.lost); math.Round(got.Value) != c.want {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}
