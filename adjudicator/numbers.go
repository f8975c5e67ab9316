package adjudicator

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"umpire/orders"
)

// Numbers are a set, written like "1-12, 14". Every record has every view, so a pile must be short to store.
type Numbers string

// The limits on a list of Numbers, which are those of a deck.
const (
	MostNumbers   = 1000
	HighestNumber = 99_999
)

// NumbersOf spells a set in rising order.
func NumbersOf(list []int) Numbers {
	var runs []string
	for rest := slices.Sorted(slices.Values(list)); len(rest) > 0; {
		length, run := 1, strconv.Itoa(rest[0])
		for length < len(rest) && rest[length] == rest[0]+length {
			length++
		}
		if length > 1 {
			run += "-" + strconv.Itoa(rest[length-1])
		}
		runs, rest = append(runs, run), rest[length:]
	}
	return Numbers(strings.Join(runs, ", "))
}

var numberRun = regexp.MustCompile(`(\d+)(?: ?(?:-|to) ?(\d+))?`)

// List gives the numbers as they are written. It stops one past MostNumbers, and takes a run that falls as one that rises.
func (n Numbers) List() (list []int) {
	for _, run := range numberRun.FindAllStringSubmatch(string(n), MostNumbers+1) {
		first, _ := strconv.Atoi(run[1]) // One that is too long comes out as the largest.
		last, err := strconv.Atoi(run[2])
		if err != nil && run[2] == "" {
			last = first
		}
		first, last = min(first, HighestNumber+1), min(last, HighestNumber+1)
		for number := min(first, last); number <= max(first, last) && len(list) <= MostNumbers; number++ {
			list = append(list, number)
		}
	}
	return list
}

// CardOf names a card of a table, like "main:12".
func CardOf(deck DeckName, number int) orders.Card {
	return orders.Card(string(deck) + ":" + strconv.Itoa(number))
}

// SplitCard is the reverse of CardOf.
func SplitCard(card orders.Card) (deck DeckName, number int) {
	name, digits, _ := strings.Cut(string(card), ":")
	number, _ = strconv.Atoi(digits)
	return DeckName(name), number
}

// Of names the cards of a deck that have these numbers.
func (n Numbers) Of(deck DeckName) (cards []orders.Card) {
	for _, number := range n.List() {
		cards = append(cards, CardOf(deck, number))
	}
	return cards
}
