package waterloo

import (
	"umpire/adjudicator"
	"umpire/adjudicator/boardfile"
	"umpire/adjudicator/grid"
)

var mapFormat = boardfile.Format{
	Tiling: adjudicator.Squares, Columns: 26, Rows: 99, Example: "B3", Legend: "scenario:waterloo-legend",
	Letters: map[rune]adjudicator.Terrain{
		'.': adjudicator.Clear, 'w': adjudicator.Woods, 'v': adjudicator.Village, 'c': adjudicator.Chateau, 'p': adjudicator.Pond,
	},
}

func (l *loader) loadMap(t mapTable) bool {
	if l.ground = boardfile.Read(&l.Checker, mapFormat, t.Rows); l.ground == nil {
		return false
	}
	r, b := l.ground, &l.board
	b.Squares, b.neighbours = grid.Squares{Columns: r.Board.Columns, Rows: r.Board.Rows}, grid.NeighboursOf(r.Shape)
	for c, terrain := range r.Board.Terrain {
		b.squares = append(b.squares, square{name: r.Place(grid.Cell(c)), terrain: terrain})
	}
	for _, name := range t.Hills {
		if c := r.Cell("map.hills", name); c != grid.Nowhere {
			b.squares[c].hill, r.Board.Hills = true, append(r.Board.Hills, r.Place(c))
		}
	}
	r.Paths("map.roads", adjudicator.Road, t.Roads)
	r.Edges("map.streams", adjudicator.Stream, t.Streams)
	r.Edges("map.bridges", adjudicator.Bridge, t.Bridges)
	r.Slopes("map.ridges", adjudicator.Ridge, t.Ridges)
	for _, e := range r.Board.Edges {
		l.markEdge(e)
	}
	r.Names(t.Names)
	l.scenario.Board = r.Board
	return true
}

func (l *loader) markEdge(e adjudicator.Edge) {
	there, home := l.ground.Crossings(e)
	out, back := &l.board.squares[there.From].edges[there.Direction], &l.board.squares[home.From].edges[home.Direction]
	switch e.Feature {
	case adjudicator.Road:
		out.road, back.road = true, true
	case adjudicator.Stream:
		out.stream, back.stream = true, true
	case adjudicator.Bridge:
		if !out.stream {
			l.Fail("map.bridges", "scenario:dry-bridge", "from", e.From, "to", e.To)
		}
		out.bridge, back.bridge = true, true
	case adjudicator.Ridge:
		out.ridge, back.ridge, out.uphill = true, true, true
	}
}
