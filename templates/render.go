// Package templates makes a frozen letter, and nothing else, into what its reader
// sees. It chooses the blocks, catalog has their words, and layout sets them out.
// It imports no ruleset, and shows each part of a view that is there.
package templates

import (
	"fmt"
	"slices"
	"strings"
	"text/template"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
	"umpire/templates/catalog"
	"umpire/templates/gamelog"
	"umpire/templates/layout"
	"umpire/templates/letter"
	"umpire/templates/news"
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
	if w.showsBoard() && !w.showsWholeLog() {
		w.report = news.Of(lang, *l.View, l.Events, l.Appeared)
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
	if err := w.writeMiddle(); err != nil {
		return r, fmt.Errorf("drawing the map: %w", err)
	}
	files, err := w.attachRulebooks(w.attachments())
	if err != nil {
		return r, err
	}
	html, err := w.HTML()
	return Rendered{w.subject(), w.Text(), html, w.images, files}, err
}

// A writer builds a letter as blocks.
type writer struct {
	letter.Letter
	layout.Page
	lang     *catalog.Language
	wordings *template.Template
	err      error

	words wording
	notes []wording
	// report is nil where the letter has no news, or shows the log instead.
	report *news.Report
	// middle is the index in Blocks at which the pictures and the story go.
	middle                 int
	images                 []layout.File
	wholeMap, film, record layout.File
	// journal is a table's, if it is to be attached.
	journal string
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

func (w *writer) isOf(topics ...letter.Topic) bool { return slices.Contains(topics, w.Topic) }

// isRefusal is for the letters that have only the faults, the set and the way out.
func (w *writer) isRefusal() bool { return w.isOf(letter.Refused, letter.NoOrders) }

func (w *writer) showsPosition() bool {
	return w.View != nil && !w.hasTable() && !w.isRefusal() && !w.isOf(letter.Noted, letter.Help, letter.Ruling)
}

func (w *writer) hasTable() bool { return w.View != nil && w.View.Table != nil }

func (w *writer) showsBoard() bool { return w.showsPosition() && !w.IsBoardless() }

// showsWholeLog is for a letter whose reader has asked for each step, or that has no map to show them.
func (w *writer) showsWholeLog() bool {
	return w.isPreview() || w.IsBoardless() || w.isOf(letter.History, letter.Review)
}

// showsRosters is for a letter whose reader wants the whole position in words.
func (w *writer) showsRosters() bool {
	return w.IsBoardless() || w.isOf(letter.Status, letter.SeatTaken, letter.History, letter.Review)
}

func (w *writer) write() {
	w.Page.Language, w.Masthead = w.lang.Tag.String(), w.lang.Word("letter:masthead")
	if w.Game != nil {
		w.Masthead = w.lang.Word("letter:game-masthead", "name", w.Game.Name, "game", w.Game.ID)
	}
	if w.hasTable() {
		w.writeAtTable()
		return
	}
	w.writeNews()
	if w.isRefusal() {
		w.writeRefusal()
		return
	}
	w.writeLink()
	w.writeCup()
	w.writeFaults()
	w.writeWaiting()
	w.say(layout.Paragraph, "letter:keepsakes", "exported", w.Export != "", "tooLong", w.TooLong, "film", w.film.Name, "record", w.record.Name)
	w.writeTask()
	if w.isLessonDue() {
		w.say(layout.Heading, "letter:lesson")
		w.writeProse(w.Lesson)
	}
	if w.leadsWithHand() {
		w.writeHands()
	}
	if w.showsPosition() {
		w.middle = len(w.Blocks)
		if w.report == nil {
			w.writeLog()
		}
	}
	w.writeUnderstood()
	w.writePart("how-to-play")
	w.writeNotes(true)
	if w.showsPosition() {
		w.writeForces()
	} else if w.Topic == letter.Noted && len(w.Notes) == 0 && w.View != nil {
		w.writeStanding()
	}
	w.writeCrib()
	w.writePart("fair-play")
}

// unplayed is a set that goes back to its player, to be mended or sent again.
func (w *writer) unplayed() string {
	switch {
	case w.Answer != nil && w.Answer.Source != "" && (w.View != nil || w.waiting() != nil):
		return strings.Join(lists.Map(strings.Split(w.Answer.Source, "\n"), w.spell), "\n")
	case w.Queued != nil && len(w.Queued.Refusals) > 0:
		return strings.Join(lists.Map(w.Queued.Playable, w.spell), "\n")
	}
	return ""
}

func (w *writer) hasSheet() bool {
	return w.unplayed() == "" && w.showsBoard() && w.View.Result == nil && w.View.For != adjudicator.Umpire && w.Topic != letter.History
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
	if len(w.journal) > largestAttached {
		files = append(files, layout.File{Name: "journal.txt.gz", Type: "application/gzip", Data: zipped([]byte(w.journal))})
	} else if w.journal != "" {
		attach("journal.txt", w.journal)
	}
	if w.showsPosition() && len(w.Events) > 0 {
		attach("log.txt", gamelog.Text(w.lang, w.View.Scenario, w.Events))
	}
	if set := w.unplayed(); set != "" {
		attach("orders.txt", set+"\n")
	} else if w.hasSheet() {
		attach("orders.txt", w.orderSheet())
	}
	for _, kept := range []layout.File{w.wholeMap, w.film, w.record} {
		if kept.Name != "" {
			files = append(files, kept)
		}
	}
	return files
}
