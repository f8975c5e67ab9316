package maps

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"github.com/fogleman/gg"
)

// A raster is a surface of pixels.
type raster struct {
	image *image.RGBA
	path  *gg.Context
}

func newRaster(img *image.RGBA) raster {
	// A context takes an image to start at zero.
	path := gg.NewContextForRGBA(&image.RGBA{Pix: img.Pix, Stride: img.Stride, Rect: img.Rect.Sub(img.Rect.Min)})
	path.SetLineJoinRound()
	return raster{img, path}
}

func (r raster) local(at point) point {
	return at.snapped().sub(point{float64(r.image.Rect.Min.X), float64(r.image.Rect.Min.Y)})
}

// box rounds corners with a few straight strokes. The context's own arcs, when
// they are small, throw the sides of an outline askew.
func (r raster) box(corner, size point, radius float64) {
	corner, size = r.local(corner), size.snapped()
	if radius == 0 {
		r.path.DrawRectangle(corner.x, corner.y, size.x, size.y)
		return
	}
	strokes := 1 + int(math.Sqrt(2*radius))
	r.path.NewSubPath()
	for quarter, share := range []point{{1, 1}, {0, 1}, {0, 0}, {1, 0}} {
		centre := corner.add(point{radius + share.x*(size.x-2*radius), radius + share.y*(size.y-2*radius)})
		for n := range strokes + 1 {
			sin, cos := math.Sincos((float64(quarter) + float64(n)/float64(strokes)) * math.Pi / 2)
			at := centre.step(point{cos, sin}, radius).snapped()
			r.path.LineTo(at.x, at.y)
		}
	}
	r.path.ClosePath()
}

func (r raster) circle(centre point, radius float64) {
	centre = r.local(centre)
	r.path.DrawCircle(centre.x, centre.y, radius)
}

func (r raster) line(points []point, closed bool) {
	r.path.NewSubPath()
	for _, at := range points {
		at = r.local(at)
		r.path.LineTo(at.x, at.y)
	}
	if closed {
		r.path.ClosePath()
	}
}

func (r raster) paint(coats ...coat) {
	for _, c := range coats {
		if r.path.SetColor(c.colour); c.width == 0 {
			r.path.FillPreserve()
			continue
		}
		r.path.SetLineWidth(c.width)
		r.path.SetDash(c.dashes...)
		r.path.StrokePreserve()
	}
	r.path.ClearPath()
}

func (r raster) write(t text) {
	apply := func(c color.Color, mask *image.Alpha) {
		draw.DrawMask(r.image, mask.Rect, image.NewUniform(c), image.Point{}, mask, mask.Rect.Min, draw.Over)
	}
	letters := t.mask()
	if t.halo != nil {
		apply(t.halo, spread(letters, t.size/8))
	}
	apply(t.colour, letters)
}
