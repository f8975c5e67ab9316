package catalog

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"text/template"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/goodsign/monday"
	"github.com/samber/lo"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/number"

	"umpire/internal/text/phrase"
	"umpire/internal/text/phrasebook"
)

// Funcs are those that any template of the catalogue may call.
func (l *Language) Funcs() template.FuncMap {
	return template.FuncMap{
		"plural":  l.plural,
		"pick":    func(n int, forms ...string) string { return forms[n] },
		"list":    func(items any) string { return strings.Join(l.texts(items), l.Word("common:comma")) },
		"all":     func(items any) string { return l.series("common:and", l.texts(items)) },
		"any":     func(items any) string { return l.series("common:or", l.texts(items)) },
		"join":    func(items any, separator string) string { return strings.Join(l.texts(items), separator) },
		"quote":   l.quote,
		"order":   l.Order,
		"example": l.Code().WriteExample,
		"figure":  l.Figure,
		"date":    l.date,
		"weekday": func(day int) string { return l.date("Monday", 2006, 0, 1+day) }, // That year began on a Sunday.
		"capital": Capital,
		"replace": strings.ReplaceAll,
		"lookUp":  l.LookUp,
		"books":   l.RulebooksFor,
	}
}

func pluralsOf(tag language.Tag) []plural.Form {
	const enough = 200 // CLDR's rules for whole numbers look at their last two figures.
	used := lo.Times(enough, func(n int) plural.Form { return plural.Cardinal.MatchPlural(tag, n, 0, 0, 0, 0) })
	return slices.DeleteFunc([]plural.Form{plural.Zero, plural.One, plural.Two, plural.Few, plural.Many, plural.Other}, func(f plural.Form) bool { return !slices.Contains(used, f) })
}

// plural takes the last form for a fraction, and where there are too few.
func (l *Language) plural(count any, forms ...string) string {
	at := len(forms) - 1
	if n, isWhole := count.(int); isWhole {
		at = min(at, slices.Index(l.plurals, plural.Cardinal.MatchPlural(l.Tag, max(n, -n), 0, 0, 0, 0)))
	}
	return strings.ReplaceAll(forms[at], "#", l.Figure(count))
}

// quote escapes what could not be seen, or would end the line.
func (l *Language) quote(text any) string {
	escaped := strconv.QuoteToGraphic(fmt.Sprint(text))
	return l.Word("common:quote", "text", escaped[1:len(escaped)-1])
}

// Order gives a line of the standard spelling as this language writes it. It may have several orders, with semicolons between them.
func (l *Language) Order(standard string) string {
	if own := l.Code().Write(standard); own != standard || !strings.Contains(standard, "; ") {
		return own
	}
	return strings.Join(lo.Map(strings.Split(standard, "; "), func(order string, _ int) string { return l.Code().Write(order) }), "; ")
}

// Name leaves a text as it is, unless it is what the club calls a player who has no name.
func (l *Language) Name(text string) string {
	if !strings.HasPrefix(text, "Player ") {
		return text
	}
	return l.Code().WriteFrom(text, phrasebook.People)
}

// Figure gives a fraction the language's decimal mark. Movement points are stored as text.
func (l *Language) Figure(value any) string {
	text := fmt.Sprint(value)
	if fraction, err := strconv.ParseFloat(text, 64); err == nil && strings.Contains(text, ".") {
		return message.NewPrinter(l.Tag).Sprint(number.Decimal(fraction, number.NoSeparator()))
	}
	return text
}

// date takes a month from 0, as phrases have it.
func (l *Language) date(layout string, year, month, day int) string {
	region, _ := l.Tag.Region()
	locale := monday.Locale(fmt.Sprint(l.Tag, "_", region))
	return monday.Format(time.Date(year, time.Month(month+1), day, 0, 0, 0, 0, time.UTC), layout, locale)
}

func (l *Language) series(joint phrase.ID, items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return l.Word(joint, "first", strings.Join(items[:last], l.Word("common:comma")), "last", items[last])
}

func (l *Language) texts(items any) (list []string) {
	for _, item := range reflect.ValueOf(items).Seq2() {
		list = append(list, l.Name(fmt.Sprint(item.Interface())))
	}
	return list
}

// Capital gives a text as the start of a sentence.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
