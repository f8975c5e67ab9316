package maps

import (
	"image"
	"image/color"
	"math"

	"github.com/fogleman/gg"
	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
)

// A raster is a surface of pixels.
type raster struct {
	image *image.RGBA
	path  *gg.Context
}

func newRaster(img *image.RGBA) raster {
	path := gg.NewContextForRGBA(img)
	path.SetLineJoinRound()
	return raster{img, path}
}

func (r raster) box(corner, size point, radius float64) {
	if radius == 0 {
		r.path.DrawRectangle(corner.x, corner.y, size.x, size.y)
	} else {
		r.path.DrawRoundedRectangle(corner.x, corner.y, size.x, size.y, radius)
	}
}

func (r raster) circle(centre point, radius float64) { r.path.DrawCircle(centre.x, centre.y, radius) }

func (r raster) line(points []point, closed bool) {
	r.path.NewSubPath()
	for _, at := range points {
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
	draw := func(c color.Color, dx, dy float64) {
		dot := fixed.Point26_6{X: fixed.Int26_6((t.baseline.x + dx) * 64), Y: fixed.Int26_6((math.Round(t.baseline.y) + dy) * 64)}
		(&font.Drawer{Dst: r.image, Src: image.NewUniform(c), Face: t.face, Dot: dot}).DrawString(t.words)
	}
	if t.halo != nil {
		for i := range 10 {
			sin, cos := math.Sincos(math.Pi * float64(i) / 5)
			draw(t.halo, sin*t.size/8, cos*t.size/8)
		}
	}
	draw(t.colour, 0, 0)
}
