package golan

import (
	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/orders"
)

// moveReserves is the Reserve phase (GA29, GH24).
func (g *game) moveReserves(side seat) {
	var why reasons
	for _, i := range g.unitsOf(side) {
		order := g.setting(i, orders.Reserve)
		goal := order.Toward
		if order.On && goal == grid.Nowhere {
			goal, _ = g.board.nearest(g.at(i), g.Breakthrus)
		}
		var r adjudicator.Reason
		switch {
		case g.units[i].isStatic, g.Units[i].Reserved: // GP12, GP3
		case !order.On && len(g.Breakthrus) > 0 && !g.formationOf(i).Disrupted && !g.inEnemyZone(i):
			r.Kind = adjudicator.ReserveOff
		case !order.On:
		case goal == grid.Nowhere:
			r.Kind = adjudicator.ReserveNoGoal
		case g.formationOf(i).Disrupted:
			r.Kind = adjudicator.ReserveDisrupted
		case g.inEnemyZone(i):
			r.Kind = adjudicator.ReservePinned
		default:
			r = g.moveReserve(i, goal, order)
		}
		if r.Kind != "" {
			why.add(g, i, orders.Reserve, r)
		}
	}
	g.explain(side, grid.Nowhere, why)
}

// seenObstacles are those that a side knows of.
func (g *game) seenObstacles(side seat) obstacles {
	return g.obstaclesFrom(side, func(enemy unitIndex) bool { return g.Units[enemy].Seen })
}

// moveReserve is planned on its side's view, like any other move. If something
// unseen spoils it, the side is told that much, and needs no other reason.
func (g *game) moveReserve(i unitIndex, goal grid.Cell, order setting) adjudicator.Reason {
	side := g.units[i].side
	seen := g.seenObstacles(side)
	if !g.hasCommandPath(i, seen) {
		return adjudicator.Reason{Kind: adjudicator.ReserveNoCommand}
	}
	path, o := g.reservePath(i, goal, seen), g.against(side)
	var stopped adjudicator.Cause
	switch {
	case path == nil:
		return adjudicator.Reason{Kind: adjudicator.ReserveNoNearer, At: g.board.place(goal)}
	case !g.inCommand(i):
		path, stopped = nil, "no-command"
	case len(path) > 1 && (o[path[0]].zoned || o[path[1]].held):
		if path, stopped = path[:1], "met-enemy"; !g.hasRoom(i, path[0]) {
			path = nil
		}
	}
	g.march(i, path, adjudicator.Event{Rule: "GA29", Cause: reserveMove})
	if g.Units[i].Reserved = g.drawsChits() && len(path) > 0; stopped == "" {
		return adjudicator.Reason{Kind: adjudicator.ReserveMoved, At: g.board.place(goal)}
	}
	e := adjudicator.Event{Type: adjudicator.Stopped, Rule: "GA29", Cause: stopped, Piece: g.units[i].id}
	e.Detail = g.spellSetting(g.units[i].spelled(), orders.Reserve, order).String()
	g.log(side, e.Privately(g.sideID(side)))
	return adjudicator.Reason{}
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
