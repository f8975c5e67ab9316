package record

import (
	"slices"

	"umpire/internal/text/phrasebook"
)

// In gives a game's records, from the first, with the scenario and every view in a language. It uses
// the Translations of the opening's scenario, which no stored record has: package archive adds them.
func In(records []Record, language phrasebook.Language) []Record {
	opening := *records[0].Opening
	plain := opening.Scenario
	if opening.Scenario = plain.In(language); opening.Scenario == plain {
		return records
	}
	records = slices.Clone(records)
	records[0].Opening = &opening
	for n := range records {
		views := slices.Clone(records[n].Views)
		for seat, v := range views {
			v.Scenario = plain
			views[seat] = v.In(language)
			views[seat].Scenario = nil
		}
		records[n].Views = views
	}
	return records
}
