package dialect

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/orders"
)

// ordersOf builds the orders of a clause that is complete.
func (t *Turn) ordersOf(c *clause) ([]orders.Order, *Doubt) {
	k := c.kind()
	if k == arranging {
		return t.arrange(c)
	}
	if k == switchingOver || k == fallingBack {
		t.narrowToOperation(c)
	}
	if k != activating && k != switchingOver && k != fallingBack && k != staying {
		var d *Doubt
		if c.units, d = t.asPieces(c.units); d != nil {
			return nil, d
		}
		if c.guns, d = t.asPieces(c.guns); d != nil {
			return nil, d
		}
	}
	if t.numbersCards {
		return t.ordersOfRound(c, k)
	}
	return t.plainOrders(c, k)
}

// plainOrders takes no account of numbered cards.
func (t *Turn) plainOrders(c *clause, k kind) ([]orders.Order, *Doubt) {
	switch k {
	case moving:
		return t.moves(c)
	case facing:
		return t.facings(c)
	case staying:
		return t.stays(c)
	case fighting:
		return t.fight(c)
	case firing:
		return t.fire(c)
	case adding:
		return t.addToFight(c)
	case fallingBack:
		return t.fallBack(c)
	case buying:
		return []orders.Order{orders.Command{Cards: c.cards}}, nil
	case discarding:
		return []orders.Order{orders.Discard{Cards: c.cards}}, nil
	case activating:
		return []orders.Order{orders.Activate{Formations: namesOf(c.units)}}, nil
	}
	return forEach(c, func(name orders.Name) orders.Order {
		switch {
		case c.verb == resupply:
			return orders.Resupply{Unit: name}
		case c.verb == airdrop:
			return orders.Airdrop{Unit: name}
		case k == switchingOver:
			return orders.Switch{Setting: c.setting, Unit: name, On: c.on, Toward: c.bearing}
		case c.has(cardList):
			return orders.Defend{Unit: name, How: orders.DefendWith, Cards: c.cards}
		case c.has(cardless):
			return orders.Defend{Unit: name, How: orders.DefendNone}
		}
		return orders.Defend{Unit: name, How: c.defence}
	})
}

// asPieces is for an order that takes no formation. It checks where the player says that each stands.
func (t *Turn) asPieces(list []unit) (pieces []unit, _ *Doubt) {
	for _, u := range list {
		if u.piece < 0 {
			return nil, doubtOf("dialect:formation", "name", u.name)
		}
		p := t.piece(u.piece)
		if u.said != "" && u.said != p.At && u.said != t.game.Pieces[u.piece].At {
			return nil, misplaced(p, u.said)
		}
		if u.name = p.ID; !slices.ContainsFunc(pieces, func(other unit) bool { return other.piece == u.piece }) {
			pieces = append(pieces, u)
		}
	}
	return pieces, nil
}

// forEach gives one order for each unit of a clause, or one for all.
func forEach(c *clause, order func(orders.Name) orders.Order) ([]orders.Order, *Doubt) {
	names := namesOf(c.units)
	if c.has(wholeSide) || len(names) == 0 && c.verb == defend && !c.has(cardList) {
		names = []orders.Name{orders.All}
	}
	if len(names) == 0 {
		return nil, doubtOf("dialect:which-unit")
	}
	return lo.Map(names, func(name orders.Name, _ int) orders.Order { return order(name) }), nil
}

func namesOf(list []unit) []orders.Name {
	return lo.Uniq(lo.Map(list, func(u unit, _ int) orders.Name { return u.name }))
}

func misplaced(p Piece, said orders.Place) *Doubt {
	return doubtOf("dialect:misplaced", "unit", p.Name, "place", strings.ToUpper(string(said)))
}
