package maps

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"
)

// A bin stands for all the colours that share their top five bits of each channel.
type bin uint16

const bins = 1 << 15

func binOf(r, g, b uint8) bin { return bin(r>>3)<<10 | bin(g>>3)<<5 | bin(b>>3) }

func (b bin) colour() color.RGBA {
	return color.RGBA{uint8(b>>10)<<3 | 4, uint8(b>>5)<<3 | 4, uint8(b)<<3 | 4, 255}
}

// difference weighs the channels roughly as the eye does.
func difference(a, b color.RGBA) int {
	red, green, blue := int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B)
	return 2*red*red + 4*green*green + blue*blue
}

// A shade is the pixels of a picture that fall in one bin.
type shade struct {
	bin  bin
	mean color.RGBA
	// flat pixels are inside an area of one colour, and the others on edges.
	flat, edges int
}

// narrowestFlat is the shortest run that is not taken for a smoothed edge.
const narrowestFlat = 4

func shadesOf(img *image.RGBA) (shades []shade) {
	sums := make([]struct{ r, g, b, flat, edges int }, bins)
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		eachRun(img, y, func(x, n int, c color.RGBA) {
			s := &sums[binOf(c.R, c.G, c.B)]
			s.r, s.g, s.b = s.r+n*int(c.R), s.g+n*int(c.G), s.b+n*int(c.B)
			if n >= narrowestFlat && img.RGBAAt(x+n/2, y-1) == c {
				s.flat += n
			} else {
				s.edges += n
			}
		})
	}
	for b, s := range sums {
		if n := s.flat + s.edges; n > 0 {
			shades = append(shades, shade{bin(b), color.RGBA{uint8(s.r / n), uint8(s.g / n), uint8(s.b / n), 255}, s.flat, s.edges})
		}
	}
	return shades
}

const (
	mostFlatColours   = 56
	mostGroundColours = 72
	// bitWorth is the difference allowed in an edge's colour to save a bit. At
	// twice this, trees and contours are seen to turn grey.
	bitWorth = 400
)

// coloursFor takes the largest flat areas' colours as they are. It then keeps
// adding the shade that is worst served, by its difference from those chosen and
// by how much of the picture it covers.
func coloursFor(shades []shade) (colours []color.RGBA) {
	slices.SortStableFunc(shades, func(a, b shade) int { return cmp.Compare(b.flat, a.flat) })
	weights, differences := make([]float64, len(shades)), make([]int, len(shades))
	for i, s := range shades {
		weights[i], differences[i] = math.Pow(float64(s.flat+s.edges), 0.75), math.MaxInt32
	}
	for n := range min(mostGroundColours, len(shades)) {
		next := n
		if n >= mostFlatColours || shades[n].flat == 0 {
			for i := range shades {
				if weights[i]*float64(differences[i]) > weights[next]*float64(differences[next]) {
					next = i
				}
			}
		}
		colours = append(colours, shades[next].mean)
		for i, s := range shades {
			differences[i] = min(differences[i], difference(s.mean, shades[next].mean))
		}
	}
	return colours
}

// edgeIndexes matches the shades of smoothed edges to colours, and prefers those
// that other edges use. A few shades are enough for an edge to look smooth, and
// edges are nearly all of a PNG's size.
func edgeIndexes(shades []shade, colours []color.RGBA) *[bins]uint8 {
	indexes, prices := new([bins]uint8), make([]int, len(colours))
	const rounds = 6
	for range rounds {
		uses := make([]int, len(colours))
		for _, s := range shades {
			least := math.MaxInt
			for i, c := range colours {
				if cost := difference(s.mean, c) + prices[i]; cost < least {
					indexes[s.bin], least = uint8(i), cost
				}
			}
			uses[indexes[s.bin]] += s.edges + s.flat/16
		}
		for i, n := range uses {
			prices[i] = -int(bitWorth * math.Log2(float64(n+1)))
		}
	}
	return indexes
}

// eachRun visits the runs of one colour in a row.
func eachRun(img *image.RGBA, y int, visit func(x, length int, c color.RGBA)) {
	row := img.Pix[img.PixOffset(img.Rect.Min.X, y):][:4*img.Rect.Dx()]
	for start, end := 0, 0; start < len(row); start = end {
		first := [4]byte(row[start:])
		for end = start + 4; end < len(row) && [4]byte(row[end:]) == first; end += 4 {
		}
		visit(img.Rect.Min.X+start/4, (end-start)/4, color.RGBA{first[0], first[1], first[2], first[3]})
	}
}
