package archive

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/export"
	"umpire/adjudicator/lists"
	"umpire/adjudicator/record"
	"umpire/adjudicator/scenario"
	"umpire/internal/text/phrasebook"
	"umpire/store"
)

// Records decodes a game for showing. Its scenario has its Translations, so that each view can be put into any language.
func Records(f export.File) ([]record.Record, error) {
	records, err := f.Records()
	if err == nil {
		addTranslations(records[0], f)
	}
	return records, err
}

// addTranslations takes them from the game's file. If this release can't load that, the records are still shown.
func addTranslations(first record.Record, f export.File) {
	if rules, err := scenario.Load(f.Scenario); err == nil {
		first.Opening.Scenario.Translations = rules.Scenario().Translations
	}
}

func listedNames(s *adjudicator.Scenario) map[phrasebook.Language]store.ListedNames {
	return lo.MapValues(s.Translations, func(_ adjudicator.Translation, language phrasebook.Language) store.ListedNames {
		own := s.In(language)
		return store.ListedNames{Title: own.Name, Sides: lists.Map(own.Sides, func(side adjudicator.Side) string { return side.Name })}
	})
}

// ListingIn gives a listing with its title and its sides' names in a language, for showing. Its keys, by which games are grouped, stay.
func ListingIn(l store.Listing, language phrasebook.Language) store.Listing {
	if l.IsTable() {
		return l
	}
	own, found := l.Translated[language]
	if !found {
		own.Title, own.Sides = scenario.NamesIn(language, l.Title, lists.Map(l.Sides, func(side store.ListedSide) string { return side.Name }))
	}
	l.Title, l.Sides = own.Title, slices.Clone(l.Sides)
	for seat, name := range own.Sides {
		l.Sides[seat].Name = name
	}
	return l
}
