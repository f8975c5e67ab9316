package golan

import (
	"math"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
)

const unlimited points = math.MaxInt32

// usualSteps is room for most paths.
const usualSteps = 16

// A going is a kind of move, made at some gait.
type going struct {
	gait               gait
	travels, withdraws bool
}

func (r *rules) goingOf(i unitIndex, kind adjudicator.Cause) going {
	return going{r.units[i].gait(), kind == travel, kind == withdrawal}
}

// stepCost prices one step. Those of a Withdrawal are free, and are counted here
// as a point each.
func (g going) stepCost(from, to obstacle, side *hexside) points {
	cost := side.rate[g.gait]
	if cost == barred || to.zoned { // GA18
		cost = side.cost[g.gait]
	}
	switch {
	case cost == barred || to.held: // GH12, GH5
		return barred
	case g.withdraws && to.zoned: // GA28
		return barred
	case g.withdraws:
		return onePoint
	case from.zoned: // GH12: it stops on entering a zone, and can't move out of one.
		return barred
	case g.travels && (!side.road || to.zoned): // GH13
		return barred
	}
	return cost
}

func (r *rules) prices(i unitIndex, kind adjudicator.Cause, o obstacles) grid.CostFunc {
	going, hexes := r.goingOf(i, kind), r.board.hexes
	return func(from, to grid.Cell, d grid.Direction) int {
		return int(going.stepCost(o[from], o[to], &hexes[from].sides[d]))
	}
}

// network has every step that stepCost could allow.
func (r *rules) network(i unitIndex, kind adjudicator.Cause) *grid.Network {
	switch kind {
	case travel:
		return r.board.travels[r.units[i].gait()]
	case withdrawal:
		return r.board.withdrawals
	}
	return r.board.moves[r.units[i].gait()]
}

// spendable is the most that a kind of move may cost a unit now.
func (g *game) spendable(i unitIndex, kind adjudicator.Cause) points {
	switch kind {
	case travel:
		return points(g.TravelMultiplier) * g.allowance(i)
	case withdrawal:
		return points(g.WithdrawalSteps) * onePoint
	}
	return g.pointsLeft(i)
}

// route joins the cheapest ways through each stop in turn (GH25).
func (g *game) route(m movement, o obstacles, budget points) (path []grid.Cell, cost points, found bool) {
	path = make([]grid.Cell, 0, usualSteps)
	from, price := g.at(m.unit), g.prices(m.unit, m.kind, o)
	for _, stop := range m.stops {
		if g.budget.Exhausted() || !g.search().SearchFor(g.network(m.unit, m.kind), from, stop, int(budget-cost), price) {
			return nil, 0, false
		}
		path, cost, from = g.paths.AppendLowestTo(path, stop, price), cost+points(g.paths.Cost(stop)), stop
	}
	return path, cost, true
}

// A halt is why a unit went no farther.
type halt struct {
	rule adjudicator.Rule
	why  adjudicator.Cause
}

// walk returns as much of a path as is legal, and what that costs.
func (g *game) walk(m movement, path []grid.Cell) (walked []grid.Cell, cost points, stopped halt) {
	o, from, budget := g.against(g.units[m.unit].side), g.at(m.unit), g.spendable(m.unit, m.kind)
	var spent points
	for n, to := range path {
		side := g.board.between(from, to)
		step := g.goingOf(m.unit, m.kind).stepCost(o[from], o[to], side)
		g.used.Add("GA18", m.kind == plainMove && side.road && o[to].zoned)
		g.used.Add("GA28", m.kind == withdrawal)
		switch {
		case o[to].held:
			return walked, cost, halt{"GH5", "blocked"}
		case step == barred && o[from].zoned && m.kind != withdrawal:
			return walked, cost, halt{"GH12", "entered-zone"}
		case step == barred, spent+step > budget && o[to].zoned:
			return walked, cost, halt{"GH12", "short-of-zone"}
		case spent+step > budget:
			return walked, cost, halt{"GH12", "out-of-points"}
		}
		if spent, from = spent+step, to; g.hasRoom(m.unit, to) {
			walked, cost = path[:n+1], spent
		}
	}
	if len(walked) < len(path) {
		stopped = halt{g.stackingRule(), "goal-full"}
	}
	return walked, cost, stopped
}

// reach calls visit with each other hex where a kind of move could end.
func (g *game) reach(i unitIndex, kind adjudicator.Cause, visit func(grid.Cell, points)) {
	g.search().Search(g.network(i, kind), g.at(i), int(g.spendable(i, kind)), g.prices(i, kind, g.against(g.units[i].side)))
	for _, c := range g.paths.Reached()[1:] {
		if g.hasRoom(i, c) {
			visit(c, points(g.paths.Cost(c)))
		}
	}
}

func (r *rules) Reach(v adjudicator.View, id adjudicator.PieceID) map[adjudicator.Place]float64 {
	g, i, reach := r.open(r.positionFrom(v), nil), r.unitCalled(id), map[adjudicator.Place]float64{}
	if i != noUnit && g.isOnMap(i) && g.hasPoints(i) && !(g.drawsChits() && g.isInOperation(i) && g.Units[i].ThisPhase.BeganInZone) {
		g.reach(i, plainMove, func(c grid.Cell, cost points) { reach[r.board.place(c)] = cost.float() })
	}
	return reach
}
