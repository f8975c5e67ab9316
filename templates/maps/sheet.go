package maps

import (
	"image"
	"slices"

	"umpire/adjudicator"
	"umpire/internal/text/phrase"
	"umpire/templates/catalog"
)

const (
	margin      = 34.0
	titleHeight = 64.0
	// A board narrower than this is centred, to leave room for title and legend.
	narrowestBoard = 6 * side
	// A title or caption that would be smaller than this takes two lines.
	smallestTitle = 16.0
)

// A sheet is a blank page with a title bar, and a frame for a board.
type sheet struct {
	layout
	lang  *catalog.Language
	scale float64
	// footer is the height of what goes under the frame.
	footer float64
}

func (s sheet) boardSize() point { return s.layout.size() }

func (s sheet) innerWidth() float64 { return max(s.boardSize().x, narrowestBoard) }

func (s sheet) footerCorner() point {
	return point{margin, titleHeight + 2*margin + s.boardSize().y + 6}
}

func (s sheet) pixels(at point) image.Point { return at.times(s.scale).rounded() }

// origin is where the board's corner falls on the page. It is a whole
// pixel, so that cells are drawn alike.
func (s sheet) origin() image.Point {
	return s.pixels(point{margin + (s.innerWidth()-s.boardSize().x)/2, titleHeight + margin})
}

func (s sheet) boardPen(p pen) pen {
	p.origin, p.lang = point{float64(s.origin().X), float64(s.origin().Y)}, s.lang
	return p
}

func (s sheet) width() float64 { return s.innerWidth() + 2*margin }

func (s sheet) size() image.Point { return s.pixels(point{s.width(), s.footerCorner().y + s.footer}) }

func (s sheet) titleBar() image.Rectangle {
	return image.Rectangle{Max: s.pixels(point{s.width(), titleHeight})}
}

// drawBoard draws all of a board that never changes.
func (s sheet) drawBoard(p pen, scenario *adjudicator.Scenario, g ground) {
	board := s.boardPen(p)
	drawGround(board, scenario, g)
	g.drawCoordinates(board)
	s.drawFrame(board)
}

// drawGround takes a pen at the board's origin.
func drawGround(p pen, scenario *adjudicator.Scenario, g ground) {
	g.draw(p)
	for _, side := range scenario.Sides {
		for _, place := range slices.Compact(slices.Sorted(slices.Values(side.Supply))) {
			drawSupplySource(p.from(g.centre(place).add(point{-42, 12})), liveryOf(scenario, side.ID))
		}
	}
}

// drawFrame rules off the board, and names its columns and rows on all sides.
// It takes a pen at the board's origin.
func (s sheet) drawFrame(p pen) {
	size := s.boardSize().snapped()
	p.box(0, 0, size.x, size.y, 0).stroke(frame, 3)
	style := lettering{typeface: bold, size: 22, colour: frame, align: 0.5}
	for column := range s.Columns {
		x := s.centreAt(column, 0).x
		p.write(s.columnName(column), point{x, -margin / 2}, style)
		p.write(s.columnName(column), point{x, size.y + margin/2}, style)
	}
	for row := range s.Rows {
		p.write(s.rowName(row), point{-margin / 2, s.centreAt(0, row).y}, style)
		p.write(s.rowName(row), point{size.x + margin/2, s.centreAt(s.Columns-1, row).y}, style)
	}
}

// drawTitle gives any subtitle a line of its own, under the others.
func (s sheet) drawTitle(p press, title, caption, subtitle phrase.Phrase) {
	width := s.innerWidth()
	if !subtitle.IsZero() {
		writeAt(p, s.lang.Say(title), point{margin, 17}, lettering{size: 23, colour: paper, fit: 0.48 * width})
		writeAt(p, s.lang.Say(caption), point{margin + width, 17}, lettering{size: 23, colour: paper, align: 1, fit: 0.48 * width})
		writeAt(p, s.lang.Say(subtitle), point{margin, 45}, lettering{typeface: bold, size: 28, colour: paper, fit: width})
		return
	}
	writeAt(p, s.lang.Say(title), point{margin, titleHeight / 2}, lettering{typeface: bold, size: 34, colour: paper, fit: 0.48 * width, wrapsBelow: smallestTitle})
	writeAt(p, s.lang.Say(caption), point{margin + width, titleHeight / 2}, lettering{size: 26, colour: paper, align: 1, fit: 0.48 * width, wrapsBelow: smallestTitle})
}
