package maps

import (
	"image"
	"image/color"
	"slices"
)

// A palette is the colours of a picture, and the nearest of them to each bin.
type palette struct {
	colours []color.RGBA
	nearest [bins]uint8
}

// mostColours leaves a film one index for what has not changed.
const mostColours = 255

// A ramp is two colours that meet at smoothed edges.
type ramp struct {
	from, to color.RGBA
	// steps is how many colours lie between them.
	steps int
}

func (r ramp) at(share float64) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + share*(float64(b)-float64(a)) + 0.5) }
	return color.RGBA{mix(r.from.R, r.to.R), mix(r.from.G, r.to.G), mix(r.from.B, r.to.B), 255}
}

// markRamps are those of the counters, arrows and lettering on any map.
var markRamps = []ramp{
	{liveries[0].body, white, 3}, {liveries[1].body, ink, 3}, {ink, white, 3}, {frame, paper, 3}, {gold, ink, 2},
	{liveries[1].line, white, 2}, {alarm, white, 2}, {flame, ink, 1}, {liveries[0].body, ink, 0}, {scorch, gold, 1},
}

// newPalette starts with the ground's colours, which keep their indexes.
func newPalette(ground []color.RGBA) *palette {
	p := &palette{colours: slices.Clone(ground)}
	p.add(markRamps)
	p.matchAll()
	return p
}

// add puts in the ramps' ends and then, where nothing is near them, their steps.
func (p *palette) add(ramps []ramp) {
	for _, r := range ramps {
		p.addColour(r.from, 0)
		p.addColour(r.to, 0)
	}
	for _, r := range ramps {
		for step := range r.steps {
			p.addColour(r.at(float64(step+1)/float64(r.steps+1)), nearEnough)
		}
	}
}

// nearEnough is a difference that can't be seen along an edge.
const nearEnough = 500

func (p *palette) addColour(c color.RGBA, tolerance int) {
	if len(p.colours) < mostColours && difference(c, p.colours[p.search(c)]) > tolerance {
		p.colours = append(p.colours, c)
	}
}

func (p *palette) search(c color.RGBA) uint8 {
	best, least := 0, 1<<20
	for i, other := range p.colours {
		if d := difference(c, other); d < least {
			best, least = i, d
		}
	}
	return uint8(best)
}

func (p *palette) matchAll() {
	for b := range bin(bins) {
		p.nearest[b] = p.search(b.colour())
	}
	p.claimBins()
}

// claimBins keeps flat colours exact, though another be nearer the middle of their bin.
func (p *palette) claimBins() {
	for i, c := range p.colours {
		p.nearest[binOf(c.R, c.G, c.B)] = uint8(i)
	}
}

// with is a copy that serves more ramps. It matches again only the bins along
// them, which is quick enough to do for every picture.
func (p *palette) with(ramps []ramp) *palette {
	more := &palette{slices.Clone(p.colours), p.nearest}
	more.add(ramps)
	const samples = 64
	for _, r := range ramps {
		for i := range samples + 1 {
			c := r.at(float64(i) / samples)
			nearest := &more.nearest[binOf(c.R, c.G, c.B)]
			for added := len(p.colours); added < len(more.colours); added++ {
				if difference(c, more.colours[added]) < difference(c, more.colours[*nearest]) {
					*nearest = uint8(added)
				}
			}
		}
	}
	more.claimBins()
	return more
}

// tinted is a copy that also has the first colours as an overlay tints them.
func (p *palette) tinted(first int) *palette {
	more := &palette{colours: slices.Clone(p.colours)}
	for _, c := range p.colours[:first] {
		more.addColour(over(color.RGBAModel.Convert(tint).(color.RGBA), c), nearEnough/8)
	}
	more.add([]ramp{{tintEdge, white, 2}})
	more.matchAll()
	return more
}

// blank is a picture in these colours.
func (p *palette) blank(size image.Point) *image.Paletted {
	picture := image.NewPaletted(image.Rectangle{Max: size}, nil)
	for _, c := range p.colours {
		picture.Palette = append(picture.Palette, c)
	}
	return picture
}

func rowOf(picture *image.Paletted, y int) []byte {
	return picture.Pix[y*picture.Stride:][:picture.Stride]
}

// over lays a premultiplied colour on an opaque one.
func over(top, under color.RGBA) color.RGBA {
	clear := 255 - uint32(top.A)
	return color.RGBA{top.R + uint8(uint32(under.R)*clear/255), top.G + uint8(uint32(under.G)*clear/255), top.B + uint8(uint32(under.B)*clear/255), 255}
}
