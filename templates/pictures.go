package templates

import (
	"bytes"
	"fmt"
	"image/png"
	"regexp"

	"umpire/templates/layout"
	"umpire/templates/letter"
	"umpire/templates/maps"
)

// The widest that pictures are shown, on a large screen.
const (
	closeUpWidth  = 480
	wholeMapWidth = 640
)

// drawsPosition is false where the reader has asked only for shaded maps.
func (w *writer) drawsPosition() bool { return w.Topic != letter.Status || len(w.Overlays) == 0 }

// writePictures shows the position, unless that is nil, and any shaded maps.
func (w *writer) writePictures(position *maps.Map, closeUps []maps.CloseUp) error {
	if position != nil {
		if err := w.showPosition(position, closeUps); err != nil {
			return err
		}
	}
	for _, o := range w.Overlays {
		w.put(layout.Paragraph, w.lang.Say(o.Key))
		if err := w.show(o.Name, w.lang.Word("letter:shaded-map"), wholeMapWidth, maps.DrawOverlay(w.lang, *w.View, o).PNG); err != nil {
			return err
		}
	}
	return nil
}

func (w *writer) drawPosition() *maps.Map {
	drawn := w.Events
	if w.Topic == letter.Review || (w.Topic == letter.History && w.About.Number == 0) {
		drawn = nil // A whole game's arrows would hide the map.
	}
	return maps.Draw(w.lang, *w.View, drawn)
}

// showPosition shows the close-ups, and attaches the whole map.
func (w *writer) showPosition(m *maps.Map, closeUps []maps.CloseUp) error {
	whole, err := m.PNG()
	if err != nil {
		return err
	}
	w.wholeMap = layout.File{Name: "map.png", Type: "image/png", Data: whole}
	for n, c := range closeUps {
		if err := w.show(fmt.Sprint("close-up-", n+1), c.Caption, closeUpWidth, c.PNG); err != nil {
			return err
		}
	}
	w.put(layout.Note, m.LeftOut(closeUps).Note)
	return nil
}

var unfitForFiles = regexp.MustCompile(`[^A-Za-z0-9-]`)

// show gives each letter's pictures their own ids, as mail programs cache by them.
func (w *writer) show(name, caption string, width int, draw func() ([]byte, error)) error {
	data, err := draw()
	if err != nil {
		return err
	}
	size, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return err
	}
	file := layout.File{Name: unfitForFiles.ReplaceAllString(name, "_") + ".png", ID: fmt.Sprintf("%d.%s", len(w.images), w.MessageID), Data: data}
	w.images = append(w.images, file)
	w.Add(layout.Block{Kind: layout.Picture, Text: caption, Image: layout.Image{ID: file.ID, Width: width, Height: width * size.Height / size.Width}})
	return nil
}
