package dice_test

import (
	"encoding/hex"
	"fmt"
	"slices"
	"testing"

	"umpire/adjudicator/dice"
)

var (
	secret = dice.SecretFromSeed("seed")
	label  = dice.Label{Side: "french", Phase: "draw", Purpose: "shuffle", Subject: "deck", Occurrence: 1}
)

// The values come from a separate Python program written to docs/fairness.md.
// If they change, no old game can be checked.
func TestKnownValues(t *testing.T) {
	source := dice.Committed{Secret: secret, Salts: []string{"a", ""}}
	for name, c := range map[string]struct{ got, want string }{
		"shuffle":    {fmt.Sprint(source.Shuffle(label, 12)), "[10 2 7 4 9 6 1 0 3 8 11 5]"},
		"roll":       {fmt.Sprint(source.Roll(label, 10)), "6"},
		"commitment": {secret.Commitment(), "a7e130694166cdb95b1e1bbce3f21e4dbd63f46df42b48c5a1f8295033d57d04"},
		"chain":      {hex.EncodeToString(secret.Extend(nil, []byte("{}"))), "d1bd47d26082c566ca0f4dc7fda27b4ae03e38bce05c427ad9db2e74e228f6ec"},
	} {
		if c.got != c.want {
			t.Errorf("%s: got %s, want %s", name, c.got, c.want)
		}
	}
}

func TestSaltsCannotBeShiftedBetweenSeats(t *testing.T) {
	shuffle := func(salts ...string) []int { return dice.Committed{Secret: secret, Salts: salts}.Shuffle(label, 30) }
	if slices.Equal(shuffle("ab", "c"), shuffle("a", "bc")) {
		t.Error("two different pairs of salts gave the same shuffle")
	}
}

func TestShufflesAreEven(t *testing.T) {
	const draws, orders = 24_000, 24
	seen := map[string]int{}
	for n := range draws {
		seen[fmt.Sprint(dice.Committed{Secret: secret}.Shuffle(dice.Label{Occurrence: n}, 4))]++
	}
	chiSquared := 0.0
	for _, count := range seen {
		chiSquared += float64((count-draws/orders)*(count-draws/orders)) / (draws / orders)
	}
	const onceInAThousand = 49.7 // with 23 degrees of freedom
	if len(seen) != orders || chiSquared > onceInAThousand {
		t.Errorf("%d orders were seen, with chi-squared %.1f", len(seen), chiSquared)
	}
}

func TestListedRollsGoRound(t *testing.T) {
	source := &dice.Listed{Rolls: []int{5, 9}}
	if got := []int{source.Roll(label, 10), source.Roll(label, 10), source.Roll(label, 10)}; !slices.Equal(got, []int{5, 9, 5}) {
		t.Errorf("got %v", got)
	}
}
