package table

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/orders"
)

// A position is a whole table, secrets included. It is stored, so its keys are part of the database format.
type position struct {
	Turn int `json:"turn"`
	// Mover is the seat that has the move.
	Mover int `json:"mover"`
	// These count all so far. Rolls and Shuffles label the next of each.
	Entries  int `json:"entries"`
	Secrets  int `json:"secrets"`
	Claims   int `json:"claims"`
	Rolls    int `json:"rolls"`
	Shuffles int `json:"shuffles"`

	Seats  []seat              `json:"seats"`
	Decks  []deck              `json:"decks,omitempty"`
	Claim  *adjudicator.Claim  `json:"claim,omitempty"`
	Result *adjudicator.Result `json:"result,omitempty"`
}

// nobody is the seat of what no side does.
const nobody = -1

type seat struct {
	IsOut bool   `json:"out,omitempty"`
	Hand  []card `json:"hand,omitempty"`
	// Laid has the card that lies face down, unless that is no card.
	HasLaid bool   `json:"has_laid,omitempty"`
	Laid    []card `json:"laid,omitempty"`
	// Kept are its secrets that have not been revealed, and Sealed the number of the one that waits for the others'.
	Kept   []secret `json:"kept,omitempty"`
	Sealed int      `json:"sealed,omitempty"`
}

// held is how many cards the others see it to have.
func (s seat) held() int { return len(s.Hand) + len(s.Laid) }

type card struct {
	Deck   adjudicator.DeckName `json:"deck"`
	Number int                  `json:"number"`
}

// unseen is the Number of a card that a rehearsal's side can't know. Its Deck may be unknown too.
const unseen = -1

func compareCards(a, b card) int { return cmp.Or(cmp.Compare(a.Deck, b.Deck), a.Number-b.Number) }

// named leaves out the cards that are unseen.
func named(cards ...card) []orders.Card {
	return lo.FilterMap(cards, func(c card, _ int) (orders.Card, bool) {
		return adjudicator.CardOf(c.Deck, c.Number), c.Number != unseen
	})
}

type deck struct {
	Name  adjudicator.DeckName `json:"name"`
	Cards adjudicator.Numbers  `json:"cards"`
	Names []orders.Digest      `json:"names,omitempty"`
	// Draw has its top card first.
	Draw     []int `json:"draw,omitempty"`
	Discards []int `json:"discards,omitempty"`
	FaceDown []int `json:"face_down,omitempty"`
	Removed  []int `json:"removed,omitempty"`
}

func (d deck) cards(numbers []int) []card {
	return lists.Map(numbers, func(number int) card { return card{d.Name, number} })
}

// A secret is a seal, or the rolls of one command.
type secret struct {
	Number int                 `json:"number"`
	Note   orders.Digest       `json:"note,omitempty"`
	Rolls  []adjudicator.Event `json:"rolls,omitempty"`
}

func (p *position) MarshalJSON() ([]byte, error) {
	type plain position
	return json.Marshal((*plain)(p))
}

// clone shares the claim and the result, which are replaced and never changed.
func (p *position) clone() *position {
	twin := *p
	twin.Seats = lists.Map(p.Seats, func(s seat) seat {
		s.Hand, s.Laid, s.Kept = slices.Clone(s.Hand), slices.Clone(s.Laid), slices.Clone(s.Kept)
		return s
	})
	twin.Decks = lists.Map(p.Decks, func(d deck) deck {
		d.Names, d.Draw, d.Discards, d.FaceDown, d.Removed = slices.Clone(d.Names), slices.Clone(d.Draw), slices.Clone(d.Discards), slices.Clone(d.FaceDown), slices.Clone(d.Removed)
		return d
	})
	return &twin
}

// playing lists the seats that have not resigned.
func (p *position) playing() []int {
	return lists.Where(lo.Range(len(p.Seats)), func(n int) bool { return !p.Seats[n].IsOut })
}

// after is the next seat round the table that has not resigned.
func (p *position) after(seat int) int {
	playing := p.playing()
	return lo.FindOrElse(playing, playing[0], func(n int) bool { return n > seat })
}

// deckCalled is nil if there is none.
func (p *position) deckCalled(name adjudicator.DeckName) *deck {
	for n := range p.Decks {
		if p.Decks[n].Name == name {
			return &p.Decks[n]
		}
	}
	return nil
}
