package adjudicator

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"umpire/orders"
)

// Texts are the players' words that one reader of a table is shown. One that has been erased is missing.
type Texts struct {
	Words map[orders.Digest]string `json:"words,omitempty"`
	Names map[orders.Card]string   `json:"names,omitempty"`
}

// NamesAny reports whether one of some cards has a name. Nil Texts have none.
func (t *Texts) NamesAny(cards []orders.Card) bool {
	return t != nil && slices.ContainsFunc(cards, func(card orders.Card) bool { return t.Names[card] != "" })
}

// A Finder gives the text of a digest, or nothing.
type Finder func(orders.Digest) string

// TextsOf finds those of some events that a reader may see, and the names of the cards in them, in the reader's hand
// and in the open piles. A secret's digest is in no other reader's events, so no secret's text is found for them.
func TextsOf(v View, events []Event, find Finder) *Texts {
	t := &Texts{Words: map[orders.Digest]string{}, Names: map[orders.Card]string{}}
	var cards []orders.Card
	for _, e := range events {
		cards = append(cards, e.Cards...)
		if text := find(e.AtTable().Text); text != "" {
			t.Words[e.Text] = text
		}
	}
	for _, f := range v.Forces {
		if f.Cards != nil {
			cards = append(cards, f.Cards.Hand...)
		}
	}
	for _, d := range v.Table.Decks {
		cards = slices.Concat(cards, d.Discards.Of(d.Name), d.Removed.Of(d.Name))
	}
	if own := v.Table.Own; own != nil {
		cards = append(cards, own.Laid)
	}
	names := v.Table.CardNames(find)
	for _, card := range cards {
		if name := names[card]; name != "" {
			t.Names[card] = name
		}
	}
	return t
}

// CardNames are those of all the decks, which are no secret.
func (t *Table) CardNames(find Finder) map[orders.Card]string {
	names := map[orders.Card]string{}
	for _, d := range t.Decks {
		for _, list := range d.Names {
			for number, name := range ReadNames(find(list)) {
				names[CardOf(d.Name, number)] = name
			}
		}
	}
	return names
}

// SpellNames makes one text of some cards' names, each of which is one line.
func SpellNames(names map[int]string) string {
	var lines []string
	for _, number := range slices.Sorted(maps.Keys(names)) {
		if names[number] != "" {
			lines = append(lines, fmt.Sprint(number, " ", names[number]))
		}
	}
	return strings.Join(lines, "\n")
}

// ReadNames is the reverse of SpellNames.
func ReadNames(text string) map[int]string {
	names := map[int]string{}
	for line := range strings.SplitSeq(text, "\n") {
		digits, name, _ := strings.Cut(line, " ")
		if number, err := strconv.Atoi(digits); err == nil {
			names[number] = name
		}
	}
	return names
}

// A FileLabel is what the journal says of a player's file.
type FileLabel struct {
	// SHA256 is in hexadecimal.
	SHA256 string
	Bytes  int
	Name   string
}

// String is the text that the file's digest is of.
func (l FileLabel) String() string { return fmt.Sprint(l.SHA256, " ", l.Bytes, " ", l.Name) }

// ReadFileLabel is the reverse of String.
func ReadFileLabel(text string) (l FileLabel) {
	var size string
	l.SHA256, text, _ = strings.Cut(text, " ")
	size, l.Name, _ = strings.Cut(text, " ")
	l.Bytes, _ = strconv.Atoi(size)
	return l
}
