package templates

import (
	"slices"

	"umpire/templates/layout"
	"umpire/templates/news"
)

// Heights on a phone, in CSS pixels. A letter grows past its aim before the close-ups get less than their least.
const (
	aimForLetter      = 1880
	aimForFirstLetter = 2850

	leastInFirstLetter = 450
	leastForCloseUps   = 650
	ampleForCloseUps   = 850
	mostForCloseUps    = 1000
)

// writeMiddle puts in the pictures and the story of the turn, which share the room that the rest has left.
func (w *writer) writeMiddle() error {
	if !w.showsBoard() {
		return nil
	}
	attached := layout.Block{Kind: layout.Note, Text: w.lang.Word("letter:attached", "hasMap", w.drawsPosition(), "hasLog", len(w.Events) > 0, "hasSheet", w.hasSheet())}
	story, room := w.share()
	after := slices.Concat([]layout.Block{attached}, story, w.Blocks[w.middle:])
	w.Blocks = w.Blocks[:w.middle]
	if err := w.writePictures(room); err != nil {
		return err
	}
	w.Add(after...)
	return nil
}

// share tells the story as fully as leaves the close-ups enough, and gives them what is left.
func (w *writer) share() (story []layout.Block, room int) {
	if w.report == nil {
		return nil, mostForCloseUps
	}
	if w.showsRosters() {
		return w.report.Story(news.WithReasons), mostForCloseUps
	}
	aim, least := aimForLetter, leastForCloseUps
	if w.IsPrimer() {
		aim, least = aimForFirstLetter, leastInFirstLetter
	}
	tell := func(d news.Detail) {
		story = w.report.Story(d)
		room = aim - layout.Height(slices.Concat(w.Blocks, story))
	}
	if tell(news.WithReasons); room < ampleForCloseUps {
		tell(news.WithArithmetic)
	}
	if room < leastForCloseUps {
		tell(news.WithTotals)
	}
	return story, min(max(room, least), mostForCloseUps)
}
