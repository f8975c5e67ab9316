package table

import (
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
	"umpire/orders"
)

const mostDecks = 20

// DeckCalled makes a deck's name of some words. It is empty if they can't be one.
func DeckCalled(words string) adjudicator.DeckName {
	return adjudicator.DeckName(idOf(words, "card", "cards", "from", "to", "together", "secret", "secretly"))
}

// stock makes a deck, or shuffles new cards into one (TB7).
func (g *game) stock(c command) phrase.Phrase {
	d, e := g.deckCalled(c.deck), g.event(adjudicator.Stocked, part{Deck: c.deck, Text: c.text})
	switch {
	case c.verb == addCards && d == nil:
		return g.noSuchDeck(string(c.deck))
	case c.verb == addCards:
	case DeckCalled(string(c.deck)) != c.deck || c.deck == "":
		return phrase.New("table:bad-deck-name", "most", longestName)
	case slices.ContainsFunc(g.Decks, func(other deck) bool { return orders.Key(string(other.Name)) == orders.Key(string(c.deck)) }):
		return phrase.New("table:deck-exists", "deck", c.deck)
	case len(g.Decks) == mostDecks:
		return phrase.New("table:too-many-decks", "most", mostDecks)
	default:
		d, e.Manner = &deck{Name: c.deck}, adjudicator.Anew
	}
	added := c.numbers.List()
	all := append(d.Cards.List(), added...)
	switch twice := lo.FindDuplicates(all); {
	case len(added) == 0 || len(all) > adjudicator.MostNumbers || slices.Max(all) > adjudicator.HighestNumber:
		return phrase.New("table:deck-size", "most", adjudicator.MostNumbers, "highest", adjudicator.HighestNumber)
	case len(twice) > 0:
		return phrase.New("table:card-twice", "deck", c.deck, "numbers", adjudicator.Clip(string(adjudicator.NumbersOf(twice)), longestTitle))
	}
	e.Numbers, e.Count = adjudicator.NumbersOf(added), len(added)
	d.Cards, d.Draw, d.Names = adjudicator.NumbersOf(all), append(d.Draw, added...), lo.Compact(append(d.Names, c.text))
	g.log(e)
	if g.shuffle(d); c.verb == newDeck {
		g.Decks = append(g.Decks, *d)
	}
	return ok
}

// shuffle orders a draw pile anew, from its cards in rising order. Only the umpire is shown it.
func (g *game) shuffle(d *deck) {
	g.Shuffles++
	g.budget.Spend(stepsPerCard * len(d.Draw))
	if g.isRehearsal {
		d.Draw = slices.Repeat([]int{unseen}, len(d.Draw))
		return
	}
	sorted, by := slices.Sorted(slices.Values(d.Draw)), label("shuffle", g.Shuffles, 0)
	d.Draw = lists.Map(g.chance.Shuffle(by, len(sorted)), func(at int) int { return sorted[at] })
	e := g.event(adjudicator.Shuffled, part{Deck: d.Name, Order: strings.Join(lists.Map(d.Draw, strconv.Itoa), " ")}).OnlyFor(adjudicator.Umpire)
	e.Count, e.Detail = len(d.Draw), by.String()
	g.log(e)
}

func (g *game) noSuchDeck(name string) phrase.Phrase {
	return phrase.New("table:no-such-deck", "name", adjudicator.Clip(name, longestTitle), "decks", lists.Map(g.Decks, func(d deck) adjudicator.DeckName { return d.Name }))
}

// useDeck is for the commands about a draw pile.
func (g *game) useDeck(c command) phrase.Phrase {
	d := g.deckCalled(c.deck)
	switch {
	case d == nil:
		return g.noSuchDeck(string(c.deck))
	case c.verb == shuffle:
		d.Draw, d.Discards, d.FaceDown = slices.Concat(d.Draw, d.Discards, d.FaceDown), nil, nil
		g.log(g.event(adjudicator.Restocked, part{Deck: d.Name}))
		g.shuffle(d)
		return ok
	case c.count < 1 || c.count > len(d.Draw):
		return phrase.New("table:pile-too-short", "deck", d.Name, "left", len(d.Draw), "wanted", c.count, "discards", len(d.Discards)+len(d.FaceDown))
	case c.verb == draw && g.Seats[g.own].held()+c.count > mostHeld:
		return phrase.New("table:hand-full", "most", mostHeld)
	}
	numbers := d.Draw[:c.count]
	d.Draw, g.hasUnseen = d.Draw[c.count:], true
	if c.verb == turnUp {
		d.Discards = append(d.Discards, numbers...)
		g.log(g.event(adjudicator.TurnedUp, part{Deck: d.Name}, d.cards(numbers)...))
		return ok
	}
	g.Seats[g.own].receive(d.cards(numbers)...)
	g.logApart(g.event(adjudicator.Drew, part{Deck: d.Name}, d.cards(numbers)...), withoutCards)
	return ok
}
