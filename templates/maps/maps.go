// Package maps draws a view as a PNG or an SVG, and a game as a GIF. All
// its art is made by this code. It is given one side's view and events, so a map
// can show nothing else.
//
// A close-up has counters and coordinates of its own, to be read on a phone.
//
// A PNG is a scenario's paletted background with sprites laid on it. Both are
// cached by what they show, never by whose game they were drawn for.
package maps

import (
	"bytes"
	"image"
	"image/png"
	"sync"

	"umpire/adjudicator"
	"umpire/templates/catalog"
)

// A Map is a position, ready to be drawn whole or in close-ups.
type Map struct {
	scene   scene
	back    *background
	palette *palette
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
	return &Map{s, back, colours.with(s.fieldRamps(nil))}
}

// PNG is the whole map, with its legend.
func (m *Map) PNG() ([]byte, error) { return encode(m.paint()) }

func (m *Map) paint() *image.Paletted {
	picture := m.palette.blank(m.back.sheet.size())
	copy(picture.Pix, m.back.picture.Pix)
	page := m.back.sheet
	marks, title := &collage{pen: page.boardPen(pen{scale: page.scale}), clip: picture.Rect}, &collage{pen: pen{scale: page.scale}, clip: page.titleBar()}
	m.scene.draw(marks)
	marks.lay(picture, m.palette)
	page.drawTitle(title, m.scene.title(), m.scene.caption(), m.scene.operation())
	title.lay(picture, m.palette)
	return picture
}

// encode uses the quickest level. The default saves a fifth of the bytes, for two or three times the work.
func encode(picture *image.Paletted) ([]byte, error) {
	var file bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: &encoders}).Encode(&file, picture)
	return file.Bytes(), err
}

// encoders spares each picture the making of a compressor, which is over a megabyte.
var encoders encoderPool

type encoderPool struct{ sync.Pool }

func (p *encoderPool) Get() *png.EncoderBuffer {
	buffer, _ := p.Pool.Get().(*png.EncoderBuffer)
	return buffer
}

func (p *encoderPool) Put(buffer *png.EncoderBuffer) { p.Pool.Put(buffer) }
