package waterloo

import (
	"slices"
	"sync"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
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

func (b *board) places(cells []grid.Cell) []adjudicator.Place {
	places := slices.Grow([]adjudicator.Place(nil), len(cells))
	for _, c := range cells {
		places = append(places, b.place(c))
	}
	return places
}

func (b *board) prepare() {
	b.unitSteps = grid.NetworkOf(b.neighbours, func(from, to grid.Cell, d grid.Direction) int {
		crossed := &b.squares[from].edges[d]
		crossed.cost = b.unitStepCost(from, to, d)
		return crossed.cost
	})
	b.commanderSteps = grid.NetworkOf(b.neighbours, grid.AnyStep)
	b.openReaches = sync.OnceValue(b.findOpenReaches)
}

// unitStepCost is the movement table, for any square but a pond.
func (b *board) unitStepCost(from, to grid.Cell, d grid.Direction) int {
	crossed, entered := b.squares[from].edges[d], &b.squares[to]
	if crossed.road && b.roadsCancelTerrain {
		return 1
	}
	cost := 1 // WA1; and WA9, a road adds nothing.
	switch entered.terrain {
	case adjudicator.Woods:
		cost = 2 // WA2
	case adjudicator.Village, adjudicator.Chateau:
		if !crossed.road {
			cost = 2 // WA3, WA4
		}
	default:
		if entered.hill && !b.squares[from].hill {
			cost = 2 // WA5. A hill with cover costs what the cover does.
		}
	}
	if crossed.ridge && (crossed.uphill || b.ridgeBothWays) {
		cost++ // WA6
	}
	if crossed.stream && !crossed.bridge {
		cost++ // WA7
	}
	return cost
}
