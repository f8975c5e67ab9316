package composer

import (
	"slices"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/bot"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/scenario"
	"umpire/adjudicator/work"
	"umpire/orders"
	"umpire/templates/catalog"
	"umpire/templates/maps"
)

func TestTryingOutwardFindsWhatTryingEveryPlaceDoes(t *testing.T) {
	text, _ := scenario.BuiltIn("valley-of-tears")
	rules, err := scenario.Load(text)
	if err != nil {
		t.Fatal(err)
	}
	chance := dice.Committed{Secret: dice.SecretFromSeed("a")}
	state, _ := rules.Start(chance)
	found := map[Mode]int{}
	for range 5 {
		v := rules.View(state, rules.View(state, adjudicator.Umpire).Asks[0].Side)
		for _, mode := range []Mode{Travelling, Withdrawing} {
			c := &composer{Seat: Seat{Language: catalog.English(), Rules: rules.(adjudicator.Mapped), View: v}, Form: Form{Mode: mode}, layers: maps.LayersOf(v.Scenario), after: v}
			for _, p := range c.pieces(c.isOwn) {
				c.budget = work.NewBudget(mostSteps)
				shades, _ := c.tryOutward(p)
				found[mode] += len(shades)
				for _, cell := range c.layers.Cells() {
					legal := len(rules.Check(v, orders.SetOf(mode.order(p, cell.Place)))) == 0
					if legal != slices.Contains(shades, adjudicator.Shade{At: cell.Place}) {
						t.Fatalf("%s %s to %s is legal: %v", mode, p.ID, cell.Place, legal)
					}
				}
			}
		}
		outcome, err := rules.Play(state, v.For, orders.Read(bot.Text(bot.Greedy.Orders(rules, v, ""))).Set, chance)
		if err != nil {
			t.Fatal(err)
		}
		state = outcome.State
	}
	if found[Travelling] == 0 || found[Withdrawing] == 0 {
		t.Errorf("it found only %v", found)
	}
}
