package golan

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/lists"
	"umpire/orders"
)

// points are operation points in twelfths, so that halves, thirds and quarters
// add up exactly.
type points int32

const (
	onePoint points = 12
	barred   points = grid.Barred
)

func (p points) float() float64 { return float64(p) / float64(onePoint) }
func (p points) String() string { return adjudicator.SpellPoints(p.float()) }

// A gait is a column of the movement table.
type gait int

const (
	onFoot gait = iota
	byVehicle
)

// A board is the ground of GH1 and GH2, with all that never changes worked out.
type board struct {
	grid.Hexes
	neighbours grid.Neighbours
	hexes      []hex
	axes       []axes
	// The networks for searches: those of a move and of Strategic Travel by gait,
	// that of a Withdrawal, and those on which each step counts as 1.
	moves, travels          [2]*grid.Network
	withdrawals             *grid.Network
	anywhere, traced, roads *grid.Network
}

type hex struct {
	name    adjudicator.Place
	terrain adjudicator.Terrain
	sides   [6]hexside // by the direction in which the hex is left
}

// axes place a hex by two axes of the grid, for measuring quickly.
type axes struct{ q, r int16 }

func (a axes) distance(to axes) int {
	dq, dr := int(a.q-to.q), int(a.r-to.r)
	return max(dq, -dq, dr, -dr, dq+dr, -dq-dr)
}

type hexside struct {
	road, highway, hill, ridge, river, escarpment, climb bool

	// cost is that of the step across, and rate is what it costs at road rate.
	// Either may be barred.
	cost, rate [2]points
	// zone says whether a unit's zone of control reaches across.
	zone [2]bool
	// traced says whether a supply line or a command path may cross.
	traced bool
}

func (b *board) place(c grid.Cell) adjudicator.Place { return b.hexes[c].name }
func (b *board) spelled(c grid.Cell) orders.Place    { return orders.Place(b.hexes[c].name) }
func (b *board) passable(c grid.Cell) bool {
	return c != grid.Nowhere && b.hexes[c].terrain != adjudicator.Impassable
}

func (b *board) places(cells []grid.Cell) []adjudicator.Place { return lists.Map(cells, b.place) }

func (b *board) distance(from, to grid.Cell) int { return b.axes[from].distance(b.axes[to]) }

func (b *board) nearest(c grid.Cell, among []grid.Cell) (found grid.Cell, distance int) {
	found = grid.Nowhere
	for _, other := range among {
		if d := b.distance(c, other); found == grid.Nowhere || d < distance || (d == distance && other < found) {
			found, distance = other, d
		}
	}
	return found, distance
}

// distancesTo gives what nearest would for every hex.
func (b *board) distancesTo(among []grid.Cell) []int16 {
	distances := make([]int16, b.Len())
	for c := range distances {
		_, distance := b.nearest(grid.Cell(c), among)
		distances[c] = int16(distance)
	}
	return distances
}

// between is the side that a step crosses. The hexes must be adjacent.
func (b *board) between(from, to grid.Cell) *hexside {
	return &b.hexes[from].sides[slices.Index(b.neighbours[from], to)]
}

// A costColumn is a movementTable that has been read.
type costColumn struct {
	cost     map[string]points
	roadOnly []string
}

func (b *board) prepare(columns [2]costColumn) {
	for c := range b.hexes {
		for d, to := range b.neighbours[c] {
			side := &b.hexes[c].sides[d]
			side.cost, side.rate = [2]points{barred, barred}, [2]points{barred, barred}
			if !b.passable(to) {
				continue // GH2
			}
			terrain := b.hexes[to].terrain
			side.traced = side.road || !(side.ridge || side.escarpment) // GH8
			for g, column := range columns {
				side.cost[g], side.rate[g] = column.stepCost(side, terrain), column.roadRate(side)
				side.zone[g], _ = zoneReaches(side, terrain, gait(g))
			}
		}
	}
	b.anywhere = grid.NetworkOf(b.neighbours, grid.AnyStep)
	b.withdrawals = grid.NetworkOf(b.neighbours, func(_, _ grid.Cell, _ grid.Direction) int { return int(onePoint) })
	b.traced = b.network(func(s *hexside) bool { return s.traced }, grid.AnyStep)
	b.roads = b.network(func(s *hexside) bool { return s.road && s.traced }, grid.AnyStep)
	for g := range gait(2) {
		least := func(from, _ grid.Cell, d grid.Direction) int { return int(b.hexes[from].sides[d].leastCost(g)) }
		b.moves[g] = grid.NetworkOf(b.neighbours, least)
		b.travels[g] = b.network(func(s *hexside) bool { return s.road }, least)
	}
}

func (b *board) network(crosses func(*hexside) bool, least grid.CostFunc) *grid.Network {
	return grid.NetworkOf(b.neighbours, func(from, to grid.Cell, d grid.Direction) int {
		if !crosses(&b.hexes[from].sides[d]) {
			return grid.Barred
		}
		return least(from, to, d)
	})
}

func (s *hexside) leastCost(g gait) points {
	if s.rate[g] == barred {
		return s.cost[g]
	}
	return min(s.rate[g], s.cost[g])
}

// stepCost is the table of GH12, without its road rates.
func (c costColumn) stepCost(side *hexside, terrain adjudicator.Terrain) points {
	crossed := []string{string(terrain)}
	if side.hill {
		crossed = append(crossed, "hill_side")
	}
	if side.river && !side.road {
		crossed = append(crossed, "river")
	}
	if side.ridge {
		crossed = append(crossed, "ridge")
	} else if side.escarpment {
		crossed = append(crossed, "escarpment")
	}
	var cost points
	for _, key := range crossed {
		if !side.road && slices.Contains(c.roadOnly, key) {
			return barred
		}
		cost += c.cost[key]
	}
	return cost
}

func (c costColumn) roadRate(side *hexside) points {
	switch {
	case side.highway:
		return c.cost["highway"]
	case side.road:
		return c.cost["road"]
	}
	return barred
}

// zoneReaches says whether a zone of control reaches across a side, and by which rule.
func zoneReaches(side *hexside, terrain adjudicator.Terrain, g gait) (bool, adjudicator.Rule) {
	switch {
	case terrain == adjudicator.City || terrain == adjudicator.Mountain || side.ridge || side.climb:
		return false, "GA16"
	case g == byVehicle && !side.road && (terrain == adjudicator.Hill || side.hill):
		return false, "GA17"
	}
	return true, "GA15"
}
