// Package maps draws a view as a PNG or an SVG, and a game as a GIF. All
// its art is made by this code. It is given one side's view and events, so a map
// can show nothing else.
//
// A PNG is a scenario's paletted background with sprites laid on it. Both are
// cached by what they show, never by whose game they were drawn for.
package maps

import (
	"image"
	"sync"

	"umpire/adjudicator"
	"umpire/templates/maps/quickpng"
)

// A Map is a drawn position.
type Map struct {
	scene   scene
	back    *background
	palette *palette
	marks   *collage
}

// Draw shows a position, with the moves and fights among events marked on it.
func Draw(v adjudicator.View, events []adjudicator.Event) *Map {
	s, back := newScene(v, events), backgroundOf(v.Scenario, forLetters)
	return arrange(s, back, back.palette.with(s.fieldRamps(nil)))
}

// DrawOverlay shows a position with some of its cells shaded.
func DrawOverlay(v adjudicator.View, o adjudicator.Overlay) *Map {
	s, back := newScene(v, nil), backgroundOf(v.Scenario, forLetters)
	s.overlay = &o
	return arrange(s, back, back.tinted().with(s.fieldRamps(nil)))
}

func arrange(s scene, back *background, p *palette) *Map {
	marks := &collage{pen: back.sheet.boardPen(pen{scale: back.sheet.scale})}
	s.draw(marks)
	return &Map{s, back, p, marks}
}

// pictures saves clearing and collecting megabytes for each map. Whoever takes
// one sets every pixel of it.
var pictures = sync.Pool{New: func() any { return new(quickpng.Picture) }}

// PNG is the whole map, with its legend.
func (m *Map) PNG() ([]byte, error) {
	picture := pictures.Get().(*quickpng.Picture)
	defer pictures.Put(picture)
	m.paint(picture)
	return quickpng.Encode(picture, m.palette.colours, m.back.plan()), nil
}

func (m *Map) paint(picture *quickpng.Picture) {
	picture.CopyFrom(&m.back.picture)
	m.marks.lay(picture, m.palette, image.Point{}, image.Rectangle{Max: picture.Size})
	m.paintTitle(picture, m.back.sheet, m.scene.title())
}

func (m *Map) paintTitle(picture *quickpng.Picture, page sheet, title string) {
	words := &collage{pen: pen{scale: page.scale}}
	page.drawTitle(words, title, m.scene.caption())
	words.lay(picture, m.palette, image.Point{}, page.titleBar())
}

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
	whole := m.back.sheet
	part := sheet{layout: whole.layout, scale: whole.scale, window: m.scene.busiest(closeUpColumns, min(closeUpRows, m.scene.Rows))}
	picture := pictures.Get().(*quickpng.Picture)
	defer pictures.Put(picture)
	picture.Resize(part.size())

	board, shift := part.area(part.window), part.origin().Sub(whole.origin())
	bar, barIndex, paperIndex := part.titleBar(), m.palette.search(frame), m.palette.search(paper)
	for y := range picture.Size.Y {
		row := picture.Row(y)
		if y < bar.Max.Y {
			fill(row, barIndex)
			continue
		}
		fill(row, paperIndex)
		if y >= board.Min.Y && y < board.Max.Y {
			copy(row[board.Min.X:board.Max.X], m.back.picture.Row(y - shift.Y)[board.Min.X-shift.X:])
		}
	}
	m.marks.lay(picture, m.palette, shift, board)
	border := &collage{pen: part.boardPen(pen{scale: part.scale})}
	part.drawFrame(border)
	border.lay(picture, m.palette, image.Point{}, image.Rectangle{Max: picture.Size})
	m.paintTitle(picture, part, "Close-up")
	return quickpng.Encode(picture, m.palette.colours, nil), nil
}
