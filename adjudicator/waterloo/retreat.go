package waterloo

import (
	"slices"

	"umpire/adjudicator/grid"
)

// retreatSquare is where a beaten unit would go under WH12, or Nowhere.
func (g *game) retreatSquare(i, lead pieceIndex) grid.Cell {
	from, toward, home := g.Pieces[i].At, g.ordersFor(i).Retreat, g.forces[g.pieces[i].side].home
	best, bestRank := grid.Nowhere, [3]int{}
	for _, d := range grid.Directions() {
		c := g.board.Step(from, d)
		if !g.isRefuge(c) {
			continue
		}
		var fromOrdered int
		if toward != nil {
			fromOrdered = g.board.Distance(c, *toward)
		}
		rank := [3]int{fromOrdered, oneIf(d != g.Pieces[lead].Facing), g.board.ToEdge(c, home)}
		if best == grid.Nowhere || slices.Compare(rank[:], bestRank[:]) < 0 {
			best, bestRank = c, rank
		}
	}
	return best
}

func (g *game) isRefuge(c grid.Cell) bool {
	return c != grid.Nowhere && !g.board.isPond(c) && g.unitAt[c] == noPiece
}
