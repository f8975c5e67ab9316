package golan

import (
	"umpire/adjudicator"
	"umpire/adjudicator/grid"
)

// placeArrivals is GH25. On a board with no room, a unit waits for the next turn.
func (g *game) placeArrivals(side seat) {
	var isSupplied supplyTest // Friends change no supply line, so one serves for all.
	for _, i := range g.armies[side].units {
		if g.Units[i].Status != adjudicator.Coming || g.units[i].arrives > g.Turn {
			continue
		}
		if c := g.arrivalHex(i); c != grid.Nowhere {
			g.put(i, c)
			g.logOwn(i, adjudicator.Event{Type: adjudicator.Arrived, Rule: "GH25"})
			if !g.drawsChits() { // There the supply phase comes next.
				if isSupplied == nil {
					isSupplied = g.supplyOf(side)
				}
				g.judgeSupply(i, isSupplied)
			}
			if g.look(); !g.onlyCombatTakes() {
				g.takeObjective(i, c)
			}
		}
	}
}

// arrivalHex is the open hex nearest to where a unit is due, the lowest on a tie, or Nowhere.
func (g *game) arrivalHex(i unitIndex) grid.Cell {
	u, found, least := &g.units[i], grid.Nowhere, g.board.Len()
	g.budget.Spend(g.board.Len())
	for c := range grid.Cell(g.board.Len()) {
		if d := g.board.distance(u.start, c); d < least && g.board.passable(c) && !g.holds(u.side.enemy(), c) && g.hasRoom(i, c) {
			found, least = c, d
		}
	}
	return found
}
