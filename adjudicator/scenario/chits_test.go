package scenario_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/bot"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/scenario"
	"umpire/adjudicator/scenario/scenariotest"
	"umpire/templates/catalog"
)

// A trial is a game with no judge.
type trial struct {
	t      *testing.T
	text   string
	rules  adjudicator.Ruleset
	chance dice.Committed
	adjudicator.Outcome
}

func startTrial(t *testing.T, text, seed string) *trial {
	g := &trial{t: t, text: text, rules: load(t, text), chance: dice.Committed{Secret: dice.SecretFromSeed(seed)}}
	g.State, g.Events = g.rules.Start(g.chance)
	return g
}

func (g *trial) whole() adjudicator.View { return g.rules.View(g.State, adjudicator.Umpire) }

func (g *trial) play(side adjudicator.SideID, typed string) {
	g.t.Helper()
	outcome, err := g.rules.Play(g.State, side, g.rules.Verbs().Read(typed).Set, g.chance)
	if err != nil {
		g.t.Fatalf("%q gives %v in\n%s", typed, err, g.text)
	}
	saved, _ := outcome.State.MarshalJSON()
	if outcome.State, err = g.rules.Restore(saved); err != nil {
		g.t.Fatalf("after %q the position can't be read: %v in\n%s", typed, err, g.text)
	}
	g.Outcome = outcome
}

func (g *trial) restAll() {
	for _, side := range g.rules.Scenario().Sides {
		g.play(side.ID, "rest all on")
	}
}

// oddChits are changes to a small battle, which may be made together.
var oddChits = map[string]func(*scenariotest.Battle){
	"no HQs":        func(b *scenariotest.Battle) { b.Leaders = 0 },
	"higher HQs":    func(b *scenariotest.Battle) { b.HQ = ",higher=true" },
	"all static":    func(b *scenariotest.Battle) { b.Unit += ",static=true" },
	"all defending": func(b *scenariotest.Battle) { b.Unit += ",defence_only=true" },
	"all late":      func(b *scenariotest.Battle) { b.Unit += ",arrives=3" },
	"all cadres":    func(b *scenariotest.Battle) { b.Unit += ",morale='cadre'" },
	"one chit":      func(b *scenariotest.Battle) { b.OneChit = true },
	"no runs":       func(b *scenariotest.Battle) { b.Rules += ",runs=false" },
	"many bonuses":  func(b *scenariotest.Battle) { b.Rules += ",bonus_momentum=1" },
	"no fog":        func(b *scenariotest.Battle) { b.Rules += ",fog=false" },
	"no radius":     func(b *scenariotest.Battle) { b.Rules += ",radius=0" },
	"no room":       func(b *scenariotest.Battle) { b.Rules += ",battalions=2,rough_battalions=2" },
	"all resting":   func(*scenariotest.Battle) {},
}

func TestComputersPlayOddScenariosOfChitsToTheirEnd(t *testing.T) {
	t.Parallel()
	names := slices.Sorted(maps.Keys(oddChits))
	for seed := range 6 * len(names) {
		// Each is tried alone, and then with others.
		luck := rand.New(rand.NewPCG(uint64(seed), 0))
		odd := lo.Filter(names, func(_ string, n int) bool { return n == seed%len(names) || seed >= 2*len(names) && luck.IntN(5) == 0 })
		b := scenariotest.Battle{Hexes: true, Columns: 4, Rows: 6, Pieces: 7, Leaders: 2, Guns: 1, Ground: "..h.w", Objectives: 2, Rules: ",sequence='chits'", Side: ",replacements=2"}
		for _, name := range odd {
			oddChits[name](&b)
		}
		player := []bot.Player{bot.Random, bot.Greedy}[seed/len(names)%2]
		g := startTrial(t, strings.Replace(b.Text(), "turns=60", "turns=4", 1), fmt.Sprint(seed))
		if slices.Contains(odd, "all resting") {
			g.restAll()
		}
		for n := 0; g.whole().Result == nil; n++ {
			v := g.rules.View(g.State, g.whole().FirstAsked)
			g.rules.Guide(v)
			if g.play(v.For, bot.Text(player.Orders(g.rules, v, fmt.Sprint(n)))); !g.Decided || n > 200 {
				t.Fatalf("%s makes no headway with %q", player, odd)
			}
		}
	}
}

func TestOneSetPassesOnlySoManyOperationsOfThoseThatRest(t *testing.T) {
	b := scenariotest.WorstNamed("golan-chits")
	g := startTrial(t, b.Text(), "rest")
	g.restAll()
	g.play(g.whole().FirstAsked, "pass")
	passed := lo.CountBy(g.Events, func(e adjudicator.Event) bool { return e.Type == adjudicator.SatOut })
	if v := g.whole(); passed != 30 || v.OperationNumber() != 32 || v.FirstAsked == "" {
		t.Errorf("with 200 units %d were passed, and %q is asked for operation %d", passed, v.FirstAsked, v.OperationNumber())
	}

	b.Pieces, b.Leaders = 2, 2
	g = startTrial(t, b.Text(), "rest")
	g.restAll()
	if g.play(g.whole().FirstAsked, "pass"); g.whole().Result == nil {
		t.Errorf("a small game stops in turn %d", g.whole().Turn)
	}
}

func TestAUnitThatNoHexHasRoomForIsRefused(t *testing.T) {
	b := scenariotest.Battle{Hexes: true, Columns: 4, Rows: 4, Pieces: 1, Ground: "h", Rules: ",sequence='chits'", Unit: ",arrives=1,size=5"}
	if _, err := scenario.Load(b.Text()); err == nil || !strings.Contains(catalog.English().Explain(err), "GP9") {
		t.Errorf("on hills alone it gives %v", err)
	}
	b.Ground = "hhhhhh."
	if v := startTrial(t, b.Text(), "").whole(); v.Turn != 1 || v.FirstAsked == "" {
		t.Errorf("with one clear hex it begins in turn %d", v.Turn)
	}
}

func TestVaryKeepsTheChitsOfAScenario(t *testing.T) {
	text := scenariotest.Battle{Hexes: true, Columns: 4, Rows: 4, Pieces: 3, Leaders: 2, OneChit: true, Rules: ",sequence='chits'"}.Text()
	s := load(t, vary(t, text, scenario.Variation{Fog: new(false), Bonus: points{"s": 2}})).Scenario()
	if got := fmt.Sprint(s.Chits); got != "[{Nchit n [Nf0 Nf1]} {Schit s [Sf0 Sf1]}]" || s.Fog || s.Sides[1].Bonus != 2 {
		t.Errorf("it has the chits %s, fog %v and the sides %v", got, s.Fog, s.Sides)
	}
}
