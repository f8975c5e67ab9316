package composer

import (
	"fmt"
	"slices"
	"strconv"

	"umpire/adjudicator"
	"umpire/orders"
	"umpire/templates/catalog"
	"umpire/templates/gamelog"
)

// hand is the cards that no order has named yet.
func (c *composer) hand() []orders.Card {
	if c.View.Own().Cards == nil {
		return nil
	}
	hand := slices.Clone(c.View.Own().Cards.Hand)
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

func (c *composer) isAsked() bool { return len(c.View.Threats) > 0 && c.View.Awaits(c.View.For) }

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
	listed := adjudicator.List(cards, " ")
	c.offer(&d.CardOffers, "Play "+listed+" for movement", orders.Command{Cards: cards})
	c.offer(&d.CardOffers, "Discard", orders.Discard{Cards: cards})
	if p, isChosen := c.chosen(); isChosen {
		c.offer(&d.CardOffers, fmt.Sprintf("Hold back to defend %s", p.ID), orders.Defend{Unit: nameOf(p), How: orders.DefendWith, Cards: cards})
	}
}

func (c *composer) describeThreats(cards []orders.Card) {
	d := &c.desk
	for _, t := range c.View.Threats {
		d.Threats = append(d.Threats, gamelog.Threat(catalog.English(), t))
		defence, label := orders.Defend{Unit: orders.Name(t.Target), How: orders.DefendNone}, "no card"
		if len(cards) > 0 {
			defence.How, defence.Cards, label = orders.DefendWith, cards, adjudicator.List(cards, " ")
		}
		c.offer(&d.CardOffers, fmt.Sprintf("Defend %s with %s", t.Target, label), defence)
	}
}
