package golan

import (
	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/orders"
)

// moveReserves is the Reserve phase (GA29, GH24).
func (g *game) moveReserves(side seat) {
	for _, i := range g.unitsOf(side) {
		order := g.setting(i, orders.Reserve)
		goal := order.Toward
		if order.On && goal == grid.Nowhere {
			goal, _ = g.board.nearest(g.at(i), g.Breakthrus)
		}
		if order.On && goal != grid.Nowhere && !g.formationOf(i).Disrupted && !g.inEnemyZone(i) && g.inCommand(i) {
			g.march(i, g.reservePath(i, goal), adjudicator.Event{Rule: "GA29", Cause: reserveMove})
		}
	}
}

// reservePath is one step, or two by road, that end nearer the goal, or nil.
func (g *game) reservePath(i unitIndex, goal grid.Cell) (best []grid.Cell) {
	o, start := g.against(g.units[i].side), g.at(i)
	end := start
	consider := func(path ...grid.Cell) {
		c := path[len(path)-1]
		gain := g.board.distance(end, goal) - g.board.distance(c, goal)
		lower := c < end || (c == end && len(best) > 1 && (len(path) == 1 || path[0] < best[0]))
		if g.hasRoom(i, c) && (gain > 0 || (gain == 0 && best != nil && lower)) {
			best, end = path, c
		}
	}
	steps := func(from grid.Cell, visit func(to grid.Cell, byRoad bool)) {
		for d, to := range g.board.neighbours[from] {
			if side := &g.board.hexes[from].sides[d]; g.stepCost(i, reserveMove, o, from, to, side) != barred {
				visit(to, side.road)
			}
		}
	}
	steps(start, func(first grid.Cell, firstByRoad bool) {
		consider(first)
		steps(first, func(second grid.Cell, secondByRoad bool) {
			if firstByRoad && secondByRoad {
				consider(first, second)
			}
		})
	})
	return best
}
