// Package phrasebook turns a line in the standard spelling into a language's own, and back. One row of a
// book serves both ways, so whatever the judge repeats to a player can be sent to it again.
//
// A book is the folder of a language. docs/languages.md has the format of its files. Freer
// wordings of a game's orders need the names on the map, and are for package dialect.
package phrasebook

import (
	"embed"
	"io/fs"
	"strings"
	"sync"

	"github.com/samber/lo"
	"golang.org/x/text/language"
)

//go:embed ??
var folders embed.FS

// A Language is a code of ISO 639-1, such as "de", and the name of its folders.
type Language string

// English is the language of the standard spelling.
const English Language = "en"

// A Section is the rows of one kind. Those that are named here are whole lines, and a book has others for their parts.
type Section string

// The sections that code asks for.
const (
	// Orders are those of a game on a board, and Commands are for the judge.
	Orders   Section = "order"
	Commands Section = "command"
	// Speech are the commands that take the rest of their line, with any ";" or "#" in it.
	Speech Section = "speech"
	// Requests are everyday wordings of commands, which players may also say to each other. They are only read.
	Requests Section = "request"
	// AtTable are the commands of a table.
	AtTable Section = "table"
	// Conditions are what follows an "if".
	Conditions Section = "condition"
	// Marks are the fixed lines by which the judge knows what it wrote itself.
	Marks Section = "mark"
	// LanguageNames have a Language as their standard spelling.
	LanguageNames Section = "language"
	// Names are those of a side or a deck, with the words that may stand round one.
	Names Section = "table-name"
	// People are what the judge calls itself, and others who have no name.
	People Section = "person"
	// Samples are words that stand for a player's own in an example.
	Samples Section = "sample"
	// Meant are the starts of commands. A line that has one, and is no command, is a faulty one. Their standard spelling is an example.
	Meant Section = "meant"
)

type book struct {
	language Language
	sections map[Section][]row
}

var books = sync.OnceValue(func() (list []*book) {
	entries, _ := folders.ReadDir(".") // The embed directive guarantees them.
	for _, entry := range entries {
		list = append(list, lo.Must(load(Language(entry.Name()), lo.Must(fs.Sub(folders, entry.Name()))))) // Every test that reads a line would fail so.
	}
	return list
})

// book is empty for a language that has none.
func (l Language) book() *book {
	return lo.FindOrElse(books(), new(book), func(b *book) bool { return b.language == l })
}

// Languages lists those that have a book, by their codes.
func Languages() []Language {
	return lo.Map(books(), func(b *book, _ int) Language { return b.language })
}

// A Reading is a line in the standard spelling, and the language that it was written in.
type Reading struct {
	Standard string
	Language Language
}

// Read takes a line in any language by the first row that fits all of it.
func Read(line string, sections ...Section) (Reading, bool) {
	if len(line) > longestLine {
		return Reading{}, false
	}
	text := foldText(line)
	for _, b := range books() {
		for _, section := range sections {
			if standard, fits := b.translate(text, section, toStandard); fits {
				return Reading{standard, b.language}, true
			}
		}
	}
	return Reading{}, false
}

// longestLine has room for the longest "say" in any script.
const longestLine = 8000 // bytes

// Write gives a line of the standard spelling in a language's own. It leaves the line as it is
// unless Read would give it back, so that nothing is shown which would mean something else when sent.
func (l Language) Write(standard string) string {
	return l.WriteFrom(standard, Speech, Commands, Orders, AtTable, Conditions, Marks)
}

// WriteFrom is Write by the rows of some sections.
func (l Language) WriteFrom(standard string, sections ...Section) string {
	if l == English || len(standard) > longestLine {
		return standard
	}
	b, text := l.book(), foldText(standard)
	for _, section := range sections {
		if own, fits := b.translate(text, section, fromStandard); fits {
			if back, _ := Read(own, section); sameWords(back.Standard, standard) {
				return own
			}
		}
	}
	return standard
}

// OwnName is what a language calls itself, or else its code.
func (l Language) OwnName() string {
	if name, named := l.book().translate(foldText(string(l)), LanguageNames, fromStandard); named {
		return name
	}
	return string(l)
}

// WriteExample is Write for a line that nobody has sent, so its Samples can be in the language too.
func (l Language) WriteExample(standard string) string {
	for _, r := range l.book().sections[Samples] {
		standard = strings.Replace(standard+" ", " "+r.standard.write(nil)+" ", " "+r.wordings[0].write(nil)+" ", 1)
		standard = strings.TrimSuffix(standard, " ")
	}
	return l.Write(standard)
}

func sameWords(a, b string) bool {
	return strings.EqualFold(strings.Join(strings.Fields(a), " "), strings.Join(strings.Fields(b), " "))
}

// Find takes a language's code, with or without a region, or its name in any language.
func Find(name string) (Language, bool) {
	if tag, err := language.Parse(plain(name)); err == nil {
		if base, _, _ := tag.Raw(); lo.Contains(Languages(), Language(base.String())) {
			return Language(base.String()), true
		}
	}
	r, found := Read(name, LanguageNames)
	return Language(r.Standard), found
}
