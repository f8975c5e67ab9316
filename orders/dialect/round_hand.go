package dialect

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/internal/text/phrase"
	"umpire/orders"
)

func cardOf(number int) orders.Card { return orders.Card(strconv.Itoa(number)) }

// held is the zero card for one that is not in hand.
func (x *Lexicon) held(number orders.Card) NumberedCard {
	card, _ := lo.Find(x.game.Numbered, func(c NumberedCard) bool { return c.Number == number })
	return card
}

func (p Piece) isCavalry() bool { return strings.HasSuffix(p.Kind, "cavalry") }

func cardDoubt(reason phrase.ID, pairs ...any) *Doubt {
	return &Doubt{Reason: phrase.New(reason, pairs...), IsOfCard: true}
}

func idleCard(card orders.Card) *Doubt { return cardDoubt("dialect:idle-card", "card", card) }

// ask keeps the first reason why a clause's orders are only the likeliest.
func (c *clause) ask(d *Doubt) { c.query = cmp.Or(c.query, d) }

// identify gives the cards of a mention. Only a card's own number is sure: for any other
// words it gives those that alone fit them, and has the clause asked about.
func (t *Turn) identify(c *clause, m mention, u use, pieces []Piece) ([]orders.Card, *Doubt) {
	if m.figure > 0 && m.copies == 0 {
		return []orders.Card{cardOf(m.figure)}, nil
	}
	fitting := t.candidates(c, m, u, pieces)
	d := cardDoubt("dialect:value-or-number", "figure", m.figure, "cards", fitting)
	if m.figure == 0 {
		d = cardDoubt("dialect:needs-card", "action", u.action().Word(), "cards", fitting)
	}
	if len(fitting) != max(1, m.copies) {
		return nil, d
	}
	c.ask(d)
	return fitting, nil
}

// candidates are the cards in hand that a mention could stand for, and that no other order has taken.
func (t *Turn) candidates(c *clause, m mention, u use, pieces []Piece) []orders.Card {
	taken := slices.Concat(orders.Attack{Cards: c.cards, Uses: c.uses}.NamedCards(), lo.FlatMap(t.given, func(o orders.Order, _ int) []orders.Card { return cardsIn(o) }))
	return lo.FilterMap(t.game.Numbered, func(card NumberedCard, _ int) (orders.Card, bool) {
		hasValue := u != toFight && card.Move == m.figure || u != toMove && card.Battle == m.figure
		fits := m.figure == 0 || hasValue || m.copies == 1 && card.Number == cardOf(m.figure)
		serves := len(pieces) == 0 || slices.ContainsFunc(pieces, func(p Piece) bool { return p.Army == card.Army })
		isNamed := m.copies > 0 && slices.ContainsFunc(c.named, func(other mention) bool { return other.copies == 0 && cardOf(other.figure) == card.Number })
		return card.Number, fits && serves && (u.action() == "" || u.action() == card.Action) && !isNamed && !slices.Contains(taken, card.Number)
	})
}

func cardsIn(order orders.Order) []orders.Card {
	switch o := order.(type) {
	case orders.Play:
		return []orders.Card{o.Card}
	case orders.Attack:
		return o.NamedCards()
	}
	return nil
}
