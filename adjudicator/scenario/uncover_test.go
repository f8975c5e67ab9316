package scenario_test

import (
	"strings"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/scenario"
	"umpire/orders"
)

// Each case is the first set of a game. STEP is a move of one step that meets
// nobody, and CARD a number card in hand.
func TestUncoversInPlay(t *testing.T) {
	for _, c := range []struct {
		scenario string
		fog      bool
		orders   string
		want     bool
	}{
		{"skirmish", false, "pass", false},
		{"skirmish", false, "STEP", false},
		{"skirmish", false, "defend all ask", false},
		{"skirmish", false, "discard CARD; pause", false},
		{"skirmish", false, "discard CARD", true},
		{"skirmish", false, "command CARD; pause", true},
		{"crossroads", false, "pass", false},
		{"crossroads", false, "STEP", false},
		{"crossroads", true, "overwatch all on", false},
		{"crossroads", true, "STEP; pause", true},
		{"crossroads", true, "pass", true},
	} {
		text, _ := scenario.BuiltIn(c.scenario)
		rules, chance := load(t, vary(t, text, scenario.Variation{Fog: &c.fog})), dice.Committed{Secret: dice.SecretFromSeed("uncover")}
		state, _ := rules.Start(chance)
		v := rules.View(state, rules.View(state, adjudicator.Umpire).FirstAsked)
		written := strings.Replace(c.orders, "STEP", shortStep(rules, v), 1)
		if cards := v.Own().Cards; cards != nil {
			written = strings.Replace(written, "CARD", string(cards.Hand[0]), 1)
		}
		set := orders.Read(written).Set
		outcome, err := rules.Play(state, v.For, set, chance)
		if err != nil || len(outcome.Events) == 0 {
			t.Fatalf("%+v played nothing: %v", c, err)
		}
		if got := adjudicator.Uncovers(outcome.Events); got != c.want {
			t.Errorf("%+v gave %v for %+v", c, got, outcome.Events)
		}
	}
}

func shortStep(rules adjudicator.Ruleset, v adjudicator.View) string {
	for _, p := range v.Pieces {
		if p.Side != v.For {
			continue
		}
		var first adjudicator.Place
		for place, cost := range rules.(adjudicator.Mapped).Reach(v, p.ID) {
			if cost <= 1 && (first == "" || place < first) {
				first = place
			}
		}
		if first != "" {
			return orders.Move{Piece: orders.Name(p.ID), To: orders.Place(first)}.String()
		}
	}
	return ""
}
