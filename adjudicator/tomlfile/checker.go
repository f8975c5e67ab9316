package tomlfile

import (
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/image/colornames"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/fold"
	"umpire/internal/text/phrase"
	"umpire/orders"
)

// A Checker reads decoded values and collects their faults, each under its key.
type Checker struct {
	Faults adjudicator.Faults
	// Verbs are the game's, which neither an id nor prose may be taken for.
	Verbs orders.Verbs
	// InAnyLanguage holds prose to the phrasebooks too. They grow, so it is not for a file that must go on loading.
	InAnyLanguage bool
}

// Fail notes a fault, as phrase.New takes it. It cuts a long value short, so that the advice after it is kept.
func (c *Checker) Fail(key string, id phrase.ID, pairs ...any) {
	const longestValue = 200
	if c.Faults.Stopped() {
		return
	}
	for n, arg := range pairs {
		if text, isText := arg.(string); isText {
			pairs[n] = adjudicator.Clip(text, longestValue)
		}
	}
	c.Faults.Add(adjudicator.Fault{Key: key, Message: phrase.New(id, pairs...)})
}

// Each yields a list's items and their indexes, until the list of faults has stopped.
func Each[T any](c *Checker, items []T) iter.Seq2[int, T] {
	return func(yield func(int, T) bool) {
		for n, item := range items {
			if c.Faults.Stopped() || !yield(n, item) {
				return
			}
		}
	}
}

// Entry names a table of an array by its id or, failing that, by its count.
func Entry(array string, index int, id string) string {
	if id == "" {
		return fmt.Sprintf("%s[%d]", array, index+1)
	}
	return fmt.Sprintf("%s[%s]", array, adjudicator.Clip(id, longestText))
}

// A Range is the least and the most that a number may be.
type Range struct{ Least, Most int }

// Required reads a number that must be given.
func (c *Checker) Required(key string, value *int, r Range) int {
	if value == nil {
		c.Fail(key, "scenario:number-missing", "least", r.Least, "most", r.Most)
	}
	return c.Optional(key, value, r, r.Least)
}

// Optional reads a number that has a default.
func (c *Checker) Optional(key string, value *int, r Range, otherwise int) int {
	if value == nil {
		return otherwise
	}
	if *value < r.Least || *value > r.Most {
		c.Fail(key, "scenario:out-of-range", "value", *value, "least", r.Least, "most", r.Most)
		return otherwise
	}
	return *value
}

// Choice reads one of a list of words, in any letter case, and returns its
// index, or -1.
func Choice[T ~string](c *Checker, key, value string, choices ...T) int {
	wanted := orders.Key(value)
	index := slices.IndexFunc(choices, func(choice T) bool { return orders.Key(string(choice)) == wanted })
	if index >= 0 {
		return index
	}
	// A stored scenario may name a side with other marks than its id has.
	unmarked := fold.Unmarked(value)
	fits := func(choice T) bool { return fold.Unmarked(string(choice)) == unmarked }
	if index = slices.IndexFunc(choices, fits); index >= 0 && !slices.ContainsFunc(choices[index+1:], fits) {
		return index
	}
	list := lists.Map(choices, func(choice T) string { return fmt.Sprintf("%q", choice) })
	c.Fail(key, "scenario:not-a-choice", "value", value, "choices", strings.Join(list, ", "))
	return -1
}

// Pick is Choice for the word itself. After a fault it gives the first, so that
// checking can go on.
func Pick[T ~string](c *Checker, key, value string, choices ...T) T {
	return choices[max(0, Choice(c, key, value, choices...))]
}

const longestText = 60

// Text reads a name that letters and maps will show.
func (c *Checker) Text(key, value string) string {
	value = strings.TrimSpace(value)
	if strings.ContainsFunc(value, unicode.IsControl) || len([]rune(value)) > longestText {
		c.Fail(key, "scenario:not-one-line", "most", longestText)
	}
	return value
}

var oneWord = regexp.MustCompile(`^[\pL\pN][\pL\pM\pN'’_-]{0,29}$`)

// ID reads an id, which must be one word.
func (c *Checker) ID(key, value string) bool {
	isWord := oneWord.MatchString(value)
	if !isWord {
		c.Fail(key, "scenario:not-an-id", "value", value)
	}
	return isWord
}

// PieceID reads an id that players will type in orders.
func (c *Checker) PieceID(key, value string, tiling adjudicator.Tiling) bool {
	if !c.ID(key, value) {
		return false
	}
	words := c.Verbs.Words("move " + value)
	_, isPlace := orders.AsPlace(orders.Key(value))
	// A square's name starts with a letter and a hex's with a digit. Either may be an id on the other kind of map.
	isPlace = isPlace && unicode.IsDigit(rune(value[0])) == (tiling == adjudicator.Hexes)
	switch {
	case isPlace || len(words) != 2:
		c.Fail(key, "scenario:id-is-place", "id", value)
	case c.Verbs.IsKeyword(words[1]):
		c.Fail(key, "scenario:id-is-keyword", "id", value)
	default:
		return true
	}
	return false
}

// Colour reads a colour as "#rrggbb", "#rgb" or a web name, and spells it in
// the first way. It may be left out.
func (c *Checker) Colour(key, value string) string {
	if value = strings.ToLower(value); value == "" {
		return ""
	}
	if len(value) == len("#rgb") && value[0] == '#' {
		value = string([]byte{'#', value[1], value[1], value[2], value[2], value[3], value[3]})
	}
	rgb, named := colornames.Map[strings.ReplaceAll(value, " ", "")]
	if _, err := fmt.Sscanf(value, "#%02x%02x%02x", &rgb.R, &rgb.G, &rgb.B); !named && (err != nil || len(value) != len("#rrggbb")) {
		c.Fail(key, "scenario:not-a-colour", "value", value)
	}
	return fmt.Sprintf("#%02x%02x%02x", rgb.R, rgb.G, rgb.B)
}
