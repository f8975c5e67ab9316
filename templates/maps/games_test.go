package maps

import (
	"fmt"
	"slices"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/bot"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/scenario"
	"umpire/adjudicator/vet"
	"umpire/orders"
)

func rulesOf(t testing.TB, name string) adjudicator.Ruleset {
	text, _ := scenario.BuiltIn(name)
	rules, err := scenario.Load(text)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// A report is what a letter tells one side.
type report struct {
	view   adjudicator.View
	events []adjudicator.Event
}

// played is what both sides are told of each decision in a game's first turns.
func played(t testing.TB, name, seed string, turns int) (reports []report) {
	rules, chance := rulesOf(t, name), dice.Committed{Secret: dice.SecretFromSeed(seed)}
	state, _ := rules.Start(chance)
	for {
		whole := rules.View(state, adjudicator.Umpire)
		if whole.Result != nil || whole.Turn > turns {
			return reports
		}
		set := bot.Greedy.Orders(rules, rules.View(state, whole.Asks[0].Side), fmt.Sprint(seed, len(reports)))
		outcome, err := rules.Play(state, whole.Asks[0].Side, set, chance)
		if err != nil {
			t.Fatal(err)
		}
		state = outcome.State
		for _, side := range whole.Scenario.Sides {
			reports = append(reports, report{rules.View(state, side.ID), adjudicator.Visible(outcome.Events, side.ID)})
		}
	}
}

func busiestOf(reports []report) report {
	return slices.MaxFunc(reports, func(a, b report) int { return len(a.events) - len(b.events) })
}

func overlayOf(t testing.TB, name string, v adjudicator.View, request string) adjudicator.Overlay {
	overlays, refusals := vet.Overlays(rulesOf(t, name), v, orders.Read(request).Set)
	if len(overlays) != 1 || len(overlays[0].Cells) == 0 {
		t.Fatalf("%q shades nothing: %v", request, refusals)
	}
	return overlays[0]
}
