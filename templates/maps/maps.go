// Package maps draws a view as a PNG or an SVG, and a game as a GIF. All
// its art is made by this code. It is given one side's view and events, so a map
// can show nothing else.
package maps

import (
	"crypto/sha256"
	"encoding/json"
	"image"
	"image/draw"
	"slices"
	"sync"

	"umpire/adjudicator"
)

// A Map is a drawn position.
type Map struct {
	scene scene
	sheet sheet
	image *image.RGBA
}

// Draw shows a position, with the moves and fights among events marked on it.
func Draw(v adjudicator.View, events []adjudicator.Event) *Map {
	return paint(newScene(v, events), forLetters)
}

// DrawOverlay shows a position with some of its cells shaded.
func DrawOverlay(v adjudicator.View, o adjudicator.Overlay) *Map {
	s := newScene(v, nil)
	s.overlay = &o
	return paint(s, forLetters)
}

// A format is what a picture is drawn for.
type format int

const (
	forLetters format = iota
	// forFilms is small, and has no legend.
	forFilms
)

func paint(s scene, f format) *Map {
	back := backgroundOf(s.view.Scenario, f)
	img := *back.image
	img.Pix = slices.Clone(img.Pix)
	p := penOn(newRaster(&img), back.sheet.scale)
	s.draw(back.sheet.boardPen(p), back.ground)
	back.sheet.drawTitle(p, s.title(), s.caption())
	return &Map{s, back.sheet, &img}
}

// PNG is the whole map, with its legend.
func (m *Map) PNG() ([]byte, error) { return encode(m.image) }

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
	part := sheet{layout: m.scene.layout, scale: m.sheet.scale, window: m.scene.busiest(closeUpColumns, min(closeUpRows, m.scene.Rows))}
	img, p := part.blank()
	draw.Draw(img, part.area(part.window), m.image, m.sheet.area(part.window).Min, draw.Src)
	part.drawFrame(p)
	part.drawTitle(p, "Close-up", m.scene.caption())
	return encode(img)
}

type background struct {
	key    [sha256.Size]byte
	sheet  sheet
	ground ground
	image  *image.RGBA
}

// The ground is most of the work, and a club plays few scenarios at a time.
var recent struct {
	sync.Mutex
	backgrounds []*background // the last used first
}

const backgroundsKept = 10

func backgroundOf(s *adjudicator.Scenario, f format) *background {
	encoded, _ := json.Marshal(s) // A Scenario holds nothing that JSON can't.
	key := sha256.Sum256(append(encoded, byte(f)))
	recent.Lock()
	defer recent.Unlock()
	var back *background
	if i := slices.IndexFunc(recent.backgrounds, func(b *background) bool { return b.key == key }); i >= 0 {
		back = recent.backgrounds[i]
		recent.backgrounds = slices.Delete(recent.backgrounds, i, i+1)
	} else {
		back = drawBackground(s, f)
		back.key = key
	}
	recent.backgrounds = append([]*background{back}, recent.backgrounds[:min(len(recent.backgrounds), backgroundsKept-1)]...)
	return back
}

func drawBackground(s *adjudicator.Scenario, f format) *background {
	// Small boards get large cells, and large boards the least that keeps names sharp.
	key, g := legendOf(s), newGround(&s.Board)
	cell := min(max(1300/max(g.Columns, g.Rows), 84), 124)
	if f == forFilms {
		key, cell = nil, min(max(900/max(g.Columns, g.Rows), 24), 64)
	}
	page := sheet{layout: g.layout, scale: float64(cell) / side, window: g.whole()}
	page.footer = key.height(page.innerWidth()) + 8
	img, p := page.blank()
	page.drawBoard(p, s, g)
	key.draw(p.from(page.footerCorner()), page.innerWidth())
	return &background{sheet: page, ground: g, image: img}
}
