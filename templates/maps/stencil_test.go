package maps

import (
	"image"
	"image/color"
	"image/draw"
	"testing"
)

func TestAStencillerPaintsWhatARasterDoes(t *testing.T) {
	paint := func(surfaceOf func(*image.RGBA) surface) *image.RGBA {
		img := image.NewRGBA(image.Rect(0, 0, 400, 400))
		draw.Draw(img, img.Rect, image.NewUniform(paper), image.Point{}, draw.Src)
		s := surfaceOf(img)
		// The shapes recur at other fractions of a pixel, and some hang over the edges.
		for n := range 21 {
			x := float64(n)*20.25 - 4
			s.circle(point{x, 2}, 7)
			s.box(point{x, 30.5}, point{12, 9}, 2)
			s.line([]point{{x, 390}, {x + 9, 405}, {x + 11, 388}}, true)
		}
		s.paint(coat{colour: color.RGBA{0, 60, 0, 128}}, coat{colour: ink, width: 2})
		// This is too large for a stencil.
		s.line([]point{{20, 60}, {380, 370}}, false)
		s.paint(coat{colour: ink, width: 3})
		return img
	}
	want := paint(func(img *image.RGBA) surface { return newRaster(img) })
	got := paint(func(img *image.RGBA) surface { return newStenciller(img) })
	for i := range want.Pix {
		// A raster rounds what lies just left of its image into the first column.
		x, y := i%want.Stride/4, i/want.Stride
		if off := int(got.Pix[i]) - int(want.Pix[i]); x > 0 && max(off, -off) > 8 {
			t.Fatalf("the pixel at %d, %d is %v, not %v", x, y, got.At(x, y), want.At(x, y))
		}
	}
}

func TestTheSidesOfASlightlyRoundedOutlineAreLevel(t *testing.T) {
	for _, radius := range []float64{0.9, 1.3, 2, 2.5} {
		img := image.NewRGBA(image.Rect(0, 0, 40, 15))
		penOn(newRaster(img), 1).box(4, 5, 32, 5, radius).stroke(ink, 1)
		for y := range img.Rect.Dy() {
			if left, right := img.RGBAAt(9, y), img.RGBAAt(30, y); left != right {
				t.Errorf("with a radius of %v, row %d runs from %v to %v", radius, y, left, right)
			}
		}
	}
}
