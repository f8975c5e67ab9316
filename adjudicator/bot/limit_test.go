package bot

import (
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/scenario"
	"umpire/adjudicator/scenario/scenariotest"
	"umpire/adjudicator/vet"
	"umpire/adjudicator/work"
	"umpire/orders"
)

func opening(t *testing.T, b scenariotest.Battle) (adjudicator.Ruleset, adjudicator.State) {
	rules, err := scenario.ByMail.Load(b.Text())
	if err != nil {
		t.Fatal(err)
	}
	state, _ := rules.Start(dice.Committed{})
	return rules, state
}

func mustDecide(t *testing.T, rules adjudicator.Ruleset, state adjudicator.State, set orders.Set) {
	t.Helper()
	reading := orders.Read(Text(set))
	if refusals := vet.Set(rules, rules.View(state, "n"), reading); len(refusals) > 0 {
		t.Fatalf("refused: %v", refusals)
	}
	if outcome, err := rules.Play(state, "n", reading.Set, dice.Committed{}); err != nil || !outcome.Decided {
		t.Fatalf("these orders were not played: %v\n%s", err, Text(set))
	}
}

func TestStrongAttacksWithinItsLimitWithHandsOfSixty(t *testing.T) {
	rules, state := opening(t, scenariotest.WorstNamed("waterloo-cards"))
	c := newChooser("")
	set := Strong.choose(c, rules, rules.View(state, "n"))
	if used := c.budget.Used(); used < hurrySteps || used > mostSteps || !orders.Has[orders.Attack](set) {
		t.Errorf("it took %d steps to choose\n%s", used, Text(set))
	}
	mustDecide(t, rules, state, set)
}

// Each chooser starts with most of its steps gone, so that it runs out at different points.
func TestAPlayerThatRunsOutOfWorkStopsAndStillPlays(t *testing.T) {
	const leeway = 2_000_000
	for _, name := range []string{"waterloo-cards", "waterloo-marches", "waterloo-objectives", "golan-guns", "golan-stacks"} {
		t.Run(name, func(t *testing.T) {
			rules, state := opening(t, scenariotest.WorstNamed(name))
			v := rules.View(state, "n")
			for _, p := range []Player{Random, Greedy, Strong} {
				for _, left := range []int{0, 300_000, 3_000_000} {
					choose := func() (orders.Set, *work.Budget) {
						c := newChooser(name)
						c.budget.Spend(mostSteps - left)
						return p.choose(c, rules, v), c.budget
					}
					set, budget := choose()
					if over := budget.Used() - mostSteps; over > leeway {
						t.Errorf("%s, with %d steps left, took %d more", p, left, over)
					}
					if again, second := choose(); Text(again) != Text(set) || second.Used() != budget.Used() {
						t.Errorf("%s, with %d steps left, played otherwise the second time", p, left)
					}
					mustDecide(t, rules, state, set)
				}
			}
		})
	}
}

func TestTheLargestBuiltInScenariosAreFarFromTheLimit(t *testing.T) {
	for _, name := range []string{"waterloo-1815", "golan-1973", "purple-line"} {
		rules, c := load(t, name), newChooser("")
		if Strong.choose(c, rules, middleGames(t, rules)[4]); c.budget.Used() == 0 || c.budget.Used() > hurrySteps/3 {
			t.Errorf("a turn of %s took %d steps", name, c.budget.Used())
		}
	}
}
