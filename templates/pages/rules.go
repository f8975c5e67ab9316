package pages

import (
	"bytes"
	"html/template"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"

	"umpire/adjudicator"
	"umpire/templates/catalog"
)

// A rulebook is the file rules/RULESET.md of a language. Its numbers are the same in all.
type rulebook struct {
	ruleset adjudicator.RulesetName
	numbers []string
}

const numberPattern = `\b[A-Z][AH]\d{1,2}\b`

var (
	ruleNumber = regexp.MustCompile(numberPattern)
	// definition is how a rulebook gives a rule its number.
	definition = regexp.MustCompile(`\*\*(` + numberPattern + `)\*\*`)
)

// rulebooks puts first the one with the fewest rules, where a newcomer would start.
var rulebooks = sync.OnceValue(func() (books []rulebook) {
	files, _ := fs.Glob(catalog.English().Files, "rules/*.md") // The pattern is well formed.
	for _, file := range files {
		book := rulebook{ruleset: adjudicator.RulesetName(strings.TrimSuffix(path.Base(file), ".md"))}
		text, _ := fs.ReadFile(catalog.English().Files, file) // It is embedded.
		for _, match := range definition.FindAllSubmatch(text, -1) {
			book.numbers = append(book.numbers, string(match[1]))
		}
		books = append(books, book)
	}
	slices.SortStableFunc(books, func(a, b rulebook) int { return len(a.numbers) - len(b.numbers) })
	return books
})

// numbersOf is nil for a ruleset that has no rulebook.
func numbersOf(ruleset adjudicator.RulesetName) []string {
	if at := slices.IndexFunc(rulebooks(), func(b rulebook) bool { return b.ruleset == ruleset }); at >= 0 {
		return rulebooks()[at].numbers
	}
	return nil
}

// Cited escapes a text, and links the rules' numbers in it.
func Cited(ruleset adjudicator.RulesetName, text string) template.HTML {
	return template.HTML(ruleNumber.ReplaceAllStringFunc(template.HTMLEscapeString(text), func(number string) string {
		if !slices.Contains(numbersOf(ruleset), number) {
			return number
		}
		return `<a class="rule" href="` + string(RulesOf(ruleset)) + "#" + number + `">` + number + "</a>"
	}))
}

// Rules is a ruleset's page.
type Rules struct {
	Name adjudicator.RulesetName
	Tabs []Choice
	Text template.HTML
}

// RulesIn sets a language's rulebook. If there is none the error is fs.ErrNotExist.
func RulesIn(lang *catalog.Language, ruleset adjudicator.RulesetName) (Rules, error) {
	text, err := fs.ReadFile(lang.Files, "rules/"+string(ruleset)+".md")
	if err != nil {
		return Rules{}, err
	}
	var html bytes.Buffer
	err = goldmark.New(goldmark.WithExtensions(extension.Table)).Convert(text, &html)
	r := Rules{Name: ruleset, Text: fitToSite(ruleset, html.String())}
	for _, b := range rulebooks() {
		r.Tabs = append(r.Tabs, Choice{string(RulesOf(b.ruleset)), string(b.ruleset), b.ruleset == ruleset})
	}
	return r, err
}

// fitted can be a pattern because goldmark passes on no HTML, so every tag is spelled as it spells them.
var fitted = regexp.MustCompile(`(?s)<code.*?</code>|<a [^>]*>|</a>|</?table>|<strong>` + numberPattern + `</strong>|` + numberPattern)

// fitToSite gives each rule an anchor, links the mentions of it, and lets tables scroll.
func fitToSite(ruleset adjudicator.RulesetName, html string) template.HTML {
	anchored := map[string]bool{}
	return template.HTML(fitted.ReplaceAllStringFunc(html, func(part string) string {
		switch number := ruleNumber.FindString(part); {
		case part == number:
			return string(Cited(ruleset, number))
		case strings.HasPrefix(part, "<strong>") && !anchored[number]:
			anchored[number] = true
			return `<strong class="number" id="` + number + `">` + number + "</strong>"
		case strings.HasPrefix(part, "<a "), part == "</a>":
			return "" // It leads to a page of the manual, and not of the site.
		case part == "<table>":
			return `<div class="wide" tabindex="0"><table>`
		case part == "</table>":
			return "</table></div>"
		}
		return part
	}))
}
