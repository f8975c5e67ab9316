package maps

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/draw"
	"image/gif"
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/record"
	"umpire/templates/catalog"
)

func TestAFilmPlaysBackAsItsFramesWereDrawn(t *testing.T) {
	var frames []record.Frame
	for _, at := range []adjudicator.Place{"E6", "E4", "B2"} {
		v := opening(t, "skirmish")
		v.Pieces[slices.IndexFunc(v.Pieces, func(p adjudicator.Piece) bool { return p.ID == "Foy" })].At = at
		frames = append(frames, record.Frame{View: v})
	}
	file, err := GIF(catalog.English(), frames)
	if err != nil {
		t.Fatal(err)
	}
	film, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil || len(film.Image) != len(frames) || len(file) > 100<<10 {
		t.Fatalf("a film of %d bytes: %v", len(file), err)
	}
	screen := image.NewRGBA(film.Image[0].Rect)
	for n, frame := range film.Image {
		draw.Draw(screen, screen.Rect, frame, image.Point{}, draw.Over)
		// A counter left behind would be about 1,500.
		if wrong := strayPixels(screen, drawnDirectly(newScene(frames[n].View, nil), forFilms)); wrong > 200 {
			t.Errorf("frame %d has %d wrong pixels", n, wrong)
		}
	}
}

func TestALongFilmKeepsItsEnds(t *testing.T) {
	frames := make([]record.Frame, 500)
	for n := range frames {
		frames[n].Turn = n
	}
	if kept := thinned(frames, mostFrames); len(kept) != mostFrames || kept[0].Turn != 0 || kept[mostFrames-1].Turn != 499 {
		t.Errorf("%d frames are kept, up to %d", len(kept), kept[len(kept)-1].Turn)
	}
}

func TestANameInAnSVGStaysText(t *testing.T) {
	const name = "</text><script>&\x01"
	v := opening(t, "skirmish")
	v.Pieces[0].ID = name
	var svg struct {
		Texts   []string   `xml:"text"`
		Scripts []struct{} `xml:"script"`
	}
	if err := xml.Unmarshal(LayersOf(v.Scenario).Position(catalog.English(), v, nil, nil), &svg); err != nil {
		t.Fatal(err)
	}
	if len(svg.Scripts) > 0 || !slices.Contains(svg.Texts, strings.Replace(name, "\x01", "\ufffd", 1)) {
		t.Errorf("the picture holds %+v", svg)
	}
}
