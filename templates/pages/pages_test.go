package pages

import (
	"html/template"
	"os"
	"regexp"
	"strings"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/scenario"
	"umpire/templates/catalog"
)

func TestEveryRuleHasOneAnchorAndNoMarkupIsLeft(t *testing.T) {
	counts := map[adjudicator.RulesetName]int{"waterloo": 42, "waterloo-cards": 55, "golan": 61, "golan-chits": 69, "table": 12}
	for _, name := range scenario.Rulebooks() {
		r, err := RulesIn(catalog.English(), name)
		if err != nil || len(numbersOf(name)) != counts[name] {
			t.Fatalf("%s has %d rules (%v)", name, len(numbersOf(name)), err)
		}
		data, err := Site{Language: catalog.English()}.Render(RulesOf(name), "rules", r)
		if err != nil {
			t.Fatal(err)
		}
		for _, number := range numbersOf(name) {
			if n := strings.Count(string(data), `id="`+number+`"`); n != 1 {
				t.Errorf("%s has %d anchors", number, n)
			}
		}
		// The policy lets in no style, and the site has no page of the manual.
		for _, markup := range []string{"*", "`", "](", "|-", "<p>- ", "<p>#", "<!--", "style=", ".md"} {
			if before, _, found := strings.Cut(string(data), markup); found {
				t.Errorf("%s has %q after %q", name, markup, before[len(before)-60:])
			}
		}
	}
}

func TestARulebooksLinksLeadIntoTheManual(t *testing.T) {
	const folder = "../catalog/en/rules/"
	for _, b := range catalog.English().Rulebooks() {
		text, _ := os.ReadFile(folder + string(b.Ruleset) + ".md")
		links := regexp.MustCompile(`\]\(([^#)]+)`).FindAllSubmatch(text, -1)
		if len(links) == 0 {
			t.Errorf("%s has no links", b.Ruleset)
		}
		for _, link := range links {
			if _, err := os.Stat(folder + string(link[1])); err != nil {
				t.Error(err)
			}
		}
	}
}

func TestOnlyARealRuleBecomesALink(t *testing.T) {
	if got := Cited("waterloo", "<At> AH1 (WA19)."); got != `&lt;At&gt; AH1 (<a class="rule" href="rules/waterloo.html#WA19">WA19</a>).` {
		t.Errorf("got %s", got)
	}
}

func TestOnlyElementsStayUnescapedInASentence(t *testing.T) {
	got := markup(catalog.English(), "desk:fault", []any{"line", Path("<1>"), "text", template.HTML("<code>x</code>"), "reason", "<b>"})
	if got != "Line &lt;1&gt;, <code>x</code>: &lt;b&gt;" {
		t.Errorf("got %s", got)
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
