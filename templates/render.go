// Package templates makes a frozen letter, and nothing else, into what its reader
// sees. It chooses the blocks, catalog has their words, and layout sets them out.
// It imports no ruleset, and shows each part of a view that is there.
package templates

import (
	"fmt"
	"regexp"
	"strings"
	"text/template"

	"umpire/adjudicator"
	"umpire/internal/text/phrase"
	"umpire/templates/catalog"
	"umpire/templates/gamelog"
	"umpire/templates/layout"
	"umpire/templates/letter"
	"umpire/templates/maps"
)

// A Rendered letter is ready to be made into a mail.
type Rendered struct {
	Subject string
	Text    string
	HTML    string
	// Images are shown by the HTML, as "cid:" and their ID.
	Images []layout.File
	Files  []layout.File
}

// Render words and draws a letter.
func Render(lang *catalog.Language, l letter.Letter) (r Rendered, err error) {
	w := writer{Letter: l, lang: lang}
	if err := w.drawMaps(); err != nil {
		return r, fmt.Errorf("drawing the map: %w", err)
	}
	if err := w.makeKeepsakes(); err != nil {
		return r, fmt.Errorf("making the game's film and record: %w", err)
	}
	w.wordings, w.err = wordingsOf(lang)
	w.wordTopics()
	w.write()
	if w.err != nil {
		return r, fmt.Errorf("wording the letter: %w", w.err)
	}
	html, err := w.HTML()
	return Rendered{w.subject(), w.Text(), html, w.images, w.attachments()}, err
}

// A writer builds a letter as blocks.
type writer struct {
	letter.Letter
	layout.Page
	lang     *catalog.Language
	wordings *template.Template
	err      error

	words        wording
	notes        []wording
	images       []layout.File
	pictures     []layout.Block
	film, record layout.File
}

// put adds a block of text, unless there is none.
func (w *writer) put(kind layout.Kind, text string) {
	if text != "" {
		w.Add(layout.Block{Kind: kind, Text: text})
	}
}

func (w *writer) say(kind layout.Kind, id phrase.ID, pairs ...any) {
	w.put(kind, w.lang.Word(id, pairs...))
}

func (w *writer) echo(lines []string) {
	b := layout.Block{Kind: layout.Echo}
	for _, line := range lines[:min(len(lines), mostEchoed)] {
		b.Items = append(b.Items, layout.Item{Quote: layout.Tame(line, longestEchoed)})
	}
	w.Add(b)
	if more := len(lines) - mostEchoed; more > 0 {
		w.say(layout.Note, "letter:more-lines", "count", more)
	}
}

// quote echoes lines, if there are any, after a sentence that says what they are.
func (w *writer) quote(lines []string, preface phrase.ID) {
	if len(lines) > 0 {
		w.say(layout.Paragraph, preface)
		w.echo(lines)
	}
}

func (w *writer) showsPosition() bool {
	return w.View != nil && w.Topic != letter.Noted && w.Topic != letter.Help && w.Topic != letter.Ruling
}

func (w *writer) showsBoard() bool { return w.showsPosition() && !w.IsBoardless() }

func (w *writer) drawMaps() error {
	if !w.showsBoard() {
		return nil
	}
	if w.Topic != letter.Status || len(w.Overlays) == 0 {
		drawn := w.Events
		if w.Topic == letter.Review || (w.Topic == letter.History && w.About.Number == 0) {
			drawn = nil // A whole game's arrows would hide the map.
		}
		m := maps.Draw(w.lang, *w.View, drawn)
		if err := w.addImage("map", m.PNG); err != nil {
			return err
		}
		if err := w.addImage("close-up", m.CloseUpPNG); err != nil {
			return err
		}
		w.show(w.images)
	}
	for _, o := range w.Overlays {
		if err := w.addImage(o.Name, maps.DrawOverlay(w.lang, *w.View, o).PNG); err != nil {
			return err
		}
		w.pictures = append(w.pictures, layout.Block{Kind: layout.Paragraph, Text: w.lang.Say(o.Key)})
		w.show(w.images[len(w.images)-1:])
	}
	return nil
}

func (w *writer) show(images []layout.File) {
	w.pictures = append(w.pictures, layout.Block{Kind: layout.Pictures, Images: images, Text: w.lang.Word("letter:map-attached", "file", images[0].Name)})
}

var unfitForFiles = regexp.MustCompile(`[^A-Za-z0-9-]`)

// addImage gives each letter's pictures their own ids, as mail programs cache by them.
func (w *writer) addImage(name string, draw func() ([]byte, error)) error {
	data, err := draw()
	if data != nil {
		w.images = append(w.images, layout.File{Name: unfitForFiles.ReplaceAllString(name, "_") + ".png", ID: fmt.Sprintf("%d.%s", len(w.images), w.MessageID), Data: data})
	}
	return err
}

func (w *writer) write() {
	w.Language, w.Masthead = w.lang.Tag.String(), w.lang.Word("letter:masthead")
	if w.Game != nil {
		w.Masthead = w.lang.Word("letter:game-masthead", "name", w.Game.Name, "game", w.Game.ID)
	}
	w.writeNews()
	w.writeFaults()
	w.writeWaiting()
	w.say(layout.Paragraph, "letter:keepsakes", "exported", w.Export != "", "tooLong", w.TooLong, "film", w.film.Name, "record", w.record.Name)
	if w.Lesson != "" {
		w.say(layout.Heading, "letter:lesson")
		w.writeProse(w.Lesson)
	}
	if w.showsPosition() {
		w.writeThreats()
		w.writeLink()
		w.Add(w.pictures...)
		w.writeLog()
	}
	w.writeUnderstood()
	w.writePart("how-to-play")
	w.writeNotes(true)
	if w.showsPosition() {
		w.writeForces()
	} else if w.Topic == letter.Noted && len(w.Notes) == 0 && w.View != nil {
		w.writeStanding()
	}
	w.writePart("fair-play")
}

func (w *writer) attachments() (files []layout.File) {
	attach := func(name, text string) {
		// Windows line ends suit every editor.
		files = append(files, layout.File{Name: name, Data: []byte(strings.ReplaceAll(text, "\n", "\r\n"))})
	}
	for _, f := range w.Files {
		attach(f.Name, f.Text)
	}
	for _, e := range w.Enclosed {
		files = append(files, layout.File{Name: e.Name, Type: e.Type, Data: e.Data})
	}
	if w.showsPosition() && len(w.Events) > 0 {
		attach("log.txt", gamelog.Text(w.lang, w.View.Scenario, w.Events))
	}
	switch {
	case w.Answer != nil && w.Answer.Source != "" && (w.View != nil || w.waiting() != nil):
		attach("orders.txt", w.Answer.Source+"\n")
	case w.Queued != nil && len(w.Queued.Refusals) > 0:
		attach("orders.txt", strings.Join(w.Queued.Playable, "\n")+"\n")
	case w.showsBoard() && w.View.Result == nil && w.View.For != adjudicator.Umpire && w.Topic != letter.History:
		attach("orders.txt", orderSheet(w.lang, *w.View, w.Game.ID))
	}
	for _, kept := range []layout.File{w.film, w.record} {
		if kept.Name != "" {
			files = append(files, kept)
		}
	}
	return files
}
