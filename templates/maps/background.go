package maps

import (
	"crypto/sha256"
	"encoding/json"
	"image"
	"image/color"
	"image/draw"
	"sync"

	"umpire/adjudicator"
	"umpire/templates/maps/quickpng"
)

// A format is what a picture is drawn for.
type format int

const (
	forLetters format = iota
	// forFilms is small, and has no legend.
	forFilms
)

// A background is all that the maps of a scenario share. It never changes.
type background struct {
	sheet   sheet
	picture quickpng.Picture
	palette *palette
	// tinted is the palette for overlays.
	tinted func() *palette
	plan   func() *quickpng.Plan
}

// groundColours are enough for each kind of edge to have a shade or two. More
// would make a larger file that looks the same.
const groundColours = 40

// The ground is most of the work, and a club plays few scenarios at a time.
var backgrounds = cache[*background]{limit: 32 << 20}

func (b *background) bytes() int {
	return b.picture.Size.X*b.picture.Size.Y + 2*bins + b.plan().Bytes()
}

func backgroundOf(s *adjudicator.Scenario, f format) *background {
	encoded, _ := json.Marshal(s) // A Scenario holds nothing that JSON can't.
	key := sha256.Sum256(append(encoded, byte(f)))
	return backgrounds.get(key[:], func() *background { return drawBackground(s, f) })
}

func drawBackground(s *adjudicator.Scenario, f format) *background {
	page, img := drawInFullColour(s, f)
	board := page.area(page.window)
	colours, indexes := reduce(shadesOf(img, board), groundColours)
	b := &background{sheet: page, palette: newPalette(colours)}
	b.picture.Resize(img.Rect.Max)
	for y := range img.Rect.Dy() {
		row := b.picture.Row(y)
		match := func(from, to int, indexes *[bins]uint8) {
			eachRun(img, y, from, to, func(x, length int, c color.RGBA) { fill(row[x:x+length], indexes[binOf(c.R, c.G, c.B)]) })
		}
		if y < board.Min.Y || y >= board.Max.Y {
			match(0, len(row), &b.palette.nearest)
			continue
		}
		match(0, board.Min.X, &b.palette.nearest)
		match(board.Min.X, board.Max.X, indexes)
		match(board.Max.X, len(row), &b.palette.nearest)
	}
	b.tinted = sync.OnceValue(func() *palette { return b.palette.tinted(len(colours)) })
	b.plan = sync.OnceValue(func() *quickpng.Plan { return quickpng.PlanFor(&b.picture) })
	return b
}

func drawInFullColour(s *adjudicator.Scenario, f format) (sheet, *image.RGBA) {
	// Small boards get large cells, and large boards the least that keeps names sharp.
	key, g := legendOf(s), newGround(&s.Board)
	cell := min(max(1300/max(g.Columns, g.Rows), 84), 124)
	if f == forFilms {
		key, cell = nil, min(max(900/max(g.Columns, g.Rows), 24), 64)
	}
	page := sheet{layout: g.layout, scale: g.scaleFor(cell), window: g.whole()}
	page.footer = key.height(page.innerWidth()) + 8
	img := image.NewRGBA(image.Rectangle{Max: page.size()})
	draw.Draw(img, img.Rect, image.NewUniform(paper), image.Point{}, draw.Src)
	draw.Draw(img, page.titleBar(), image.NewUniform(frame), image.Point{}, draw.Src)
	p := penOn(newRaster(img), page.scale)
	page.drawBoard(p, s, g)
	key.draw(p.from(page.footerCorner()), page.innerWidth())
	return page, img
}

func fill(pixels []byte, index uint8) {
	for done := copy(pixels, []byte{index}); done < len(pixels); done *= 2 {
		copy(pixels[done:], pixels[:done])
	}
}
