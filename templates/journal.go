package templates

import (
	"html"
	"math"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/templates/gamelog"
	"umpire/templates/layout"
	"umpire/templates/letter"
)

// However long a journal is, these keep its letter under the size at which Gmail cuts it short.
const (
	mostJournalLines = 300
	mostJournalBytes = 30 << 10
)

// journalOf has a block for each entry.
func (w *writer) journalOf(events []adjudicator.Event) (blocks []layout.Block) {
	for _, entry := range adjudicator.Entries(lists.Where(events, gamelog.IsInJournal)) {
		b := layout.Block{Kind: layout.Entry}
		for n, e := range entry {
			it := gamelog.TableItem(w.lang, w.View.Scenario, w.Texts, e)
			switch {
			case e.Type == adjudicator.Entered:
				b.Text = it.Says
				continue
			case it.Says == "" && n > 0 && entry[n-1].Type != adjudicator.Entered && entry[n-1].Type != adjudicator.Talked:
				it.Says = w.lang.Word("journal:says", "side", w.View.Scenario.SideName(e.Side)) // It must not pass for a part of the words above.
			}
			says := layout.Item{Text: it.Says, Strong: e.Type == adjudicator.Rolled || e.Type == adjudicator.CardPlayed, IsPrivate: e.AtTable().IsPrivate}
			b.Items = append(b.Items, sentenceAndLines(says, it.Lines)...)
		}
		blocks = append(blocks, b)
	}
	return blocks
}

// sentenceAndLines keeps each of a player's lines whole.
func sentenceAndLines(says layout.Item, lines []string) (items []layout.Item) {
	if says.Text != "" {
		items = append(items, says)
	}
	for _, line := range lines {
		parts := lists.Map(strings.Split(line, "\t"), func(part string) string { return layout.Tame(part, math.MaxInt) })
		items = append(items, layout.Item{Quote: strings.Join(parts, "\t")})
	}
	return items
}

// abridge keeps the latest entries that fit in a letter, and reports whether it has cut anything.
func abridge(blocks []layout.Block) (kept []layout.Block, isCut bool) {
	lines, bytes := mostJournalLines, mostJournalBytes
	take := func(it layout.Item) bool {
		lines, bytes = lines-1, bytes-len(it.Text)-len(html.EscapeString(it.Quote))
		return lines >= 0 && bytes >= 0
	}
	for _, b := range slices.Backward(blocks) {
		wasLines, wasBytes := lines, bytes
		if take(layout.Item{Text: b.Text}) && lo.EveryBy(b.Items, take) {
			kept = slices.Insert(kept, 0, b)
			continue
		}
		if kept == nil { // Of one that is too long by itself, the judge's sentences matter most.
			lines, bytes = wasLines, wasBytes
			b.Items = lo.TakeWhile(shortened(b.Items), take)
			kept = append(kept, b)
		}
		return kept, true
	}
	return kept, false
}

// shortened has only the start of each of a player's texts.
func shortened(items []layout.Item) (short []layout.Item) {
	const mostLines = 20
	run := 0
	for _, it := range items {
		if run++; it.Text != "" {
			run = 0
		}
		if it.Quote = layout.Tame(it.Quote, longestQuoted); run <= mostLines {
			short = append(short, it)
		}
	}
	return short
}

// writeJournal attaches the whole of one that is too long, or that its reader is to keep.
func (w *writer) writeJournal(events []adjudicator.Event) {
	whole := w.journalOf(events)
	blocks, isCut := abridge(whole)
	if isCut || w.Topic == letter.Result && w.Texts != nil {
		page := layout.Page{Language: w.Page.Language, Masthead: w.Masthead, Blocks: whole}
		w.journal = page.Text()
	}
	if isCut {
		w.say(layout.Paragraph, "journal:abridged")
	}
	w.Add(blocks...)
}

// writeAtTable is write for a letter that has a view of a table: the journal, the reader's hand, and who is awaited.
func (w *writer) writeAtTable() {
	v, isAsking := w.View, w.Topic.Kind() == letter.KindConfirm || w.Topic == letter.Preview
	w.writeNews()
	if w.Game.First {
		w.say(layout.Paragraph, "journal:introduction", "side", v.Scenario.SideName(v.For))
	}
	w.writeLink()
	w.writeFaults()
	switch {
	case w.isRefusal(), isAsking, w.isOf(letter.Noted, letter.Help):
	case w.Topic == letter.Result:
		w.say(layout.Paragraph, "letter:keepsakes", "exported", w.Export != "", "tooLong", w.TooLong, "film", "", "record", w.record.Name)
		fallthrough
	default:
		w.writeJournal(w.Events)
	}
	if w.isOf(letter.History, letter.Resent) && len(w.Enclosed) == 0 && (w.About.Number > 0 || w.Topic == letter.Resent) &&
		slices.ContainsFunc(w.Events, func(e adjudicator.Event) bool { return e.Type == adjudicator.Attached }) {
		w.say(layout.Note, "journal:not-kept")
	}
	w.writeRehearsal(isAsking)
	if w.Answer != nil && !w.isRefusal() {
		w.quote(w.Answer.Talk, "journal:footers")
	}
	if v.Result == nil {
		if !isAsking && !w.isOf(letter.Noted, letter.Help, letter.Ruling) {
			w.writeHand()
			w.writeTable()
		}
		w.writeAwaited()
	}
	w.writePart("how-to-play-at-table")
	w.writePart("fair-play")
}

// writeRehearsal shows just what an "ok" would carry out.
func (w *writer) writeRehearsal(isAsking bool) {
	set := w.waiting()
	if set == nil {
		return
	}
	if len(set.Events) > 1 || !isAsking {
		w.say(layout.Heading, "journal:rehearsed", "asks", isAsking)
	}
	// It has no number yet.
	w.writeJournal(lists.Where(set.Events, func(e adjudicator.Event) bool { return e.Type != adjudicator.Entered }))
	if w.Topic != letter.ConfirmResign {
		w.quoteOrders(set.Commands, "journal:for-judge")
	}
	if !isAsking {
		w.say(layout.Paragraph, "letter:reply-ok")
	}
	if set.IsDue {
		w.say(layout.Paragraph, "letter:played-when-due")
	}
}

// headlineAtTable is empty where the topic's own will do.
func (w *writer) headlineAtTable() string {
	switch seat := w.View.Scenario.Seat(w.View.For); {
	case w.Topic == letter.Turn && w.Ask().Kind == adjudicator.ForAnswer:
		seal, card := w.View.Table.Owes(seat)
		return w.lang.Word("journal:owed", "seal", seal, "card", card)
	case w.Topic != letter.News || w.hasGoneBack() || w.Game.First || len(w.Notes) > 0 && w.Notes[0].Topic.IsTimeOut():
		return ""
	}
	writers := lo.Uniq(lo.FilterMap(w.Events, func(e adjudicator.Event, _ int) (string, bool) {
		return w.View.Scenario.SideName(e.Side), e.Type == adjudicator.Entered && e.Side != w.View.For
	}))
	return w.lang.Word("journal:news", "left", w.View.IsOut(w.View.For) && w.View.Result == nil, "own", w.Answer != nil && len(writers) == 0, "sides", writers)
}
