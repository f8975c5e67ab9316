package bench

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/scenario/scenariotest"
	"umpire/adjudicator/tomlfile"
)

// BenchmarkWorstScenarioResting has both sides rest, so that one set passes as much of a game of chits as it can.
func BenchmarkWorstScenarioResting(b *testing.B) {
	for _, door := range scenarioDoors {
		for _, battle := range scenariotest.Worst(door.Pieces) {
			if !strings.Contains(battle.Name, "-chits") {
				continue
			}
			b.Run(door.name+"/"+battle.Name, func(b *testing.B) {
				rules := admit(b, door.Limits, strings.Replace(battle.Text(), "turns=60", fmt.Sprint("turns=", cmp.Or(door.Turns, tomlfile.Turns.Most)), 1))
				play := func(state adjudicator.State, side adjudicator.SideID, text string) adjudicator.Outcome {
					outcome, err := rules.Play(state, side, rules.Verbs().Read(text).Set, dice.Committed{})
					if err != nil {
						b.Fatal(err)
					}
					return outcome
				}
				state, _ := rules.Start(dice.Committed{})
				for _, side := range rules.Scenario().Sides {
					state = play(state, side.ID, "rest all on\nreserve all toward 0101").State
				}
				side := rules.View(state, adjudicator.Umpire).FirstAsked
				measure(b, func() {
					outcome := play(state, side, "pass")
					stored, _ := json.Marshal(outcome.Events)
					b.ReportMetric(float64(len(stored))/(1<<20), "log-MB")
				})
			})
		}
	}
}
