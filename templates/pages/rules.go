package pages

import (
	"html/template"
	"io/fs"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/templates/catalog"
)

func bookOf(lang *catalog.Language, ruleset adjudicator.RulesetName) (*catalog.Rulebook, bool) {
	return lo.Find(lang.Rulebooks(), func(b *catalog.Rulebook) bool { return b.Ruleset == ruleset })
}

// numbersOf is nil for a ruleset that has no rulebook.
func numbersOf(ruleset adjudicator.RulesetName) []string {
	if b, found := bookOf(catalog.English(), ruleset); found {
		return b.Numbers
	}
	return nil
}

// Cited escapes a text, and links the rules' numbers in it.
func Cited(ruleset adjudicator.RulesetName, text string) template.HTML {
	if b, found := bookOf(catalog.English(), ruleset); found {
		return b.Cite(text, string(RulesOf(ruleset)))
	}
	return template.HTML(template.HTMLEscapeString(text))
}

// Rules is a ruleset's page.
type Rules struct {
	Name adjudicator.RulesetName
	Tabs []Choice
	Text template.HTML
}

// RulesIn sets a language's rulebook. If there is none the error is fs.ErrNotExist.
func RulesIn(lang *catalog.Language, ruleset adjudicator.RulesetName) (r Rules, err error) {
	book, found := bookOf(lang, ruleset)
	if !found {
		return r, fs.ErrNotExist
	}
	r.Name = ruleset
	for _, b := range catalog.English().Rulebooks() {
		r.Tabs = append(r.Tabs, Choice{string(RulesOf(b.Ruleset)), lang.Word("page:rulebook", "ruleset", b.Ruleset), b.Ruleset == ruleset})
	}
	r.Text, err = book.HTML(string(RulesOf(ruleset)))
	return r, err
}
