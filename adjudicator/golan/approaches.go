package golan

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/grid"
)

// An approach is the cost to an objective from each hex of an empty map, by gait.
type approach struct {
	objective int
	costs     [2][]points
}

// mostApproaches bounds the searches that are made and kept, as every hex may be an objective.
const mostApproaches = 64

// findApproaches keeps to the objectives that are worth most.
func (r *rules) findApproaches() []approach {
	paths := grid.NewPaths(r.board.neighbours)
	approaches := lo.Times(len(r.objectives), func(n int) approach { return approach{objective: n} })
	slices.SortStableFunc(approaches, func(a, b approach) int { return r.objectives[b.objective].Points - r.objectives[a.objective].Points })
	approaches = slices.Clone(approaches[:min(len(approaches), mostApproaches)])
	for n := range approaches {
		for g := range gait(2) {
			approaches[n].costs[g] = r.costsTo(r.objectives[approaches[n].objective].At, g, paths)
		}
	}
	return approaches
}

func (r *rules) costsTo(goal grid.Cell, g gait, paths *grid.Paths) []points {
	paths.Search(r.board.anywhere, goal, int(unlimited), func(from, to grid.Cell, _ grid.Direction) int {
		side := r.board.between(to, from)
		switch {
		case !r.board.passable(to):
			return grid.Barred
		case side.road: // Roads count for half of what they save, so that units don't all queue on one.
			return int(side.rate[g]+side.cost[g]) / 2
		}
		return int(side.cost[g])
	})
	return lo.Times(r.board.Len(), func(c int) points { return points(paths.Cost(grid.Cell(c))) })
}
