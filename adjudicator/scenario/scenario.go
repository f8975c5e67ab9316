// Package scenario loads scenario files and holds the built-in ones. It is the
// only place that lists the rulesets.
package scenario

import (
	"embed"
	"maps"
	"slices"
	"strings"

	"umpire/adjudicator"
	"umpire/adjudicator/golan"
	"umpire/adjudicator/tomlfile"
	"umpire/adjudicator/waterloo"
)

var loaders = map[adjudicator.RulesetName]func(text string) (adjudicator.Ruleset, error){
	golan.Name:    golan.Load,
	waterloo.Name: waterloo.Load,
}

// Rulesets lists the rulesets that a scenario may name.
func Rulesets() []adjudicator.RulesetName { return slices.Sorted(maps.Keys(loaders)) }

// Load reads the text of a scenario file. Its error is an adjudicator.Faults.
func Load(text string) (adjudicator.Ruleset, error) {
	var head struct {
		Ruleset string `toml:"ruleset"`
	}
	if faults := tomlfile.Peek(text, &head); faults != nil {
		return nil, faults
	}
	var check tomlfile.Checker
	names := Rulesets()
	chosen := tomlfile.Choice(&check, "ruleset", head.Ruleset, names...)
	if chosen < 0 {
		return nil, check.Faults
	}
	return loaders[names[chosen]](text)
}

//go:embed builtin/*.toml
var builtIn embed.FS

// Names lists the built-in scenarios.
func Names() []string {
	entries, _ := builtIn.ReadDir("builtin") // The embed directive guarantees the folder.
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = strings.TrimSuffix(entry.Name(), ".toml")
	}
	return names
}

// BuiltIn returns the text of a built-in scenario.
func BuiltIn(name string) (text string, found bool) {
	data, err := builtIn.ReadFile("builtin/" + strings.ToLower(name) + ".toml")
	return string(data), err == nil
}
