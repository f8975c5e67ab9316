package verify_test

import (
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/record"
	"umpire/internal/club/archive/archivetest"
	"umpire/orders"
)

// The first French hand is given, and the Prussians have none until turn 2, so neither is shuffled then.
const threeDecks = `ruleset = "waterloo"
name = "Three decks"
turns = 3
first = "french"
rules = { sequence = "cards" }
map = { rows = [".p."] }
side = [{ id = "french", home = "west" }, { id = "allies", home = "east" }]
deck = [
  { id = "french", side = "french", hands = [1], deal = [2], cards = [{ move = 1, battle = 1 }, { move = 1, battle = 2 }, { move = 1, battle = 3 }] },
  { id = "allied", side = "allies", hands = [1], cards = [{ move = 1, battle = 1 }, { move = 1, battle = 2 }] },
  { id = "prussian", side = "allies", hands = [0, 2], cards = [{ move = 1, battle = 1 }, { move = 1, battle = 2 }, { move = 1, battle = 3 }] },
]
unit = [
  { id = "Foy", side = "french", type = "infantry", strength = 5, at = "A1", facing = "east" },
  { id = "Picton", side = "allies", type = "infantry", strength = 5, at = "C1", facing = "west" },
]
`

func TestTheManualsScriptChecksTheHandsOfAGameOfRounds(t *testing.T) {
	f := archivetest.PlayedOver(t, threeDecks, 2) // It is rolled back to its start, which puts the counts back.
	out, err := runScript(t, f)
	for _, want := range []string{"hand 1 french 2\n", "shuffle 2/french/draw/shuffle/french/1 ", "shuffle 3/allies/draw/shuffle/prussian/5 ", "hand 3 prussian "} {
		if err != nil || !strings.Contains(out, want) {
			t.Errorf("a true game gave %v, and lacks %q:\n%s", err, want, out)
		}
	}
	for complaint, forge := range map[string]func(e *adjudicator.Event){
		"the hand of prussian":   func(e *adjudicator.Event) { e.Cards = slices.Repeat([]orders.Card{"3"}, len(e.Cards)) },
		"the label of a shuffle": func(e *adjudicator.Event) { e.Detail += "0" },
	} {
		forged := archivetest.Forge(t, f, func(records []record.Record) []record.Record {
			for _, r := range records {
				for n := range r.Events {
					if r.Events[n].Army == "prussian" {
						forge(&r.Events[n])
					}
				}
			}
			return records
		})
		if out, err := runScript(t, forged); err == nil || !strings.Contains(out, "WRONG: "+complaint) {
			t.Errorf("want a complaint of %s:\n%s", complaint, out)
		}
	}
}
