package maps

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"

	"umpire/adjudicator/record"
	"umpire/templates/catalog"
)

const (
	// mostFrames bounds a film's size, however long the game.
	mostFrames = 60
	// mostPixels bounds its memory, however large the map, as all frames are held at once.
	mostPixels = 64 << 20
	// Delays are in hundredths of a second.
	frameDelay = 140
	lastDelay  = 500
)

// GIF is a film of a game, small enough to mail: it has one palette, and each
// frame holds only the pixels that have changed.
func GIF(lang *catalog.Language, frames []record.Frame) ([]byte, error) {
	back := backgroundOf(lang, frames[0].View.Scenario, forFilms)
	size := back.sheet.size()
	frames = thinned(frames, max(2, min(mostFrames, mostPixels/(size.X*size.Y))))
	scenes := make([]scene, len(frames))
	var fields []ramp
	for n, frame := range frames {
		scenes[n] = newScene(frame.View, frame.Events)
		fields = scenes[n].fieldRamps(fields)
	}
	shared := back.palette.with(fields)
	colours := append(shared.blank(image.Point{}).Palette, color.Transparent)
	unchanged := uint8(len(colours) - 1)

	film := gif.GIF{Config: image.Config{ColorModel: colours, Width: size.X, Height: size.Y}}
	shown := bytes.Repeat([]byte{unchanged}, size.X*size.Y)
	for _, s := range scenes {
		frame := (&Map{s, back, shared}).paint()
		frame.Palette = colours
		for i, index := range frame.Pix {
			if index == shown[i] {
				frame.Pix[i] = unchanged
			}
			shown[i] = index
		}
		film.Image, film.Delay, film.Disposal = append(film.Image, frame), append(film.Delay, frameDelay), append(film.Disposal, gif.DisposalNone)
	}
	film.Delay[len(frames)-1] = lastDelay
	var file bytes.Buffer
	err := gif.EncodeAll(&file, &film)
	return file.Bytes(), err
}

// thinned keeps the first and last frames, and others evenly between.
func thinned(frames []record.Frame, most int) []record.Frame {
	if len(frames) <= most {
		return frames
	}
	kept := make([]record.Frame, most)
	for n := range kept {
		kept[n] = frames[n*(len(frames)-1)/(most-1)]
	}
	return kept
}
