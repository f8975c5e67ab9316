package composer

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/orders"
	"umpire/templates/pages"
)

// An action is one way to play a card by itself. Only fire has a target besides its piece.
type action struct {
	card          orders.Card
	piece, target adjudicator.Piece
}

// actionsOf lists the ways that are worth putting to the rules.
func (c *composer) actionsOf(card orders.Card) (all []action) {
	own, enemies := c.pieces(c.isOwn), c.pieces(func(p adjudicator.Piece) bool { return !c.isOwn(p) })
	on := func(pieces []adjudicator.Piece) []action {
		return lists.Map(pieces, func(p adjudicator.Piece) action { return action{card: card, piece: p} })
	}
	switch c.faceOf(card).Action {
	case orders.Rally:
		return on(own)
	case orders.WildCharge, orders.Health:
		return on(enemies)
	case orders.Artillery:
		for _, a := range on(own) {
			for _, a.target = range enemies {
				if a.target.Kind != adjudicator.Commander && c.areInLine(a.piece.At, a.target.At) {
					all = append(all, a)
				}
			}
		}
	}
	return all
}

func (c *composer) areInLine(a, b adjudicator.Place) bool {
	shape := c.View.Scenario.Board.Shape()
	columnA, rowA := shape.Position(shape.Parse(string(a)))
	columnB, rowB := shape.Position(shape.Parse(string(b)))
	return columnA == columnB || rowA == rowB
}

// actionOffers has a button for each wanted way to play some cards that the rules accept.
func (c *composer) actionOffers(cards []orders.Card, wanted func(action) bool) (offers []pages.Choice) {
	for _, card := range cards {
		for _, a := range lists.Where(c.actionsOf(card), wanted) {
			o := orders.Play{Card: card, Action: c.faceOf(card).Action, Piece: nameOf(a.piece), At: orders.Place(a.target.At)}
			if c.worksAsShown(o) {
				offers = append(offers, pages.Choice{Value: o.String(), Label: c.Word("desk:act", "card", card, "action", o.Action, "piece", a.piece.ID, "target", a.target.ID)})
			}
		}
	}
	return offers
}

// actionsBy are those that the hand has for one of the side's own pieces.
func (c *composer) actionsBy(p adjudicator.Piece) []pages.Choice {
	return c.actionOffers(c.after.Own().Cards.Hand, func(a action) bool { return a.piece.ID == p.ID })
}

// actionsAt are those that the hand has against the enemies in a place.
func (c *composer) actionsAt(at adjudicator.Place) []pages.Choice {
	return c.actionOffers(c.after.Own().Cards.Hand, func(a action) bool { return a.target.At == at || a.piece.At == at && !c.isOwn(a.piece) })
}

// offerPlays has what one ticked card can be played for outside a combat.
func (c *composer) offerPlays(card orders.Card) {
	face := c.faceOf(card)
	movement := orders.Play{Card: card}
	label := c.Word("desk:play-to-move", "card", card, "points", face.Move)
	if !c.allows(label, movement) {
		return
	}
	offers := c.actionOffers([]orders.Card{card}, func(action) bool { return true })
	if len(offers) == 0 && face.Action != "" {
		isLaid := face.Action != orders.Artillery && new(orders.Uses).For(face.Action) != nil
		c.miss(c.Word("desk:card-action", "card", card, "action", face.ActionName), c.Word("desk:no-use", "laid", isLaid))
	}
	c.desk.CardOffers = slices.Insert(offers, 0, pages.Choice{Value: movement.String(), Label: label})
}
