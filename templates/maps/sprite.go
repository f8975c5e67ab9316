package maps

import (
	"image"
	"image/color"
	"slices"
	"unsafe"
)

// A sprite is a small drawing, ready to be laid on a picture with any palette.
type sprite struct {
	bounds image.Rectangle
	// solids are stretches of opaque pixels, whose colours follow one another in bins.
	solids []stretch
	bins   []bin
	veils  []veil
}

// A stretch is part of a row, from the corner of a sprite's bounds.
type stretch struct{ x, y, length uint16 }

// A veil is a stretch of one colour that lets the picture show through.
type veil struct {
	stretch
	colour color.RGBA
}

// Pixels this near to clear or to opaque would match the same colour if they were.
const faintest, densest = 12, 243

func newSprite(img *image.RGBA) *sprite {
	s := &sprite{bounds: img.Rect}
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		eachRun(img, y, func(x, length int, c color.RGBA) {
			run := stretch{uint16(x - img.Rect.Min.X), uint16(y - img.Rect.Min.Y), uint16(length)}
			if c.A >= densest {
				s.addSolid(run, over(c, c))
			} else if c.A > faintest {
				s.veils = append(s.veils, veil{run, c})
			}
		})
	}
	s.solids, s.bins, s.veils = slices.Clone(s.solids), slices.Clone(s.bins), slices.Clone(s.veils)
	return s
}

func (s *sprite) addSolid(run stretch, c color.RGBA) {
	for range run.length {
		s.bins = append(s.bins, binOf(c.R, c.G, c.B))
	}
	if n := len(s.solids) - 1; n >= 0 && s.solids[n].y == run.y && s.solids[n].x+s.solids[n].length == run.x {
		s.solids[n].length += run.length
	} else {
		s.solids = append(s.solids, run)
	}
}

func (s *sprite) bytes() int {
	return int(unsafe.Sizeof(*s)) + cap(s.solids)*int(unsafe.Sizeof(stretch{})) + cap(s.bins)*int(unsafe.Sizeof(bin(0))) + cap(s.veils)*int(unsafe.Sizeof(veil{}))
}

// lay puts the sprite's origin at a point, and changes nothing outside clip.
func (s *sprite) lay(picture *image.Paletted, p *palette, at image.Point, clip image.Rectangle) {
	corner := s.bounds.Min.Add(at)
	under := func(run stretch) (pixels []byte, skipped int) {
		x, y := corner.X+int(run.x), corner.Y+int(run.y)
		from, to := max(x, clip.Min.X), min(x+int(run.length), clip.Max.X)
		if y < clip.Min.Y || y >= clip.Max.Y || from >= to {
			return nil, 0
		}
		return rowOf(picture, y)[from:to], from - x
	}
	colours := s.bins
	for _, run := range s.solids {
		pixels, skipped := under(run)
		for i, b := range colours[skipped:][:len(pixels)] {
			pixels[i] = p.nearest[b%bins]
		}
		colours = colours[run.length:]
	}
	for _, v := range s.veils {
		pixels, _ := under(v.stretch)
		was, becomes := -1, uint8(0)
		for i, index := range pixels {
			if int(index) != was {
				c := over(v.colour, p.colours[index])
				was, becomes = int(index), p.nearest[binOf(c.R, c.G, c.B)]
			}
			pixels[i] = becomes
		}
	}
}
