package desk

import (
	"testing"

	"umpire/adjudicator"
)

func TestACombatIsWeighedWithoutItsCardsAndWithoutItsPosition(t *testing.T) {
	flank, charge := adjudicator.Modifier{Times: 2, Cause: "flank"}, adjudicator.Modifier{Times: 3, Cause: "charge"}
	combat := adjudicator.Event{Type: adjudicator.Combat, Fight: &adjudicator.Fight{
		Attack: 17, Defence: 12, Carried: true,
		Attackers: adjudicator.Tally{Terms: []adjudicator.Term{{Strength: 2, Modifiers: []adjudicator.Modifier{flank, charge}}, {Strength: 5}}},
		Defenders: adjudicator.Tally{Terms: []adjudicator.Term{{Strength: 9}}, FromCards: &adjudicator.Modifier{Plus: 3, Cause: "cards"}},
	}}
	inRounds := &adjudicator.Scenario{Sides: []adjudicator.Side{{Armies: make([]adjudicator.Army, 1)}}}
	// Without position it is 6 to 12. Without cards it is 17 to 9, or 9 to 9 where the charge takes one.
	for s, want := range map[*adjudicator.Scenario]combatTally{
		{}:       {1, 29, influenceTally{0, 3}, influenceTally{1, 11}},
		inRounds: {1, 29, influenceTally{1, 11}, influenceTally{1, 11}},
	} {
		var got combatTally
		if got.count(s, []adjudicator.Event{combat}); got != want {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestPositionCountsForMoreThanCardsInRounds(t *testing.T) {
	for name, games := range map[string]int{"la-haye-sainte": 100, "mont-saint-jean": 10} {
		c := simulate(t, name, Series{Games: games, Players: greedyPair}).Combats
		if c.Position.Turned <= c.Cards.Turned || c.Position.Points <= c.Cards.Points {
			t.Errorf("%s gives %+v", name, *c)
		}
	}
}
