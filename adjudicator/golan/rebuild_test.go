package golan_test

import (
	"fmt"
	"reflect"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/bot"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/golan"
)

func TestPlayAndCheckReadASetAgainstTheSamePosition(t *testing.T) {
	rules := loadBuiltIn(t, "golan-1973")
	chance := dice.Committed{Secret: dice.SecretFromSeed("brief")}
	state, _ := rules.Start(chance)
	for n := 0; rules.View(state, adjudicator.Umpire).Result == nil; n++ {
		for _, side := range rules.Scenario().Sides {
			if whole, brief := golan.Rebuilt(rules, state, side.ID); !reflect.DeepEqual(whole, brief) {
				t.Fatalf("after %d sets, %s has\n%+v\nand in brief\n%+v", n, side.ID, whole, brief)
			}
		}
		side := rules.View(state, adjudicator.Umpire).Asks[0].Side
		outcome, err := rules.Play(state, side, bot.Random.Orders(rules, rules.View(state, side), fmt.Sprint(n)), chance)
		if err != nil {
			t.Fatal(err)
		}
		state = outcome.State
	}
}
