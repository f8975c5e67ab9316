package templates

import (
	"unicode"
	"unicode/utf8"

	"umpire/adjudicator"
	"umpire/templates/catalog"
	"umpire/templates/layout"
	"umpire/templates/letter"
)

// Explain words a refusal, ending with its rule.
func Explain(lang *catalog.Language, r adjudicator.Refusal) string {
	return sentence(lang, catalog.Capital(lang.Say(r.Message)), r.Rule)
}

// sentence gives text a full stop, unless it has some such mark, and then any rule.
func sentence(lang *catalog.Language, text string, rule adjudicator.Rule) string {
	last, _ := utf8.DecodeLastRuneInString(text)
	return lang.Word("letter:sentence", "text", text, "ended", unicode.Is(unicode.Sentence_Terminal, last), "rule", rule)
}

// writeRefusal gives the faults, the set and the way out.
func (w *writer) writeRefusal() {
	w.writeFaults()
	w.writeWaiting()
	w.writeUnderstood()
	if w.View != nil && w.View.Result == nil {
		w.writeAsks()
	}
	w.writeLink()
	w.writeNotes(true)
	w.writePart("how-to-play")
}

func (w *writer) writeFaults() {
	a := w.Answer
	if a == nil {
		return
	}
	w.put(layout.Paragraph, w.lang.Say(a.Hint))
	w.quoteOrders(a.PlayedBefore, "letter:played-before")
	if len(a.Refusals) > 0 {
		w.say(layout.Heading, "letter:wrong")
		w.listRefusals(a.Refusals)
	}
	if len(a.Unread) > 0 {
		w.say(layout.Heading, "letter:unsure")
		w.listRefusals(a.Unread)
	}
}

func (w *writer) listRefusals(refusals []adjudicator.Refusal) {
	const mostListed, longestMessage = adjudicator.MostFaults, 600
	b := layout.Block{Kind: layout.List}
	for _, r := range refusals[:min(len(refusals), mostListed)] {
		it := layout.Item{Quote: layout.Tame(r.Text, longestEchoed), Text: layout.Tame(Explain(w.lang, r), longestMessage), Strong: true}
		if r.Line > 0 {
			it.Label = w.lang.Word("letter:line", "number", r.Line)
		}
		b.Items = append(b.Items, it)
	}
	w.Add(b)
	if more := len(refusals) - mostListed; more > 0 {
		w.say(layout.Note, "letter:more-faults", "count", more)
	}
}

func (w *writer) writeUnderstood() {
	a := w.Answer
	if a == nil || w.IsAtTable() {
		return
	}
	understood, confirms := a.Understood, w.Topic.Kind() == letter.KindConfirm
	if (confirms || w.Topic == letter.Refused) && w.waiting() != nil {
		understood = nil // It is shown above.
	}
	switch {
	case len(understood)+len(a.Talk) == 0:
		return
	case confirms && understood != nil:
		w.say(layout.Heading, "letter:waiting")
	default:
		w.say(layout.Heading, "letter:understood")
	}
	if len(understood) > 0 {
		w.echoOrders(understood)
	}
	w.quote(a.Talk, "letter:talk")
}

func (w *writer) waiting() *letter.Waiting {
	if w.Game == nil {
		return nil
	}
	return w.Game.Waiting
}

// writeWaiting shows just what an "ok" plays, and what happens without one.
func (w *writer) writeWaiting() {
	set := w.waiting()
	if set == nil {
		return
	}
	w.say(layout.Heading, "letter:waiting")
	switch a := w.Answer; {
	case a == nil:
	case a.Merged:
		w.say(layout.Paragraph, "letter:merged")
	case a.Unmerged:
		w.say(layout.Paragraph, "letter:unmerged")
	case len(a.Refusals) > 0 || set.Alone != nil && len(a.Unread) > 0:
		w.say(layout.Paragraph, "letter:best-guess")
	}
	w.echoOrders(set.Commands)
	if w.Topic.Kind() != letter.KindConfirm && w.Topic != letter.Refused { // Those open by saying so.
		w.say(layout.Paragraph, "letter:reply-ok")
	}
	w.quoteOrders(set.Alone, "letter:reply-alone")
	if set.IsDue {
		if w.View == nil && !w.Game.Due.IsZero() {
			w.say(layout.Paragraph, "letter:answer-by", "due", moment(w.Game.Due, w.Game.Zone), "then", w.afterDeadline())
		}
		w.say(layout.Paragraph, "letter:played-when-due")
	}
}
