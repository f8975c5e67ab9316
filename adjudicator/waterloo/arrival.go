package waterloo

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
)

// placeArrivals brings on the pieces that are due, in scenario order (WH14). On
// a board with no room, a piece waits for the next turn.
func (g *game) placeArrivals(sides ...seat) {
	for i := range g.pieces {
		i, p := pieceIndex(i), &g.pieces[i]
		if !slices.Contains(sides, p.side) || p.arrives > g.Turn || g.Pieces[i].Status != adjudicator.Coming {
			continue
		}
		if c := g.nearestRoom(p); c != grid.Nowhere {
			g.put(i, c)
			g.logPiece(i, adjudicator.Event{Type: adjudicator.Arrived, Rule: "WH14"})
			g.occupy(i)
		}
	}
}

// nearestRoom scans row by row, which breaks ties as WH14 asks.
func (g *game) nearestRoom(p *piece) grid.Cell {
	g.budget.Spend(3 * g.board.Len())
	best := grid.Nowhere
	for c := range grid.Cell(g.board.Len()) {
		if best != grid.Nowhere && g.board.Distance(c, p.start) >= g.board.Distance(best, p.start) {
			continue
		}
		if !g.board.isPond(c) && !g.hasPieceOf(p.side.enemy(), c) && !(p.isUnit() && g.unitAt[c] != noPiece) {
			best = c
		}
	}
	return best
}
