package maps

import (
	"image"
	"image/color"
	"math"
	"sync"

	"github.com/fogleman/gg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gobolditalic"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// side is the width of a square in the units that all drawing uses.
const side = 100.0

type point struct{ x, y float64 }

func (p point) add(q point) point             { return point{p.x + q.x, p.y + q.y} }
func (p point) sub(q point) point             { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point         { return point{p.x * k, p.y * k} }
func (p point) mix(q point, k float64) point  { return p.add(q.sub(p).times(k)) }
func (p point) across() point                 { return point{-p.y, p.x} }
func (p point) unit() point                   { return p.times(1 / math.Hypot(p.x, p.y)) }
func (p point) step(d point, k float64) point { return p.add(d.times(k)) }

// A pen draws in units from its own origin. gg's transforms are not used, as
// they would blur text and leave line widths unscaled.
type pen struct {
	*canvas
	origin point // in pixels
	scale  float64
}

type canvas struct {
	image *image.RGBA
	path  *gg.Context
	faces map[faceKey]font.Face
}

func newPen(img *image.RGBA, scale float64) pen {
	path := gg.NewContextForRGBA(img)
	path.SetLineJoinRound()
	return pen{canvas: &canvas{img, path, map[faceKey]font.Face{}}, scale: scale}
}

func (p pen) pixel(at point) (x, y float64) {
	return p.origin.x + at.x*p.scale, p.origin.y + at.y*p.scale
}

// from returns a pen whose origin is at a point.
func (p pen) from(at point) pen {
	p.origin.x, p.origin.y = p.pixel(at)
	return p
}

func (p pen) zoomed(k float64) pen {
	p.scale *= k
	return p
}

func (p pen) box(x, y, width, height, radius float64) pen {
	left, top := p.pixel(point{x, y})
	if radius == 0 {
		p.path.DrawRectangle(left, top, width*p.scale, height*p.scale)
	} else {
		p.path.DrawRoundedRectangle(left, top, width*p.scale, height*p.scale, radius*p.scale)
	}
	return p
}

func (p pen) circle(at point, radius float64) pen {
	x, y := p.pixel(at)
	p.path.DrawCircle(x, y, radius*p.scale)
	return p
}

func (p pen) line(points ...point) pen {
	p.path.NewSubPath()
	for _, at := range points {
		p.path.LineTo(p.pixel(at))
	}
	return p
}

func (p pen) polygon(points ...point) pen {
	p.line(points...).path.ClosePath()
	return p
}

// star has its first spike straight up.
func (p pen) star(centre point, spikes int, outer, inner float64) pen {
	points := make([]point, 2*spikes)
	for i := range points {
		sin, cos := math.Sincos(math.Pi * float64(i) / float64(spikes))
		points[i] = centre.step(point{sin, -cos}, [2]float64{outer, inner}[i%2])
	}
	return p.polygon(points...)
}

// bend gives points along a curve from a to b that leans toward a corner.
func bend(a, corner, b point) []point {
	const pieces = 10
	points := make([]point, pieces+1)
	for i := range points {
		t := float64(i) / pieces
		points[i] = a.mix(corner, t).mix(corner.mix(b, t), t)
	}
	return points
}

func (p pen) fill(c color.Color) {
	p.path.SetColor(c)
	p.path.Fill()
}

func (p pen) stroke(c color.Color, width float64) {
	p.path.SetColor(c)
	p.path.SetLineWidth(width * p.scale)
	p.path.Stroke()
}

func (p pen) dash(c color.Color, width, on, off float64) {
	p.path.SetDash(on*p.scale, off*p.scale)
	p.stroke(c, width)
	p.path.SetDash()
}

// paint fills a shape and outlines it.
func (p pen) paint(inside, outline color.Color, width float64) {
	p.path.SetColor(inside)
	p.path.FillPreserve()
	p.stroke(outline, width)
}

// cased strokes a line with a border on both sides.
func (p pen) cased(inside, border color.Color, width, borderWidth float64) {
	p.path.SetColor(border)
	p.path.SetLineWidth((width + 2*borderWidth) * p.scale)
	p.path.StrokePreserve()
	p.stroke(inside, width)
}

type typeface int

const (
	medium typeface = iota
	bold
	italic
)

var typefaces = sync.OnceValue(func() (parsed [3]*opentype.Font) {
	for i, ttf := range [...][]byte{medium: gomedium.TTF, bold: gobold.TTF, italic: gobolditalic.TTF} {
		parsed[i], _ = opentype.Parse(ttf) // The fonts are compiled in, and every map test reads them.
	}
	return parsed
})

type faceKey struct {
	typeface   typeface
	halfPixels int
}

// A lettering is a way to write. Align is 0 to start at the point, 0.5 to centre
// on it and 1 to end at it. Text wider than fit, if that is set, is made smaller.
type lettering struct {
	typeface typeface
	size     float64
	colour   color.Color
	halo     color.Color
	align    float64
	fit      float64
}

func (p pen) face(l lettering) font.Face {
	key := faceKey{l.typeface, max(2, int(2*l.size*p.scale))}
	if p.faces[key] == nil {
		// NewFace returns no error for any options.
		p.faces[key], _ = opentype.NewFace(typefaces()[l.typeface], &opentype.FaceOptions{Size: float64(key.halfPixels) / 2, DPI: 72})
	}
	return p.faces[key]
}

func (p pen) measure(text string, l lettering) float64 {
	return float64(font.MeasureString(p.face(l), text)) / 64 / p.scale
}

// write centres the height of capitals on a point.
func (p pen) write(text string, at point, l lettering) {
	width := p.measure(text, l)
	if l.fit > 0 && width > l.fit {
		l.size *= l.fit / width
		width = p.measure(text, l)
	}
	const capitalHeight = 0.72
	x, y := p.pixel(point{at.x - l.align*width, at.y + l.size*capitalHeight/2})
	draw := func(c color.Color, dx, dy float64) {
		dot := fixed.Point26_6{X: fixed.Int26_6((x + dx) * 64), Y: fixed.Int26_6((math.Round(y) + dy) * 64)}
		(&font.Drawer{Dst: p.image, Src: image.NewUniform(c), Face: p.face(l), Dot: dot}).DrawString(text)
	}
	if l.halo != nil {
		for i := range 10 {
			sin, cos := math.Sincos(math.Pi * float64(i) / 5)
			draw(l.halo, sin*l.size*p.scale/8, cos*l.size*p.scale/8)
		}
	}
	draw(l.colour, 0, 0)
}
