// Package catalog holds every sentence that a player reads, by language, and words
// phrases with them.
//
// A language is a folder of text/template files. The file AREA.tmpl defines a
// template for each phrase "AREA:name", over the phrase's arguments. The rest is in
// docs/catalogue.md.
package catalog

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"
	"text/template"

	"github.com/samber/lo"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"umpire/internal/text/phrase"
	"umpire/internal/text/phrasebook"
)

//go:embed ??
var folders embed.FS

// A Language words phrases. It is safe for concurrent use.
type Language struct {
	Tag language.Tag
	// Files is its folder, which also has the longer texts.
	Files     fs.FS
	sentences *template.Template
	library   func() library
	// plurals are the forms that its whole numbers take, in CLDR's order.
	plurals []plural.Form
}

// builtIn loads each language at its first use. Every test that words anything would fail if one were faulty.
var builtIn = lo.SliceToMap(lo.Must(folders.ReadDir(".")), func(folder fs.DirEntry) (phrasebook.Language, func() *Language) {
	return phrasebook.Language(folder.Name()), sync.OnceValue(func() *Language {
		return lo.Must(Load(language.MustParse(folder.Name()), lo.Must(fs.Sub(folders, folder.Name()))))
	})
})

// Of gives English for no code, and for one that has no folder.
func Of(code phrasebook.Language) *Language {
	if load, found := builtIn[code]; found {
		return load()
	}
	return English()
}

// English is the language of the operator's commands too.
func English() *Language { return builtIn[phrasebook.English]() }

// All lists the languages by their codes.
func All() []*Language {
	return lo.Map(slices.Sorted(maps.Keys(builtIn)), func(code phrasebook.Language, _ int) *Language { return Of(code) })
}

// Code names its folder, and its phrasebook.
func (l *Language) Code() phrasebook.Language { return phrasebook.Language(l.Tag.String()) }

// Load reads a language's folder.
func Load(tag language.Tag, files fs.FS) (l *Language, err error) {
	l = &Language{Tag: tag, Files: files, plurals: pluralsOf(tag)}
	l.library = sync.OnceValue(l.readLibrary)
	l.sentences, err = template.New("").Option("missingkey=error").Funcs(l.Funcs()).ParseFS(files, "*.tmpl")
	return l, err
}

// Say words a phrase. One that an earlier release left in the outbox, and that has
// no sentence now, comes out as its id and values.
func (l *Language) Say(p phrase.Phrase) string {
	if p.IsZero() {
		return ""
	}
	args := make(map[string]any, len(p.Args))
	for name, value := range p.Args {
		args[name] = l.worded(value)
	}
	var out strings.Builder
	if err := l.sentences.ExecuteTemplate(&out, string(p.ID), args); err != nil {
		return fmt.Sprint(p.ID, " ", args)
	}
	return out.String()
}

// Word is Say for a phrase that is made on the spot.
func (l *Language) Word(id phrase.ID, pairs ...any) string { return l.Say(phrase.New(id, pairs...)) }

func (l *Language) worded(value any) any {
	switch v := value.(type) {
	case phrase.Phrase:
		return l.Say(v)
	case string:
		return l.Name(v)
	case []any:
		list := make([]any, len(v))
		for n := range v {
			list[n] = l.worded(v[n])
		}
		return list
	}
	return value
}

// Explain is an error's text, with a sentence in place of each phrase that it wraps.
// A list of faults has a line for each.
func (l *Language) Explain(err error) string {
	var inner []error
	switch e := err.(type) {
	case interface{ Lines() []phrase.Phrase }:
		return l.Word("common:lines", "lines", e.Lines())
	case phrase.Sayer:
		return l.Say(e.Says())
	case interface{ Unwrap() error }:
		inner = append(inner, e.Unwrap())
	case interface{ Unwrap() []error }:
		inner = e.Unwrap()
	}
	text := err.Error()
	for _, cause := range inner {
		if cause != nil {
			text = strings.Replace(text, cause.Error(), l.Explain(cause), 1)
		}
	}
	return text
}
