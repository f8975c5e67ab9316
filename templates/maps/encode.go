package maps

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
)

// encode saves a paletted PNG, which is about a third the size of a full-colour one.
func encode(img *image.RGBA) ([]byte, error) {
	shades, shadeOf := countShades(img)
	out := image.NewPaletted(img.Bounds(), choosePalette(shades))
	for i := range out.Pix {
		out.Pix[i] = shades[shadeOf[bin(img.Pix[4*i:])]-1].index
	}
	var file bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.DefaultCompression}).Encode(&file, out)
	return file.Bytes(), err
}

// A shade stands for all the colours that share their top five bits of each channel.
type shade struct {
	sum    [3]int
	pixels int
	index  uint8
}

func bin(pixel []byte) int { return int(pixel[0]>>3)<<10 | int(pixel[1]>>3)<<5 | int(pixel[2]>>3) }

// countShades returns the shades in use and, for each bin, one more than its
// position among them.
func countShades(img *image.RGBA) (shades []shade, shadeOf []uint16) {
	shadeOf = make([]uint16, 1<<15)
	for pixel := img.Pix; len(pixel) >= 4; pixel = pixel[4:] {
		b := bin(pixel)
		if shadeOf[b] == 0 {
			shades = append(shades, shade{})
			shadeOf[b] = uint16(len(shades))
		}
		s := &shades[shadeOf[b]-1]
		s.sum[0], s.sum[1], s.sum[2], s.pixels = s.sum[0]+int(pixel[0]), s.sum[1]+int(pixel[1]), s.sum[2]+int(pixel[2]), s.pixels+1
	}
	return shades, shadeOf
}

// choosePalette keeps adding the shade that is worst served, by its distance
// from the palette and by how much of the picture it covers. It sets each
// shade's index.
func choosePalette(shades []shade) color.Palette {
	const size = 128
	means, weights, distances := make([][3]int, len(shades)), make([]float64, len(shades)), make([]int, len(shades))
	for i, s := range shades {
		means[i] = [3]int{s.sum[0] / s.pixels, s.sum[1] / s.pixels, s.sum[2] / s.pixels}
		weights[i], distances[i] = math.Pow(float64(s.pixels), 0.75), 1<<20
	}
	var palette color.Palette
	for len(palette) < min(size, len(shades)) {
		worst := 0
		for i := range shades {
			if weights[i]*float64(distances[i]) > weights[worst]*float64(distances[worst]) {
				worst = i
			}
		}
		chosen := means[worst]
		for i, mean := range means {
			r, g, b := mean[0]-chosen[0], mean[1]-chosen[1], mean[2]-chosen[2]
			if d := 2*r*r + 4*g*g + b*b; d < distances[i] {
				distances[i], shades[i].index = d, uint8(len(palette))
			}
		}
		palette = append(palette, color.RGBA{uint8(chosen[0]), uint8(chosen[1]), uint8(chosen[2]), 255})
	}
	return palette
}
