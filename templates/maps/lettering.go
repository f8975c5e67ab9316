package maps

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/math/f64"
	"golang.org/x/image/math/fixed"

	"umpire/internal/text/script"
)

// A lettering is a way to write. Align is 0 to start at the point, 0.5 to centre
// on it and 1 to end at it. Text wider than fit, if that is set, is made smaller.
// If narrowest is set, its letters are first pressed to as little as that share of their width.
// If wrapsBelow is set, text that would still be smaller than that size is put in two lines.
type lettering struct {
	typeface   typeface
	size       float64
	colour     color.Color
	halo       color.Color
	align      float64
	fit        float64
	narrowest  float64
	wrapsBelow float64
}

// A text is lettering that has been fitted and placed, in pixels.
type text struct {
	lettering
	words    string
	face     face
	baseline point
	width    float64
	// pressed is the share of their width that the letters keep.
	pressed float64
}

func (p pen) face(l lettering) face { return face{l.typeface, max(2, int(2*l.size*p.scale))} }

func (p pen) measure(words string, l lettering) float64 { return p.face(l).width(words) / p.scale }

// suiting is the lettering that some words get. Wide letters have one weight, and lose less by being pressed than by being made smaller.
func (l lettering) suiting(words string) lettering {
	const narrowestWide = 0.57
	if script.IsUnspaced(words) {
		l.typeface, l.narrowest = bold, narrowestWide
	}
	return l
}

// width is what words take before they are fitted. It is measured large, as faces come in steps of size.
func (l lettering) width(words string) float64 {
	return pen{scale: 4}.measure(printable(words), l.suiting(words))
}

// fits reports whether words go in some room, and keep their size.
func (l lettering) fits(words string, room float64) bool {
	return l.width(words)*l.suiting(words).narrowest <= room
}

// apparentSize is how large the smallest of some lines looks once it is fitted, with pressed letters counted by their width.
func (l lettering) apparentSize(lines ...string) float64 {
	widest := l.fit
	for _, line := range lines {
		widest = max(widest, l.width(line))
	}
	return l.size * l.fit / widest
}

// wrap gives the lines that words are set in, and their lettering.
func (l lettering) wrap(words string) ([]string, lettering) {
	// Two lines are at most so much larger than wrapsBelow, which bounds their height.
	const mostGain = 1.25
	if l = l.suiting(words); l.wrapsBelow == 0 || l.apparentSize(words) >= l.wrapsBelow {
		return []string{words}, l
	}
	lines := l.halves(words)
	if len(lines) > 1 {
		l.size = min(l.apparentSize(lines...), mostGain*l.wrapsBelow)
	}
	return lines, l
}

// halves are the two lines of words that are nearest in width, or one line if no break helps.
func (l lettering) halves(words string) []string {
	// A word is split only if that makes its letters so much larger.
	const worthSplitting = 1.3
	whole := l.width(words)
	lines, least := []string{words}, whole
	above, measured := 0.0, 0
	for _, b := range lineBreaks(words) {
		above, measured = above+l.width(b.above[measured:]), len(b.above)
		width := max(above, whole-above)
		if b.splitsAWord() {
			width *= worthSplitting
		}
		if width < least {
			lines, least = b.lines(), width
		}
	}
	return lines
}

// write centres the height of capitals on a point, or two lines about it.
func (p pen) write(words string, at point, l lettering) {
	const leading = 1.14
	lines, l := l.wrap(words)
	for n, line := range lines {
		p.writeLine(printable(line), at.add(point{0, leading * l.size * (float64(n) - float64(len(lines)-1)/2)}), l)
	}
}

func (p pen) writeLine(words string, at point, l lettering) {
	width, pressed := p.measure(words, l), 1.0
	if l.fit > 0 && width > l.fit && l.narrowest > 0 {
		pressed = max(l.fit/width, l.narrowest)
	}
	if l.fit > 0 && width*pressed > l.fit+1e-9 {
		l.size *= l.fit / (width * pressed)
		width = p.measure(words, l)
	}
	width *= pressed
	const capitalHeight = 0.72
	t := text{l, words, p.face(l), p.pixel(point{at.x - l.align*width, at.y + l.size*capitalHeight/2}), width * p.scale, pressed}
	t.size *= p.scale
	p.surface.write(t)
}

// extent leaves room for accents, tails, slant and halo.
func (t text) extent() (from, to point) {
	return t.baseline.sub(point{0.4*t.size + 2, 1.2*t.size + 2}), t.baseline.add(point{t.width + 0.4*t.size + 2, 0.45*t.size + 2})
}

// mask is how much of each pixel the letters cover.
func (t text) mask() *image.Alpha {
	if t.pressed < 1 {
		return t.pressedMask()
	}
	from, to := t.extent()
	mask := image.NewAlpha(image.Rect(int(from.x), int(from.y), int(to.x), int(to.y)))
	at := t.baseline.snapped()
	dot := fixed.Point26_6{X: fixed.Int26_6(at.x * 64), Y: fixed.I(int(math.Round(at.y)))}
	t.face.eachLetter(t.words, func(f font.Face, r rune) {
		area, glyph, corner, advance, _ := f.Glyph(dot, r)
		dot.X += advance
		if glyph, ok := glyph.(*image.Alpha); ok {
			addCover(mask, glyph, area.Min.Sub(corner), 255)
		}
	})
	return mask
}

func (t text) pressedMask() *image.Alpha {
	full := t
	full.width, full.pressed = t.width/t.pressed, 1
	wide := full.mask()
	mask := image.NewAlpha(wide.Rect)
	draw.CatmullRom.Transform(mask, f64.Aff3{t.pressed, 0, t.baseline.x * (1 - t.pressed), 0, 1, 0}, wide, wide.Rect, draw.Src, nil)
	return mask
}

// spread is a mask grown by a radius on all sides.
func spread(mask *image.Alpha, radius float64) *image.Alpha {
	grown, reach := image.NewAlpha(mask.Rect), int(math.Ceil(radius))
	for dy := -reach; dy <= reach; dy++ {
		for dx := -reach; dx <= reach; dx++ {
			if share := min(radius+1-math.Hypot(float64(dx), float64(dy)), 1); share > 0 {
				addCover(grown, mask, image.Pt(dx, dy), uint32(255*share))
			}
		}
	}
	return grown
}

// addCover adds a share, out of 255, of one mask to another.
func addCover(mask, more *image.Alpha, shift image.Point, share uint32) {
	area := more.Rect.Add(shift).Intersect(mask.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := mask.Pix[mask.PixOffset(area.Min.X, y):][:area.Dx()]
		for x, cover := range more.Pix[more.PixOffset(area.Min.X-shift.X, y-shift.Y):][:len(row)] {
			if cover > 0 {
				row[x] += uint8(uint32(255-row[x]) * uint32(cover) * share / (255 * 255))
			}
		}
	}
}
