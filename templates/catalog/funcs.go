package catalog

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"text/template"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/feature/plural"

	"umpire/internal/text/phrase"
)

// Funcs are those that any template of the catalogue may call.
func (l *Language) Funcs() template.FuncMap {
	return template.FuncMap{
		"plural":  l.plural,
		"pick":    func(n int, forms ...string) string { return forms[n] },
		"list":    func(items any) string { return strings.Join(texts(items), l.Word("common:comma")) },
		"all":     func(items any) string { return l.series("common:and", texts(items)) },
		"any":     func(items any) string { return l.series("common:or", texts(items)) },
		"join":    func(items any, separator string) string { return strings.Join(texts(items), separator) },
		"quote":   func(text any) string { return strconv.Quote(fmt.Sprint(text)) },
		"capital": Capital,
		"replace": strings.ReplaceAll,
		"lookUp":  l.LookUp,
		"books":   l.RulebooksFor,
	}
}

// plural takes the first form for the language's singular, and the last for all else.
func (l *Language) plural(number any, forms ...string) string {
	form := forms[len(forms)-1]
	if n, isWhole := number.(int); isWhole && plural.Cardinal.MatchPlural(l.Tag, max(n, -n), 0, 0, 0, 0) == plural.One {
		form = forms[0]
	}
	return strings.ReplaceAll(form, "#", fmt.Sprint(number))
}

func (l *Language) series(joint phrase.ID, items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return l.Word(joint, "first", strings.Join(items[:last], l.Word("common:comma")), "last", items[last])
}

func texts(items any) (list []string) {
	for _, item := range reflect.ValueOf(items).Seq2() {
		list = append(list, fmt.Sprint(item.Interface()))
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
