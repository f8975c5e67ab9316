package pages

import (
	"os"
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/scenario"
)

func TestEveryRulebookIsTheManuals(t *testing.T) {
	for _, name := range scenario.Rulesets() {
		manual, err := os.ReadFile("../../docs/" + string(name) + ".md")
		if copied, _ := rulesFolder.ReadFile("rules/" + string(name) + ".md"); err != nil || string(copied) != string(manual) || !slices.Contains(rulebooks(), string(name)) {
			t.Errorf("the site's %s rules are not the manual's (%v). Run: go generate ./templates/pages", name, err)
		}
	}
}

func TestEveryRuleHasOneAnchorAndNoMarkupIsLeft(t *testing.T) {
	for _, name := range rulebooks() {
		r, _ := RulesNamed(name)
		data, err := Site{}.Render(RulesOf(name), r)
		if err != nil || len(numbersOf()[name]) < 30 {
			t.Fatalf("%s has %d rules (%v)", name, len(numbersOf()[name]), err)
		}
		for _, number := range numbersOf()[name] {
			if n := strings.Count(string(data), `id="`+number+`"`); n != 1 {
				t.Errorf("%s has %d anchors", number, n)
			}
		}
		for _, markup := range []string{"*", "`", "](", "|-", "<p>- ", "<p>#"} {
			if before, _, found := strings.Cut(string(data), markup); found {
				t.Errorf("%s has %q after %q", name, markup, before[len(before)-60:])
			}
		}
	}
}

func TestOnlyARealRuleBecomesALink(t *testing.T) {
	got := Cited(adjudicator.RulesetName("waterloo"), "At AH1 (WA19).")
	if want := []Span{{Text: "At AH1 ("}, {Text: "WA19", Link: "rules/waterloo.html#WA19"}, {Text: ")."}}; !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestAChartPlacesRatingsByMonth(t *testing.T) {
	period := func(month int, value float64) Period {
		return Period{Month: month, Rating: Rating{Value: value, Deviation: 50}}
	}
	c := Player{History: []Period{period(10, 1450), period(11, 1500), period(14, 1575)}}.Chart()
	if c.Levels[0].Label != "1400" || c.Levels[len(c.Levels)-1].Label != "1650" || c.Line != "0 80 25 60 100 30" {
		t.Errorf("the line is %q, between %v", c.Line, c.Levels)
	}
	if c := (Player{History: []Period{period(3, 1500)}}).Chart(); len(c.Dots) != 1 || strings.Contains(c.Line, "NaN") {
		t.Errorf("one month gives %+v", c)
	}
}
