package grid

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// roughGround has few distinct costs, so that many ways tie, and prices that are
// often over their least.
func roughGround(n Neighbours, luck *rand.Rand) (least, price CostFunc) {
	unit := 1 + 40*luck.IntN(2) // Large costs overflow a guide.
	costs := make([][mostSides][2]int, len(n))
	for c := range costs {
		for d := range mostSides {
			cost := unit * (1 + luck.IntN(2))
			costs[c][d] = [][2]int{{Barred, Barred}, {cost, Barred}, {cost, cost + unit}, {cost, cost}}[min(luck.IntN(12), 3)]
		}
	}
	return func(from, _ Cell, d Direction) int { return costs[from][d][0] }, func(from, _ Cell, d Direction) int { return costs[from][d][1] }
}

// cheapest relaxes every step until nothing changes.
func cheapest(n Neighbours, start Cell, price CostFunc) []int {
	costs := slices.Repeat([]int{unreached}, len(n))
	costs[start] = 0
	for changed := true; changed; {
		changed = false
		for from := range Cell(len(n)) {
			for d, to := range n[from] {
				if step := price(from, to, Direction(d)); to != Nowhere && step != Barred && costs[from]+step < costs[to] {
					costs[to], changed = costs[from]+step, true
				}
			}
		}
	}
	return costs
}

func TestASearchForOneGoalTakesTheSameCheapestWaysAsASearchForAll(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		// The last board is too large to keep guides.
		n := NeighboursOf(rapid.SampledFrom([]Shape{Squares{9, 7}, Hexes{8, 9}, Hexes{1, 5}, Hexes{33, 32}}).Draw(t, "shape"))
		luck := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		least, price := roughGround(n, luck)
		network, all, one := NetworkOf(n, least), NewPaths(n), NewPaths(n)
		start, budget := Cell(luck.IntN(len(n))), luck.IntN(1<<luck.IntN(12))
		all.Search(network, start, budget, price)
		costs := cheapest(n, start, price)
		for range 40 {
			goal := Cell(luck.IntN(len(n)))
			found := one.SearchFor(network, start, goal, budget, price)
			if found != (costs[goal] <= budget) || found != (all.Cost(goal) != Barred) {
				t.Fatalf("%d costs %d of %d, and was found: %v, at %d", goal, costs[goal], budget, found, all.Cost(goal))
			}
			if !found {
				continue
			}
			if one.Cost(goal) != costs[goal] || all.Cost(goal) != costs[goal] {
				t.Fatalf("%d costs %d, not %d or %d", goal, costs[goal], one.Cost(goal), all.Cost(goal))
			}
			if got, want := one.AppendTo(nil, goal), all.AppendTo(nil, goal); !slices.Equal(got, want) {
				t.Fatalf("the way is %v, not %v", got, want)
			}
			if got, want := one.AppendLowestTo(nil, goal, price), all.AppendLowestTo(nil, goal, price); !slices.Equal(got, want) {
				t.Fatalf("the lowest way is %v, not %v", got, want)
			}
		}
	})
}
