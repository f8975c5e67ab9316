// Package scenario loads scenario files and holds the built-in ones. It is the
// only place that lists the rulesets.
package scenario

import (
	"embed"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"umpire/adjudicator"
	"umpire/adjudicator/golan"
	"umpire/adjudicator/lists"
	"umpire/adjudicator/table"
	"umpire/adjudicator/tomlfile"
	"umpire/adjudicator/waterloo"
)

var loaders = map[adjudicator.RulesetName]func(text string) (adjudicator.Ruleset, error){
	golan.Name:    golan.Load,
	table.Name:    table.Load,
	waterloo.Name: waterloo.Load,
}

// Add lists one more ruleset, for a test. Call it before anything is loaded.
func Add(name adjudicator.RulesetName, load func(text string) (adjudicator.Ruleset, error)) {
	loaders[name] = load
}

// Rulesets lists the rulesets that a scenario may name.
func Rulesets() []adjudicator.RulesetName { return slices.Sorted(maps.Keys(loaders)) }

// Rulebooks lists what Scenario.Rulebook may give.
func Rulebooks() []adjudicator.RulesetName {
	return append(Rulesets(), waterloo.Name.InRounds(), golan.Name.WithChits())
}

// Load reads the text of a scenario that is built in, or that a game has stored.
// One from outside goes through its door's Limits. The error is an adjudicator.Faults.
func Load(text string) (adjudicator.Ruleset, error) {
	var h head
	if faults := tomlfile.Peek(text, &h); faults != nil {
		return nil, faults
	}
	return h.load(text)
}

// A head is what can be read of a scenario before its ruleset is known.
type head struct {
	Ruleset    string     `toml:"ruleset"`
	Units      []struct{} `toml:"unit"`
	Commanders []struct{} `toml:"commander"`
	// Translations may be of any shape, as only the ruleset can tell whether it has the key.
	Translations any `toml:"translation"`
	// isNew is set for a file that no game has stored yet.
	isNew bool
}

func (h head) load(text string) (adjudicator.Ruleset, error) {
	var check tomlfile.Checker
	name := tomlfile.Pick(&check, "ruleset", h.Ruleset, Rulesets()...)
	if check.Faults != nil {
		return nil, check.Faults
	}
	rules, err := loaders[name](text)
	if err != nil {
		return nil, err
	}
	if faults := h.addTranslations(rules, text); faults != nil {
		return nil, faults
	}
	return rules, nil
}

//go:embed builtin/*.toml
var builtIn embed.FS

// Names lists the built-in scenarios that have a map.
func Names() []string {
	entries, _ := builtIn.ReadDir("builtin") // The embed directive guarantees the folder.
	return lists.Map(entries, func(e fs.DirEntry) string { return strings.TrimSuffix(e.Name(), ".toml") })
}

// BuiltIn returns the text of a built-in scenario, or of a plain table of two.
func BuiltIn(name string) (text string, found bool) {
	if strings.EqualFold(name, TableName) {
		text, err := Table(TableSetUp{Title: "Table", Sides: SeatNames(2)})
		return text, err == nil
	}
	data, err := builtIn.ReadFile("builtin/" + strings.ToLower(name) + ".toml")
	return string(data), err == nil
}
