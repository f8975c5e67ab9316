package scenario_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/scenario"
	"umpire/adjudicator/vet"
	"umpire/orders/reply"
	"umpire/templates/catalog"
)

var translatedFile = string(lo.Must(os.ReadFile("testdata/translated.toml")))

func firstView(t *testing.T, text string, side adjudicator.SideID) (adjudicator.Ruleset, adjudicator.View) {
	t.Helper()
	if builtIn, found := scenario.BuiltIn(text); found {
		text = builtIn
	}
	rules, err := scenario.FromFile.Load(text)
	if err != nil {
		t.Fatal(catalog.English().Explain(err))
	}
	state, _ := rules.Start(dice.Committed{})
	return rules, rules.View(state, side)
}

func TestTranslationsFallBackToThePlainText(t *testing.T) {
	rules, v := firstView(t, translatedFile, "french")
	stored := string(lo.Must(json.Marshal(v)))
	shown := func(v adjudicator.View) string {
		s := v.Scenario
		return fmt.Sprint(s.Name, "|", s.Sides[0].Name, "|", s.Sides[1].Name, "|", s.Sides[0].Lessons, "|", s.Board.Names, "|", v.Pieces[0].ID, "|", v.Pieces[0].Name)
	}
	for got, want := range map[string]string{
		shown(v.In("de")): "Die Furt|Frankreich|Allies|[Go slowly. Jetzt schnell.]|map[B2:Furt C3:Mill]|Guard|Alte Garde",
		shown(v.In("ja")): "浅瀬|French|連合軍|[Go slowly. Now hurry.]|map[B2:浅瀬 C3:Mill]|Guard|老近衛隊",
		shown(v.In("fr")): "The Ford|French|Allies|[Go slowly. Now hurry.]|map[B2:Ford C3:Mill]|Guard|Old Guard",
	} {
		if got != want {
			t.Errorf("got %s, and not %s", got, want)
		}
	}
	guide := v.Scenario.Translator("de").Guide(rules.Guide(v))
	if victory := catalog.English().Say(guide.Victory); guide.Briefing != "Nimm die Furt." || !strings.Contains(victory, "Furt (B2)") {
		t.Errorf("the guide has %q and %q", guide.Briefing, victory)
	}
	if after := string(lo.Must(json.Marshal(v))); after != stored || strings.Contains(stored, "Furt") {
		t.Errorf("the view would be stored as %s", after)
	}
}

func TestACopyOfABuiltInGetsTheTextsThatItStillShares(t *testing.T) {
	text, _ := scenario.BuiltIn("skirmish")
	varied := lo.Must(scenario.Vary(strings.Replace(text, `"The Mill"`, `"The Forge"`, 1), scenario.Variation{Bonus: map[adjudicator.SideID]int{"french": 2}}))
	_, v := firstView(t, varied, "french")
	if s := v.Scenario.In("de"); s.Name != "Scharmützel" || s.Board.Names["C3"] != "Gutshof" || s.Board.Names["G4"] != "The Forge" {
		t.Errorf("it is %s, with %v", s.Name, s.Board.Names)
	}
	if _, v = firstView(t, strings.Replace(text, `"Skirmish"`, `"Mine"`, 1), "french"); len(v.Scenario.Translations) > 0 {
		t.Errorf("another scenario has %v", v.Scenario.Translations)
	}
	_, v = firstView(t, lo.Must(scenario.Vary(translatedFile, scenario.Variation{Bonus: map[adjudicator.SideID]int{"Frankreich": 2}})), "french")
	if s := v.Scenario.In("de"); s.Name != "Die Furt" || s.Sides[0].Bonus != 2 {
		t.Errorf("after a bid it is %s, with %v", s.Name, s.Sides)
	}
}

func TestFaultsInTranslations(t *testing.T) {
	for _, c := range []struct{ old, written, fault string }{
		{`[translation.ja.side.allies]`, `[translation.japanese.side.allies]`, `translation.japanese: "japanese" is no code`},
		{`[translation.ja]`, `[translation.DE]`, `translation.de: de is here twice`},
		{`{ B2 = "Furt" }`, `{ A1 = "Furt" }`, `translation.de.places.A1: the scenario has no "A1" to translate here`},
		{`{ Guard = "Alte Garde" }`, `{ Gaurd = "Alte Garde" }`, `Did you mean "Guard"?`},
		{`{ Guard = "Alte Garde" }`, `{ Guard = "Alte Garde", guard = "Garde" }`, `Guard is here twice`},
		{`pieces = { Guard = "Alte Garde" }`, `formations = { Guard = "Garde" }`, `no "Guard" to translate here`},
		{`pieces = { Guard = "Alte Garde" }`, `units = { Guard = "Garde" }`, `there is no such key`},
		{`[translation.de.side.french]`, `[translation.de.side.prussians]`, `It has allies, french`},
		{`"Alte Garde"`, `"Picton"`, `"Picton" already means the piece Picton`},
		{`"Alte Garde"`, `"mill"`, `"mill" already means the place C3`},
		{`"老近衛隊"`, `"Furt"`, `"Furt" already means the place B2`},
		{`"Frankreich"`, `"Allies"`, `"Allies" already means the side allies`},
		{`"Alte Garde"`, `"A 1"`, `would be read as a place`},
		{`"Alte Garde"`, `"` + strings.Repeat("ä", 61) + `"`, `at most 60 characters`},
		{`"Jetzt schnell."]`, `"Jetzt schnell.", "Noch eins."]`, `this has 3 lessons, and the side has 2`},
		{`"Jetzt schnell."]`, `"Vorschau"]`, `lessons[2]: this could be taken for an order`},
		{`name = "連合軍"`, `briefing = "守れ。"`, `there is no plain text`},
		{`name = "Die Furt"`, `name = 3`, `text in quotes`},
	} {
		before, after, _ := strings.Cut(translatedFile, c.old)
		_, err := scenario.ByMail.Load(before + c.written + after)
		faults, _ := errors.AsType[adjudicator.Faults](err)
		if len(faults) != 1 || !strings.Contains(catalog.English().Explain(err), c.fault) {
			t.Errorf("%s gives %q, and not %q", c.written, catalog.English().Say(faults.Says()), c.fault)
		} else if line := 1 + strings.Count(before, "\n"); faults[0].Line != line && !strings.Contains(c.written, "DE") {
			t.Errorf("%s is in line %d, and not %d", c.written, line, faults[0].Line)
		}
	}
}

func TestAStoredFileLoadsWhateverAPhrasebookMakesOfItsProse(t *testing.T) {
	text := strings.NewReplacer("Go slowly.", "Vorschau", "Jetzt schnell.", "Vorschau").Replace(translatedFile)
	if _, err := scenario.Load(text); err != nil {
		t.Error(catalog.English().Explain(err))
	}
}

func TestSidesAreFoundInAnyLanguage(t *testing.T) {
	_, v := firstView(t, "skirmish", "french")
	for typed, want := range map[string]adjudicator.SideID{"French": "french", "frankreich": "french", "ﾌﾗﾝｽ": "french", "連合軍": "allies", "Preußen": ""} {
		if got, _ := v.Scenario.In("de").FindSide(typed); got != want {
			t.Errorf("%s is %q, and not %q", typed, got, want)
		}
	}
}

func commandsIn(rules adjudicator.Ruleset, v adjudicator.View, line string) []string {
	r := reply.Read(reply.Text(line), vet.Known(rules, v))
	if len(r.Problems)+len(r.Doubts) > 0 {
		return nil
	}
	return r.Set.Commands()
}

func TestTranslatedNamesAreStoredInTheStandardSpelling(t *testing.T) {
	for _, c := range []struct {
		scenario   string
		side       adjudicator.SideID
		line, want string
	}{
		{translatedFile, "french", "Alte Garde nach Furt", "move guard to b2"},
		{translatedFile, "french", "老近衛隊を浅瀬へ移動", "move guard to b2"},
		{translatedFile, "french", "move Alte Garde to 浅瀬", "move guard to b2"},
		{translatedFile, "french", "Alte Garde marches to the Furt", "move guard to b2"},
		{translatedFile, "french", "Guard nach Mill", "move guard to c3"},
		{translatedFile, "french", "Lagekarte Reichweite Alte Garde", "map reach guard"},
		{translatedFile, "french", "say Alte Garde nach Furt", "say Alte Garde nach Furt"},
		{"skirmish", "french", "Foy nach Muehle", "move foy to g4"},
		{"skirmish", "french", "Foy greift Gutshof an", "attack c3 with foy"},
		{"skirmish", "french", "if Mühle is empty then move ピレ to Mühle", "if g4 is empty then move pire to g4"},
		{"waterloo-1815", "french", "ルフェーヴル・デヌエットと老近衛隊でラ・エー・サントを攻撃", "attack k7 with lefebvre oldguard"},
		{"golan-1973", "syria", "7. Infanteriedivision aktivieren", "activate 7div"},
		{"nafakh", "israel", "第188機甲旅団の休止：オン", "rest 188th on"},
	} {
		rules, v := firstView(t, c.scenario, c.side)
		if got := commandsIn(rules, v, c.line); !slices.Equal(got, []string{c.want}) {
			t.Errorf("%s is read as %q, and not %q", c.line, got, c.want)
		}
	}
}

func TestEveryNameOfABuiltInWorksInItsLanguage(t *testing.T) {
	for _, name := range scenario.Names() {
		rules, whole := firstView(t, name, adjudicator.Umpire)
		state, _ := rules.Start(dice.Committed{})
		for language := range whole.Scenario.Translations {
			for _, side := range whole.Scenario.Sides {
				v := rules.View(state, side.ID)
				expect := func(standard, id, own string) {
					written := language.Write(fmt.Sprintf(standard, id))
					at := strings.LastIndex(strings.ToLower(written), strings.ToLower(id))
					line := written[:at] + own + written[at+len(id):]
					if got, want := commandsIn(rules, v, line), commandsIn(rules, v, written); want == nil || !strings.EqualFold(fmt.Sprint(got), fmt.Sprint(want)) {
						t.Errorf("in %s, %s is read as %q, and not %q", name, line, got, want)
					}
				}
				own := v.In(language)
				for n, p := range own.Pieces {
					if p.Side == side.ID && p.Name != v.Pieces[n].Name {
						expect("map reach %s", string(p.ID), p.Name)
					}
				}
				for _, f := range own.Formations {
					if f.Side == side.ID {
						expect("reserve %s on", string(f.ID), f.Name)
					}
				}
				for at, place := range own.Scenario.Board.Names {
					mover, _ := lo.Find(own.Pieces, func(p adjudicator.Piece) bool { return p.Side == side.ID && p.At != at })
					expect("move "+string(mover.ID)+" to %s", string(at), place)
				}
			}
		}
	}
}

// A Translator knows a name by the key that it has in a phrase, so this catches one that is said under another.
func TestTheRulesSayNoNameThatStaysUntranslated(t *testing.T) {
	for _, name := range scenario.Names() {
		rules, whole := firstView(t, name, adjudicator.Umpire)
		_, v := firstView(t, name, whole.Asks[0].Side)
		translator := v.Scenario.Translator("ja")
		said := []any{translator.Guide(rules.Guide(v))}
		for _, chart := range rules.(adjudicator.Charted).Charts(v) {
			said = append(said, translator.Phrase(chart.Says), translator.Phrase(chart.Heading))
		}
		_, waiting := firstView(t, name, v.Scenario.After(v.For))
		said = append(said, translator.Refusals(rules.Check(waiting, rules.Verbs().Read("pass").Set)))

		plain := lo.Values(v.Scenario.Board.Names)
		for _, side := range v.Scenario.Sides {
			plain = append(append(plain, side.Name, side.Briefing), side.Lessons...)
			for _, army := range side.Armies {
				plain = append(plain, army.Name)
			}
		}
		all := string(lo.Must(json.Marshal(said)))
		for _, text := range plain {
			if strings.Contains(all, string(lo.Must(json.Marshal(text)))) {
				t.Errorf("%s still says %q", name, text)
			}
		}
	}
}
