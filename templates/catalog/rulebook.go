package catalog

import (
	"bytes"
	"cmp"
	"html/template"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"

	"umpire/adjudicator"
)

// A Rulebook is the file rules/RULESET.md of a language. Its numbers are the same in all.
type Rulebook struct {
	// Ruleset is what Scenario.Rulebook gives.
	Ruleset adjudicator.RulesetName
	// Name is what its title calls the ruleset.
	Name string
	// Numbers are those that it defines.
	Numbers []string
	// source ends with the key that the games on a board share, if it is of one.
	source   []byte
	passages []passage
}

// A library is a language's rulebooks, and the passages of its file key.md.
type library struct {
	books  []*Rulebook
	shared []passage
}

const numberPattern = `\b(?:[A-Z][AH]|TB|[GW]P)\d{1,2}\b`

var (
	ruleNumber  = regexp.MustCompile(numberPattern)
	nameInTitle = regexp.MustCompile("^# .*`(.+)`")
	markdown    = goldmark.New(goldmark.WithExtensions(extension.Table, extension.CJK))
)

func (lang *Language) readLibrary() (l library) {
	files := lang.Files
	key, _ := fs.ReadFile(files, "key.md") // A language may have none.
	l.shared = lang.passagesOf(key)
	names, _ := fs.Glob(files, "rules/*.md") // The pattern is well formed.
	for _, name := range names {
		text := readBook(files, name)
		b := &Rulebook{Ruleset: adjudicator.RulesetName(strings.TrimSuffix(path.Base(name), ".md")), source: text, passages: lang.passagesOf(text)}
		if !b.IsTable() {
			b.source = slices.Concat(text, []byte("\n"), key)
		}
		if title := nameInTitle.FindSubmatch(text); title != nil {
			b.Name = string(title[1])
		}
		for _, p := range b.passages {
			if p.defines {
				b.Numbers = append(b.Numbers, p.numbers...)
			}
		}
		l.books = append(l.books, b)
	}
	slices.SortStableFunc(l.books, func(a, b *Rulebook) int { return len(a.Numbers) - len(b.Numbers) })
	tables, games := lo.FilterReject(l.books, func(b *Rulebook, _ int) bool { return b.IsTable() })
	l.books = append(games, tables...)
	return l
}

// IsTable is for the book that is of no one game, and so has no map and no scenario's numbers.
func (b *Rulebook) IsTable() bool { return b.Ruleset == "table" }

// Rulebooks puts first the game with the fewest rules, where a newcomer would start.
func (l *Language) Rulebooks() []*Rulebook { return l.library().books }

// RulebooksFor is a ruleset's book if it has one, or all the books if no ruleset is named.
func (l *Language) RulebooksFor(ruleset string) []*Rulebook {
	return lo.Filter(l.Rulebooks(), func(b *Rulebook, _ int) bool { return ruleset == "" || string(b.Ruleset) == ruleset })
}

// A Series is a run of a book's numbers that start with the same letters.
type Series struct{ First, Last string }

// Series lists those of the player aid before the house rules.
func (b *Rulebook) Series() (list []Series) {
	const letters = len("WH")
	inOrder := func(x, y string) int {
		return cmp.Or(strings.Compare(x[:letters], y[:letters]), len(x)-len(y), strings.Compare(x, y))
	}
	next := ""
	for _, number := range slices.SortedFunc(slices.Values(b.Numbers), inOrder) {
		if number != next {
			list = append(list, Series{First: number})
		}
		n, _ := strconv.Atoi(number[letters:]) // It has matched numberPattern.
		list[len(list)-1].Last, next = number, number[:letters]+strconv.Itoa(n+1)
	}
	return list
}

// Cite escapes a text, and links the book's numbers in it to the page that has its HTML.
func (b *Rulebook) Cite(text, page string) template.HTML {
	return template.HTML(ruleNumber.ReplaceAllStringFunc(template.HTMLEscapeString(text), func(number string) string {
		if !slices.Contains(b.Numbers, number) {
			return number
		}
		return `<a class="rule" href="` + page + "#" + number + `">` + number + "</a>"
	}))
}

// fitted can be a pattern because goldmark passes on no HTML, so every tag is spelled as it spells them.
var fitted = regexp.MustCompile(`(?s)<code.*?</code>|<a [^>]*>|</a>|</?table>|<strong>` + numberPattern + `</strong>|` + numberPattern)

// HTML sets the book for a page. It gives each rule an anchor, links the mentions of it, and lets tables scroll.
func (b *Rulebook) HTML(page string) (template.HTML, error) {
	var html bytes.Buffer
	err := markdown.Convert(b.source, &html)
	anchored := map[string]bool{}
	return template.HTML(fitted.ReplaceAllStringFunc(html.String(), func(part string) string {
		switch number := ruleNumber.FindString(part); {
		case part == number:
			return string(b.Cite(number, page))
		case strings.HasPrefix(part, "<strong>") && !anchored[number]:
			anchored[number] = true
			return `<strong class="number" id="` + number + `">` + number + "</strong>"
		case strings.HasPrefix(part, "<a "), part == "</a>":
			return "" // It leads to a page of the manual, which the reader does not have.
		case part == "<table>":
			return `<div class="wide" tabindex="0"><table>`
		case part == "</table>":
			return "</table></div>"
		}
		return part
	})), err
}
