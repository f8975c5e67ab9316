package maps

import (
	"fmt"
	"image"
	"image/draw"

	"umpire/adjudicator"
)

// patchSize is in pixels. A close-up's ground is put together from square
// patches, which are drawn when they are first shown.
const patchSize = 512

type patch struct{ *image.Paletted }

func (p patch) bytes() int { return len(p.Pix) }

var patches = cache[patch]{limit: 12 << 20}

// layGround copies the bare ground, at a scale and with its corner at origin, to an area of a picture.
func (b *background) layGround(picture *image.Paletted, area image.Rectangle, origin image.Point, s *adjudicator.Scenario, scale float64) {
	wanted := area.Sub(origin)
	for top := wanted.Min.Y / patchSize * patchSize; top < wanted.Max.Y; top += patchSize {
		for left := wanted.Min.X / patchSize * patchSize; left < wanted.Max.X; left += patchSize {
			square := image.Rect(left, top, left+patchSize, top+patchSize)
			ground := patches.get(fmt.Appendf(nil, "%x %v %v", b.key, scale, square), func() patch { return b.drawPatch(s, scale, square) })
			part := square.Intersect(wanted)
			for y := part.Min.Y; y < part.Max.Y; y++ {
				copy(rowOf(picture, y+origin.Y)[part.Min.X+origin.X:], ground.Pix[ground.PixOffset(part.Min.X, y):][:part.Dx()])
			}
		}
	}
}

func (b *background) drawPatch(s *adjudicator.Scenario, scale float64, square image.Rectangle) patch {
	img := image.NewRGBA(square.Inset(-2)) // A raster spoils its first column.
	draw.Draw(img, img.Rect, image.NewUniform(paper), image.Point{}, draw.Src)
	const widestStroke = 16
	reach := rect{pointAt(square.Min), pointAt(square.Max)}.grown(widestStroke)
	drawGround(pen{surface: cropped{newStenciller(img), reach}, scale: scale, lang: b.sheet.lang}, s, newGround(&s.Board))
	return patch{b.reduced(img)}
}

// cropped is a surface that passes over the shapes that lie outside an area.
type cropped struct {
	surface
	area rect
}

func (c cropped) shows(r rect) bool { return c.area.shared(r.grown(1)) > 0 }

func (c cropped) box(corner, size point, radius float64) {
	if c.shows(rect{corner, corner.add(size)}) {
		c.surface.box(corner, size, radius)
	}
}

func (c cropped) circle(centre point, radius float64) {
	if c.shows(rect{centre, centre}.grown(radius)) {
		c.surface.circle(centre, radius)
	}
}

func (c cropped) line(points []point, closed bool) {
	if c.shows(around(points)) {
		c.surface.line(points, closed)
	}
}
