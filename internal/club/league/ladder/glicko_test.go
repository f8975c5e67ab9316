package ladder

import (
	"math"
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
