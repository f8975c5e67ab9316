package maps

import (
	"image/color"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
)

// A ground draws the part of a map that never changes.
type ground struct {
	layout
	board *adjudicator.Board
	hills region
	roads [][]grid.Direction
}

// A region is some of a board's squares.
type region map[grid.Cell]bool

func newGround(b *adjudicator.Board) ground {
	g := ground{layout: layoutOf(b), board: b, hills: region{}}
	for _, place := range b.Hills {
		g.hills[g.cell(place)] = true
	}
	g.roads = g.exits(adjudicator.Road)
	return g
}

func (g ground) draw(p pen) {
	if g.hexes {
		g.drawHexes(p)
		return
	}
	p.box(0, 0, g.size().x, g.size().y, 0).fill(meadow)
	g.each(p, adjudicator.Clear, drawField)
	g.drawHills(p)
	g.drawFloor(p, adjudicator.Woods, forest)
	g.drawFloor(p, adjudicator.Village, yard)
	g.each(p, adjudicator.Pond, drawPond)
	g.drawGrid(p)
	g.drawEdges(p, adjudicator.Ridge, adjudicator.Stream)
	g.each(p, adjudicator.Woods, drawTrees)
	g.drawRoads(p, adjudicator.Road)
	g.drawEdges(p, adjudicator.Bridge)
	g.each(p, adjudicator.Village, drawHouses)
	g.each(p, adjudicator.Chateau, g.drawChateau)
}

// A tile is one cell, with a pen at its corner.
type tile struct {
	pen
	cell  grid.Cell
	luck  *scatter
	roads []grid.Direction
}

func (g ground) each(p pen, terrain adjudicator.Terrain, draw func(tile)) {
	for c := range grid.Cell(g.Len()) {
		if g.board.Terrain[c] == terrain {
			luck := g.luckOf(c)
			draw(tile{p.from(g.corner(c)), c, &luck, g.roads[c]})
		}
	}
}

// drawFloor leaves a rim of hill showing round its cover.
func (g ground) drawFloor(p pen, cover adjudicator.Terrain, colour color.Color) {
	low, high := region{}, region{}
	for c := range grid.Cell(g.Len()) {
		covered := g.board.Terrain[c] == cover
		low[c], high[c] = covered && !g.hills[c], covered && g.hills[c]
	}
	g.patch(p, low, 1, colour)
	g.patch(p, high, 11, colour)
}

func (g ground) drawGrid(p pen) {
	for column := range g.Columns + 1 {
		p.line(point{float64(column) * side, 0}, point{float64(column) * side, g.size().y})
	}
	for row := range g.Rows + 1 {
		p.line(point{0, float64(row) * side}, point{g.size().x, float64(row) * side})
	}
	p.stroke(faded(frame, 70), 1.2)
}

func (g ground) drawHills(p pen) {
	g.patch(p, g.hills, 1, contour)
	g.patch(p, g.hills, 3, hillside)
	g.patch(p, g.hills, 20, contour)
	g.patch(p, g.hills, 21, hilltop)
	// Hachures run down each open slope.
	for c := range grid.Cell(g.Len()) {
		for _, d := range grid.Directions() {
			if !g.hills[c] || g.hills[g.Step(c, d)] {
				continue
			}
			down := heading(d)
			for along := -27.0; along <= 27; along += 9 {
				top := g.corner(c).add(middle).step(down, 33).step(down.across(), along)
				p.line(top, top.step(down, 10))
			}
		}
	}
	p.stroke(contour, 1.3)
}

// patch fills a region as one shape, drawn in from its outer edge.
func (g ground) patch(p pen, r region, inset float64, colour color.Color) {
	width := side - 2*inset
	for c := range grid.Cell(g.Len()) {
		if !r[c] {
			continue
		}
		at, radius := g.corner(c), 30-inset/2
		east, south := g.Step(c, grid.East), g.Step(c, grid.South)
		p.box(at.x+inset, at.y+inset, width, width, radius)
		if r[east] {
			p.box(at.x+side/2, at.y+inset, side, width, 0)
		}
		if r[south] {
			p.box(at.x+inset, at.y+side/2, width, side, 0)
		}
		if r[east] && r[south] && r[g.Step(east, grid.South)] {
			p.box(at.x+side/2, at.y+side/2, side, side, 0)
		}
	}
	p.fill(colour)
}

func (g ground) drawCoordinates(p pen) {
	highways := g.exits(adjudicator.Highway)
	for c := range grid.Cell(g.Len()) {
		var halo color.Color
		if g.hills[c] {
			halo = hilltop
		}
		if g.board.Terrain[c] != adjudicator.Clear || (g.hexes && len(g.roads[c])+len(highways[c]) > 0) {
			halo = paper
		}
		g.writeCoordinate(p, c, halo)
	}
}

func (l layout) writeCoordinate(p press, c grid.Cell, halo color.Color) {
	name := l.coordinate(c, halo)
	p.stamp(name.at, name.draw)
}

func (l layout) coordinate(c grid.Cell, halo color.Color) figure {
	style, at := lettering{size: 14, colour: coordinateInk, halo: halo}, point{4, 10}
	if l.hexes {
		style.align, at = 0.5, point{side / 2, 5}
	}
	return written(l.Name(c), l.corner(c).add(at), style)
}
