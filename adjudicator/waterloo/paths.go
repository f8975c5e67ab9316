package waterloo

import (
	"math"

	"github.com/samber/lo"

	"umpire/adjudicator/grid"
)

const unlimited = math.MaxInt32

// search finds the cheapest ways for a piece from a square. The result holds
// until the next search.
func (g *game) search(i pieceIndex, from grid.Cell, budget int) *grid.Paths {
	g.searches().Search(g.stepsOf(i), from, budget, g.prices(i))
	return g.paths
}

// prices bars ponds to all (WA8), enemy units to a unit (WH5), and any enemy piece to a commander (WH3).
func (g *game) prices(i pieceIndex) grid.CostFunc {
	enemy, isUnit := g.pieces[i].side.enemy(), g.pieces[i].isUnit()
	return func(from, to grid.Cell, d grid.Direction) int {
		switch {
		case g.board.isPond(to), isUnit && g.hasUnitOf(enemy, to), !isUnit && g.hasPieceOf(enemy, to):
			return grid.Barred
		case isUnit:
			return g.board.squares[from].edges[d].cost
		}
		return 1 // WA11
	}
}

func (g *game) searches() *grid.Paths {
	if g.paths == nil {
		g.paths = grid.NewPaths(g.board.neighbours).ChargedTo(g.budget)
	}
	return g.paths
}

func (r *rules) stepsOf(i pieceIndex) *grid.Network {
	if r.pieces[i].isUnit() {
		return r.board.unitSteps
	}
	return r.board.commanderSteps
}

// mayStop is WA12: a unit may pass through friends, but not stay with one.
func (g *game) mayStop(i pieceIndex, c grid.Cell) bool {
	return g.unitAt[c] == noPiece || g.unitAt[c] == i || !g.pieces[i].isUnit()
}

// A route is a piece's steps, and what it has spent after each.
type route struct {
	steps []grid.Cell
	spent []int
}

func (r route) cost() int { return lo.LastOrEmpty(r.spent) }

// findRoute joins the cheapest ways through each stop in turn. When one can't
// be reached within budget, it returns that stop.
func (g *game) findRoute(i pieceIndex, stops []grid.Cell, budget int) (route, grid.Cell) {
	const usualSteps = 8
	r, from := route{make([]grid.Cell, 0, usualSteps), make([]int, 0, usualSteps)}, g.Pieces[i].At
	for _, stop := range stops {
		spent, paths := r.cost(), g.searches()
		if !paths.SearchFor(g.stepsOf(i), from, stop, budget-spent, g.prices(i)) {
			return r, stop
		}
		r.steps = paths.AppendTo(r.steps, stop)
		for _, c := range r.steps[len(r.spent):] {
			r.spent = append(r.spent, spent+paths.Cost(c))
		}
		from = stop
	}
	return r, grid.Nowhere
}
