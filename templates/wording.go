package templates

import (
	"fmt"
	"strings"
	"sync"
	"text/template"
	"time"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
	"umpire/internal/text/phrasebook"
	"umpire/orders"
	"umpire/templates/catalog"
	"umpire/templates/layout"
	"umpire/templates/letter"
)

var wordingsByLanguage sync.Map

// wordingsOf parses a language's folder "letters". It defines a template for each
// topic, over its letter, whose first line is the headline. The rest is for layout.Parse.
func wordingsOf(lang *catalog.Language) (*template.Template, error) {
	if parsed, found := wordingsByLanguage.Load(lang); found {
		return parsed.(*template.Template), nil
	}
	parsed, err := template.New("").Funcs(lang.Funcs()).Funcs(template.FuncMap{
		"say":     lang.Say,
		"word":    lang.Word,
		"when":    func(t time.Time, zone string) string { return lang.Say(moment(t, zone)) },
		"day":     func(t time.Time) string { return lang.Word("letter:date", "day", t) },
		"choices": func() []string { return lists.Map(phrasebook.Languages(), choiceOf) },
		"percent": letter.Percent,
		"ids":     adjudicator.IDsOf,
		"row":     func(cells ...any) string { return row(lang, cells) },
		// tame is for all text that is not ours.
		"tame": func(text string) string { return layout.Tame(lang.Name(text), longestQuoted) },
	}).ParseFS(lang.Files, "letters/*.tmpl")
	if err == nil {
		wordingsByLanguage.Store(lang, parsed)
	}
	return parsed, err
}

// choiceOf is the line that chooses a language, in that language.
func choiceOf(l phrasebook.Language) string { return l.Write(orders.SetLanguage{Language: l}.String()) }

// moment says nothing of the zero time.
func moment(t time.Time, zone string) phrase.Phrase {
	if t.IsZero() {
		return phrase.Phrase{}
	}
	return phrase.New("letter:moment", "day", t, "hour", t.Hour(), "minute", t.Minute(), "zone", zone)
}

// row parts its cells with tabs, which Tame leaves in none of them.
func row(lang *catalog.Language, cells []any) string {
	texts := make([]string, len(cells))
	for n, cell := range cells {
		texts[n] = layout.Tame(lang.Name(fmt.Sprint(cell)), longestEchoed)
	}
	return "= " + strings.Join(texts, "\t") + "\n"
}

type wording struct {
	headline string
	blocks   []layout.Block
}

// execute leaves any fault in w.err, for Render to return.
func (w *writer) execute(name string, l letter.Letter) string {
	var out strings.Builder
	if w.err == nil {
		w.err = w.wordings.ExecuteTemplate(&out, name, l)
	}
	return out.String()
}

// writePart is for a template that letters of many topics share, and that has no headline.
func (w *writer) writePart(name string) { w.Add(layout.Parse(w.execute(name, w.Letter))...) }

// atTable ends the name of a template that stands in for a topic's own at a table.
const atTable = "-at-table"

func (w *writer) wordsFor(topic letter.Topic, about letter.About) wording {
	l := w.Letter
	l.Topic, l.About = topic, about
	name := string(topic)
	if w.IsAtTable() && w.err == nil && w.wordings.Lookup(name+atTable) != nil {
		name += atTable
	}
	headline, body, _ := strings.Cut(w.execute(name, l), "\n")
	return wording{headline, layout.Parse(body)}
}

// wordTopics words the letter, and its notes. A letter that is only its notes takes the first one's headline.
func (w *writer) wordTopics() {
	w.words = w.wordsFor(w.Topic, w.About)
	for n, note := range w.Notes {
		words := w.wordsFor(note.Topic, note.About)
		if n == 0 && (w.Topic == letter.Done || w.Topic == letter.Noted) && !isHelp(note.Topic) {
			w.words.headline = words.headline
			if len(words.blocks) > 0 && words.blocks[0].Text == words.headline {
				words.blocks = words.blocks[1:]
			}
		}
		w.notes = append(w.notes, words)
	}
}

func isHelp(t letter.Topic) bool {
	return t == letter.ClubHelp || t == letter.Languages || t == letter.RefereeHelp
}
