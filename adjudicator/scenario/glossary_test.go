package scenario

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/tomlfile"
	"umpire/internal/text/phrasebook"
	"umpire/orders"
)

// eachBuiltIn gives every built-in scenario's rules and plain texts.
func eachBuiltIn(t *testing.T, visit func(name string, rules adjudicator.Ruleset, plain adjudicator.Translation)) {
	for _, name := range Names() {
		text, _ := BuiltIn(name)
		rules, err := Load(text)
		var file named
		if faults := tomlfile.Peek(text, &file); err != nil || faults != nil {
			t.Fatal(err, faults)
		}
		visit(name, rules, plainTexts(rules.Scenario(), file))
	}
}

func proseOf(t adjudicator.Translation) []string {
	prose := []string{t.Description}
	for _, side := range t.Sides {
		prose = append(append(prose, side.Briefing), side.Lessons...)
	}
	return prose
}

func TestEveryLanguageHasExactlyTheBuiltInTexts(t *testing.T) {
	wanted := map[string][]string{"seats": SeatNames(MostSeats)}
	eachBuiltIn(t, func(_ string, _ adjudicator.Ruleset, plain adjudicator.Translation) {
		sides := lo.MapToSlice(plain.Sides, func(_ adjudicator.SideID, side adjudicator.SideTexts) string { return side.Name })
		for section, texts := range map[string][]string{
			"scenarios": {plain.Name}, "sides": sides, "decks": lo.Values(plain.Armies), "formations": lo.Values(plain.Formations),
			"pieces": lo.Values(plain.Pieces), "places": lo.Values(plain.Places), "prose": proseOf(plain),
		} {
			wanted[section] = lo.Union(wanted[section], lo.Compact(texts))
		}
	})
	for _, language := range lo.Without(lo.Union(phrasebook.Languages(), lo.Keys(glossaries())), phrasebook.English) {
		g := glossaries()[language]
		for section, has := range map[string]map[string]string{
			"scenarios": g.Scenarios, "sides": g.Sides, "decks": g.Decks, "formations": g.Formations, "pieces": g.Pieces, "places": g.Places, "prose": g.Prose, "seats": g.Seats,
		} {
			missing, leftOver := lo.Difference(wanted[section], lo.Keys(lo.OmitByValues(has, []string{""})))
			if len(missing)+len(leftOver) > 0 {
				t.Errorf("[%s] of %s.toml lacks %q, and has %q left over", section, language, missing, leftOver)
			}
		}
	}
}

func byWrittenID[ID ~string](names map[ID]string) map[string]string {
	return lo.MapKeys(names, func(_ string, id ID) string { return string(id) })
}

func TestGlossariesPassAnAuthorsChecks(t *testing.T) {
	eachBuiltIn(t, func(name string, rules adjudicator.Ruleset, plain adjudicator.Translation) {
		tables := map[string]tomlfile.TranslationTable{}
		for language, own := range rules.Scenario().Translations {
			tables[string(language)] = tomlfile.TranslationTable{
				Name: own.Name, Description: own.Description,
				Decks: byWrittenID(own.Armies), Formations: byWrittenID(own.Formations), Pieces: byWrittenID(own.Pieces), Places: byWrittenID(own.Places),
				Sides: lo.MapEntries(own.Sides, func(id adjudicator.SideID, side adjudicator.SideTexts) (string, tomlfile.SideTranslation) {
					return string(id), tomlfile.SideTranslation(side)
				}),
			}
		}
		check := tomlfile.Checker{Verbs: rules.Verbs(), InAnyLanguage: true}
		if check.Translations(tables, plain, &rules.Scenario().Board); len(tables) != len(glossaries()) || check.Faults != nil {
			t.Errorf("%s has %d translations, with the faults %v", name, len(tables), []adjudicator.Fault(check.Faults))
		}
	})
}

var quotation = regexp.MustCompile(`["„“«「]([^"“”»」]+)["“”»」]`)

func quotedIn(text string) []string {
	return lo.Map(quotation.FindAllStringSubmatch(text, -1), func(match []string, _ int) string { return match[1] })
}

// wholeOrders are for the lessons that quote only a word of one.
var wholeOrders = map[string]string{
	"play": "play 7", "pursue": "attack 0613 with 77tank pursue", "attack": "attack 0613 with 77tank", "engage": "engage 0613 with 77tank",
	"lead": "lead 7th", "rest": "rest 7th on", "reserve": "reserve 77tank on", "overwatch": "overwatch 7arty on",
}

func TestLessonsQuoteOrdersAsThePhrasebookWritesThem(t *testing.T) {
	readBack := 0
	eachBuiltIn(t, func(name string, rules adjudicator.Ruleset, plain adjudicator.Translation) {
		for language, g := range glossaries() {
			for _, text := range proseOf(plain) {
				english, own := quotedIn(text), quotedIn(g.Prose[text])
				if len(english) != len(own) {
					t.Errorf("%s quotes %q, and in %s %q", name, english, language, own)
					continue
				}
				for n, standard := range english {
					whole, isPart := wholeOrders[standard]
					if isPart {
						standard = whole
					}
					written := language.Write(standard)
					isLacking := func(part string) bool { return !strings.Contains(written, part) }
					if own[n] != written && (!isPart || slices.ContainsFunc(strings.Split(own[n], "…"), isLacking)) {
						t.Errorf("%s has %q in %s, where the phrasebook writes %q", name, own[n], language, written)
					}
					commands := func(line string) []string { return rules.Verbs().Read(line).Set.Commands() }
					if got := commands(written); len(got) != 1 || orders.Key(got[0]) != orders.Key(strings.Join(commands(standard), "")) {
						t.Errorf("%s reads %q as %q, and not as %q", name, written, got, standard)
					}
					readBack++
				}
			}
		}
	})
	if readBack == 0 {
		t.Error("no lesson quotes an order")
	}
}
