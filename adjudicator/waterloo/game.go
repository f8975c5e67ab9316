package waterloo

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/boardfile"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/lists"
	"umpire/orders"
)

// A game is a position being worked on, and the log of that work.
type game struct {
	*rules
	*position
	chance dice.Source // nil while checking, when nothing may be drawn
	adjudicator.Log
	unitAt []pieceIndex
	paths  *grid.Paths
}

// open takes over a position.
func (r *rules) open(p *position, chance dice.Source) *game {
	r.budget.Spend(r.board.Len()/4 + 10*len(p.Pieces) + 3*len(p.Owners))
	g := &game{rules: r, position: p, chance: chance, unitAt: slices.Repeat([]pieceIndex{noPiece}, r.board.Len())}
	for i := range p.Pieces {
		if i := pieceIndex(i); g.isOnMap(i) && r.pieces[i].isUnit() {
			g.unitAt[p.Pieces[i].At] = i
		}
	}
	return g
}

// setUp places the pieces that start on the map.
func (r *rules) setUp(chance dice.Source) *game {
	p := &position{}
	for _, piece := range r.pieces {
		state := pieceState{Status: adjudicator.OnMap, At: piece.start, Facing: piece.facing, Weakened: piece.weakened, Disordered: piece.disordered}
		if piece.arrives > 0 {
			state.Status = adjudicator.Coming
		}
		p.Pieces = append(p.Pieces, state)
	}
	p.Owners = lists.Map(r.objectives, func(o boardfile.Objective) seat { return seat(o.Owner) }) // WH15: set-up takes none.
	g := r.open(p, chance)
	g.Log = logFor(nil)
	return g
}

// logFor has room for an event an order, and for the turn's changing hands.
func logFor(set orders.Set) adjudicator.Log { return adjudicator.NewLog(len(set) + 8) }

func (g *game) log(side seat, e adjudicator.Event) {
	e.Turn, e.Side = g.Turn, g.sideID(side)
	g.Log.Add(&e)
}

// logPiece logs an event about a piece, at the square where it now is.
func (g *game) logPiece(i pieceIndex, e adjudicator.Event) {
	e.Piece, e.At = g.pieces[i].id, g.placeOf(i)
	g.log(g.pieces[i].side, e)
}

func (g *game) isOnMap(i pieceIndex) bool              { return g.Pieces[i].Status == adjudicator.OnMap }
func (g *game) placeOf(i pieceIndex) adjudicator.Place { return g.board.place(g.Pieces[i].At) }

func (g *game) squaresOfPieces() []grid.Cell {
	return lists.Map(g.Pieces, func(p pieceState) grid.Cell { return p.At })
}

// strength halves a weakened unit, rounding up (WH2).
func (g *game) strength(i pieceIndex) int {
	if g.Pieces[i].Weakened {
		return (g.pieces[i].strength + 1) / 2
	}
	return g.pieces[i].strength
}

func (g *game) hasUnitOf(side seat, c grid.Cell) bool {
	return g.unitAt[c] != noPiece && g.pieces[g.unitAt[c]].side == side
}

func (g *game) commandersAt(side seat, c grid.Cell) []pieceIndex {
	g.budget.Spend(len(g.commanders))
	return lists.Where(g.commanders, func(i pieceIndex) bool { return g.standsAt(i, side, c) })
}

func (g *game) hasPieceOf(side seat, c grid.Cell) bool {
	g.budget.Spend(len(g.commanders))
	return g.hasUnitOf(side, c) || slices.ContainsFunc(g.commanders, func(i pieceIndex) bool { return g.standsAt(i, side, c) })
}

func (g *game) standsAt(i pieceIndex, side seat, c grid.Cell) bool {
	return g.Pieces[i].At == c && g.pieces[i].side == side && g.isOnMap(i)
}

// put sets a piece on a square, with no other effect.
func (g *game) put(i pieceIndex, c grid.Cell) {
	p := &g.Pieces[i]
	if g.pieces[i].isUnit() {
		if g.unitAt[p.At] == i {
			g.unitAt[p.At] = noPiece
		}
		g.unitAt[c] = i
	}
	p.At, p.Status = c, adjudicator.OnMap
}

// occupy follows every move, retreat, advance and arrival.
func (g *game) occupy(i pieceIndex) {
	if g.pieces[i].isUnit() {
		g.displaceCommanders(g.pieces[i].side.enemy(), g.Pieces[i].At)
		g.takeObjective(i)
	}
}

// displaceCommanders sends overrun commanders to the nearest friendly unit, the
// first in the scenario on a tie (WH3).
func (g *game) displaceCommanders(side seat, from grid.Cell) {
	for _, commander := range g.commandersAt(side, from) {
		g.budget.Spend(adjudicator.LoggedSteps)
		if units := g.unitsOf(side); len(units) > 0 {
			refuge := slices.MinFunc(units, func(a, b pieceIndex) int {
				return g.board.Distance(from, g.Pieces[a].At) - g.board.Distance(from, g.Pieces[b].At)
			})
			g.put(commander, g.Pieces[refuge].At)
			g.logPiece(commander, adjudicator.Event{Type: adjudicator.Displaced, Rule: "WH3", From: g.board.place(from), Others: g.ids([]pieceIndex{refuge})})
		}
	}
}

func spellDirection(d grid.Direction) orders.Direction { return orders.Direction(d.String()) }

func directionOf(spelled orders.Direction) grid.Direction {
	d, _ := grid.ParseDirection(string(spelled)) // The grammar lets nothing else through.
	return d
}

func (g *game) piecesOf(side seat) []pieceIndex {
	g.budget.Spend(2 * len(g.pieces))
	found := make([]pieceIndex, 0, len(g.pieces))
	for i := range g.pieces {
		if i := pieceIndex(i); g.pieces[i].side == side && g.isOnMap(i) {
			found = append(found, i)
		}
	}
	return found
}

func (g *game) unitsOf(side seat) []pieceIndex {
	return slices.DeleteFunc(g.piecesOf(side), func(i pieceIndex) bool { return !g.pieces[i].isUnit() })
}
