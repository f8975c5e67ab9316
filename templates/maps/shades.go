package maps

import (
	"image"
	"image/color"
	"math"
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
	bin    bin
	mean   color.RGBA
	weight float64
}

func shadesOf(img *image.RGBA, area image.Rectangle) (shades []shade) {
	sums := make([]struct{ r, g, b, pixels int }, bins)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		eachRun(img, y, area.Min.X, area.Max.X, func(_, n int, c color.RGBA) {
			s := &sums[binOf(c.R, c.G, c.B)]
			s.r, s.g, s.b, s.pixels = s.r+n*int(c.R), s.g+n*int(c.G), s.b+n*int(c.B), s.pixels+n
		})
	}
	for b, s := range sums {
		if s.pixels > 0 {
			mean := color.RGBA{uint8(s.r / s.pixels), uint8(s.g / s.pixels), uint8(s.b / s.pixels), 255}
			shades = append(shades, shade{bin(b), mean, math.Pow(float64(s.pixels), 0.75)})
		}
	}
	return shades
}

// reduce chooses a few colours for some shades, and gives each bin's index among
// them. It keeps adding the shade that is worst served, by its difference from
// those chosen and by how much of the picture it covers.
func reduce(shades []shade, most int) (colours []color.RGBA, indexes *[bins]uint8) {
	indexes = new([bins]uint8)
	differences := make([]int, len(shades))
	for i := range differences {
		differences[i] = 1 << 20
	}
	for len(colours) < min(most, len(shades)) {
		worst := 0
		for i, s := range shades {
			if s.weight*float64(differences[i]) > shades[worst].weight*float64(differences[worst]) {
				worst = i
			}
		}
		for i, s := range shades {
			if d := difference(s.mean, shades[worst].mean); d < differences[i] {
				differences[i], indexes[s.bin] = d, uint8(len(colours))
			}
		}
		colours = append(colours, shades[worst].mean)
	}
	return colours, indexes
}

// eachRun visits the runs of one colour in part of a row.
func eachRun(img *image.RGBA, y, from, to int, visit func(x, length int, c color.RGBA)) {
	row := img.Pix[img.PixOffset(from, y):img.PixOffset(to, y)]
	for start, end := 0, 0; start < len(row); start = end {
		first := [4]byte(row[start:])
		for end = start + 4; end < len(row) && [4]byte(row[end:]) == first; end += 4 {
		}
		visit(from+start/4, (end-start)/4, color.RGBA{first[0], first[1], first[2], first[3]})
	}
}
