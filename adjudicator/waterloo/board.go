package waterloo

import (
	"sync"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/lists"
	"umpire/adjudicator/review"
	"umpire/orders"
)

// A board is the ground of WH1 and WH4, in flat arrays.
type board struct {
	grid.Squares
	squares    []square
	neighbours grid.Neighbours
	// unitSteps and commanderSteps hold the costs of moving on the empty map.
	unitSteps, commanderSteps *grid.Network
	openReaches               func() []reach

	roadsCancelTerrain bool
	ridgeBothWays      bool
}

type square struct {
	name    adjudicator.Place
	terrain adjudicator.Terrain
	hill    bool
	edges   [4]edge // by the direction in which the square is left
}

type edge struct {
	road, stream, bridge bool
	ridge, uphill        bool
	cost                 int // for a unit
}

func (b *board) place(c grid.Cell) adjudicator.Place { return b.squares[c].name }
func (b *board) spelled(c grid.Cell) orders.Place    { return orders.Place(b.place(c)) }
func (b *board) isPond(c grid.Cell) bool             { return b.squares[c].terrain == adjudicator.Pond }

func (b *board) places(cells []grid.Cell) []adjudicator.Place { return lists.Map(cells, b.place) }

func (b *board) prepare() {
	b.unitSteps = grid.NetworkOf(b.neighbours, func(from, to grid.Cell, d grid.Direction) int {
		crossed := &b.squares[from].edges[d]
		crossed.cost = b.unitStepCost(from, to, d, nil)
		return crossed.cost
	})
	b.commanderSteps = grid.NetworkOf(b.neighbours, grid.AnyStep)
	b.openReaches = sync.OnceValue(b.findOpenReaches)
}

// unitStepCost is the movement table, for any square but a pond.
func (b *board) unitStepCost(from, to grid.Cell, d grid.Direction, used *review.RuleSet) int {
	crossed, entered := b.squares[from].edges[d], &b.squares[to]
	used.Add("WA9", crossed.road) // A road adds nothing.
	if crossed.road && b.roadsCancelTerrain {
		return 1
	}
	rule, isSlow := adjudicator.Rule("WA1"), false
	switch {
	case entered.terrain == adjudicator.Woods:
		rule, isSlow = "WA2", true
	case entered.terrain == adjudicator.Village:
		rule, isSlow = "WA3", !crossed.road
	case entered.terrain == adjudicator.Chateau:
		rule, isSlow = "WA4", !crossed.road
	case entered.hill: // A hill with cover costs what the cover does.
		rule, isSlow = "WA5", !b.squares[from].hill
	}
	used.Add(rule, true)
	climbs := crossed.ridge && (crossed.uphill || b.ridgeBothWays)
	used.Add("WA6", climbs)
	used.Add("WA7", crossed.stream)
	return 1 + oneIf(isSlow) + oneIf(climbs) + oneIf(crossed.stream && !crossed.bridge)
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
