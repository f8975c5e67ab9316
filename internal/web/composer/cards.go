package composer

import (
	"slices"
	"strconv"

	"umpire/adjudicator"
	"umpire/orders"
	"umpire/templates/gamelog"
)

// hand is the cards that no order has named yet.
func (c *composer) hand() []orders.Card {
	own := c.View.Own()
	if own == nil || own.Cards == nil {
		return nil
	}
	hand := slices.Clone(own.Cards.Hand)
	for _, line := range c.sound {
		for _, card := range c.cardsSpentBy(line.Order) {
			if n := slices.Index(hand, card); n >= 0 {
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

// A card's box has its place in the hand for a value, as two cards may be alike.
func (c *composer) tickedCards() (cards []orders.Card) {
	for n, card := range c.hand() {
		if slices.Contains(c.Cards, strconv.Itoa(n)) {
			cards = append(cards, card)
		}
	}
	return cards
}

func (c *composer) describeCards() {
	d := &c.desk
	for n, card := range c.hand() {
		d.Hand = append(d.Hand, ticked(c.Cards, strconv.Itoa(n), string(card)))
	}
	cards := c.tickedCards()
	if c.isAsked() {
		c.describeThreats(cards)
	}
	if len(cards) == 0 || c.Target != "" || c.isAsked() {
		return
	}
	c.offer(&d.CardOffers, c.Word("desk:play-cards", "cards", cards), orders.Command{Cards: cards})
	c.offer(&d.CardOffers, c.Word("desk:discard"), orders.Discard{Cards: cards})
	if p, isChosen := c.chosen(); isChosen {
		c.offer(&d.CardOffers, c.Word("desk:hold-back", "piece", p.ID), orders.Defend{Unit: nameOf(p), How: orders.DefendWith, Cards: cards})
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
		c.offer(&d.CardOffers, c.Word("desk:defend", "piece", t.Target, "cards", cards), defence)
	}
}
