// Package maps draws a view as a PNG or an SVG, and a game as a GIF. All
// its art is made by this code. It is given one side's view and events, so a map
// can show nothing else.
//
// A PNG is a scenario's paletted background with sprites laid on it. Both are
// cached by what they show, never by whose game they were drawn for.
package maps

import (
	"bytes"
	"image"
	"image/png"

	"umpire/adjudicator"
	"umpire/internal/text/phrase"
	"umpire/templates/catalog"
)

// A Map is a drawn position.
type Map struct {
	scene   scene
	back    *background
	palette *palette
	marks   *collage
}

// Draw shows a position, with the moves and fights among events marked on it.
func Draw(lang *catalog.Language, v adjudicator.View, events []adjudicator.Event) *Map {
	return drawIn(lang, forLetters, newScene(v, events))
}

// DrawOverlay shows a position with some of its cells shaded.
func DrawOverlay(lang *catalog.Language, v adjudicator.View, o adjudicator.Overlay) *Map {
	s := newScene(v, nil)
	s.overlay = &o
	return drawIn(lang, forDetail, s)
}

func drawIn(lang *catalog.Language, f format, s scene) *Map {
	back := backgroundOf(lang, s.view.Scenario, f)
	colours := back.palette
	if s.overlay != nil {
		colours = back.tinted()
	}
	return arrange(s, back, colours.with(s.fieldRamps(nil)))
}

func arrange(s scene, back *background, p *palette) *Map {
	marks := &collage{pen: back.sheet.boardPen(pen{scale: back.sheet.scale})}
	s.draw(marks)
	return &Map{s, back, p, marks}
}

// PNG is the whole map, with its legend.
func (m *Map) PNG() ([]byte, error) { return encode(m.paint()) }

func (m *Map) paint() *image.Paletted {
	picture := m.palette.blank(m.back.sheet.size())
	copy(picture.Pix, m.back.picture.Pix)
	m.marks.lay(picture, m.palette, image.Point{}, picture.Rect)
	m.paintTitle(picture, m.back.sheet, m.scene.title())
	return picture
}

func (m *Map) paintTitle(picture *image.Paletted, page sheet, title phrase.Phrase) {
	words := &collage{pen: pen{scale: page.scale}}
	page.drawTitle(words, title, m.scene.caption())
	words.lay(picture, m.palette, image.Point{}, page.titleBar())
}

// encode uses the quickest level. The default saves a fifth of the bytes, for two or three times the work.
func encode(picture *image.Paletted) ([]byte, error) {
	var file bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, picture)
	return file.Bytes(), err
}
