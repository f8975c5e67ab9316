package adjudicator

import (
	"cmp"
	"strings"

	"umpire/adjudicator/grid"
	"umpire/orders"
	"umpire/orders/dialect"
)

// Words is what the viewer's orders can refer to.
func (v View) Words() *dialect.Game {
	g := &dialect.Game{
		Board: geometry{v.Scenario.Board.Shape()}, Places: map[orders.Place]string{}, Formations: map[orders.Name]string{},
		ToMove: v.ToAct == v.For && len(v.Threats) == 0,
	}
	for at, name := range v.Scenario.Board.Names {
		g.Places[at.spelled()] = name
	}
	for _, s := range v.Scenario.Sides {
		g.Sides = append(g.Sides, string(s.ID), s.Name)
	}
	if own := v.Own(); own != nil {
		if g.Cards, g.Operations = own.Cards != nil, own.Operations != nil; g.Cards {
			g.Hand = own.Cards.Hand
		}
	}
	for _, f := range v.Formations {
		if f.Side == v.For {
			g.Formations[orders.NameOf(f.ID)] = f.Name
		}
	}
	for _, p := range v.Pieces {
		piece := dialect.Piece{
			ID: orders.NameOf(p.ID), Name: cmp.Or(p.Name, string(p.ID)), Facing: p.Facing,
			Own: p.Side == v.For, Commander: p.Kind == Commander, Artillery: p.Kind.IsArtillery(), Engaged: p.Is(Engaged),
		}
		if p.Status == OnMap {
			piece.At = p.At.spelled()
		}
		g.Pieces = append(g.Pieces, piece)
	}
	return g
}

func (p Place) spelled() orders.Place { return orders.Place(strings.ToLower(string(p))) }

// geometry is a shape, by the places of orders.
type geometry struct{ shape grid.Shape }

func (g geometry) Has(at orders.Place) bool { return g.shape.Parse(string(at)) != grid.Nowhere }

func (g geometry) Adjacent(a, b orders.Place) bool {
	return g.Has(a) && g.Has(b) && g.shape.Distance(g.shape.Parse(string(a)), g.shape.Parse(string(b))) == 1
}

func (g geometry) Step(from orders.Place, way orders.Direction, places int) (orders.Place, bool) {
	squares, isSquares := g.shape.(grid.Squares)
	direction, _ := grid.ParseDirection(string(way))
	at := g.shape.Parse(string(from))
	for ; isSquares && places > 0 && at != grid.Nowhere; places-- {
		at = squares.Step(at, direction)
	}
	if !isSquares || at == grid.Nowhere {
		return "", false
	}
	return Place(squares.Name(at)).spelled(), true
}
