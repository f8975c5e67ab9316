package maps

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"

	"umpire/adjudicator/record"
)

const (
	// mostFrames bounds a film's size, however long the game.
	mostFrames = 60
	// Delays are in hundredths of a second.
	frameDelay = 140
	lastDelay  = 500
)

// GIF is a film of a game, small enough to mail: it has one palette, and each
// frame holds only the pixels that have changed.
func GIF(frames []record.Frame) ([]byte, error) {
	frames = thinned(frames)
	draw := func(n int) *image.RGBA { return paint(newScene(frames[n].View, frames[n].Events), forFilms).image }
	// The middle of a game has most kinds of mark on it.
	shades, _ := countShades(draw(len(frames) / 2))
	colours := newMatcher(choosePalette(shades))
	palette := append(colours.palette, color.Transparent)
	unchanged := uint8(len(colours.palette))

	var film gif.GIF
	var shown []uint8
	for n := range frames {
		img := draw(n)
		if shown == nil {
			shown = bytes.Repeat([]byte{unchanged}, len(img.Pix)/4)
			film.Config = image.Config{ColorModel: palette, Width: img.Rect.Dx(), Height: img.Rect.Dy()}
		}
		frame := image.NewPaletted(img.Bounds(), palette)
		for i := range frame.Pix {
			if index := colours.match(img.Pix[4*i:]); index == shown[i] {
				frame.Pix[i] = unchanged
			} else {
				frame.Pix[i], shown[i] = index, index
			}
		}
		film.Image, film.Delay, film.Disposal = append(film.Image, frame), append(film.Delay, frameDelay), append(film.Disposal, gif.DisposalNone)
	}
	film.Delay[len(frames)-1] = lastDelay
	var file bytes.Buffer
	err := gif.EncodeAll(&file, &film)
	return file.Bytes(), err
}

// thinned keeps the first and last frames, and others evenly between.
func thinned(frames []record.Frame) []record.Frame {
	if len(frames) <= mostFrames {
		return frames
	}
	kept := make([]record.Frame, mostFrames)
	for n := range kept {
		kept[n] = frames[n*(len(frames)-1)/(mostFrames-1)]
	}
	return kept
}

// A matcher remembers the nearest colour of a palette for each bin.
type matcher struct {
	palette color.Palette
	nearest []uint8 // one more than the index, or 0
}

func newMatcher(palette color.Palette) matcher { return matcher{palette, make([]uint8, 1<<15)} }

func (m matcher) match(pixel []byte) uint8 {
	b := bin(pixel)
	if m.nearest[b] == 0 {
		m.nearest[b] = 1 + uint8(m.palette.Index(color.RGBA{pixel[0], pixel[1], pixel[2], 255}))
	}
	return m.nearest[b] - 1
}
