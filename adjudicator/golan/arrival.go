package golan

import (
	"umpire/adjudicator"
	"umpire/adjudicator/grid"
)

// placeArrivals is GH25. On a board with no room, a unit waits for the next turn.
func (g *game) placeArrivals(side seat) {
	for _, i := range g.armies[side].units {
		if g.Units[i].Status != adjudicator.Coming || g.units[i].arrives > g.Turn {
			continue
		}
		var open []grid.Cell
		for c := range grid.Cell(g.board.Len()) {
			if g.board.passable(c) && !g.holds(side.enemy(), c) && g.hasRoom(i, c) {
				open = append(open, c)
			}
		}
		if c, _ := g.board.nearest(g.units[i].start, open); c != grid.Nowhere {
			g.put(i, c)
			g.logOwn(i, adjudicator.Event{Type: adjudicator.Arrived, Rule: "GH25"})
			g.judgeSupply(i, g.supplyLines(side))
			g.look()
			g.takeObjective(i, c)
		}
	}
}
