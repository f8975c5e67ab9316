package table

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/deckfile"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
	"umpire/internal/text/phrasebook"
	"umpire/orders"
)

// resolve spells out what a line has left to the game: its deck, its card, its claim.
func (d *reader) resolve(t typed, line orders.Line) (c command, why phrase.Phrase) {
	switch t.verb {
	case newDeck:
		t.deck = DeckCalled(t.deckWords)
	case addCards, shuffle, draw, turnUp:
		if why = d.findDeck(&t); t.deck == "" && why.IsZero() {
			t.deck, why = d.onlyDeck()
		}
	case play, remove, discard, give, show, take:
		if why = d.findDeck(&t); t.which == byNumber && why.IsZero() {
			why = d.findCard(&t)
		}
		if why.IsZero() && (meantToBeHidden(t.words) || meantToBeHidden(ownWordsOf(t.words))) {
			why = phrase.New("table:play-is-open")
		}
	case claim:
		t.winners = strings.NewReplacer(ownSide, string(d.side()), otherSide, string(d.scenario.After(d.side()))).Replace(t.winners)
	case confirm:
		if waiting := d.Claim; waiting != nil && t.number == 0 {
			if t.number = waiting.Number; slices.Contains(waiting.Unsure, d.side()) {
				d.doubt(line, phrase.New("table:claim-replaced", "winners", lists.Map(waiting.Winners, d.scenario.SideName)))
			}
		}
	}
	if t.isAttached && why.IsZero() {
		why = d.readDeckFile(&t)
	} else if list := t.numbers.List(); len(lo.FindDuplicates(list)) == 0 {
		t.numbers = adjudicator.NumbersOf(list)
	}
	t.text = d.Texts.Keep(t.words)
	return t.command, why
}

// findDeck takes the longest run of words that names a deck. Only "play" and "remove" may have more after it.
func (d *reader) findDeck(t *typed) phrase.Phrase {
	words := strings.Fields(t.deckWords)
	for length := min(len(words), longestName); length > 0; length-- {
		key, rest := orders.Key(strings.Join(words[:length], " ")), strings.Join(words[length:], " ")
		at := slices.IndexFunc(d.Decks, func(k deck) bool { return orders.Key(string(k.Name)) == key })
		if at < 0 {
			at = slices.IndexFunc(d.Decks, func(k deck) bool {
				return orders.Key(string(k.Name)) == strings.TrimSuffix(strings.TrimPrefix(key, "the"), "deck")
			})
		}
		if at < 0 && rest == "" {
			bare := orders.Key(standardOf(t.deckWords, phrasebook.Names))
			at = slices.IndexFunc(d.Decks, func(k deck) bool { return orders.Key(string(k.Name)) == bare })
		}
		if takesWords := (t.verb == play || t.verb == remove) && !t.together && !t.isTranslated; at >= 0 && (rest == "" || takesWords && !namesMoreCards(" "+rest)) {
			t.deck, t.words = d.Decks[at].Name, cmp.Or(wordsOf(rest), t.words)
			return ok
		}
	}
	if len(words) > 0 {
		return d.noSuchDeck(t.deckWords)
	}
	return ok
}

func (d *reader) onlyDeck() (adjudicator.DeckName, phrase.Phrase) {
	if len(d.Decks) != 1 {
		return "", d.noSuchDeck("")
	}
	return d.Decks[0].Name, ok
}

// findCard looks only among those that the side has seen.
func (d *reader) findCard(t *typed) phrase.Phrase {
	among := d.nameable(t.verb)
	if t.together && !d.isBlurred {
		among = append(among, d.Seats[d.own].Laid...)
	}
	key, name := orders.Key(t.cardName), strconv.Itoa(t.number)
	if t.cardName != "" {
		name = `"` + adjudicator.Clip(t.cardName, longestTitle) + `"`
	}
	fits := lists.Where(among, func(k card) bool {
		if t.deck != "" && k.Deck != t.deck {
			return false
		} else if t.cardName == "" {
			return k.Number == t.number
		}
		// A deck file's further columns follow the name.
		whole := d.Names[adjudicator.CardOf(k.Deck, k.Number)]
		first, _, _ := strings.Cut(whole, ", ")
		return key != "" && (orders.Key(whole) == key || orders.Key(first) == key)
	})
	switch len(fits) {
	case 0:
		return d.notThere(t.verb, name, t.deck)
	case 1:
		t.deck, t.number = fits[0].Deck, fits[0].Number
		return ok
	}
	const mostListed = 8
	return phrase.New("table:which-card", "card", name, "cards", lists.Map(fits[:min(len(fits), mostListed)], func(k card) phrase.Phrase {
		return phrase.New("table:card-from", "number", k.Number, "deck", k.Deck)
	}))
}

// readDeckFile takes the one text file of the mail or, of several, the one that is named for the deck.
func (d *reader) readDeckFile(t *typed) phrase.Phrase {
	files := lists.Where(d.Files, func(f adjudicator.WrittenFile) bool { return f.Text != "" })
	if len(files) > 1 {
		files = lists.Where(files, func(f adjudicator.WrittenFile) bool {
			return orders.Key(strings.TrimSuffix(f.Name, path.Ext(f.Name))) == orders.Key(string(t.deck))
		})
		if len(files) != 1 {
			return phrase.New("table:which-file", "deck", t.deck)
		}
	}
	if len(files) == 0 {
		return phrase.New("table:no-deck-file")
	}
	var taken []int
	if existing := d.deckCalled(t.deck); existing != nil && t.verb == addCards {
		taken = existing.Cards.List()
	}
	cards, err := deckfile.Read(files[0].Text, taken)
	if err != nil {
		return phrase.New("table:bad-deck-file", "file", files[0].Name, "fault", err)
	}
	for number, name := range cards {
		d.Names[adjudicator.CardOf(t.deck, number)] = name
	}
	t.numbers, t.words = cards.Numbers(), adjudicator.SpellNames(cards)
	return ok
}
