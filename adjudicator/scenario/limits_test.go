package scenario_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/review"
	"umpire/adjudicator/scenario"
	"umpire/adjudicator/scenario/scenariotest"
	"umpire/adjudicator/vet"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/templates/catalog"
)

func checkShort(t *testing.T, err error) adjudicator.Faults {
	t.Helper()
	const longestReport = 20 << 10
	faults, _ := errors.AsType[adjudicator.Faults](err)
	if length := len([]rune(catalog.English().Explain(err))); len(faults) == 0 || len(faults) > 20 || length > longestReport {
		t.Fatalf("%d faults in %d characters: %.300v", len(faults), length, err)
	}
	return faults
}

func TestEveryBuiltInScenarioMayComeByMail(t *testing.T) {
	for _, name := range scenario.Names() {
		text, _ := scenario.BuiltIn(name)
		if _, err := scenario.ByMail.Load(text); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestALimitRefusesANewScenarioAndNoStoredOne(t *testing.T) {
	small := scenariotest.Battle{Hexes: true, Columns: 50, Rows: 50, Pieces: 1}
	with := func(change func(*scenariotest.Battle)) string {
		b := small
		change(&b)
		return b.Text()
	}
	ofSize := func(bytes int) string { return small.Text() + strings.Repeat("#", bytes-len(small.Text())) }
	oneMore := func(text string) string {
		return strings.Replace(text, "unit=[", "unit=[{id='Extra',formation='Nf0',type='combat',mobility='leg',strength=[2,1],at='0101'},", 1)
	}
	formations := func(count int) string {
		list := scenariotest.List(count, func(n int) string { return fmt.Sprintf("{id='More%dx',side='n',quality=5}", n) })
		return strings.Replace(small.Text(), "formation=[", "formation="+strings.TrimSuffix(list, "]")+",", 1)
	}
	full, fullFile := with(func(b *scenariotest.Battle) { b.Pieces = 100 }), with(func(b *scenariotest.Battle) { b.Pieces = 300 })
	for _, c := range []struct {
		door               scenario.Limits
		within, past, want string
	}{
		{scenario.ByMail, ofSize(100 << 10), ofSize(100<<10 + 1), "may have 100 KB"},
		{scenario.ByMail, full, oneMore(full), "2500 places, 200 pieces and 60 turns, and this one has 201 pieces"},
		{scenario.ByMail, small.Text(), with(func(b *scenariotest.Battle) { b.Rows++ }), "this one has 2550 places"},
		{scenario.ByMail, small.Text(), strings.Replace(small.Text(), "turns=60", "turns=61", 1), "this one has 61 turns"},
		{scenario.FromFile, ofSize(500 << 10), ofSize(500<<10 + 1), "may have 500 KB"},
		{scenario.FromFile, fullFile, oneMore(fullFile), "may have 600 pieces, and this one has 601"},
		{scenario.FromFile, formations(4900), formations(5000), "may have 20000 keys and tables"},
	} {
		if _, err := c.door.Load(c.within); err != nil {
			t.Errorf("within %q: %v", c.want, err)
		}
		if _, err := c.door.Load(c.past); err == nil || !strings.Contains(catalog.English().Explain(err), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
		if _, err := scenario.Load(c.past); err != nil {
			t.Errorf("stored, and past %q: %v", c.want, err)
		}
	}
}

func TestEveryPlaceMayHaveANameButATableMayNotRunOn(t *testing.T) {
	named := scenariotest.Battle{Hexes: true, Columns: 60, Rows: 60, Pieces: 1, Objectives: 3600}.Text()
	if _, err := scenario.FromFile.Load(named); err != nil {
		t.Error(err)
	}
	keys := strings.Trim(scenariotest.List(4001, func(n int) string { return fmt.Sprintf("k%d=1", n) }), "[]")
	lines := strings.ReplaceAll(keys, ",", "\n")
	for _, text := range []string{lines, "[map]\n" + lines, "[[unit]]\n" + lines, "unit=[{" + keys + "}]", "rules={" + keys + "}"} {
		if _, err := scenario.ByMail.Load(text); err == nil || !strings.Contains(catalog.English().Explain(err), "may have 4000 keys outside its lists") {
			t.Errorf("%.20q gave %.200v", text, err)
		}
	}
}

func TestAListOfFaultsStopsAtTwenty(t *testing.T) {
	stopped := map[string]bool{}
	for _, sample := range scenariotest.HostileTexts(scenario.ByMail) {
		if _, err := scenario.ByMail.Load(sample.Text); err != nil {
			stopped[sample.Name] = checkShort(t, err).Stopped()
		}
	}
	for _, name := range []string{"units-in-one-hex", "empty-tables", "formations", "unknown-keys", "unknown-tables", "names", "bad-cards"} {
		if !stopped[name] {
			t.Errorf("the faults of %s don't say that there are more", name)
		}
	}
}

func TestFaultsAreCutShortAndSentInOneLine(t *testing.T) {
	long := strings.Repeat("x", 5000)
	text, _ := scenario.BuiltIn("skirmish")
	_, err := scenario.ByMail.Load(text + strings.Repeat("\n[[commander]]\nid=\"a\\nb\"\nside='french'\nat='"+long+"'", 2))
	said := catalog.English().Say(phrase.From(err))
	if want := strings.ReplaceAll(catalog.English().Explain(err), "\n", "; "); said != want || !strings.Contains(said, `x..." is not a square`) {
		t.Errorf("a player is told %q, and the operator %q", said, want)
	}
	_, err = scenario.ByMail.Load(long + "=1\n" + long + "=2")
	stored, _ := json.Marshal(phrase.From(err))
	if said := catalog.English().Explain(err); !strings.HasSuffix(said, "xxx...") || len(said) > 800 || len(stored) > 1200 {
		t.Errorf("%d bytes are stored for %q", len(stored), said)
	}
}

func TestThousandsOfUnitsAreRefusedByTheirCount(t *testing.T) {
	text := "ruleset='golan'\nformation=[{id='fa'}]\nunit=" + scenariotest.List(3500, func(int) string { return `{formation="fa"}` })
	if _, err := scenario.ByMail.Load(text); err == nil || len(checkShort(t, err)) != 1 || !strings.Contains(catalog.English().Explain(err), "this one has 3500 pieces") {
		t.Errorf("got %.300v", err)
	}
}

func TestWarningsStopAtTwenty(t *testing.T) {
	for _, b := range []scenariotest.Battle{{Unit: ",allowance=0"}, {Hexes: true, Rules: ",vehicle={points=0}"}} {
		b.Columns, b.Rows, b.Pieces, b.Objectives = 10, 10, 1, 50
		if warnings := mustLoad(t, b).(review.Rules).Warnings(); len(warnings) != 20 || !warnings.Stopped() {
			t.Errorf("%d warnings: %v", len(warnings), warnings)
		}
	}
}

func mustLoad(t *testing.T, b scenariotest.Battle) adjudicator.Ruleset {
	rules, err := scenario.ByMail.Load(b.Text())
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func TestASetIsRefusedForTooMuchWorkOrWithTwentyFaults(t *testing.T) {
	for _, name := range []string{"waterloo-marches", "golan-marches"} {
		b := scenariotest.WorstNamed(name)
		rules := mustLoad(t, b)
		state, _ := rules.Start(dice.Committed{})
		vet := func(set string) []adjudicator.Refusal {
			return vet.Set(rules, rules.View(state, "n"), orders.Read(b.WorstSet(set)))
		}
		if refusals := vet("via"); len(refusals) == 0 || !strings.Contains(catalog.English().Say(refusals[len(refusals)-1].Message), "all the work that I allow") {
			t.Errorf("%s: %.500v", name, refusals)
		}
		if refusals := vet("strangers"); len(refusals) != 20 || !strings.HasSuffix(catalog.English().Say(refusals[19].Message), "and there are more)") {
			t.Errorf("%s: %d refusals", name, len(refusals))
		}
	}
}
