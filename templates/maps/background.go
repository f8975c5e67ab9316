package maps

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"sync"

	"umpire/adjudicator"
	"umpire/templates/catalog"
)

// A format is what a picture is drawn for.
type format int

const (
	forLetters format = iota
	// forDetail, in overlays, has larger cells if the board is wide, but not large.
	forDetail
	// forFilms is small, and has no legend.
	forFilms
)

// mostCellPixels bounds the board in a letter, which is shown at half this size or less.
const mostCellPixels = 2_500_000

// isLarge picks out the boards that are drawn in one size only, as the cache could not hold two.
func isLarge(b *adjudicator.Board) bool { return b.Columns*b.Rows > 700 }

// isCrowded picks out the boards whose ground would take a raster seconds.
func isCrowded(b *adjudicator.Board) bool { return isLarge(b) || b.Columns > 26 || len(b.Edges) > 500 }

// cellSize is about how many pixels wide a cell is. Small boards get large cells.
func (f format) cellSize(b *adjudicator.Board) int {
	// Names are sharp in the first size, and can be read in the second.
	const sharp, readable = 76, 62
	longest := max(b.Columns, b.Rows)
	if f == forFilms {
		return min(max(900/longest, 24), 64)
	}
	cell := min(max(1100/longest, sharp), 100)
	if f == forLetters || isLarge(b) {
		return min(cell, max(int(math.Sqrt(mostCellPixels/float64(b.Columns*b.Rows))), readable))
	}
	return cell
}

// A background is all that the maps of a scenario share. It never changes.
type background struct {
	key     [sha256.Size]byte
	sheet   sheet
	picture *image.Paletted
	palette *palette
	// edges are the colours for smoothed edges, by bin.
	edges *[bins]uint8
	// tinted is the palette for overlays.
	tinted func() *palette
}

// The ground is most of the work, and a club plays few scenarios at a time.
var backgrounds = cache[*background]{limit: 32 << 20}

func (b *background) bytes() int { return len(b.picture.Pix) + 3*bins }

func backgroundOf(lang *catalog.Language, s *adjudicator.Scenario, f format) *background {
	encoded, _ := json.Marshal(s) // A Scenario holds nothing that JSON can't.
	// Formats differ in nothing but these, so two may share a background.
	key := sha256.Sum256(fmt.Appendf(encoded, "%d %t %p", f.cellSize(&s.Board), f == forFilms, lang))
	return backgrounds.get(key[:], func() *background {
		b := drawBackground(lang, s, f)
		b.key = key
		return b
	})
}

func drawBackground(lang *catalog.Language, s *adjudicator.Scenario, f format) *background {
	page, img := drawInFullColour(lang, s, f)
	shades := shadesOf(img)
	colours := coloursFor(shades)
	b := &background{sheet: page, palette: newPalette(colours), edges: edgeIndexes(shades, colours)}
	b.picture = b.reduced(img)
	b.tinted = sync.OnceValue(func() *palette { return b.palette.tinted(len(colours)) })
	return b
}

// reduced is a picture of the ground in the background's colours.
func (b *background) reduced(img *image.RGBA) *image.Paletted {
	picture := image.NewPaletted(img.Rect, nil)
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		eachRun(img, y, func(x, length int, c color.RGBA) {
			indexes := &b.palette.nearest
			if length < narrowestFlat {
				indexes = b.edges
			}
			fill(picture.Pix[picture.PixOffset(x, y):][:length], indexes[binOf(c.R, c.G, c.B)])
		})
	}
	return picture
}

func drawInFullColour(lang *catalog.Language, s *adjudicator.Scenario, f format) (sheet, *image.RGBA) {
	key, g := legendOf(lang, s), newGround(&s.Board)
	if f == forFilms {
		key = nil
	}
	page := sheet{layout: g.layout, lang: lang, scale: g.scaleFor(f.cellSize(&s.Board))}
	table := key.table(lang, page.innerWidth())
	page.footer = table.height() + 8
	img := image.NewRGBA(image.Rectangle{Max: page.size()})
	draw.Draw(img, img.Rect, image.NewUniform(paper), image.Point{}, draw.Src)
	draw.Draw(img, page.titleBar(), image.NewUniform(frame), image.Point{}, draw.Src)
	p := pen{surface: newRaster(img), scale: page.scale, lang: lang}
	if isCrowded(&s.Board) {
		p.surface = newStenciller(img)
	}
	page.drawBoard(p, s, g)
	table.draw(p.from(page.footerCorner()))
	return page, img
}

func fill(pixels []byte, index uint8) {
	for done := copy(pixels, []byte{index}); done < len(pixels); done *= 2 {
		copy(pixels[done:], pixels[:done])
	}
}
