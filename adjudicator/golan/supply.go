package golan

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
)

// supplyLines returns whether a unit of a side in a given hex has a line (GH7).
func (g *game) supplyLines(side seat) func(grid.Cell) bool {
	o, sources := g.against(side), g.armies[side].supply
	// GA19: a zone cuts the line even where a friend stands.
	open := func(c grid.Cell) bool { return !o[c].held && !o[c].zoned }
	spread := func(across *grid.Network, starts []grid.Cell, steps int) []grid.Cell {
		g.search().SearchFromAll(across, starts, steps, func(_, to grid.Cell, _ grid.Direction) int {
			if open(to) {
				return 1
			}
			return grid.Barred
		})
		return slices.Clone(g.paths.Reached())
	}
	roads := spread(g.board.roads, slices.DeleteFunc(slices.Clone(sources), func(c grid.Cell) bool { return !g.board.passable(c) || !open(c) }), g.board.Len())
	onRoads, oneStepShort := make([]bool, g.board.Len()), make([]bool, g.board.Len())
	for _, c := range roads {
		onRoads[c] = true
	}
	if g.SupplyRange > 0 {
		for _, c := range spread(g.board.traced, roads, g.SupplyRange-1) {
			oneStepShort[c] = true
		}
	}
	// The unit's own hex need not be open, so its first step is judged apart.
	return func(c grid.Cell) bool {
		for d, next := range g.board.neighbours[c] {
			if side := &g.board.hexes[c].sides[d]; side.traced && (oneStepShort[next] || (side.road && onRoads[next])) {
				return true
			}
		}
		return slices.Contains(sources, c)
	}
}

func (g *game) judgeSupply(i unitIndex, isSupplied supplyTest) {
	if supplied := isSupplied(i, g.at(i)); supplied != g.Units[i].Supplied {
		g.Units[i].Supplied = supplied
		state := adjudicator.Cause("unsupplied")
		if supplied {
			state = "supplied"
		}
		g.logOwn(i, adjudicator.Event{Type: adjudicator.StateChanged, Rule: g.supplyRule(), Cause: state})
	}
}

func (t *tables) supplyRule() adjudicator.Rule {
	return lo.Ternary[adjudicator.Rule](t.drawsChits(), "GP5", "GH7")
}

// hqOf is a formation's HQ, if that is on the map (GH4).
func (g *game) hqOf(f formationIndex) unitIndex {
	if hq := g.formations[f].hq; hq != noUnit && g.isOnMap(hq) {
		return hq
	}
	return noUnit
}

// commandPrices is GH8, for the steps of board.traced.
func (g *game) commandPrices(side seat, o obstacles) grid.CostFunc {
	return func(_, to grid.Cell, _ grid.Direction) int {
		// GA20: a friend opens a path through a zone.
		if o[to].held || (o[to].zoned && !g.holds(side, to)) {
			return grid.Barred
		}
		return 1
	}
}

// commandedHexes lists all that an HQ commands, until the next search.
func (g *game) commandedHexes(hq unitIndex, o obstacles) []grid.Cell {
	g.search().Search(g.board.traced, g.at(hq), g.units[hq].radius, g.commandPrices(g.units[hq].side, o))
	return g.paths.Reached()
}

// hasCommandPath reports whether a unit's HQ commands it, given some obstacles (GH8).
func (g *game) hasCommandPath(i unitIndex, o obstacles) bool {
	hq := g.hqOf(g.units[i].formation)
	if hq == noUnit || g.board.distance(g.at(hq), g.at(i)) > g.units[hq].radius {
		return false
	}
	g.budget.Spend(5 * g.board.distance(g.at(hq), g.at(i)))
	price := g.commandPrices(g.units[hq].side, o)
	return g.board.tracesStraight(g.at(hq), g.at(i), price) || g.search().SearchFor(g.board.traced, g.at(hq), g.at(i), g.units[hq].radius, price)
}

// tracesStraight tries one of the shortest lines, which usually saves a search.
func (b *board) tracesStraight(from, goal grid.Cell, price grid.CostFunc) bool {
	left := b.distance(from, goal)
	for d, to := range b.neighbours[from] {
		if to != grid.Nowhere && b.distance(to, goal) < left && b.hexes[from].sides[d].traced && price(from, to, grid.Direction(d)) != grid.Barred {
			return b.tracesStraight(to, goal, price)
		}
	}
	return left == 0
}

func (g *game) inCommand(i unitIndex) bool {
	// A pursuer may stand nearer, or where it opens a path through a zone.
	if hq := g.hqOf(g.units[i].formation); hq != noUnit && g.doubts != nil && len(g.doubts.adrift) > 0 {
		return g.doubts.isAdrift(hq) || g.leastDistance(i, g.at(hq)) <= g.units[hq].radius
	}
	return g.hasCommandPath(i, g.against(g.units[i].side))
}

// commandPaths is hasCommandPath for many units, while nothing moves. It makes
// at most one search for each HQ.
func (g *game) commandPaths(o obstacles) func(unitIndex) bool {
	searched := map[unitIndex][]bool{}
	return func(i unitIndex) bool {
		hq := g.hqOf(g.units[i].formation)
		if hq == noUnit || g.board.distance(g.at(hq), g.at(i)) > g.units[hq].radius {
			return false
		}
		if g.board.tracesStraight(g.at(hq), g.at(i), g.commandPrices(g.units[hq].side, o)) {
			return true
		}
		if searched[hq] == nil {
			searched[hq] = make([]bool, g.board.Len())
			for _, c := range g.commandedHexes(hq, o) {
				searched[hq][c] = true
			}
		}
		return searched[hq][g.at(i)]
	}
}

// commanded is hasCommandPath for all of a side's units on the map.
func (g *game) commanded(side seat, o obstacles) []bool {
	commanded, hasPath := make([]bool, len(g.units)), g.commandPaths(o)
	for _, i := range g.armies[side].units {
		commanded[i] = g.isOnMap(i) && hasPath(i)
	}
	return commanded
}
