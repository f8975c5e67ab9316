package maps

import (
	"fmt"
	"strings"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/templates/catalog"
)

// Layers draws a scenario for web pages, as SVG pictures of one size that lie
// one over another. So all the positions of a game share one ground.
type Layers struct {
	scenario *adjudicator.Scenario
	sheet    sheet
	ground   ground
}

// LayersOf prepares a scenario's board.
func LayersOf(s *adjudicator.Scenario) Layers {
	g := newGround(&s.Board)
	return Layers{s, sheet{layout: g.layout, scale: 1}, g}
}

// A page has its own title, so a layer starts under the sheet's.
var layerCorner = point{0, titleHeight}

func (l Layers) size() point { return point{l.sheet.width(), l.sheet.boardSize().y + 2*margin} }

// Size is that of every layer.
func (l Layers) Size() (width, height int) { return int(l.size().x), int(l.size().y) }

// ViewBox is the SVG attribute that makes Cells fit the layers.
func (l Layers) ViewBox() string { return fmt.Sprint(layerCorner, l.size()) }

func (l Layers) layer(lang *catalog.Language, draw func(sheet, pen)) []byte {
	v := newVector(layerCorner, l.size())
	page := l.sheet
	page.lang = lang
	draw(page, penOn(v, 1))
	return v.finish()
}

// Ground is the bottom layer.
func (l Layers) Ground(lang *catalog.Language) []byte {
	return l.layer(lang, func(page sheet, p pen) {
		p.box(0, titleHeight, l.size().x, l.size().y, 0).fill(paper)
		page.drawBoard(p, l.scenario, l.ground)
	})
}

// Position is the pieces, with the moves and fights among events marked.
// Overlay may be nil.
func (l Layers) Position(lang *catalog.Language, v adjudicator.View, events []adjudicator.Event, overlay *adjudicator.Overlay) []byte {
	s := newScene(v, events)
	s.overlay = overlay
	return l.layer(lang, func(page sheet, p pen) { s.draw(page.boardPen(p)) })
}

// Legend is a picture of its own, narrow enough for a phone.
func (l Layers) Legend(lang *catalog.Language) []byte {
	const width = 3 * entryWidth
	key := legendOf(lang, l.scenario).table(lang, width)
	v := newVector(point{}, point{width, key.height()})
	key.draw(pen{surface: v, scale: 1, lang: lang})
	return v.finish()
}

// A Cell is where a place lies on the layers.
type Cell struct {
	Place       adjudicator.Place
	Column, Row int
	// Outline is the points of an SVG polygon.
	Outline string
}

// Cells lists every place.
func (l Layers) Cells() []Cell {
	board := l.sheet.boardPen(pen{scale: 1})
	cells := make([]Cell, l.sheet.Len())
	for c := range grid.Cell(len(cells)) {
		var corners []string
		for _, at := range l.sheet.outline(l.sheet.centreOf(c), 0) {
			corners = append(corners, board.pixel(at).String())
		}
		column, row := l.sheet.Position(c)
		cells[c] = Cell{adjudicator.Place(l.sheet.Name(c)), column, row, strings.Join(corners, " ")}
	}
	return cells
}
