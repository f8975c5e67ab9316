package maps

import (
	"image"

	"umpire/adjudicator"
	"umpire/internal/text/phrase"
)

// A phone shows about this many cells across with names that can be read.
const (
	closeUpColumns = 8
	closeUpRows    = 9
	widestOnAPhone = 11
)

// CloseUpPNG is the part of a wide map where most is happening. It is nil for a
// map that a phone can show whole.
func (m *Map) CloseUpPNG() ([]byte, error) {
	if m.scene.Columns <= widestOnAPhone {
		return nil, nil
	}
	if m.back.sheet.scale != m.scene.scaleFor(forDetail.cellSize(&m.scene.view.Scenario.Board)) {
		m = drawIn(m.back.sheet.lang, forDetail, m.scene)
	}
	whole := m.back.sheet
	part := sheet{layout: whole.layout, lang: whole.lang, scale: whole.scale, window: m.scene.busiest(closeUpColumns, min(closeUpRows, m.scene.Rows))}
	picture := m.palette.blank(part.size())

	board, shift := part.area(part.window), part.origin().Sub(whole.origin())
	bar, barIndex, paperIndex := part.titleBar(), m.palette.search(frame), m.palette.search(paper)
	for y := range picture.Rect.Dy() {
		row := rowOf(picture, y)
		if y < bar.Max.Y {
			fill(row, barIndex)
			continue
		}
		fill(row, paperIndex)
		if y >= board.Min.Y && y < board.Max.Y {
			copy(row[board.Min.X:board.Max.X], rowOf(m.back.picture, y-shift.Y)[board.Min.X-shift.X:])
		}
	}
	m.marks.lay(picture, m.palette, shift, board)
	border := &collage{pen: part.boardPen(pen{scale: part.scale})}
	part.drawFrame(border)
	border.lay(picture, m.palette, image.Point{}, picture.Rect)
	m.paintTitle(picture, part, phrase.New("map:close-up"))
	return encode(picture)
}

// busiest finds the block of cells with most to see: fights first, then
// moves, then pieces and objectives.
func (s scene) busiest(columns, rows int) image.Rectangle {
	type sight struct {
		at     image.Point
		weight int
	}
	var sights []sight
	note := func(place adjudicator.Place, weight int) {
		sights = append(sights, sight{image.Pt(s.Position(s.cell(place))), weight})
	}
	for _, place := range s.stacks.places() {
		note(place, 1)
	}
	for _, o := range s.view.Objectives {
		note(o.At, 3)
	}
	for _, t := range s.view.Threats {
		note(t.At, 100)
	}
	for _, e := range s.events {
		switch e.Type {
		case adjudicator.Combat, adjudicator.Forecast, adjudicator.Battle, adjudicator.Odds:
			note(e.At, 25)
		case adjudicator.PieceMoved, adjudicator.Marched, adjudicator.Strike, adjudicator.Arrived:
			note(e.At, 5)
		}
	}
	best, most := image.Rectangle{}, -1
	for y := range s.Rows - rows + 1 {
		for x := range s.Columns - columns + 1 {
			window, total := image.Rect(x, y, x+columns, y+rows), 0
			for _, sight := range sights {
				// What is on the rim counts for less, as its neighbours can't be seen.
				if sight.at.In(window) {
					total += sight.weight
				}
				if sight.at.In(window.Inset(1)) {
					total += sight.weight
				}
			}
			if total > most {
				best, most = window, total
			}
		}
	}
	return best
}
