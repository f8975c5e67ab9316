// Package desk holds the commands that need no mail and no database: reading a
// mail, and checking, showing, playing and simulating a scenario. Each gives a
// Report.
package desk

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"umpire/adjudicator"
	"umpire/adjudicator/review"
	"umpire/adjudicator/scenario"
	"umpire/internal/config"
)

// A Report prints itself for a person, or as JSON.
type Report interface {
	fmt.Stringer
	// Failed is set when input was refused.
	Failed() bool
}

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

// Check says in a line what a scenario that has loaded holds, and then warns of
// each likely slip.
func Check(s Scenario) string {
	info := s.Rules.Scenario()
	v := newSession(s, Options{}).view()
	sides := make([]string, len(info.Sides))
	for i, side := range info.Sides {
		units := 0
		for _, p := range v.Pieces {
			if p.Side == side.ID && p.Kind != adjudicator.Commander {
				units++
			}
		}
		sides[i] = fmt.Sprintf("%s (units: %d)", side.ID, units)
	}
	report := fmt.Sprintf("%s has no faults. Ruleset %s, map %d by %d, turns %d, %s.",
		info.Name, info.Ruleset, info.Board.Columns, info.Board.Rows, info.Turns, strings.Join(sides, " against "))
	if advice, hasAdvice := s.Rules.(review.Rules); hasAdvice {
		for _, w := range advice.Warnings() {
			report += "\nwarning: " + w.String()
		}
	}
	return report
}

// A Failure is the JSON of a command that could not start.
type Failure struct {
	Problems []adjudicator.Fault `json:"problems"`
}

// FailureOf lists a scenario's faults one by one, and any other error whole.
func FailureOf(err error) Failure {
	var faults adjudicator.Faults
	if !errors.As(err, &faults) {
		faults = adjudicator.Faults{{Message: err.Error()}}
	}
	return Failure{faults}
}
