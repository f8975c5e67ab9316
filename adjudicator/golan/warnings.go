package golan

import (
	"fmt"
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/boardfile"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/tomlfile"
)

func (r *rules) Warnings() (warnings []adjudicator.Fault) {
	for n, f := range r.formations {
		if f.hq == noUnit && len(f.units) > 0 {
			warnings = append(warnings, adjudicator.Fault{Key: tomlfile.Entry("formation", n, string(f.id)),
				Message: "it has no HQ, so none of its units is ever in command (GH4)"})
		}
	}
	opening, _ := r.Start(dice.Committed{})
	g := r.open(opening.(*position), nil)
	for i := range unitIndex(len(r.units)) {
		if slip := g.slipInPlacing(i); slip != "" {
			warnings = append(warnings, adjudicator.Fault{Key: tomlfile.Entry("unit", int(i), string(r.units[i].id)) + ".at",
				Message: fmt.Sprintf(slip, r.board.place(r.units[i].start))})
		}
	}
	return append(warnings, boardfile.OutOfReach(r.scenario, r.objectives, r.reachesInTime)...)
}

// slipInPlacing is a message with room for the unit's hex, or empty. A unit
// that comes later is judged with no enemy on the map.
func (g *game) slipInPlacing(i unitIndex) string {
	u := &g.units[i]
	switch {
	case u.points > 0 && len(g.marchesOf(u).Reached()) == 1:
		return "it can never take a step from %s"
	case !g.isOnMap(i) && !g.withObstacles(u.side, make(obstacles, g.board.Len())).supplyLines(u.side)(u.start):
		return "it arrives out of supply at %s (GH7)"
	case !g.isOnMap(i):
	case !g.Units[i].Supplied:
		return "it starts out of supply at %s (GH7)"
	case g.hqOf(u.formation) != noUnit && !g.inCommand(i):
		return "it starts out of command at %s (GH8)"
	}
	return ""
}

// withObstacles is the game as it would be if a side had other things in its way.
func (g *game) withObstacles(side seat, o obstacles) *game {
	other := *g
	other.threats[side] = o
	return &other
}

// marchesOf is where a unit could get in the whole game, on an empty map. It
// errs on the far side, by allowing every turn the points of Strategic Travel.
func (r *rules) marchesOf(u *unit) *grid.Paths {
	paths, allowance := grid.NewPaths(r.board.neighbours), points(u.points)*onePoint
	turns := r.scenario.Turns + 1 - max(1, u.arrives)
	paths.Search(r.board.moves[u.gait()], u.start, int(allowance)*max(1, r.TravelMultiplier)*turns, func(from, _ grid.Cell, d grid.Direction) int {
		side := &r.board.hexes[from].sides[d]
		if side.road {
			return int(side.rate[u.gait()])
		}
		if side.cost[u.gait()] > allowance {
			return grid.Barred
		}
		return int(side.cost[u.gait()])
	})
	return paths
}

func (r *rules) reachesInTime(side int, c grid.Cell) bool {
	return slices.ContainsFunc(r.armies[side].units, func(i unitIndex) bool { return r.marchesOf(&r.units[i]).Cost(c) != grid.Barred })
}
