package bench

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/record"
	"umpire/adjudicator/scenario/scenariotest"
	"umpire/adjudicator/tomlfile"
	"umpire/internal/club/archive/archivetest"
	"umpire/internal/club/clubtest"
)

// eachRestingGame sets up each hard battle of chits for the most turns that a door admits, and has both
// sides rest. It gives the pass that then takes the game as far as one set can.
func eachRestingGame(b *testing.B, run func(b *testing.B, s *archivetest.Scribe, pass record.Change)) {
	for _, door := range scenarioDoors {
		for _, battle := range scenariotest.Worst(door.Pieces) {
			if !strings.Contains(battle.Name, "-chits") {
				continue
			}
			b.Run(door.name+"/"+battle.Name, func(b *testing.B) {
				turns := fmt.Sprint("turns=", cmp.Or(door.Turns, tomlfile.Turns.Most))
				s := archivetest.NewScribe(b, strings.Replace(battle.Text(), "turns=60", turns, 1), "")
				for _, side := range s.Rules.Scenario().Sides {
					s.Play(record.Change{Side: side.ID, Commands: []string{"rest all on", "reserve all toward 0101"}})
				}
				run(b, s, record.Change{Side: s.Rules.View(s.State, adjudicator.Umpire).FirstAsked, Commands: []string{"pass"}})
			})
		}
	}
}

func BenchmarkWorstScenarioOrdersResting(b *testing.B) {
	eachRestingGame(b, func(b *testing.B, s *archivetest.Scribe, pass record.Change) {
		measure(b, func() {
			outcome, err := pass.Apply(s.Rules, s.State, dice.Committed{})
			clubtest.Must(b, err)
			drawLetterMaps(b, s.Rules.View(outcome.State, pass.Side), outcome.Events)
		})
	})
}

// BenchmarkWorstExportResting goes back and passes again until the work runs out.
func BenchmarkWorstExportResting(b *testing.B) {
	eachRestingGame(b, func(b *testing.B, s *archivetest.Scribe, pass record.Change) {
		pass.Act = &adjudicator.Act{Kind: adjudicator.RolledBack, Back: len(s.Steps) - 1}
		for range 4000 {
			s.Claim(record.Record{Change: pass})
		}
		measureExport(b, s.Bytes())
	})
}
