package bench

import (
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/bot"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/scenario"
	"umpire/adjudicator/scenario/scenariotest"
	"umpire/adjudicator/vet"
)

// BenchmarkWorstComputer has strong decide at the opening, and once the armies have met.
func BenchmarkWorstComputer(b *testing.B) {
	eachWorstBattle(b, func(b *testing.B, _ scenariotest.Battle, load func() adjudicator.Ruleset) {
		rules := load()
		b.Run("opening", func(b *testing.B) { measureThinking(b, rules, 0) })
		b.Run("later", func(b *testing.B) { measureThinking(b, rules, 3) })
	})
}

func BenchmarkScaleComputer(b *testing.B) {
	eachScaledBattle(b, func(b *testing.B, text string) { measureThinking(b, admit(b, scenario.FromFile, text), 0) })
}

// measureThinking measures the decision that follows so many of greedy's.
func measureThinking(b *testing.B, rules adjudicator.Ruleset, decisions int) {
	state, _ := rules.Start(dice.Committed{})
	viewOf := func(state adjudicator.State) adjudicator.View {
		return rules.View(state, rules.View(state, adjudicator.Umpire).FirstAsked)
	}
	for range decisions {
		v := viewOf(state)
		outcome, err := rules.Play(state, v.For, bot.Greedy.Orders(rules, v, ""), dice.Committed{})
		if err != nil {
			b.Fatal(err)
		}
		if rules.View(outcome.State, adjudicator.Umpire).Result == nil {
			state = outcome.State
		}
	}
	v := viewOf(state)
	measure(b, func() {
		text := bot.Text(bot.Strong.Orders(rules, v, ""))
		if refusals := vet.Set(rules, v, rules.Verbs().Read(text)); len(refusals) > 0 {
			b.Fatal(refusals[0])
		}
	})
}
