package golan

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/boardfile"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/tomlfile"
)

func (r *rules) Warnings() adjudicator.Faults {
	warnings := tomlfile.Checker{Faults: slices.Clone(r.idleKeys)}
	for n, f := range r.formations {
		isServed := len(f.units) == 0 || slices.ContainsFunc(r.armies[f.side].units, func(i unitIndex) bool { return r.units[i].isHQ() && r.serves(i, f.units[0]) })
		if !isServed && r.drawsChits() {
			warnings.Fail(tomlfile.Entry("formation", n, string(f.id)), "scenario:never-supplied", "rule", "GP5")
		} else if !isServed {
			warnings.Fail(tomlfile.Entry("formation", n, string(f.id)), "scenario:no-hq", "rule", "GH4")
		}
	}
	opening, _ := r.Start(dice.Committed{})
	g := r.open(opening.(*position), nil)
	inTime := boardfile.Range{}
	var unopposed [2]func(grid.Cell) bool
	for side := range seat(2) {
		unopposed[side] = g.withObstacles(side, make(obstacles, g.board.Len())).supplyLines(side)
	}
	paths := grid.NewPaths(r.board.neighbours)
	for i := range unitIndex(len(r.units)) {
		side := r.units[i].side
		reached := r.marchesOf(&r.units[i], paths, inTime.Lacks(int(side), r.objectives))
		if !r.onlyCombatTakes() || r.units[i].kind == adjudicator.CombatUnit {
			inTime.Add(int(side), reached)
		}
		g.warnOfPlacing(&warnings, i, reached, unopposed[side])
	}
	inTime.WarnOutOfReach(&warnings, r.scenario, r.objectives)
	return warnings.Faults
}

// warnOfPlacing judges a unit that comes later by hasLine, which has no enemy on the map.
func (g *game) warnOfPlacing(warnings *tomlfile.Checker, i unitIndex, reached []grid.Cell, hasLine func(grid.Cell) bool) {
	u := &g.units[i]
	switch key, at := tomlfile.Entry("unit", int(i), string(u.id))+".at", g.board.place(u.start); {
	case u.points > 0 && !u.isStatic && len(reached) == 1:
		warnings.Fail(key, "scenario:stuck", "place", at)
	case !g.isOnMap(i) && !hasLine(u.start) && (u.isHQ() || !g.drawsChits()):
		warnings.Fail(key, "scenario:arrives-unsupplied", "place", at, "rule", "GH7")
	case !g.isOnMap(i):
	case !g.Units[i].Supplied && g.drawsChits() && !u.isHQ():
		warnings.Fail(key, "scenario:starts-beyond-hq", "place", at, "rule", "GP5")
	case !g.Units[i].Supplied:
		warnings.Fail(key, "scenario:starts-unsupplied", "place", at, "rule", "GH7")
	case g.hqOf(u.formation) != noUnit && !g.inCommand(i):
		warnings.Fail(key, "scenario:starts-uncommanded", "place", at, "rule", "GH8")
	}
}

// withObstacles is the game as it would be if a side had other things in its way.
func (g *game) withObstacles(side seat, o obstacles) *game {
	other := *g
	other.threats[side] = o
	return &other
}

// marchesOf is where a unit could get in the whole game, on an empty map. It
// errs on the far side, by allowing every turn the points of Strategic Travel.
// Unless all are wanted, it stops at the first step.
func (r *rules) marchesOf(u *unit, paths *grid.Paths, all bool) []grid.Cell {
	allowance := points(u.points) * onePoint
	turns := r.scenario.Turns + 1 - max(1, u.arrives)
	paths.Search(r.board.moves[u.gait()], u.start, int(allowance)*max(1, r.TravelMultiplier)*turns, func(from, _ grid.Cell, d grid.Direction) int {
		if u.isStatic || !all && from != u.start {
			return grid.Barred
		}
		side := &r.board.hexes[from].sides[d]
		if side.road {
			return int(side.rate[u.gait()])
		}
		if side.cost[u.gait()] > allowance {
			return grid.Barred
		}
		return int(side.cost[u.gait()])
	})
	return paths.Reached()
}
