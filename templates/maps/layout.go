package maps

import (
	"image"
	"math"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
)

// A hex is as tall as hexHeight, and its columns are hexPitch apart.
const (
	hexRadius = 64.0
	hexPitch  = 1.5 * hexRadius
	hexHeight = hexRadius * 1.7320508075688772
)

// A layout places a board's cells, in units from its north-west corner.
type layout struct {
	grid.Shape
	Columns, Rows int
	hexes         bool
}

func layoutOf(b *adjudicator.Board) layout {
	return layout{b.Shape(), b.Columns, b.Rows, b.Tiling == adjudicator.Hexes}
}

func (l layout) cell(place adjudicator.Place) grid.Cell { return l.Parse(string(place)) }

var middle = point{side / 2, side / 2}

func (l layout) centreAt(column, row int) point {
	if l.hexes {
		return point{hexRadius + float64(column)*hexPitch, (float64(row) + 0.5 + float64(column%2)/2) * hexHeight}
	}
	return point{float64(column) * side, float64(row) * side}.add(middle)
}

func (l layout) centreOf(c grid.Cell) point           { return l.centreAt(l.Position(c)) }
func (l layout) centre(place adjudicator.Place) point { return l.centreOf(l.cell(place)) }

// corner is that of a square, or of one centred on a hex.
func (l layout) corner(c grid.Cell) point { return l.centreOf(c).sub(middle) }

// bounds are the corners of the box round some columns and rows.
func (l layout) bounds(window image.Rectangle) (from, to point) {
	from, to = point{float64(window.Min.X), float64(window.Min.Y)}, point{float64(window.Max.X), float64(window.Max.Y)}
	if l.hexes {
		return point{from.x * hexPitch, from.y * hexHeight}, point{to.x*hexPitch + hexRadius/2, (to.y + 0.5) * hexHeight}
	}
	return from.times(side), to.times(side)
}

func (l layout) whole() image.Rectangle { return image.Rect(0, 0, l.Columns, l.Rows) }

func (l layout) size() point {
	_, to := l.bounds(l.whole())
	return to
}

// outline is a cell's border, drawn in toward its centre by a share.
func (l layout) outline(c grid.Cell, shrink float64) []point {
	corners, radius, start := 4, side/math.Sqrt2, math.Pi/4
	if l.hexes {
		corners, radius, start = 6, hexRadius, 0
	}
	points := make([]point, corners)
	for i := range points {
		sin, cos := math.Sincos(start + 2*math.Pi*float64(i)/float64(corners))
		points[i] = l.centreOf(c).step(point{cos, sin}, radius*(1-shrink))
	}
	return points
}

// edgeLength is that of the side between two cells.
func (l layout) edgeLength() float64 {
	if l.hexes {
		return hexRadius
	}
	return side
}

// heading is the way out of a cell through one of its sides.
func (l layout) heading(d grid.Direction) point {
	sin, cos := math.Sincos(2 * math.Pi * float64(d) / float64(l.Sides()))
	return point{sin, -cos}
}

// gate is the middle of one of a cell's sides.
func (l layout) gate(c grid.Cell, d grid.Direction) point {
	if l.hexes {
		return l.centreOf(c).step(l.heading(d), hexHeight/2)
	}
	return l.centreOf(c).step(heading(d), side/2)
}

// heading is the way out of a square.
func heading(d grid.Direction) point {
	dx, dy := d.Offset()
	return point{float64(dx), float64(dy)}
}

// scatter is a repeatable stand-in for chance, so that no two woods look alike
// and a map looks the same in every letter.
type scatter uint32

func scatterAt(p point) scatter { return scatter(int(p.x)*7349 + int(p.y)*91571 + 17) }

// within returns a number between -reach and reach.
func (s *scatter) within(reach float64) float64 {
	*s = (*s ^ *s>>15) * 2246822519
	*s = (*s^*s>>13)*3266489917 + 1
	return (float64(*s>>16)/32768 - 1) * reach
}
