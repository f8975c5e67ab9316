// Package desk holds the commands that need no mail and no database: reading a
// mail, and checking, showing, playing and simulating a scenario. Each gives a
// Report.
package desk

import (
	_ "embed"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"umpire/adjudicator"
	"umpire/adjudicator/review"
	"umpire/adjudicator/scenario"
	"umpire/internal/config"
	"umpire/internal/text/phrase"
	"umpire/internal/text/phrasebook"
	"umpire/templates/catalog"
)

// A Report prints itself for a person, or as JSON.
type Report interface {
	fmt.Stringer
	// Failed is set when input was refused.
	Failed() bool
}

//go:embed reports.tmpl
var reportsText string

// worded is a report as a person reads it.
var worded = catalog.Reports(reportsText, nil)

// A Scenario is loaded, and keeps its text for a game to copy.
type Scenario struct {
	Text  string
	Rules adjudicator.Ruleset
}

// LoadScenario takes a built-in name or a file. A faulty one gives an error that
// wraps adjudicator.Faults.
func LoadScenario(name string) (Scenario, error) {
	text, builtIn := scenario.BuiltIn(name)
	var err error
	if !builtIn {
		text, err = config.ReadUnicode(name, scenario.FromFile.Kilobytes)
	}
	if errors.Is(err, os.ErrNotExist) {
		err = fmt.Errorf("there is no file %s, and the built-in scenarios are %s", name, strings.Join(scenario.Names(), ", "))
	}
	if err != nil {
		return Scenario{}, err
	}
	rules, err := scenario.FromFile.Load(text)
	if err != nil {
		return Scenario{}, fmt.Errorf("%s can't be played:\n%w", name, err)
	}
	return Scenario{text, rules}, nil
}

// Check says in a line what a scenario that has loaded holds, then which languages
// it has, and then warns of each likely slip.
func Check(s Scenario) string {
	units := map[adjudicator.SideID]int{}
	for _, p := range newSession(s, Options{}).view().Pieces {
		if p.Kind != adjudicator.Commander {
			units[p.Side]++
		}
	}
	var warnings adjudicator.Faults
	if advice, hasAdvice := s.Rules.(review.Rules); hasAdvice {
		warnings = advice.Warnings()
	}
	return worded("check", struct {
		*adjudicator.Scenario
		Units     map[adjudicator.SideID]int
		Languages []phrasebook.Language
		Warnings  []phrase.Phrase
	}{s.Rules.Scenario(), units, slices.Sorted(maps.Keys(s.Rules.Scenario().Translations)), warnings.Lines()})
}

// A Failure is the JSON of a command that could not start.
type Failure struct {
	Problems []fault `json:"problems"`
}

type fault struct {
	Line    int    `json:"line,omitempty"`
	Key     string `json:"key,omitempty"`
	Message string `json:"message"`
}

// FailureOf lists a scenario's faults one by one, and any other error whole.
func FailureOf(err error) (failure Failure) {
	faults, isList := errors.AsType[adjudicator.Faults](err)
	if !isList {
		return Failure{[]fault{{Message: catalog.English().Explain(err)}}}
	}
	for _, f := range faults {
		failure.Problems = append(failure.Problems, fault{f.Line, f.Key, catalog.English().Say(f.Message)})
	}
	return failure
}
