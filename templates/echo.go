package templates

import (
	"strings"

	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/templates/layout"
)

// However much a player sends, these keep a letter under the size at which Gmail cuts it short.
const (
	mostEchoed    = 60
	longestEchoed = 200
	longestQuoted = 1000
	// longestOrder is more, since an order may take twice the bytes in its reader's language, and must stay whole.
	longestOrder = 2 * longestEchoed
)

// echo repeats someone's lines.
func (w *writer) echo(lines []string) { w.echoUpTo(longestEchoed, lines) }

func (w *writer) echoUpTo(longest int, lines []string) {
	b := layout.Block{Kind: layout.Echo}
	for _, line := range lines[:min(len(lines), mostEchoed)] {
		b.Items = append(b.Items, layout.Item{Quote: layout.Tame(line, longest)})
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

// echoOrders is for lines in the standard spelling, which it gives in the reader's language.
func (w *writer) echoOrders(lines []string) { w.echoUpTo(longestOrder, lists.Map(lines, w.spell)) }

// quoteOrders is quote for such lines.
func (w *writer) quoteOrders(lines []string, preface phrase.ID) {
	if len(lines) > 0 {
		w.say(layout.Paragraph, preface)
		w.echoOrders(lines)
	}
}

// spell names pieces as the map does, where a language has its own spelling. The standard one has only small letters.
func (w *writer) spell(line string) string {
	own := w.lang.Order(line)
	if own == line || w.View == nil {
		return own
	}
	if set := orders.Read(line).Set; len(set) > 0 && orders.ClassOf(set[0].Order) > orders.Modifier {
		return own
	}
	line = " " + line + " "
	for _, p := range w.View.Pieces {
		for _, name := range []string{p.Name, string(p.ID)} {
			line = strings.ReplaceAll(line, " "+strings.ToLower(name)+" ", " "+string(p.ID)+" ")
		}
	}
	return w.lang.Order(strings.TrimSpace(line))
}
