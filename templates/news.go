package templates

import (
	"slices"
	"strings"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/templates/gamelog"
	"umpire/templates/layout"
	"umpire/templates/letter"
)

// subject says the news first and ends with the tag.
func (w *writer) subject() string {
	if w.Game == nil {
		return strings.TrimSpace(w.headline() + " " + w.Tag)
	}
	turn, round, operation := 0, 0, 0
	if w.View != nil && w.View.Result == nil && w.Topic != letter.History && !w.hasTable() {
		turn, round, operation = w.View.Turn, w.View.RoundNumber(), w.View.OperationNumber()
	}
	if w.Topic == letter.News {
		round, operation = 0, 0 // It is the next, and not the one that has been played.
	}
	return w.lang.Word("letter:subject", "headline", w.headline(), "game", w.Game.Name, "turn", turn, "round", round, "operation", operation) + " " + w.Game.Tag
}

// headline is the topic's own, unless the letter has greater news.
func (w *writer) headline() string {
	if w.hasTable() {
		if headline := w.headlineAtTable(); headline != "" {
			return headline
		}
	}
	switch news := w.Topic == letter.News; {
	case news && w.hasGoneBack():
		return w.lang.Word("letter:gone-back")
	case news && len(w.Notes) > 0 && w.Notes[0].Topic.IsTimeOut():
		return w.notes[0].headline
	case news && w.Queued != nil && len(w.Queued.Refusals) == 0:
		return w.lang.Word("letter:queue-played")
	case news && w.Game.First:
		return w.lang.Word("letter:begun")
	case news && w.Answer == nil:
		return w.lang.Word("letter:opponent-played", "several", w.HasSeveralOpponents())
	case w.Topic == letter.Turn && w.Ask().Kind == adjudicator.ForAnswer:
		return w.lang.Word("letter:interrupted", "attacked", len(w.View.Threats) > 0)
	case w.isOf(letter.Turn, letter.Paused) && w.isInOperation():
		return w.operationHeadline()
	case w.Topic == letter.Turn && w.HasRounds():
		return w.roundHeadline()
	case w.Topic == letter.Turn && w.Answer != nil && w.twiceRunning() != nil:
		return w.lang.Word("letter:turn-again")
	}
	return w.words.headline
}

// hasGoneBack reports whether the letter's news begins with a takeback or a rollback.
func (w *writer) hasGoneBack() bool {
	return len(w.Events) > 1 && w.Events[1].Act != nil && w.Events[1].Act.GoesBack()
}

// writeNews says what happened, and what is wanted by when.
func (w *writer) writeNews() {
	// Notes go before the first heading, so that they don't seem to come under it.
	opening, sections := w.words.blocks, []layout.Block(nil)
	if at := slices.IndexFunc(opening, func(b layout.Block) bool { return b.Kind == layout.Heading }); at >= 0 {
		opening, sections = opening[:at], opening[at:]
	}
	w.say(layout.Lead, "letter:lead", "sentence", sentence(w.lang, w.headline(), ""))
	if a := w.Answer; a != nil && a.UnknownSender != "" {
		w.say(layout.Paragraph, "letter:unknown-sender", "address", layout.Tame(a.UnknownSender, longestEchoed))
	}
	w.Add(opening...)
	if w.Answer != nil && w.Answer.KeyChanged {
		w.say(layout.Paragraph, "letter:key-changed")
	}
	w.quote(w.Addresses, "letter:addresses")
	if w.Topic != letter.Result {
		w.writeNotes(false)
	}
	w.Add(sections...)
	switch {
	case w.View == nil || w.Game == nil || w.Topic == letter.History:
	case !w.hasTable():
		w.writeSituation()
	case w.View.Result != nil && w.Topic != letter.News:
		w.put(layout.Paragraph, gamelog.Result(w.lang, w.View.Scenario, w.View.Result))
	}
	if w.Topic == letter.Result {
		w.writeNotes(false) // What a result has moved comes after the result.
	}
	w.writePart("from-opponent")
	if len(w.Chat) > 0 {
		w.say(layout.Paragraph, "letter:chat", "speaker", w.Speaker)
		w.Add(layout.Chat(w.Chat))
	}
	if !w.hasTable() { // Its journal names them.
		w.quote(lists.Map(w.Enclosed, func(e letter.Enclosure) string { return e.Name }), "letter:enclosed")
	}
	if w.Topic == letter.MatchChat {
		w.writePart("match-commands")
	}
}

// writeNotes writes those that are help, or the others.
func (w *writer) writeNotes(help bool) {
	for n, note := range w.Notes {
		if isHelp(note.Topic) == help {
			w.Add(w.notes[n].blocks...)
		}
	}
}

// twiceRunning is the event that gave the side in operation a second one in a row.
func (w *writer) twiceRunning() *adjudicator.Event {
	for _, e := range w.Events {
		if e.Cause == adjudicator.TwiceRunning && e.Turn == w.View.Turn && e.Side == w.View.Active {
			return &e
		}
	}
	return nil
}

// writeLink leads to the reader's private page, or to the replay.
func (w *writer) writeLink() {
	switch g := w.Game; {
	case g == nil, w.View == nil:
	case g.Replay != "":
		w.Add(layout.Block{Kind: layout.Link, Text: w.lang.Word("letter:replay", "table", w.View.Table != nil), URL: g.Replay})
	case g.Page != "":
		w.Add(layout.Block{Kind: layout.Link, Text: w.lang.Word("letter:private-page", "forOrders", w.View.Awaits(w.View.For)), URL: g.Page})
	}
}
