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
		if order.On && goal != grid.Nowhere && !g.formationOf(i).Disrupted && !g.inEnemyZone(i) {
			g.moveReserve(i, goal, order)
		}
	}
}

// moveReserve is planned on its side's view, like any other move. If something
// unseen spoils it, the side is told that much.
func (g *game) moveReserve(i unitIndex, goal grid.Cell, order setting) {
	side := g.units[i].side
	seen := g.obstaclesFrom(side, func(enemy unitIndex) bool { return g.Units[enemy].Seen })
	if !g.hasCommandPath(i, seen) {
		return
	}
	path, o := g.reservePath(i, goal, seen), g.against(side)
	var stopped adjudicator.Cause
	switch {
	case path == nil:
	case !g.inCommand(i):
		path, stopped = nil, "no-command"
	case len(path) > 1 && (o[path[0]].zoned || o[path[1]].held):
		if path, stopped = path[:1], "met-enemy"; !g.hasRoom(i, path[0]) {
			path = nil
		}
	}
	g.march(i, path, adjudicator.Event{Rule: "GA29", Cause: reserveMove})
	if stopped != "" {
		e := adjudicator.Event{Type: adjudicator.Stopped, Rule: "GA29", Cause: stopped, Piece: g.units[i].id}
		e.Detail = g.spellSetting(g.units[i].spelled(), orders.Reserve, order).String()
		g.log(side, e.Privately(g.sideID(side)))
	}
}

// reservePath is one step, or two by road, that end nearer the goal, or nil.
func (g *game) reservePath(i unitIndex, goal grid.Cell, o obstacles) (best []grid.Cell) {
	start := g.at(i)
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
			if side := &g.board.hexes[from].sides[d]; to != grid.Nowhere && g.goingOf(i, reserveMove).stepCost(o[from], o[to], side) != barred {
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
