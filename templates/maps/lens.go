package maps

import (
	"image"
)

// ShownWidth is how wide a close-up is meant to be shown, in CSS pixels.
const ShownWidth = 360

const (
	// closeUpColumns is as many as leave room in each for a name that can be read.
	closeUpColumns = 7
	// closeUpCell is about how many of a picture's own pixels a cell is wide.
	closeUpCell = 86
	// rim is the paper round a close-up, and gutter that which holds the names of squares' columns and rows.
	rim, gutter = 4.0, 34.0
	// legible is the size of the smallest writing, in CSS pixels.
	legible = 10.5
)

// A lens is the measurements that all the close-ups of a board share.
type lens struct {
	layout
	// columns is how many a close-up shows.
	columns int
	scale   float64
	// inset is from a picture's corner to that of its cells.
	inset point
	width float64
}

func lensFor(l layout) lens {
	across, inset := closeUpColumns, point{rim, rim}
	if !l.hexes {
		inset = point{gutter, gutter}
		if l.Columns == closeUpColumns+1 {
			across++ // Slightly smaller squares are better than two pictures.
		}
	}
	_, corner := l.bounds(image.Rect(0, 0, across, 1))
	return lens{l, min(across, l.Columns), l.scaleFor(closeUpCell), inset, inset.x + corner.x + rim}
}

// dot is a CSS pixel, in units.
func (l lens) dot() float64 { return l.width / ShownWidth }

// cellRoom is how wide a counter may be, in CSS pixels.
func (l lens) cellRoom() float64 {
	if l.hexes {
		return hexPitch/l.dot() - 2
	}
	return side/l.dot() - 4
}

// widened is the window that shows some cells, which are in its middle if the board allows.
func (l lens) widened(cells image.Rectangle) image.Rectangle {
	left := min(max(cells.Min.X-(l.columns-cells.Dx())/2, 0), l.Columns-l.columns)
	return image.Rect(left, cells.Min.Y, left+l.columns, cells.Max.Y)
}

// pictureSize is for a window with so many lines of stacks listed under it.
func (l lens) pictureSize(window image.Rectangle, lines int) image.Point {
	from, to := l.bounds(window)
	return l.pixels(point{l.width, l.inset.y + to.y - from.y + rim + float64(lines)*listPitch*l.dot()})
}

func (l lens) pixels(at point) image.Point { return at.times(l.scale).rounded() }

// shownHeight is that of a picture at ShownWidth.
func shownHeight(size image.Point) int { return (size.Y*ShownWidth + size.X - 1) / size.X }
