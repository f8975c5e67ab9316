package waterloo

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/lists"
	"umpire/orders"
)

// A reach is the squares that a piece could pass through, cheapest first. It is never altered.
type reach []reached

type reached struct {
	at   grid.Cell
	cost int16
}

func reachOf(paths *grid.Paths) reach {
	return lists.Map(paths.Reached(), func(c grid.Cell) reached { return reached{c, int16(paths.Cost(c))} })
}

// openBudget is the largest allowance of WH6.
const openBudget = 6

// findOpenReaches gives a unit's reach from each square of the empty map.
func (b *board) findOpenReaches() []reach {
	reaches, paths := make([]reach, b.Len()), grid.NewPaths(b.neighbours)
	for c := range grid.Cell(b.Len()) {
		paths.Search(b.unitSteps, c, openBudget, func(from, to grid.Cell, d grid.Direction) int {
			if b.isPond(to) {
				return grid.Barred
			}
			return b.squares[from].edges[d].cost
		})
		reaches[c] = reachOf(paths)
	}
	return reaches
}

// reach searches only if an enemy is in the way.
func (g *game) reach(i pieceIndex, budget int) reach {
	from := g.Pieces[i].At
	if g.pieces[i].isUnit() && budget <= openBudget {
		open, enemy := g.board.openReaches()[from], g.pieces[i].side.enemy()
		end := slices.IndexFunc(open, func(r reached) bool { return int(r.cost) > budget || g.hasUnitOf(enemy, r.at) })
		if end < 0 {
			return open
		}
		if int(open[end].cost) > budget {
			return open[:end]
		}
	}
	return reachOf(g.search(i, from, budget))
}

// pointsOpenTo is the most that a piece could spend on a move.
func (g *game) pointsOpenTo(i pieceIndex) int {
	if g.Round == nil {
		return g.pieces[i].allowance
	}
	return min(g.pieces[i].allowance, g.bestCardFor(i))
}

func (r *rules) Reach(v adjudicator.View, id adjudicator.PieceID) map[adjudicator.Place]float64 {
	g, i, costs := r.open(r.positionFrom(v), nil), r.pieceCalled(id), map[adjudicator.Place]float64{}
	if i == noPiece || !g.isOnMap(i) {
		return costs
	}
	for _, square := range g.reach(i, g.pointsOpenTo(i))[1:] {
		if g.mayStop(i, square.at) {
			costs[r.board.place(square.at)] = float64(square.cost)
		}
	}
	return costs
}

func (r *rules) Overlay(v adjudicator.View, line orders.Line) (adjudicator.Overlay, []adjudicator.Refusal) {
	g, request := r.open(r.positionFrom(v), nil), line.Order.(orders.Map)
	s := &submission{game: g, side: r.seatOf(v.For), line: line, before: g.squaresOfPieces()}
	if request.Layer != orders.ReachLayer {
		s.refuse("", "waterloo:no-layer", "layer", request.Layer)
	} else if i, ok := s.findPiece(request.Unit, pieceOnMap); ok {
		return adjudicator.ReachOverlay(r.pieces[i].id, r.Reach(v, r.pieces[i].id)), nil
	}
	return adjudicator.Overlay{}, s.refusals
}
