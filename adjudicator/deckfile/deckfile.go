// Package deckfile reads a list of cards as an editor or a spreadsheet saves it: one to a
// line, with a number and a name or either.
package deckfile

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/samber/lo"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
	"umpire/orders"
)

// Kilobytes is the largest file.
const Kilobytes = 256

const longestName = 200

// longList is how many numbered cards make the lines above them, if those alone have no number, more likely a title.
const longList = 5

// Cards are names by number. A name may be empty.
type Cards map[int]string

// Numbers are those of all the cards.
func (c Cards) Numbers() adjudicator.Numbers { return adjudicator.NumbersOf(lo.Keys(c)) }

// A row is one card, as its line has it.
type row struct {
	line int
	// number is empty if it has none. isLoose is set if only a blank parts it from the name, which may start with a year.
	number, name string
	isLoose      bool
}

// Read is given text in which each byte that was not UTF-8 is U+FFFD. A card with no number
// gets the lowest that is free, in the file and among those taken. The error is a refusal.
func Read(text string, taken []int) (Cards, error) {
	if len(text) > Kilobytes<<10 {
		return nil, phrase.Refuse("deck:too-large", "kilobytes", Kilobytes)
	}
	// No text holds NUL or ESC. Unmarked UTF-16 and ISO-2022-JP do.
	if at := strings.IndexAny(text, "\x00\x1b\ufffd"); at >= 0 {
		return nil, phrase.Refuse("deck:not-text", "line", 1+strings.Count(text[:at], "\n"))
	}
	rows, err := rowsOf(text)
	if err != nil {
		return nil, err
	}
	loose := lists.Where(rows, func(r row) bool { return r.isLoose })
	switch unnumbered := lo.CountBy(rows, func(r row) bool { return r.number == "" }); {
	case len(rows) == 0 || len(rows) > adjudicator.MostNumbers:
		return nil, phrase.Refuse("deck:card-count", "most", adjudicator.MostNumbers, "count", len(rows))
	case len(rows)-unnumbered >= longList && unnumbered > 0 && lo.EveryBy(rows[unnumbered:], func(r row) bool { return r.number != "" }):
		return nil, phrase.Refuse("deck:title-or-card", "line", rows[0].line)
	case len(loose) > 0 && 2*unnumbered > len(rows):
		return nil, phrase.Refuse("deck:number-or-name", "line", loose[0].line, "number", loose[0].number)
	}
	return numbered(rows, taken)
}

func numbered(rows []row, taken []int) (Cards, error) {
	cards, used := Cards{}, lo.Keyify(taken)
	for _, r := range rows {
		number, err := strconv.Atoi(r.number)
		switch _, isTwice := cards[number]; {
		case utf8.RuneCountInString(r.name) > longestName:
			return nil, phrase.Refuse("deck:long-name", "line", r.line, "most", longestName)
		case r.number == "":
		case err != nil || number > adjudicator.HighestNumber:
			return nil, phrase.Refuse("deck:high-number", "line", r.line, "highest", adjudicator.HighestNumber)
		case isTwice:
			return nil, phrase.Refuse("deck:number-twice", "line", r.line, "number", number)
		default:
			cards[number], used[number] = r.name, struct{}{}
		}
	}
	free := 1
	for _, r := range rows {
		if r.number != "" {
			continue
		}
		for lo.HasKey(used, free) {
			free++
		}
		cards[free], free = r.name, free+1
	}
	return cards, nil
}

var (
	numberTitle = regexp.MustCompile(`(?i)^(?:card ?)?(?:number|num|no\.?|nr\.?|nummer|id|#|番号)$`)
	nameTitle   = regexp.MustCompile(`(?i)^(?:cards?|(?:card ?)?(?:name|title)|karte|名前)$`)
	wholeNumber = regexp.MustCompile(`^#?(\d+)(?:\.0*|[):])?$`)
	numberFirst = regexp.MustCompile(`^#?(\d+)(?:([.):]| ?[-–—]) +| )(.+)$`)
)

// A record is the cells of one line.
type record struct {
	line  int
	cells []string
}

// recordsOf leaves out the lines that have no letter or digit, and stops soon after a deck's limit.
func recordsOf(text string) (records []record, err error) {
	text = strings.Join(orders.SplitLines(text), "\n")
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.LazyQuotes, r.FieldsPerRecord = separatorOf(text), true, -1
	for r.TrimLeadingSpace = r.Comma != '\t'; len(records) <= adjudicator.MostNumbers+latestHeader; {
		cells, err := r.Read()
		if err != nil {
			break // With lazy quotes, only the end of the text is an error.
		}
		line, _ := r.FieldPos(0)
		if slices.ContainsFunc(cells, func(cell string) bool { return strings.Contains(strings.TrimSpace(cell), "\n") }) {
			return nil, phrase.Refuse("deck:open-quote", "line", line)
		}
		cells = lists.Map(cells, func(cell string) string {
			return strings.Join(strings.Fields(width.Fold.String(norm.NFC.String(cell))), " ")
		})
		if orders.Key(strings.Join(cells, "")) != "" && !(line == 1 && strings.HasPrefix(cells[0], "sep=")) {
			records = append(records, record{line, cells})
		}
	}
	return records, nil
}

// latestHeader is how many lines may stand above the titles of the columns.
const latestHeader = 10

// rowsOf takes the numbers from a column that is headed so, and passes over what stands above its heading.
func rowsOf(text string) (rows []row, err error) {
	records, err := recordsOf(text)
	numberAt, isHeaded := 0, false
	for n, r := range records[:min(len(records), latestHeader)] {
		if wholeNumber.MatchString(r.cells[0]) {
			break
		}
		titled, isNamed := slices.IndexFunc(r.cells, numberTitle.MatchString), slices.ContainsFunc(r.cells, nameTitle.MatchString)
		if titled >= 0 && (n == 0 || len(lo.Compact(r.cells)) > 1) || n == 0 && isNamed {
			records, numberAt, isHeaded = records[n+1:], max(0, titled), titled >= 0
			break
		}
	}
	for _, r := range records {
		if cell := lo.NthOrEmpty(r.cells, numberAt); isHeaded && cell != "" && !wholeNumber.MatchString(cell) {
			return nil, phrase.Refuse("deck:no-number", "line", r.line, "text", adjudicator.Clip(cell, longestName))
		}
		rows = append(rows, rowOf(r.line, r.cells, numberAt))
	}
	return rows, err
}

// separatorOf is the mark after the first cell of most lines. A name may have any of the others in it.
func separatorOf(text string) rune {
	counts := map[rune]int{}
	for line := range strings.Lines(text) {
		if at := strings.IndexAny(line, ",;\t"); at >= 0 {
			counts[rune(line[at])]++
		}
	}
	return lo.MaxBy([]rune{',', ';', '\t'}, func(a, b rune) bool { return counts[a] > counts[b] })
}

// rowOf keeps any further cells, such as a card's value, as a part of its name.
func rowOf(line int, cells []string, numberAt int) row {
	r := row{line: line}
	if m := wholeNumber.FindStringSubmatch(lo.NthOrEmpty(cells, numberAt)); m != nil {
		r.number, cells = m[1], lo.DropByIndex(cells, numberAt)
	} else if m := numberFirst.FindStringSubmatch(cells[0]); m != nil {
		r.number, r.isLoose, cells[0] = m[1], m[2] == "", m[3]
	}
	r.name = strings.Join(lo.Compact(cells), ", ")
	return r
}
