package scenario

import (
	"cmp"
	"embed"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/adjudicator/tomlfile"
	"umpire/internal/text/phrasebook"
)

// A glossary has the texts of the built-in scenarios in one language, each under its English.
// It stands apart from their files because a game keeps its own copy, perhaps of an earlier
// release or with a bid written in. That gets each text that it still shares with ours.
type glossary struct {
	Scenarios  map[string]string `toml:"scenarios"`
	Sides      map[string]string `toml:"sides"`
	Decks      map[string]string `toml:"decks"`
	Formations map[string]string `toml:"formations"`
	Pieces     map[string]string `toml:"pieces"`
	Places     map[string]string `toml:"places"`
	// Seats are the sides of a table that has been given no names for them.
	Seats map[string]string `toml:"seats"`
	// Prose is the descriptions, briefings and lessons.
	Prose map[string]string `toml:"prose"`
}

//go:embed builtin/translations/*.toml
var glossaryFiles embed.FS

var glossaries = sync.OnceValue(func() map[phrasebook.Language]glossary {
	const folder = "builtin/translations"
	all := map[phrasebook.Language]glossary{}
	// The embed directive guarantees the files, and every test that loads a scenario would meet a fault in one.
	for _, entry := range lo.Must(glossaryFiles.ReadDir(folder)) {
		var g glossary
		faults := tomlfile.Decode(string(lo.Must(glossaryFiles.ReadFile(path.Join(folder, entry.Name())))), &g)
		lo.Must0(faults == nil, "%s: %v", entry.Name(), faults)
		all[phrasebook.Language(strings.TrimSuffix(entry.Name(), ".toml"))] = g
	}
	return all
})

// glossariesFor has none unless the title is a built-in scenario's. Another's "Guard" or "Red" may mean something else.
func glossariesFor(title string) map[phrasebook.Language]glossary {
	return lo.PickBy(glossaries(), func(_ phrasebook.Language, g glossary) bool { return g.Scenarios[title] != "" })
}

// NamesIn translates a built-in scenario's title and the names of its sides, where no more of it is at hand. It leaves any other's as they are.
func NamesIn(language phrasebook.Language, title string, sides []string) (string, []string) {
	g := glossariesFor(title)[language]
	return cmp.Or(g.Scenarios[title], title), lists.Map(sides, func(side string) string { return cmp.Or(g.Sides[side], side) })
}

// nameSeats leaves alone a table whose players have named any side.
func nameSeats(s *adjudicator.Scenario) {
	ids := lists.Map(s.Sides, func(side adjudicator.Side) string { return string(side.ID) })
	if !slices.Equal(ids, SeatNames(len(ids))) {
		return
	}
	s.Translations = lo.MapValues(glossaries(), func(g glossary, _ phrasebook.Language) adjudicator.Translation {
		return adjudicator.Translation{Sides: lo.SliceToMap(ids, func(id string) (adjudicator.SideID, adjudicator.SideTexts) {
			return adjudicator.SideID(id), adjudicator.SideTexts{Name: g.Seats[id]}
		})}
	})
}

func (g glossary) translate(plain adjudicator.Translation) adjudicator.Translation {
	return adjudicator.Translation{
		Name: g.Scenarios[plain.Name], Description: g.Prose[plain.Description],
		Sides: lo.MapValues(plain.Sides, func(side adjudicator.SideTexts, _ adjudicator.SideID) adjudicator.SideTexts {
			lessons := lists.Map(side.Lessons, func(lesson string) string { return g.Prose[lesson] })
			return adjudicator.SideTexts{Name: g.Sides[side.Name], Briefing: g.Prose[side.Briefing], Lessons: lessons}
		}),
		Armies: lookUp(plain.Armies, g.Decks), Formations: lookUp(plain.Formations, g.Formations),
		Pieces: lookUp(plain.Pieces, g.Pieces), Places: lookUp(plain.Places, g.Places),
	}
}

func lookUp[ID comparable](plain map[ID]string, section map[string]string) map[ID]string {
	return lo.MapValues(plain, func(name string, _ ID) string { return section[name] })
}
