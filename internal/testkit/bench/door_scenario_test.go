package bench

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/review"
	"umpire/adjudicator/scenario"
	"umpire/adjudicator/scenario/scenariotest"
	"umpire/adjudicator/vet"
	"umpire/internal/cli/desk"
	"umpire/templates/catalog"
	"umpire/templates/maps"
)

type scenarioDoor struct {
	name string
	scenario.Limits
}

var scenarioDoors = []scenarioDoor{{"mail", scenario.ByMail}, {"file", scenario.FromFile}}

// BenchmarkWorstScenarioText reads texts that are as large as each door allows.
func BenchmarkWorstScenarioText(b *testing.B) {
	for _, door := range scenarioDoors {
		for _, text := range scenariotest.HostileTexts(door.Limits) {
			b.Run(door.name+"/"+text.Name, func(b *testing.B) {
				measure(b, func() {
					if rules, err := door.Load(text.Text); err == nil {
						desk.Check(desk.Scenario{Rules: rules})
					}
				})
			})
		}
	}
}

// eachWorstBattle runs a benchmark on each hard battle that a door admits.
func eachWorstBattle(b *testing.B, run func(b *testing.B, battle scenariotest.Battle, load func() adjudicator.Ruleset)) {
	for _, door := range scenarioDoors {
		for _, battle := range scenariotest.Worst(door.Pieces) {
			b.Run(door.name+"/"+battle.Name, func(b *testing.B) {
				text := battle.Text()
				run(b, battle.Battle, func() adjudicator.Ruleset { return admit(b, door.Limits, text) })
			})
		}
	}
}

func admit(b *testing.B, door scenario.Limits, text string) adjudicator.Ruleset {
	rules, err := door.Load(text)
	if err != nil {
		b.Fatal(err)
	}
	return rules
}

// BenchmarkWorstScenarioSetUp checks a scenario, sets it up, and draws a first letter's pictures.
func BenchmarkWorstScenarioSetUp(b *testing.B) {
	eachWorstBattle(b, func(b *testing.B, _ scenariotest.Battle, load func() adjudicator.Ruleset) {
		measure(b, func() { setUpAndDraw(b, load()) })
	})
}

// BenchmarkWorstScenarioInspect lists where every piece can go, as JSON, and draws the map.
func BenchmarkWorstScenarioInspect(b *testing.B) {
	for _, battle := range scenariotest.Worst(scenario.FromFile.Pieces) {
		if !strings.HasSuffix(battle.Name, "-marches") {
			continue
		}
		b.Run(battle.Name, func(b *testing.B) {
			text, picture := battle.Text(), filepath.Join(b.TempDir(), "map.png")
			measure(b, func() {
				report, err := desk.Inspect(desk.Scenario{Rules: admit(b, scenario.FromFile, text)}, desk.Options{Map: picture})
				if err = errors.Join(err, json.NewEncoder(io.Discard).Encode(report)); err != nil {
					b.Fatal(err)
				}
			})
		})
	}
}

// scenariosDrawn gives each scenario a name of its own, so that no cache has its map.
var scenariosDrawn int

func setUpAndDraw(b *testing.B, rules adjudicator.Ruleset) {
	scenariosDrawn++
	rules.Scenario().Name = fmt.Sprint("Battle ", scenariosDrawn)
	rules.(review.Rules).Warnings()
	state, events := rules.Start(dice.Committed{})
	v := rules.View(state, rules.Scenario().Sides[0].ID)
	rules.Guide(v)
	drawLetterMaps(b, v, events)
}

func drawLetterMaps(b *testing.B, v adjudicator.View, events []adjudicator.Event) {
	m := maps.Draw(catalog.English(), v, adjudicator.Visible(events, v.For))
	pictures := []func() ([]byte, error){m.PNG}
	for _, c := range m.CloseUps(1000) {
		pictures = append(pictures, c.PNG)
	}
	for _, picture := range pictures {
		if _, err := picture(); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkWorstScenarioOrders checks a set and, if it passes, plays it and draws
// what it did and the maps that it asks for.
func BenchmarkWorstScenarioOrders(b *testing.B) {
	eachWorstBattle(b, func(b *testing.B, battle scenariotest.Battle, load func() adjudicator.Ruleset) {
		rules := load()
		state, _ := rules.Start(dice.Committed{})
		v := rules.View(state, "n")
		drawLetterMaps(b, v, nil)
		for _, set := range battle.WorstSets() {
			b.Run(set.Name, func(b *testing.B) {
				// A set that is refused is cut to the part that would be played.
				reading := rules.Verbs().Read(set.Text)
				sound := reading
				for refusals := vet.Set(rules, v, sound); len(refusals) > 0; refusals = vet.Set(rules, v, sound) {
					sound.Set = sound.Set[:max(0, refusals[0].Line-1)]
				}
				measure(b, func() {
					vet.Set(rules, v, reading)
					outcome, err := rules.Play(state, "n", adjudicator.ForRules(sound.Set), dice.Committed{})
					if err != nil {
						b.Fatal(err)
					}
					after := rules.View(outcome.State, "n")
					drawLetterMaps(b, after, outcome.Events)
					overlays, _ := vet.Overlays(rules, after, sound.Set)
					for _, o := range overlays {
						if _, err := maps.DrawOverlay(catalog.English(), after, o).PNG(); err != nil {
							b.Fatal(err)
						}
					}
				})
			})
		}
	})
}

// scaledBattles are of the usual size, and of ten times the places and pieces.
func scaledBattles(hexes bool) []scenariotest.Named {
	usual := scenariotest.Battle{Hexes: hexes, Columns: 16, Rows: 16, Pieces: 20, Leaders: 2, Gap: 2, Ground: "....w...c", Edges: 20, Objectives: 5}
	tenfold := scenariotest.Battle{Hexes: hexes, Columns: 26, Rows: 98, Pieces: 200, Leaders: 20, Gap: 2, Ground: usual.Ground, Edges: 200, Objectives: 50, Rules: ",move_points=80"}
	ruleset := "waterloo"
	if hexes {
		ruleset, tenfold.Columns, tenfold.Rows, tenfold.Rules = "golan", 50, 51, ""
	}
	return []scenariotest.Named{{Name: ruleset + "/usual", Battle: usual}, {Name: ruleset + "/tenfold", Battle: tenfold}}
}

func eachScaledBattle(b *testing.B, run func(b *testing.B, text string)) {
	for _, battle := range append(scaledBattles(false), scaledBattles(true)...) {
		b.Run(battle.Name, func(b *testing.B) { run(b, battle.Text()) })
	}
}

func BenchmarkScaleScenarioCheck(b *testing.B) {
	eachScaledBattle(b, func(b *testing.B, text string) {
		measure(b, func() {
			if report := desk.Check(desk.Scenario{Rules: admit(b, scenario.FromFile, text)}); !strings.Contains(report, "no faults") {
				b.Fatal(report)
			}
		})
	})
}

func BenchmarkScaleScenarioSetUp(b *testing.B) {
	eachScaledBattle(b, func(b *testing.B, text string) {
		measure(b, func() { setUpAndDraw(b, admit(b, scenario.FromFile, text)) })
	})
}
