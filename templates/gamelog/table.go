package gamelog

import (
	"fmt"
	"strings"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/templates/catalog"
)

// An Item is an event of a table, in words.
type Item struct {
	// Says is the judge's sentence. Talk has none, as its entry says whose it is.
	Says string
	// Lines are a player's own: talk, a reason, a note, or the names of cards.
	Lines []string
}

// isOfTable is false for the events that every game has.
func isOfTable(s *adjudicator.Scenario, e adjudicator.Event) bool {
	return s.IsTable && e.Type != adjudicator.TurnBegan && e.Type != adjudicator.Acted && e.Type != adjudicator.GameEnded
}

// IsInJournal leaves out the headings of turns, and the workings of chance, which only a check of the game's record needs.
func IsInJournal(e adjudicator.Event) bool {
	return e.Type != adjudicator.TurnBegan && e.Type != adjudicator.Shuffled && e.Type != adjudicator.Picked
}

// TableItem words an event. With no texts it is for the public, and has none of the players' words.
func TableItem(lang *catalog.Language, s *adjudicator.Scenario, texts *adjudicator.Texts, e adjudicator.Event) (it Item) {
	if !isOfTable(s, e) {
		return Item{Says: Line(lang, s, e)}
	}
	p := e.AtTable()
	if it.Says = lang.Say(tableSentence(s, e, p)); texts == nil {
		return it
	}
	text, isKept := texts.Words[p.Text]
	switch {
	case p.Text != "" && !isKept && e.Type == adjudicator.Talked:
		return Item{Says: lang.Word("journal:erased")}
	case p.Text != "" && !isKept:
		it.Says = lang.Word("journal:then", "first", it.Says, "second", lang.Word("journal:erased"))
	case e.Type == adjudicator.Attached:
		f := adjudicator.ReadFileLabel(text)
		it.Says, text = lang.Word("journal:file", "side", s.SideName(e.Side), "bytes", f.Bytes, "sha", f.SHA256), f.Name
	case e.Type == adjudicator.Talked:
		it.Says = ""
	}
	if texts.NamesAny(e.Cards) {
		it.Lines = CardLines(texts, e.Cards)
	}
	if text != "" {
		it.Lines = append(it.Lines, strings.Split(text, "\n")...)
	}
	return it
}

// TableLine is an Item as one text.
func TableLine(lang *catalog.Language, s *adjudicator.Scenario, texts *adjudicator.Texts, e adjudicator.Event) string {
	it := TableItem(lang, s, texts, e)
	if it.Says == "" {
		it.Says = lang.Word("journal:says", "side", s.SideName(e.Side))
	}
	return strings.Join(append([]string{it.Says}, it.Lines...), "\n")
}

// CardLines have each card's number and name, after its deck if they are of several.
func CardLines(texts *adjudicator.Texts, cards []orders.Card) []string {
	isMixed := len(ByDeck(cards)) > 1
	return lists.Map(cards, func(card orders.Card) string {
		deck, number := adjudicator.SplitCard(card)
		return strings.TrimSpace(fmt.Sprint(lo.Ternary(isMixed, deck, ""), " ", number, " ", texts.Names[card]))
	})
}

// ByDeck parts some cards by their decks, each in the order in which it first comes.
func ByDeck(cards []orders.Card) [][]orders.Card {
	return lo.PartitionBy(cards, func(card orders.Card) adjudicator.DeckName {
		deck, _ := adjudicator.SplitCard(card)
		return deck
	})
}

// Cards says some by their numbers and decks. It says nothing of none.
func Cards(cards []orders.Card) phrase.Phrase {
	if len(cards) == 0 {
		return phrase.Phrase{}
	}
	return phrase.New("journal:of-decks", "parts", lists.Map(ByDeck(cards), func(some []orders.Card) phrase.Phrase {
		deck, _ := adjudicator.SplitCard(some[0])
		return phrase.New("journal:cards", "count", len(some), "numbers", numbersOf(some), "deck", deck)
	}))
}

func numbersOf(cards []orders.Card) []int {
	return lists.Map(cards, func(card orders.Card) int {
		_, number := adjudicator.SplitCard(card)
		return number
	})
}

// DayOf says a record's day, or nothing if it has none.
func DayOf(day string) phrase.Phrase {
	date, err := time.Parse(time.DateOnly, day)
	if err != nil {
		return phrase.Phrase{}
	}
	return phrase.New("letter:date", "day", date)
}

func tableSentence(s *adjudicator.Scenario, e adjudicator.Event, p adjudicator.TablePart) phrase.Phrase {
	side, to, cards := s.SideName(e.Side), s.SideName(p.To), Cards(e.Cards)
	switch e.Type {
	case adjudicator.Entered:
		return phrase.New("journal:entry", "number", p.Number, "side", side, "day", DayOf(p.Day))
	case adjudicator.Talked:
		return phrase.New("journal:wrote", "side", side)
	case adjudicator.Whispered:
		return phrase.New("journal:whispered", "side", side, "to", to)
	case adjudicator.Attached:
		return phrase.New("journal:attached", "side", side)
	case adjudicator.HandedOn:
		return phrase.New("journal:handed-on", "to", to, "turn", p.Number)
	case adjudicator.Rolled:
		throw := lo.FromPtr(e.Throw)
		return phrase.New("journal:rolled", "side", side, "dice", DiceOf(e), "rolls", throw.Rolls, "plus", p.Plus, "total", throw.Total, "secret", p.Number, "manner", p.Manner)
	case adjudicator.Sealed:
		return phrase.New("journal:sealed", "side", side, "number", p.Number, "manner", p.Manner)
	case adjudicator.Revealed:
		return phrase.New("journal:revealed", "side", side, "number", p.Number, "manner", p.Manner, "empty", p.Text == "" && p.Manner == adjudicator.Together)
	case adjudicator.Stocked:
		return phrase.New("journal:stocked", "side", side, "deck", p.Deck, "count", e.Count, "numbers", p.Numbers, "manner", p.Manner)
	case adjudicator.Restocked:
		return phrase.New("journal:restocked", "side", side, "deck", p.Deck)
	case adjudicator.Shuffled:
		return phrase.New("journal:shuffled", "deck", p.Deck, "order", p.Order)
	case adjudicator.Picked:
		return phrase.New("journal:picked", "cards", cards, "count", e.Count)
	case adjudicator.Drew:
		return phrase.New("journal:drew", "side", side, "count", e.Count, "deck", p.Deck, "numbers", numbersOf(e.Cards))
	case adjudicator.TurnedUp:
		return phrase.New("journal:turned-up", "side", side, "count", e.Count, "deck", p.Deck, "numbers", numbersOf(e.Cards))
	case adjudicator.CardPlayed:
		return phrase.New("journal:played", "side", side, "cards", cards, "manner", p.Manner)
	case adjudicator.Laid:
		return phrase.New("journal:laid", "side", side, "cards", cards, "count", e.Count, "manner", p.Manner)
	case adjudicator.Removed:
		return phrase.New("journal:removed", "side", side, "cards", cards)
	case adjudicator.Discarded:
		return phrase.New("journal:discarded", "side", side, "cards", cards, "manner", p.Manner, "faceDown", p.IsFaceDown)
	case adjudicator.Gave:
		return phrase.New("journal:gave", "side", side, "cards", cards, "to", to, "manner", p.Manner)
	case adjudicator.Showed:
		return phrase.New("journal:showed", "side", side, "cards", cards, "deck", p.Deck, "to", to, "manner", p.Manner)
	case adjudicator.Took:
		return phrase.New("journal:took", "side", side, "cards", cards)
	case adjudicator.Claimed:
		return phrase.New("journal:claimed", "side", side, "winners", lists.Map(new(lo.FromPtr(e.Result)).AllWinners(), s.SideName))
	case adjudicator.Agreed:
		return phrase.New("journal:agreed", "side", side)
	case adjudicator.Left:
		return phrase.New("journal:left", "side", side, "late", e.Detail == string(adjudicator.OnTime))
	}
	return phrase.New("log:unknown", "side", side, "type", e.Type)
}

// DiceOf spells a roll as it is ordered, like "2d6+1".
func DiceOf(e adjudicator.Event) string {
	p := e.AtTable()
	return fmt.Sprintf("%dd%d", e.Count, p.Faces) + lo.Ternary(p.Plus == 0, "", fmt.Sprintf("%+d", p.Plus))
}
