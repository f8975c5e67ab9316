package maps

import (
	"fmt"
	"image"
	"math"
	"strconv"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
)

// A hex is as tall as hexHeight, and its columns are hexPitch apart. It is
// 1% flatter than a regular one, so that a line through neighbours climbs exactly
// 4 pixels in 7, and its pixels repeat.
const (
	hexRadius = 64.0
	hexPitch  = 1.5 * hexRadius
	hexHeight = hexPitch * 8 / 7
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

func (l layout) columnName(column int) string {
	if l.hexes {
		return fmt.Sprintf("%02d", column+1)
	}
	return string(rune('A' + column))
}

func (l layout) rowName(row int) string {
	if l.hexes {
		return fmt.Sprintf("%02d", row+1)
	}
	return strconv.Itoa(row + 1)
}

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

// scaleFor makes cells about so many pixels wide, and a whole number of pixels
// from the next in their row. They are then drawn alike, which halves a PNG.
func (l layout) scaleFor(cell int) float64 {
	scale := float64(cell) / side
	if l.hexes {
		return math.Round(scale*hexHeight/4) * 4 / hexHeight
	}
	return scale
}

// outline is a cell's border round a centre, drawn in toward it by a share.
func (l layout) outline(centre point, shrink float64) []point {
	points := []point{{side / 2, side / 2}, {-side / 2, side / 2}, {-side / 2, -side / 2}, {side / 2, -side / 2}}
	if x, y := hexRadius/2, hexHeight/2; l.hexes {
		points = []point{{2 * x, 0}, {x, y}, {-x, y}, {-2 * x, 0}, {-x, -y}, {x, -y}}
	}
	for i, corner := range points {
		points[i] = centre.step(corner, 1-shrink)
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

// gate is the middle of one of a cell's sides.
func (l layout) gate(c grid.Cell, d grid.Direction) point {
	if l.hexes {
		corners := l.outline(l.centreOf(c), 0)
		return corners[(d+4)%6].mix(corners[(d+5)%6], 0.5)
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

// luckOf repeats along a row, where a PNG can refer back to what it has shown.
func (l layout) luckOf(c grid.Cell) scatter {
	column, row := l.Position(c)
	if l.hexes {
		return scatterAt(l.centreAt(column%2, row))
	}
	return scatterAt(l.centreAt(column%3, row))
}

// within returns a number between -reach and reach.
func (s *scatter) within(reach float64) float64 {
	*s = (*s ^ *s>>15) * 2246822519
	*s = (*s^*s>>13)*3266489917 + 1
	return (float64(*s>>16)/32768 - 1) * reach
}
