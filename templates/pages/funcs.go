package pages

import (
	"fmt"
	"html/template"
	"strings"
	"time"

	"golang.org/x/text/message"
	"golang.org/x/text/number"

	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/templates/catalog"
)

// funcsOf gives a set of templates its words. The files hold none of their own.
func funcsOf(set *template.Template, lang *catalog.Language) template.FuncMap {
	figures := message.NewPrinter(lang.Tag)
	return template.FuncMap{
		"say":    lang.Word,
		"worded": lang.Say,
		"markup": func(id phrase.ID, pairs ...any) template.HTML { return markup(lang, id, pairs) },
		// part is the "template" action as a value, to pass to markup.
		"part": func(name string, data any) (template.HTML, error) {
			html, err := execute(set, name, data)
			return template.HTML(html), err
		},
		"date": func(t time.Time) string {
			return lang.Word("site:date", "day", t.Day(), "month", int(t.Month())-1, "year", t.Year())
		},
		"cite":     Cited,
		"language": lang.Tag.String,
		"half":     spellHalves,
		"order":    lang.Order,
		"card":     func(card orders.Card) string { return CardName(lang, card) },
		"decimal":  func(n float64, places int) string { return figures.Sprint(number.Decimal(n, number.Scale(places))) },
		"percent":  func(share float64) string { return figures.Sprint(number.Percent(share, number.Scale(0))) },
	}
}

// markup words a sentence that has elements among its arguments. A noncharacter
// stands in for each of those while all the rest is escaped.
func markup(lang *catalog.Language, id phrase.ID, pairs []any) template.HTML {
	const firstNoncharacter = '\uFDD0'
	var swaps []string
	for n, value := range pairs {
		if element, isElement := value.(template.HTML); isElement {
			standIn := string(firstNoncharacter + rune(n))
			pairs[n], swaps = standIn, append(swaps, standIn, string(element))
		}
	}
	return template.HTML(strings.NewReplacer(swaps...).Replace(template.HTMLEscapeString(lang.Word(id, pairs...))))
}

func spellHalves(points float64) string {
	if points == 0.5 {
		return "½"
	}
	return strings.Replace(fmt.Sprint(points), ".5", "½", 1)
}
