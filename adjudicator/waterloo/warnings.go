package waterloo

import (
	"fmt"
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/boardfile"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/tomlfile"
)

func (r *rules) Warnings() []adjudicator.Fault {
	return slices.Concat(r.unbridgedRoads(), r.unbreakableArmies(), r.strandedUnits(), boardfile.OutOfReach(r.scenario, r.objectives, r.reachesInTime))
}

func (r *rules) unbridgedRoads() (warnings []adjudicator.Fault) {
	for c := range grid.Cell(r.board.Len()) {
		for d, e := range r.board.squares[c].edges {
			if to := r.board.neighbours[c][d]; c < to && e.road && e.stream && !e.bridge {
				warnings = append(warnings, adjudicator.Fault{Key: "map.bridges",
					Message: fmt.Sprintf(`a road crosses a stream with no bridge. Add "%s-%s", unless it is a ford`, r.board.place(c), r.board.place(to))})
			}
		}
	}
	return warnings
}

func (r *rules) unbreakableArmies() (warnings []adjudicator.Fault) {
	var units [2]int
	for _, p := range r.pieces {
		if p.isUnit() {
			units[p.side]++
		}
	}
	for side, a := range r.armies {
		if a.BreaksAt > units[side] {
			warnings = append(warnings, adjudicator.Fault{Key: tomlfile.Entry("side", side, string(a.ID)) + ".breaks_at",
				Message: fmt.Sprintf("it can't lose %d units, as it has %d", a.BreaksAt, units[side])})
		}
	}
	return warnings
}

// strandedUnits passes over those whose allowance is 0, which are meant to stay.
func (r *rules) strandedUnits() (warnings []adjudicator.Fault) {
	for n, p := range r.pieces {
		if p.isUnit() && p.allowance > 0 && len(r.marchesOf(&p).Reached()) == 1 {
			warnings = append(warnings, adjudicator.Fault{Key: tomlfile.Entry("unit", n, string(p.id)) + ".at",
				Message: fmt.Sprintf("it can never take a step from %s", r.board.place(p.start))})
		}
	}
	return warnings
}

// marchesOf is where a unit could get in the whole game, on an empty map.
func (r *rules) marchesOf(p *piece) *grid.Paths {
	paths := grid.NewPaths(r.board.neighbours)
	paths.Search(r.board.unitSteps, p.start, p.allowance*(r.scenario.Turns+1-max(1, p.arrives)), func(from, to grid.Cell, d grid.Direction) int {
		if cost := r.board.unitStepCost(from, to, d); !r.board.isPond(to) && cost <= p.allowance {
			return cost
		}
		return grid.Barred
	})
	return paths
}

func (r *rules) reachesInTime(side int, c grid.Cell) bool {
	return slices.ContainsFunc(r.pieces, func(p piece) bool {
		return p.side == seat(side) && p.isUnit() && r.marchesOf(&p).Cost(c) != grid.Barred
	})
}
