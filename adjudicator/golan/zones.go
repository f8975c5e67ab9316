package golan

import (
	"iter"

	"umpire/adjudicator/grid"
)

// obstacles say, for each hex, what some enemy units make of it.
type obstacles []obstacle

type obstacle struct{ held, zoned bool }

// zone yields a unit's zone of control (GA15).
func (g *game) zone(i unitIndex) iter.Seq[grid.Cell] {
	return func(yield func(grid.Cell) bool) {
		if !g.Units[i].Morale.canFight() {
			return
		}
		for d, c := range g.board.neighbours[g.at(i)] {
			side := &g.board.hexes[g.at(i)].sides[d]
			if g.used != nil && c != grid.Nowhere && g.holds(g.units[i].side.enemy(), c) {
				_, rule := zoneReaches(side, g.board.hexes[c].terrain, g.units[i].gait())
				g.used.Add(rule, true)
			}
			if side.zone[g.units[i].gait()] && !yield(c) {
				return
			}
		}
	}
}

// obstaclesFrom counts those of a side's enemies that counts accepts.
func (g *game) obstaclesFrom(side seat, counts func(unitIndex) bool) obstacles {
	g.budget.Spend(g.board.Len()/10 + 4*len(g.armies[side.enemy()].units))
	o := make(obstacles, g.board.Len())
	for _, i := range g.armies[side.enemy()].units {
		if !g.isOnMap(i) || !counts(i) || g.doubts.mayBeGone(i) {
			continue
		}
		if o[g.at(i)].held = true; g.doubts.mayBeShaken(i) {
			continue
		}
		for c := range g.zone(i) {
			o[c].zoned = true
		}
	}
	return o
}

// against is all that stands in a side's way.
func (g *game) against(side seat) obstacles {
	if g.threats[side] == nil {
		g.threats[side] = g.obstaclesFrom(side, func(unitIndex) bool { return true })
	}
	return g.threats[side]
}

func (g *game) inEnemyZone(i unitIndex) bool { return g.against(g.units[i].side)[g.at(i)].zoned }
