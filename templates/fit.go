package templates

import (
	"slices"

	"github.com/samber/lo"

	"umpire/templates/layout"
	"umpire/templates/maps"
	"umpire/templates/news"
)

// Heights on a phone, in CSS pixels. A letter grows past its aim before the close-ups get less than their least.
const (
	aimForLetter      = 1880
	aimWithCrib       = 1980
	aimForFirstLetter = 2850

	leastInFirstLetter = 450
	leastBesideHand    = 500
	leastForCloseUps   = 650
	leastToOrderFrom   = 750
	ampleForCloseUps   = 850
	mostForCloseUps    = 1000
	// mostForFights is reached only in the largest battles.
	mostForFights = 2000
)

// writeMiddle puts in the pictures and the story of the turn, which share the room that the rest has left.
func (w *writer) writeMiddle() error {
	if !w.showsBoard() {
		return nil
	}
	attached := layout.Block{Kind: layout.Note, Text: w.lang.Word("letter:attached", "hasMap", w.drawsPosition(), "hasLog", len(w.Events) > 0, "hasSheet", w.hasSheet())}
	var position *maps.Map
	if w.drawsPosition() {
		position = w.drawPosition()
	}
	story, closeUps := w.share(position)
	after := slices.Concat([]layout.Block{attached}, story, w.Blocks[w.middle:])
	w.Blocks = w.Blocks[:w.middle]
	if err := w.writePictures(position, closeUps); err != nil {
		return err
	}
	w.Add(after...)
	return nil
}

// share tells the story as fully as leaves the close-ups enough, and gives them what is left. The position may be nil.
func (w *writer) share(position *maps.Map) (story []layout.Block, closeUps []maps.CloseUp) {
	if position != nil {
		closeUps = closeUpsIn(position, mostForCloseUps)
	}
	if w.report == nil {
		return nil, closeUps
	}
	if w.showsRosters() {
		return w.report.Story(news.WithReasons), closeUps
	}
	aim, least := aimForLetter, leastForCloseUps
	if w.IsPrimer() {
		aim, least = aimForFirstLetter, leastInFirstLetter
	} else if w.HasRounds() {
		aim, least = lo.Ternary(w.hasCrib(), aimWithCrib, aim), leastBesideHand
	} else if w.isInOperation() {
		least = leastToOrderFrom
	}
	room, wanted := 0, lo.SumBy(closeUps, func(c maps.CloseUp) int { return c.Height * maps.ShownWidth / c.Width })
	tell := func(d news.Detail) {
		story = w.report.Story(d)
		room = aim - layout.Height(slices.Concat(w.Blocks, story))
	}
	if tell(news.WithReasons); room < min(wanted, ampleForCloseUps) {
		tell(news.WithArithmetic)
	}
	if room < min(wanted, least) {
		tell(news.WithTotals)
	}
	if room = max(room, least); room < wanted {
		closeUps = closeUpsIn(position, room)
	}
	return story, closeUps
}

// closeUpsIn keeps to a height, unless more shows more fights, which matter more than a letter's length.
func closeUpsIn(position *maps.Map, height int) []maps.CloseUp {
	const step = 150
	missed := func(closeUps []maps.CloseUp) int { return len(position.LeftOut(closeUps).Fights) }
	best := position.CloseUps(height)
	for missed(best) > 0 && height < mostForFights {
		height = min(height+step, mostForFights)
		if taller := position.CloseUps(height); missed(taller) < missed(best) {
			best = taller
		}
	}
	return best
}
