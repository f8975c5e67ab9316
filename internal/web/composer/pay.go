package composer

import (
	"maps"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/orders"
	"umpire/templates/pages"
)

// In a game of rounds a move or an attack may lack only a card above it. The page
// offers such an order all the same, and then asks which card to play.

func paidWith(card orders.Card, more []orders.Order) []orders.Order {
	return slices.Concat([]orders.Order{orders.Play{Card: card}}, more)
}

// spellPaid is paidWith for the text, whose names keep the capitals that reading takes away.
func spellPaid(card orders.Card, spelled string) string {
	return orders.Play{Card: card}.String() + "\n" + spelled
}

// withCard puts a card above some orders if they need one, so that the rules
// judge the rest of them. Which card is really played is for the player to say.
func (c *composer) withCard(more ...orders.Order) []orders.Order {
	if !c.hasRounds() || len(more) == 0 {
		return more
	}
	var card orders.Card
	switch o := more[0].(type) {
	case orders.Move:
		card = c.cardToMove(o.Piece, more)
	case orders.Face:
		card = c.cardToMove(o.Unit, more)
	case orders.Attack:
		card = c.cardToFight(o)
	}
	if card == "" {
		return more
	}
	return paidWith(card, more)
}

func (c *composer) needsCard(more []orders.Order) bool { return len(c.withCard(more...)) > len(more) }

// cardToMove is the best in hand for a piece. It is none if the open card will do, or is as good.
func (c *composer) cardToMove(name orders.Name, moves []orders.Order) (best orders.Card) {
	for _, p := range c.pieces(func(p adjudicator.Piece) bool { return orders.Key(string(p.ID)) == orders.Key(string(name)) }) {
		most := -1
		if c.after.Round.Paying == p.Army {
			if most = c.after.Own().Cards.Points; c.doubt(moves...) == "" {
				return ""
			}
		}
		for _, h := range c.hand() {
			if face := c.faceOf(h.card); face.Army == p.Army && face.Move > most {
				best, most = h.card, face.Move
			}
		}
	}
	return best
}

// cardToFight is any that an attack does not lay. It is none if a combat is allowed already.
func (c *composer) cardToFight(o orders.Attack) orders.Card {
	if c.after.Round.MayFight {
		return ""
	}
	return lo.FirstOrEmpty(lo.Without(c.after.Own().Cards.Hand, o.NamedCards()...))
}

// isPossible is accepts for orders that may still be given a card.
func (c *composer) isPossible(more ...orders.Order) bool { return c.hindrance(more...) == "" }

// hindrance is why such orders are not offered, or "".
func (c *composer) hindrance(more ...orders.Order) string { return c.doubt(c.withCard(more...)...) }

// tickedPayer is the one card that is ticked, if it would pay for a move that the open card can't.
func (c *composer) tickedPayer(more []orders.Order) orders.Card {
	if cards := c.tickedCards(); len(cards) == 1 && c.Target == "" && c.needsCard(more) && c.worksAsShown(paidWith(cards[0], more)...) {
		return cards[0]
	}
	return ""
}

// askForCard offers each card that would make some refused orders legal, and reports whether there is one.
func (c *composer) askForCard(spelled string, more []orders.Order) bool {
	if !c.needsCard(more) {
		return false
	}
	_, isAttack := more[0].(orders.Attack)
	payment := &pages.Payment{Orders: c.written(spelled), Prompt: c.Word("desk:which-card", "attack", isAttack, "open", c.after.Own().Cards.Points)}
	works := c.worksAsShown
	if !c.action.Has("click") && !c.isPossible(more...) {
		works = c.accepts // It follows up an attack.
	}
	for _, h := range c.hand() {
		if works(paidWith(h.card, more)...) {
			payment.Cards = append(payment.Cards, pages.Payer{Card: c.faceOf(h.card), Orders: spellPaid(h.card, spelled)})
		}
	}
	if payment.Cards == nil {
		return false
	}
	if move, isMove := more[0].(orders.Move); isMove {
		c.goal = adjudicator.Place(move.To)
	}
	c.desk.Payment = payment
	return true
}

// paidDestinations is destinations for a game of rounds. While a card is open or
// ticked, the places that need another are hatched.
func (c *composer) paidDestinations(p adjudicator.Piece) (shades []adjudicator.Shade, hint string) {
	// With no card open, Reach goes by the best in hand.
	closed, reach := c.after, c.commonReach(c.after, p)
	closed.Round = new(*closed.Round)
	closed.Round.Paying = ""
	maps.Copy(reach, c.commonReach(closed, p))

	all := cheapestFirst(reach)
	places := all[:leading(all, func(at adjudicator.Place) bool { return c.isPossible(c.movesTo(p, at)...) })]
	switch {
	case len(places) == 0 && c.desk.Added != "":
		return nil, ""
	case len(all) == 0:
		return nil, c.whyStuck(p)
	case len(places) == 0:
		return nil, c.hindrance(c.movesTo(p, all[0])...)
	}
	paid := leading(places, func(at adjudicator.Place) bool {
		moves := c.movesTo(p, at)
		return !c.needsCard(moves) || c.tickedPayer(moves) != ""
	})
	for n, at := range places {
		shades = append(shades, adjudicator.Shade{At: at, Label: adjudicator.SpellPoints(reach[at].total), Warning: paid > 0 && n >= paid})
	}
	return shades, c.Word("desk:click-and-pay", "paid", paid > 0, "unpaid", paid < len(places))
}
