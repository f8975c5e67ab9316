package waterloo_test

import (
	"reflect"
	"slices"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/waterloo"
	"umpire/internal/club/clubtest"
	"umpire/orders"
)

const twoPairs = `
ruleset = "waterloo"
turns = 2
first = "french"
map = { rows = ["...", "..."] }
side = [{ id = "french", home = "west" }, { id = "allies", home = "east" }]
unit = [
  { id = "Foy", side = "french", type = "infantry", strength = 99, at = "A1", facing = "east" },
  { id = "Quiot", side = "french", type = "infantry", strength = 3, at = "A2", facing = "east" },
  { id = "Picton", side = "allies", type = "infantry", strength = 6, at = "B1", facing = "west" },
  { id = "Kempt", side = "allies", type = "infantry", strength = 3, at = "B2", facing = "west" },
]`

func TestALaterWaveIsStoredAndHiddenFromADefenderWhoIsAsked(t *testing.T) {
	rules, err := waterloo.Load(twoPairs)
	clubtest.Must(t, err)
	play := func(s adjudicator.State, side adjudicator.SideID, text string) adjudicator.Outcome {
		saved, err := s.MarshalJSON()
		clubtest.Must(t, err)
		s, err = rules.Restore(saved)
		clubtest.Must(t, err)
		outcome, err := rules.Play(s, side, orders.Read(text).Set, dice.Committed{})
		clubtest.Must(t, err)
		return outcome
	}
	start, _ := rules.Start(dice.Committed{})
	start = play(start, "allies", "defend all ask").State
	plain := play(start, "french", "attack B1 with Foy")
	asked := play(start, "french", "attack B1 with Foy; if B1 is mine then attack B2 with Quiot else attack B2 with Quiot")
	if got, want := rules.View(asked.State, "allies"), rules.View(plain.State, "allies"); !reflect.DeepEqual(got, want) {
		t.Errorf("the defender sees %+v, want %+v", got, want)
	}

	answered := play(asked.State, "allies", "pass")
	if v := rules.View(answered.State, "allies"); v.Asks[0].Side != "allies" || len(v.Threats) != 1 || v.Threats[0].Target != "Kempt" {
		t.Errorf("%s is to act with the threats %+v, want the allies asked about Kempt", v.Asks[0].Side, v.Threats)
	}
	for side, want := range map[adjudicator.SideID]bool{"french": true, "allies": false} {
		told := slices.ContainsFunc(adjudicator.Visible(answered.Events, side), func(e adjudicator.Event) bool { return e.Type == adjudicator.Branched })
		if told != want {
			t.Errorf("whether the %s were told of the condition is %v", side, told)
		}
	}
}
