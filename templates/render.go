// Package templates makes all that a player sees: letters, logs and order
// sheets here, and maps in its sub-package. It imports no ruleset, and works
// from a frozen letter alone.
package templates

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"umpire/templates/catalog"
	"umpire/templates/gamelog"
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
	// Type is empty for plain text.
	Type string
	Data []byte
}

// Render words and draws a letter.
func Render(lang *catalog.Language, l letter.Letter) (Rendered, error) {
	var r Rendered
	words, notes, err := wordsForAll(l)
	if err != nil {
		return r, err
	}
	w := writer{Letter: l, lang: lang, words: words, notes: notes}
	if w.showsPosition() {
		if err := w.drawMaps(); err != nil {
			return r, fmt.Errorf("drawing the map: %w", err)
		}
	}
	if w.kept, err = w.keepsakes(); err != nil {
		return r, fmt.Errorf("drawing the film: %w", err)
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
	lang     *catalog.Language
	words    wording
	notes    []wording
	images   []File
	pictures []block
	kept     []File
}

func (w *writer) showsPosition() bool {
	switch w.Topic {
	case letter.Noted, letter.Help, letter.Ruling:
		return false
	}
	return w.View != nil
}

func (w *writer) drawMaps() error {
	if w.Topic != letter.Status || len(w.Overlays) == 0 {
		drawn := w.Events
		if w.Topic == letter.Review || (w.Topic == letter.History && w.About.Number == 0) {
			drawn = nil // A whole game's arrows would hide the map.
		}
		m := maps.Draw(w.lang, *w.View, drawn)
		if err := errors.Join(w.addImage("map", m.PNG), w.addImage("close-up", m.CloseUpPNG)); err != nil {
			return err
		}
		w.pictures = append(w.pictures, block{Kind: pictures, Images: w.images})
	}
	for _, o := range w.Overlays {
		if err := w.addImage(fileName(o.Name), maps.DrawOverlay(w.lang, *w.View, o).PNG); err != nil {
			return err
		}
		w.pictures = append(w.pictures, block{Kind: paragraph, Text: english(o.Key)}, block{Kind: pictures, Images: w.images[len(w.images)-1:]})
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
	w.writeWaiting()
	w.writeKeepsakes()
	if w.Lesson != "" {
		w.say(heading, "An idea for this turn")
		w.writeProse(w.Lesson)
	}
	if w.showsPosition() {
		w.writeThreats()
		w.writeLink()
		w.blocks = append(w.blocks, w.pictures...)
		w.writeLog()
	}
	w.writeUnderstood()
	w.writeHelp()
	w.writeNotes(true)
	if w.showsPosition() && w.View.Own() == nil {
		w.writeOverview()
	} else if w.showsPosition() {
		w.writeForces()
	} else if w.Topic == letter.Noted && len(w.Notes) == 0 {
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
	for _, f := range w.Files {
		attach(f.Name, f.Text)
	}
	if w.showsPosition() && len(w.Events) > 0 {
		attach("log.txt", gamelog.Text(w.lang, w.View.Scenario, w.Events))
	}
	switch {
	case w.Answer != nil && w.Answer.Source != "" && (w.View != nil || w.waiting() != nil):
		attach("orders.txt", w.Answer.Source+"\n")
	case w.Queued != nil && len(w.Queued.Refusals) > 0:
		attach("orders.txt", strings.Join(w.Queued.Playable, "\n")+"\n")
	case w.showsPosition() && w.View.Result == nil && w.View.Own() != nil && w.Topic != letter.History:
		attach("orders.txt", orderSheet(w.lang, *w.View, w.Game.ID))
	}
	return append(files, w.kept...)
}
