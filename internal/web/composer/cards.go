package composer

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/orders"
	"umpire/templates/gamelog"
	"umpire/templates/pages"
)

// A heldCard's id is its place among the cards that were dealt, which no order changes. Two cards may be alike.
// In a game of rounds it is the card's number.
type heldCard struct {
	id   string
	card orders.Card
}

func (c *composer) dealt() []orders.Card {
	if own := c.View.Own(); own != nil && own.Cards != nil {
		return own.Cards.Hand
	}
	return nil
}

// dealtText is posted with the ticks, which mean nothing once the game has changed the hand.
func (c *composer) dealtText() string { return strings.Trim(fmt.Sprint(c.dealt()), "[]") }

// hand is the cards that no order has named yet. Of two alike, an order takes one with no tick.
func (c *composer) hand() (hand []heldCard) {
	if c.hasRounds() {
		return lists.Map(c.after.Own().Cards.Hand, func(card orders.Card) heldCard { return heldCard{string(card), card} })
	}
	for n, card := range c.dealt() {
		hand = append(hand, heldCard{strconv.Itoa(n), card})
	}
	for _, line := range c.sound {
		for _, card := range c.cardsSpentBy(line.Order) {
			n := slices.IndexFunc(hand, func(h heldCard) bool { return h.card == card && !slices.Contains(c.Cards, h.id) })
			if n < 0 {
				n = slices.IndexFunc(hand, func(h heldCard) bool { return h.card == card })
			}
			if n >= 0 {
				hand = slices.Delete(hand, n, n+1)
			}
		}
	}
	return hand
}

func (c *composer) cardsSpentBy(order orders.Order) []orders.Card {
	switch o := order.(type) {
	case orders.Command:
		return o.Cards
	case orders.Attack:
		return o.Cards
	case orders.Discard:
		return o.Cards
	case orders.Defend:
		if c.isAsked() && o.How == orders.DefendWith {
			return o.Cards
		}
	}
	return nil
}

// isAsked reports whether the side is to answer in another's turn.
func (c *composer) isAsked() bool { return c.View.AskOf(c.View.For).Kind == adjudicator.ForAnswer }

func (c *composer) tickedCards() (cards []orders.Card) {
	for _, h := range c.hand() {
		if slices.Contains(c.Cards, h.id) {
			cards = append(cards, h.card)
		}
	}
	return cards
}

func (c *composer) namesOf(cards []orders.Card) []string {
	return lists.Map(cards, func(card orders.Card) string { return pages.CardName(c.Language, card) })
}

func (c *composer) describeCards() {
	d := &c.desk
	d.Dealt = c.dealtText()
	for _, h := range c.hand() {
		d.Hand = append(d.Hand, ticked(c.Cards, h.id, pages.CardName(c.Language, h.card)))
	}
	if c.hasRounds() {
		c.describeRound()
		c.offerNumberedCards()
		return
	}
	cards := c.tickedCards()
	if c.isAsked() {
		c.describeThreats(cards)
	}
	if len(cards) == 0 || c.Target != "" || c.isAsked() {
		return
	}
	c.offerOrExplain(&d.CardOffers, c.Word("desk:play-cards", "cards", c.namesOf(cards)), orders.Command{Cards: cards})
	c.offerOrExplain(&d.CardOffers, c.Word("desk:discard"), orders.Discard{Cards: cards})
	if p, isChosen := c.chosen(); isChosen {
		c.offerOrExplain(&d.CardOffers, c.Word("desk:hold-back", "piece", p.ID), orders.Defend{Unit: nameOf(p), How: orders.DefendWith, Cards: cards})
	}
}

func (c *composer) describeThreats(cards []orders.Card) {
	d := &c.desk
	for _, t := range c.View.Threats {
		d.Threats = append(d.Threats, gamelog.Threat(c.Language, t))
		defence := orders.Defend{Unit: orders.Name(t.Target), How: orders.DefendNone}
		if len(cards) > 0 {
			defence.How, defence.Cards = orders.DefendWith, cards
		}
		c.offerOrExplain(&d.CardOffers, c.Word("desk:defend", "piece", t.Target, "cards", c.namesOf(cards)), defence)
	}
}
