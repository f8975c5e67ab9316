package golan

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
)

// supplyLines returns whether a unit of a side in a given hex has a line (GH7).
func (g *game) supplyLines(side seat) func(grid.Cell) bool {
	o, sources := g.against(side), g.armies[side].supply
	// GA19: a zone cuts the line even where a friend stands.
	open := func(c grid.Cell) bool { return g.board.passable(c) && !o[c].held && !o[c].zoned }
	spread := func(across *grid.Network, starts []grid.Cell, steps int) []grid.Cell {
		g.search().SearchFromAll(across, starts, steps, func(_, to grid.Cell, _ grid.Direction) int {
			if open(to) {
				return 1
			}
			return grid.Barred
		})
		return slices.Clone(g.paths.Reached())
	}
	roads := spread(g.board.roads, slices.DeleteFunc(slices.Clone(sources), func(c grid.Cell) bool { return !open(c) }), g.board.Len())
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

func (g *game) judgeSupply(i unitIndex, hasLine func(grid.Cell) bool) {
	if supplied := hasLine(g.at(i)); supplied != g.Units[i].Supplied {
		g.Units[i].Supplied = supplied
		state := adjudicator.Cause("is out of supply")
		if supplied {
			state = "is back in supply"
		}
		g.logOwn(i, adjudicator.Event{Type: adjudicator.StateChanged, Rule: "GH7", Cause: state})
	}
}

// hqOf is a formation's HQ, if that is on the map (GH4).
func (g *game) hqOf(f formationIndex) unitIndex {
	if hq := g.formations[f].hq; hq != noUnit && g.isOnMap(hq) {
		return hq
	}
	return noUnit
}

// commandPaths finds the hexes that an HQ commands (GH8). The result holds until
// the next search.
func (g *game) commandPaths(hq unitIndex, o obstacles) *grid.Paths {
	side := g.units[hq].side
	g.search().Search(g.board.traced, g.at(hq), g.units[hq].radius, func(_, to grid.Cell, _ grid.Direction) int {
		// GA20: a friend opens a path through a zone.
		if o[to].held || (o[to].zoned && !g.holds(side, to)) {
			return grid.Barred
		}
		return 1
	})
	return g.paths
}

func (g *game) inCommand(i unitIndex) bool {
	hq := g.hqOf(g.units[i].formation)
	if hq == noUnit {
		return false
	}
	// A pursuer may stand nearer, or where it opens a path through a zone.
	if g.doubts != nil && len(g.doubts.adrift) > 0 {
		return g.doubts.isAdrift(hq) || g.leastDistance(i, g.at(hq)) <= g.units[hq].radius
	}
	return g.commandPaths(hq, g.against(g.units[i].side)).Cost(g.at(i)) != grid.Barred
}

// commanded is inCommand for all of a side's units, given some obstacles.
func (g *game) commanded(side seat, o obstacles) []bool {
	commanded := make([]bool, len(g.units))
	for f := range formationIndex(len(g.formations)) {
		if hq := g.hqOf(f); hq != noUnit && g.formations[f].side == side {
			paths := g.commandPaths(hq, o)
			for _, i := range g.formations[f].units {
				commanded[i] = g.isOnMap(i) && paths.Cost(g.at(i)) != grid.Barred
			}
		}
	}
	return commanded
}
