package maps

import (
	"image"
	"image/color"
	"math"

	"umpire/templates/catalog"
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
func (p point) length() float64               { return math.Sqrt(p.x*p.x + p.y*p.y) }
func (p point) step(d point, k float64) point { return p.add(d.times(k)) }

func pointAt(p image.Point) point { return point{float64(p.X), float64(p.Y)} }

func (p point) rounded() image.Point { return image.Pt(int(math.Round(p.x)), int(math.Round(p.y))) }

// snapped rounds pixels to sixteenths. That is too fine to see, and drops the
// errors of arithmetic by which one shape would differ from place to place.
func (p point) snapped() point { return point{math.Round(16*p.x) / 16, math.Round(16*p.y) / 16} }

// A pen draws in units from its own origin. No surface's transforms are used, as
// they would blur text and leave line widths unscaled.
type pen struct {
	surface surface
	origin  point // in pixels
	scale   float64
	// lang gives the letters on badges and symbols.
	lang *catalog.Language
}

// A surface gathers shapes, in pixels, into a path and then paints it.
type surface interface {
	box(corner, size point, radius float64)
	circle(centre point, radius float64)
	line(points []point, closed bool)
	// paint applies each coat in turn, and starts a new path.
	paint(coats ...coat)
	write(t text)
}

// A coat strokes a path or, with no width, fills it.
type coat struct {
	colour color.Color
	width  float64
	dashes []float64
}

func penOn(s surface, scale float64) pen {
	return pen{surface: s, scale: scale}
}

func (p pen) pixel(at point) point { return p.origin.step(at, p.scale) }

// from returns a pen whose origin is at a point.
func (p pen) from(at point) pen {
	p.origin = p.pixel(at)
	return p
}

func (p pen) zoomed(k float64) pen {
	p.scale *= k
	return p
}

func (p pen) box(x, y, width, height, radius float64) pen {
	p.surface.box(p.pixel(point{x, y}), point{width, height}.times(p.scale), radius*p.scale)
	return p
}

func (p pen) circle(at point, radius float64) pen {
	p.surface.circle(p.pixel(at), radius*p.scale)
	return p
}

func (p pen) line(points ...point) pen    { return p.trace(points, false) }
func (p pen) polygon(points ...point) pen { return p.trace(points, true) }

func (p pen) trace(points []point, closed bool) pen {
	pixels := make([]point, len(points))
	for i, at := range points {
		pixels[i] = p.pixel(at)
	}
	p.surface.line(pixels, closed)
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

func (p pen) fill(c color.Color) { p.surface.paint(coat{colour: c}) }

func (p pen) stroke(c color.Color, width float64) {
	p.surface.paint(coat{colour: c, width: width * p.scale})
}

func (p pen) dash(c color.Color, width, on, off float64) {
	p.surface.paint(coat{c, width * p.scale, []float64{on * p.scale, off * p.scale}})
}

// paint fills a shape and outlines it.
func (p pen) paint(inside, outline color.Color, width float64) {
	p.surface.paint(coat{colour: inside}, coat{colour: outline, width: width * p.scale})
}

// cased strokes a line with a border on both sides.
func (p pen) cased(inside, border color.Color, width, borderWidth float64) {
	p.surface.paint(coat{colour: border, width: (width + 2*borderWidth) * p.scale}, coat{colour: inside, width: width * p.scale})
}
