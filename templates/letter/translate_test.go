package letter_test

import (
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator/dice"
	"umpire/adjudicator/scenario"
	"umpire/internal/text/phrase"
	"umpire/internal/text/phrasebook"
	"umpire/templates/letter"
)

func TestALetterIsFrozenWithOneLanguagesNames(t *testing.T) {
	text, _ := scenario.BuiltIn("skirmish")
	rules := lo.Must(scenario.Load(text))
	state, _ := rules.Start(dice.Committed{})
	s, v := rules.Scenario(), rules.View(state, "french")
	terms := &letter.Terms{Scenario: s.Name, Sides: s.Sides, Side: "French", Source: s}
	l := letter.Letter{
		Game: &letter.Game{Name: s.Name, Source: s}, View: &v, Guide: new(rules.Guide(v)), Lesson: s.Sides[0].Lessons[1],
		About: letter.About{Terms: terms, Side: "Allies", Bids: []letter.Bid{{Side: "French"}}, Says: phrase.New("hint:place", "name", "The Mill", "at", "G4")},
		Notes: []letter.Note{
			{Topic: letter.ConfirmSeat, About: letter.About{Text: s.Name}},
			{About: letter.About{Scenarios: []letter.Scenario{{Description: s.Description, Sides: s.Sides, Source: s}}}},
			{About: letter.About{Listing: &letter.Listing{Own: []letter.GameLine{{Scenario: s.Name, Source: s}}, Open: []letter.OfferLine{{Terms: terms}}}}},
		},
	}
	texts := map[phrasebook.Language][]string{
		"de": {"Scharmützel", "Frankreich", "Koalition", "Mühle", "Fünf Einheiten", "Die meisten Kämpfe"},
		"ja": {"前哨戦", "フランス", "連合軍", "水車小屋", "両軍5ユニット", "戦闘の多くは"},
		"en": {"Skirmish", "French", "Allies", "The Mill", "Five units", "Facing decides"},
	}
	// English comes last, to show that the others have changed nothing of the letter.
	for _, l.Language = range []phrasebook.Language{"de", "ja", "en"} {
		frozen := string(lo.Must(l.Translated().Freeze()))
		for language, list := range texts {
			for _, text := range list {
				if has := strings.Contains(frozen, text); has != (language == l.Language) {
					t.Errorf("that the letter in %s has %q is %t", l.Language, text, has)
				}
			}
		}
	}
}
