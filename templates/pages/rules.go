package pages

import (
	"embed"
	"regexp"
	"slices"
	"strings"
	"sync"

	"umpire/adjudicator"
)

// Go embeds nothing from outside a package, so these are copies. A test keeps them true.
//
//go:generate cp ../../docs/waterloo.md ../../docs/golan.md rules/
//go:embed rules
var rulesFolder embed.FS

func rulebooks() []string { return []string{"waterloo", "golan"} }

func rulebook(name string) (text string, found bool) {
	data, err := rulesFolder.ReadFile("rules/" + name + ".md")
	return strings.ReplaceAll(string(data), "\r\n", "\n"), err == nil
}

// definition is how a rulebook gives a rule its number.
var definition = regexp.MustCompile(`\*\*([A-Z][AH]\d{1,2})\*\*`)

var numbersOf = sync.OnceValue(func() map[string][]string {
	numbers := map[string][]string{}
	for _, name := range rulebooks() {
		text, _ := rulebook(name)
		for _, match := range definition.FindAllStringSubmatch(text, -1) {
			numbers[name] = append(numbers[name], match[1])
		}
	}
	return numbers
})

// Rules is a ruleset's page.
type Rules struct {
	Name   string
	Tabs   []Choice
	Blocks []Block
}

// RulesNamed sets a rulebook from the manual.
func RulesNamed(name string) (r Rules, found bool) {
	if !slices.Contains(rulebooks(), name) {
		return r, false
	}
	text, _ := rulebook(name)
	r = Rules{Name: name, Blocks: (&markdown{ruleset: adjudicator.RulesetName(name)}).blocks(strings.Split(text, "\n"))}
	for _, other := range rulebooks() {
		r.Tabs = append(r.Tabs, Choice{string(RulesOf(other)), other, other == name})
	}
	return r, true
}

func (r Rules) heading() heading {
	return heading{"rules", "The " + r.Name + " rules", RulesOf(rulebooks()[0])}
}
