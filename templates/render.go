// Package templates makes all that a player sees: letters, logs and order
// sheets here, and maps in its sub-package. It imports no ruleset, and works
// from a frozen letter alone.
package templates

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"umpire/templates/letter"
	"umpire/templates/maps"
)

// A Rendered letter is ready to be made into a mail.
type Rendered struct {
	Subject string
	Text    string
	HTML    string
	// Images are shown by the HTML, as "cid:" and their ID.
	Images []File
	Files  []File
}

// A File goes with a letter.
type File struct {
	Name string
	ID   string
	Data []byte
}

// Render words and draws a letter.
func Render(l letter.Letter) (Rendered, error) {
	var r Rendered
	words, err := wordsFor(l)
	if err != nil {
		return r, err
	}
	w := writer{Letter: l, words: words}
	if w.showsPosition() {
		if err := w.drawMaps(); err != nil {
			return r, fmt.Errorf("drawing the map: %w", err)
		}
	}
	w.write()
	r.Subject, r.Text, r.Images, r.Files = w.subject(), w.text(), w.images, w.attachments()
	r.HTML, err = w.html()
	return r, err
}

// A writer builds a letter as blocks, from which the text and the HTML are both
// made, so that the two say the same.
type writer struct {
	letter.Letter
	page
	words    wording
	images   []File
	pictures []block
}

func (w *writer) showsPosition() bool {
	switch w.Topic {
	case letter.Turn, letter.Paused, letter.News, letter.Result, letter.Preview, letter.Status, letter.Stale, letter.Refused, letter.NoOrders, letter.Restored:
		return w.View != nil
	}
	return false
}

func (w *writer) drawMaps() error {
	if w.Topic != letter.Status || len(w.Overlays) == 0 {
		m := maps.Draw(*w.View, w.Events)
		if err := errors.Join(w.addImage("map", m.PNG), w.addImage("close-up", m.CloseUpPNG)); err != nil {
			return err
		}
		w.pictures = append(w.pictures, block{Kind: pictures, Images: w.images})
	}
	for _, o := range w.Overlays {
		if err := w.addImage(fileName(o.Name), maps.DrawOverlay(*w.View, o).PNG); err != nil {
			return err
		}
		w.pictures = append(w.pictures, block{Kind: paragraph, Text: o.Key}, block{Kind: pictures, Images: w.images[len(w.images)-1:]})
	}
	return nil
}

var unfitForFiles = regexp.MustCompile(`[^A-Za-z0-9-]`)

func fileName(name string) string { return unfitForFiles.ReplaceAllString(name, "_") }

// addImage gives each letter's pictures their own ids, as mail programs cache by them.
func (w *writer) addImage(name string, draw func() ([]byte, error)) error {
	data, err := draw()
	if data != nil {
		w.images = append(w.images, File{Name: name + ".png", ID: fmt.Sprintf("%d.%s", len(w.images), w.MessageID), Data: data})
	}
	return err
}

func (w *writer) write() {
	w.masthead = "play-by-mail judge"
	if w.Game != nil {
		w.masthead = fmt.Sprintf("%s | game %s", w.Game.Name, w.Game.ID)
	}
	w.writeNews()
	w.writeFaults()
	if w.showsPosition() {
		w.writeThreats()
		w.blocks = append(w.blocks, w.pictures...)
		w.writeLog()
	}
	w.writeUnderstood()
	w.writeHelp()
	if w.showsPosition() {
		w.writeForces()
	} else if w.Topic == letter.Noted {
		w.writeStanding()
	}
	w.writeProof()
}

func (w *writer) attachments() []File {
	var files []File
	attach := func(name, text string) {
		// Windows line ends suit every editor.
		files = append(files, File{Name: name, Data: []byte(strings.ReplaceAll(text, "\n", "\r\n"))})
	}
	if w.showsPosition() {
		attach("log.txt", Log(w.View.Scenario, w.Events))
	}
	switch {
	case w.Answer != nil && w.Answer.Source != "":
		attach("orders.txt", w.Answer.Source+"\n")
	case w.showsPosition() && w.View.Result == nil:
		attach("orders.txt", orderSheet(*w.View, w.Game.ID))
	}
	return files
}
