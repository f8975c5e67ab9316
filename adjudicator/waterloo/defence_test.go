package waterloo

import (
	"flag"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"umpire/adjudicator/dice"
)

// A fixed seed makes every run alike. -rapid.seed=0 explores.
func init() { flag.Set("rapid.seed", "1") }

const duel = `
ruleset = "waterloo"
turns = 1
first = "french"
map = { rows = [".."] }
side = [{ id = "french", home = "west" }, { id = "allies", home = "east" }]
unit = [
  { id = "Foy", side = "french", type = "infantry", strength = 5, at = "A1", facing = "east" },
  { id = "Picton", side = "allies", type = "infantry", strength = 4, at = "B1", facing = "west", elite = true },
]
commander = [{ id = "Hill", side = "allies", at = "B1", defence_bonus = 2 }]
`

// justHolding takes a short cut through the sets of cards. This tries them all.
func TestAutoDefenceAgainstEverySubset(t *testing.T) {
	loaded, err := Load(duel)
	if err != nil {
		t.Fatal(err)
	}
	state, _ := loaded.Start(dice.Committed{})
	g, a := rulesOf(loaded).open(state.(*position), nil), attack{Target: 1, Attackers: []pieceIndex{0}}
	rapid.Check(t, func(t *rapid.T) {
		hand := slices.Sorted(slices.Values(rapid.SliceOfN(rapid.SampledFrom(defaultDeck()), 0, 9).Draw(t, "hand")))
		total := rapid.IntRange(0, 24).Draw(t, "total")
		var holding [][]card
		for subset := range 1 << len(hand) {
			var set []card
			for i, c := range hand {
				if subset>>i&1 == 1 {
					set = append(set, c)
				}
			}
			if (&submission{game: g}).fitOneCombat(set) && g.defencePoints(a.Target, a.Attackers, stakeOf(set)) >= total {
				holding = append(holding, set)
			}
		}
		var want []card
		if len(holding) > 0 {
			want = slices.MinFunc(holding, compareCost)
		}
		if got := g.justHolding(a, hand, total); !slices.Equal(got, want) {
			t.Fatalf("played %v, want %v", got, want)
		}
	})
}
