package table

import (
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
	"umpire/internal/text/phrasebook"
	"umpire/orders"
)

// This file reads the commands of other languages, by putting them into the standard spelling.

// These sections of a phrasebook are a table's alone. The file table.txt says what each has.
const (
	answerRows    phrasebook.Section = "table-answer"
	regretRows    phrasebook.Section = "table-regret"
	pairRows      phrasebook.Section = "table-pair"
	ownWordsRows  phrasebook.Section = "table-words"
	meantRows     phrasebook.Section = "table-meant"
	addressedRows phrasebook.Section = "table-addressed"
	everydayRows  phrasebook.Section = "table-everyday"
	togetherRows  phrasebook.Section = "together"
	keywordRows   phrasebook.Section = "table-keyword"
)

// standardOf is empty for a text that no row fits.
func standardOf(text string, sections ...phrasebook.Section) string {
	reading, _ := phrasebook.Read(text, sections...)
	return reading.Standard
}

// understand is match for a line as it was typed, in any language.
func (r rules) understand(line string) (t typed, isCommand bool) {
	text := clean(line)
	if t, isCommand = r.match(text); isCommand || text == "" || r.isSide(text) {
		return t, isCommand
	}
	if t, isCommand = r.matchOpener(text); !isCommand {
		t, isCommand = r.matchTranslated(text, line)
	}
	t.isTranslated = true
	return lo.Ternary(isCommand, t, typed{}), isCommand
}

func (r rules) isSide(name string) bool {
	_, err := r.scenario.FindSide(name)
	return err == nil
}

// matchOpener is for the commands whose text follows a colon. No phrasebook is shown that text, so none can change what the line means.
func (r rules) matchOpener(text string) (typed, bool) {
	const standIn = "x"
	head, rest, hasColon := strings.Cut(text, ":")
	if !hasColon {
		return typed{}, false
	}
	t, isCommand := r.match(r.translate(head + ": " + standIn))
	isCommand = isCommand && strings.TrimSpace(t.words) == standIn
	if t.words = strings.TrimSpace(rest); t.verb == talk {
		return t, isCommand && t.words != "" && !r.isAddressed(t.words)
	}
	return t, isCommand && (t.verb == seal || t.verb == whisper)
}

// standInSide is no word of any language.
const standInSide = "Xq"

// translate is empty for a line that is no command of any book. A side's name outranks a book's word.
func (r rules) translate(text string) string {
	read := func(text string) string {
		return standardOf(text, phrasebook.Speech, phrasebook.AtTable, phrasebook.Commands)
	}
	standard := read(text)
	for _, side := range r.scenario.Sides {
		if standard == "" || !strings.Contains(orders.Key(text), orders.Key(side.Name)) || strings.Contains(orders.Key(standard), orders.Key(side.Name)) {
			continue
		}
		name := regexp.MustCompile(`(?i)(^|\PL)` + regexp.QuoteMeta(side.Name) + `(\PL|$)`)
		if kept := read(name.ReplaceAllString(text, "${1}"+standInSide+"${2}")); strings.Contains(kept, standInSide) {
			return strings.ReplaceAll(kept, standInSide, string(side.ID))
		}
	}
	return standard
}

var (
	// A book passes over the blanks and marks by which "2d6 - 3 units" and "2d6-3:1" have no sure modifier.
	looseModifier = regexp.MustCompile(`\d(?: - \d+\b| ?[+-] ?\d+[-.,:/]\d)`)
	// labelled is a first word with a mark after it, which a book takes for a blank.
	labelled = regexp.MustCompile(`^[\pL\pM]+ ?[:,、]`)
)

func (r rules) matchTranslated(text, line string) (typed, bool) {
	standard := r.translate(text)
	t, isCommand := r.match(standard)
	if bare, note, found := r.withoutNote(standard, line); found {
		t, isCommand = bare, !bare.together && (bare.verb == roll || bare.verb == claim || !namesMoreCards(" "+clean(note)))
		t.words = note
	}
	switch t.verb {
	case talk:
		return t, false
	case seal, whisper:
		return t, isCommand && !strings.Contains(text, ":")
	case claim:
		return t, isCommand && !labelled.MatchString(text) // "Result: draw" may be that of a fight.
	case roll:
		if reason := clean(t.words); strings.HasPrefix(reason, "?") || namesMoreDice(reason) || t.plus != 0 && reason != "" && looseModifier.MatchString(text) {
			t.fault = phrase.New("table:unclear-roll")
		}
	}
	return t, isCommand
}

// withoutNote parts a command from the words after its colon, as they were typed. In the standard spelling they could run into it.
func (r rules) withoutNote(standard, line string) (bare typed, note string, found bool) {
	const mostColons = 3 // A card's name may have some.
	for _, at := range colon.FindAllStringIndex(line, mostColons) {
		note = strings.TrimSpace(line[at[1]:])
		if start, ends := strings.CutSuffix(standard, " "+clean(note)); ends {
			bare, found = r.match(strings.TrimSuffix(start, ":"))
			return bare, note, found && bare.words == "" && slices.Contains([]verb{roll, play, remove, claim}, bare.verb)
		}
	}
	return typed{}, "", false
}

// ownWordsOf is the standard spelling of what a reason or a note starts with, if that may be meant as a part of the command.
func ownWordsOf(words string) string {
	return standardOf(adjudicator.Clip(strings.Trim(clean(words), " -(,:.。)"), longestSlipped), ownWordsRows)
}

// sidesIn parts a list of winners.
func (r rules) sidesIn(text string) []string {
	return lo.FlatMap(betweenSides.Split(text, MostSeats+1), func(name string, _ int) []string {
		pair := betweenSides.Split(standardOf(name, pairRows), 2)
		return lo.Ternary(len(pair) == 2 && !r.isSide(name) && slices.ContainsFunc(pair, r.isSide), pair, []string{name})
	})
}

// isName reports whether a line is nothing but the name of a side, a deck or a card that the reader knows.
func (d *reader) isName(text string) bool {
	names := slices.Concat(lo.Values(d.Names), lists.Map(d.Decks, func(k deck) string { return string(k.Name) }))
	key := orders.Key(text)
	return d.isSide(text) || slices.ContainsFunc(names, func(name string) bool {
		first, _, _ := strings.Cut(name, ", ")
		return orders.Key(first) == key
	})
}

// understand leaves to a deck or a card its name, whatever that means in another language.
func (d *reader) understand(line string) (typed, bool) {
	t, isCommand := d.rules.understand(line)
	// A seal that is taken for talk would tell its secret.
	if t.isTranslated && t.verb != seal && t.verb != whisper && d.isName(line) {
		return typed{}, false
	}
	return t, isCommand
}
