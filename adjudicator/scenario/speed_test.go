package scenario_test

import (
	"fmt"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/bot"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/scenario"
)

// BenchmarkPosition is what every mailed turn does to a game besides playing it.
func BenchmarkPosition(b *testing.B) {
	for _, name := range []string{"waterloo-1815", "golan-1973"} {
		text, _ := scenario.BuiltIn(name)
		rules, err := scenario.Load(text)
		if err != nil {
			b.Fatal(err)
		}
		chance := dice.Committed{Secret: dice.SecretFromSeed("position")}
		state, _ := rules.Start(chance)
		side := rules.View(state, adjudicator.Umpire).FirstAsked
		for n := range rules.Scenario().Turns {
			outcome, err := rules.Play(state, side, bot.Greedy.Orders(rules, rules.View(state, side), fmt.Sprint(n)), chance)
			if err != nil {
				b.Fatal(err)
			}
			state, side = outcome.State, rules.View(outcome.State, adjudicator.Umpire).FirstAsked
		}
		saved, _ := state.MarshalJSON()
		run := func(what string, do func() error) {
			b.Run(name+"/"+what, func(b *testing.B) {
				for b.Loop() {
					if err := do(); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
		run("View", func() error { rules.View(state, side); return nil })
		run("Restore", func() error { _, err := rules.Restore(saved); return err })
		run("Save", func() error { _, err := state.MarshalJSON(); return err })
	}
}
