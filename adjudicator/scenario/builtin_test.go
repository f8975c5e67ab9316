package scenario_test

import (
	"strings"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/review"
	"umpire/adjudicator/scenario"
	"umpire/templates/catalog"
)

func TestBuiltInScenariosExplainThemselves(t *testing.T) {
	teaches := map[string]bool{"skirmish": true, "crossroads": true, "la-haye-sainte": true, "nafakh": true}
	for _, name := range scenario.Names() {
		text, _ := scenario.BuiltIn(name)
		rules, err := scenario.Load(text)
		if err != nil {
			t.Fatal(err)
		}
		info := rules.Scenario()
		if warnings := rules.(review.Rules).Warnings(); info.Description == "" || len(warnings) > 0 {
			t.Errorf("%s has the description %q and the warnings %v", name, info.Description, warnings)
		}
		state, _ := rules.Start(dice.Committed{})
		said := map[string]bool{"": true}
		for _, side := range info.Sides {
			v := rules.View(state, side.ID)
			guide := rules.Guide(v)
			if said[guide.Briefing] {
				t.Errorf("%s has no briefing of its own in %s", side.ID, name)
			}
			said[guide.Briefing] = true
			checkVictory(t, v, catalog.English().Say(guide.Victory))

			taught := map[string]bool{}
			for v.Turn = 1; v.Turn <= info.Turns; v.Turn++ {
				if lesson := rules.Guide(v).Lesson; lesson != "" {
					taught[lesson] = true
				}
			}
			if teaches[name] != (len(taught) == info.Turns) {
				t.Errorf("%s has %d lessons for %s, in %d turns", name, len(taught), side.ID, info.Turns)
			}
		}
	}
}

func checkVictory(t *testing.T, v adjudicator.View, victory string) {
	for _, o := range v.Objectives {
		if named := v.Scenario.Board.Names[o.At] + " (" + string(o.At) + ")"; !strings.Contains(victory, named) {
			t.Errorf("%q leaves out %s", victory, named)
		}
	}
	for _, side := range v.Scenario.Sides {
		if strings.Contains(victory, "to the score of "+side.Name) != (side.Bonus > 0) {
			t.Errorf("%q is wrong about the bonus of %s", victory, side.ID)
		}
	}
}
