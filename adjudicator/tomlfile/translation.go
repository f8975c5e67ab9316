package tomlfile

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrasebook"
	"umpire/internal/text/script"
	"umpire/orders"
)

// A TranslationTable is one [translation.CODE]. Its tables are by id, and Places by the map's own names for them.
type TranslationTable struct {
	Name        string                     `toml:"name"`
	Description string                     `toml:"description"`
	Sides       map[string]SideTranslation `toml:"side"`
	Decks       map[string]string          `toml:"decks"`
	Formations  map[string]string          `toml:"formations"`
	Pieces      map[string]string          `toml:"pieces"`
	Places      map[string]string          `toml:"places"`
}

// A SideTranslation is one [translation.CODE.side.ID].
type SideTranslation struct {
	Name     string   `toml:"name"`
	Briefing string   `toml:"briefing"`
	Lessons  []string `toml:"lessons"`
}

// A translationReader checks a file's translations against its plain texts.
type translationReader struct {
	*Checker
	plain adjudicator.Translation
	board *adjudicator.Board
	names claims
}

// Translations reads a file's tables. Plain has an entry for each thing that the scenario has, and its name if it has one.
func (c *Checker) Translations(tables map[string]TranslationTable, plain adjudicator.Translation, board *adjudicator.Board) adjudicator.Translations {
	r := translationReader{c, plain, board, claimsOf(plain)}
	all := adjudicator.Translations{}
	for _, written := range Each(c, slices.Sorted(maps.Keys(tables))) {
		key, code := "translation."+written, phrasebook.Language(strings.ToLower(written))
		if _, isTwice := all[code]; isTwice {
			c.Fail(key, "translation:twice", "id", code)
		} else if !isLanguage(code) {
			c.Fail(key, "translation:not-a-language", "value", written)
		} else {
			all[code] = r.table(key, tables[written])
		}
	}
	return all
}

var twoLetters = regexp.MustCompile(`^[a-z]{2}$`)

func isLanguage(code phrasebook.Language) bool {
	_, err := language.ParseBase(string(code))
	return err == nil && twoLetters.MatchString(string(code))
}

func (r translationReader) table(key string, t TranslationTable) adjudicator.Translation {
	return adjudicator.Translation{
		Name:        r.Text(key+".name", t.Name),
		Description: r.prose(key+".description", t.Description, r.plain.Description, longestDescription),
		Sides:       byID(r, key+".side", t.Sides, r.plain.Sides, r.side),
		Armies:      byID(r, key+".decks", t.Decks, r.plain.Armies, r.deck),
		Formations:  byID(r, key+".formations", t.Formations, r.plain.Formations, named(r, formationThing, r.plain.Formations)),
		Pieces:      byID(r, key+".pieces", t.Pieces, r.plain.Pieces, named(r, pieceThing, r.plain.Pieces)),
		Places:      byID(r, key+".places", t.Places, r.plain.Places, named(r, placeThing, r.plain.Places)),
	}
}

// byID reads a table whose keys are those of the plain one, in any letter case.
func byID[ID ~string, Written, Text any](r translationReader, key string, table map[string]Written, plain map[ID]Text, read func(string, ID, Written) Text) map[ID]Text {
	ids, texts := slices.Sorted(maps.Keys(plain)), map[ID]Text{}
	keys := lists.Map(ids, func(id ID) string { return orders.Key(string(id)) })
	for _, written := range Each(r.Checker, slices.Sorted(maps.Keys(table))) {
		key, n := key+"."+written, slices.Index(keys, orders.Key(written))
		if n < 0 {
			const mostListed = 12
			meant, _ := orders.Nearest(written, ids)
			r.Fail(key, "translation:no-such-thing", "value", written, "meant", meant, "ids", ids[:min(len(ids), mostListed)], "more", len(ids) > mostListed)
		} else if _, isTwice := texts[ids[n]]; isTwice {
			r.Fail(key, "translation:twice", "id", ids[n])
		} else {
			texts[ids[n]] = read(key, ids[n], table[written])
		}
	}
	return texts
}

func named[ID ~string](r translationReader, kind thingKind, plain map[ID]string) func(string, ID, string) string {
	return func(key string, id ID, name string) string {
		return r.name(key, thing{kind, string(id), plain[id]}, name)
	}
}

// name reads one that players may type, and so must not be taken for anything else.
func (r translationReader) name(key string, of thing, name string) string {
	if name = r.Text(key, name); name == "" {
		return ""
	}
	if orders.Key(name) != orders.Key(of.id) && r.board.Has(orders.Key(name)) {
		r.Fail(key, "translation:name-is-place", "name", name)
	} else if other, isTaken := r.names.claim(name, of); isTaken {
		r.Fail(key, "translation:name-taken", "name", name, "kind", other.kind, "id", other.id)
	}
	return name
}

// deck needs no claim, as no order names one.
func (r translationReader) deck(key string, _ adjudicator.ArmyID, name string) string {
	return r.Text(key, name)
}

func (r translationReader) side(key string, id adjudicator.SideID, t SideTranslation) adjudicator.SideTexts {
	plain := r.plain.Sides[id]
	own := adjudicator.SideTexts{
		Name:     r.name(key+".name", thing{sideThing, string(id), plain.Name}, t.Name),
		Briefing: r.prose(key+".briefing", t.Briefing, plain.Briefing, longestParagraph),
	}
	if len(t.Lessons) > len(plain.Lessons) {
		r.Fail(key+".lessons", "translation:too-many-lessons", "count", len(t.Lessons), "most", len(plain.Lessons))
		return own
	}
	for n, lesson := range t.Lessons {
		own.Lessons = append(own.Lessons, r.prose(fmt.Sprintf("%s.lessons[%d]", key, n+1), lesson, plain.Lessons[n], longestParagraph))
	}
	return own
}

// prose refuses a paragraph that only some readers would get.
func (r translationReader) prose(key, value, plain string, most int) string {
	if value = r.Prose(key, script.Unwrap(value), most); value != "" && plain == "" {
		r.Fail(key, "translation:no-plain-text")
	}
	return value
}
