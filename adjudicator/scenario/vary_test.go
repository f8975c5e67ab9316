package scenario_test

import (
	"reflect"
	"strings"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/scenario"
	"umpire/templates/catalog"
)

type points = map[adjudicator.SideID]int

func load(t *testing.T, text string) adjudicator.Ruleset {
	t.Helper()
	rules, err := scenario.Load(text)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func vary(t *testing.T, text string, v scenario.Variation) string {
	t.Helper()
	varied, err := scenario.Vary(text, v)
	if err != nil {
		t.Fatal(err)
	}
	return varied
}

func opening(t *testing.T, text string) adjudicator.View {
	rules := load(t, text)
	state, _ := rules.Start(dice.Committed{Secret: dice.SecretFromSeed("vary")})
	return rules.View(state, adjudicator.Umpire)
}

func TestVaryAddsPointsAndChangesNothingElse(t *testing.T) {
	for _, name := range scenario.Names() {
		text, _ := scenario.BuiltIn(name)
		want := opening(t, text)
		second := want.Scenario.Sides[1].ID
		if vary(t, text, scenario.Variation{Fog: &want.Scenario.Fog, Bonus: points{second: 0}}) != text {
			t.Errorf("%s: a variation that changes nothing changed the text", name)
		}
		varied := vary(t, vary(t, text, scenario.Variation{Bonus: points{second: 3}}), scenario.Variation{Bonus: points{second: 4}})
		want.Scenario.Sides[1].Bonus += 7
		want.Forces[1].Score += 7
		if got := opening(t, varied); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got the sides %+v and forces %+v, want only 7 more points for %s", name, got.Scenario.Sides, got.Forces, second)
		}
		if first, _, _ := strings.Cut(text, "\n"); !strings.HasPrefix(varied, first) {
			t.Errorf("%s lost its opening comment", name)
		}
	}
}

func TestVarySetsFog(t *testing.T) {
	text, _ := scenario.BuiltIn("crossroads")
	clear := vary(t, text, scenario.Variation{Fog: new(false)})
	if load(t, clear).Scenario().Fog {
		t.Error("fog is still on")
	}
	capitals := strings.NewReplacer("[rules]", "[Rules]", "fog =", "FOG =").Replace(clear)
	if !load(t, vary(t, capitals, scenario.Variation{Fog: new(true)})).Scenario().Fog {
		t.Error("fog is still off where its key has capitals")
	}
}

func TestVaryRefuses(t *testing.T) {
	text, _ := scenario.BuiltIn("skirmish")
	for want, v := range map[string]scenario.Variation{
		"the waterloo rules have none": {Fog: new(true)},
		`has no side "prussians"`:      {Bonus: points{"prussians": 1}},
		"bonus: -1 is out of range":    {Bonus: points{"french": -1}},
	} {
		if _, err := scenario.Vary(text, v); err == nil || !strings.Contains(catalog.English().Explain(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
