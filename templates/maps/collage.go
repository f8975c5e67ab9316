package maps

import (
	"crypto/sha256"
	"image"
	"image/color"
	"math"
)

// A press takes a drawing in small parts that recur from map to map. A pen is
// one, and simply draws them.
type press interface {
	// stamp calls draw, perhaps more than once, with a pen at a point.
	stamp(at point, draw func(pen))
	// trail strokes a line that may be as long as the map, in an opaque colour.
	trail(points []point, colour color.RGBA, width float64)
	// nib is a pen of its scale and language, for measuring.
	nib() pen
}

func (p pen) nib() pen { return pen{scale: p.scale, lang: p.lang} }

func (p pen) stamp(at point, draw func(pen)) { draw(p.from(at)) }

func (p pen) trail(points []point, colour color.RGBA, width float64) {
	p.line(points...).stroke(colour, width)
}

func writeAt(p press, words string, at point, l lettering) {
	p.stamp(at, func(p pen) { p.write(words, point{}, l) })
}

// sprites are found by their fingerprints, so one is shared only by drawings
// that would each have made it.
var sprites = cache[*sprite]{limit: 16 << 20}

// A collage is a press that makes each part a sprite, and lists where they go.
type collage struct {
	// pen gives the origin and the scale.
	pen pen
	// clip is the part of a picture that it may change. No sprite is made for the rest.
	clip        image.Rectangle
	fingerprint fingerprint
	placed      []placement
}

type placement struct {
	sprite *sprite
	at     image.Point
}

func (c *collage) nib() pen { return c.pen.nib() }

// stamp moves a drawing by up to half a pixel, so that its sprite suits other
// places. Columns of hexes may be an odd number of half pixels apart.
func (c *collage) stamp(at point, draw func(pen)) {
	at = c.pen.pixel(at)
	halves := int(math.Round(2 * at.x))
	p := c.pen
	p.origin = point{float64(halves&1) / 2, 0}
	c.place(image.Pt(halves>>1, int(math.Round(at.y))), p, draw)
}

// trail cuts a line after each long stretch. The pieces recur, as all moves are
// made of a few kinds of step.
func (c *collage) trail(points []point, colour color.RGBA, width float64) {
	const longStretch = 20
	for start, end := 0, 1; end < len(points); end++ {
		if step := points[end].sub(points[end-1]); end < len(points)-1 && math.Hypot(step.x, step.y) < longStretch {
			continue
		}
		first := c.pen.pixel(points[start])
		corner := point{math.Round(first.x), math.Round(first.y)}
		piece := make([]point, 0, end+1-start)
		for _, at := range points[start : end+1] {
			piece = append(piece, c.pen.pixel(at).sub(corner).snapped())
		}
		c.place(image.Pt(int(corner.x), int(corner.y)), pen{scale: 1}, func(p pen) { p.trail(piece, colour, width*c.pen.scale) })
		start = end
	}
}

func (c *collage) place(at image.Point, p pen, draw func(pen)) {
	c.fingerprint.reset()
	p.surface = &c.fingerprint
	draw(p)
	bounds := c.fingerprint.bounds()
	if !bounds.Add(at).Overlaps(c.clip) {
		return
	}
	key := sha256.Sum256(c.fingerprint.notes)
	c.placed = append(c.placed, placement{sprites.get(key[:], func() *sprite {
		img := image.NewRGBA(bounds)
		p.surface = newRaster(img)
		draw(p)
		return newSprite(img)
	}), at})
}

// lay puts the sprites on a picture.
func (c *collage) lay(picture *image.Paletted, p *palette) {
	for _, placed := range c.placed {
		placed.sprite.lay(picture, p, placed.at, c.clip)
	}
}
