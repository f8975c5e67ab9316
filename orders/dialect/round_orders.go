package dialect

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/internal/text/phrase"
	"umpire/orders"
)

// ordersOfRound builds a clause's orders in a game of numbered cards.
func (t *Turn) ordersOfRound(c *clause, k kind) ([]orders.Order, *Doubt) {
	switch {
	case k == resting && c.verb == turnEnd:
		return nil, &Doubt{Reason: phrase.New("dialect:round-or-turn"), IsChoice: true}
	case k == resting:
		return []orders.Order{orders.LastRound{}}, nil
	case k == bidding:
		return t.bid(c)
	case k == firing, k == acting:
		return t.act(c)
	case k == fighting:
		return t.fightWithCards(c)
	case c.named == nil:
		return t.plainOrders(c, k)
	case k == adding:
		return t.addCards(c)
	case k == defending:
		if d := t.lay(c, c.named, t.piecesOf(c.units), orders.Artillery); d != nil {
			return nil, d
		}
		return forEach(c, func(name orders.Name) orders.Order {
			return orders.Defend{Unit: name, How: orders.DefendWith, Cards: c.cards, Uses: c.uses}
		})
	}
	return t.pay(c, k)
}

func (t *Turn) bid(c *clause) ([]orders.Order, *Doubt) {
	if !c.bidsCard {
		return []orders.Order{orders.Lead{Most: c.offer}}, nil
	}
	d := cardDoubt("dialect:bid-by-value")
	if card := t.held(cardOf(*c.offer)); card.Number != "" {
		d.likely(orders.Lead{Most: &card.Battle})
	}
	return nil, d
}

// pay plays a card for movement, above any moves of its clause.
func (t *Turn) pay(c *clause, k kind) (list []orders.Order, d *Doubt) {
	cards, d := t.identify(c, c.named[0], toMove, t.piecesOf(c.units))
	if d == nil && len(cards) > 1 {
		d = cardDoubt("dialect:one-card-each")
	}
	if d == nil && k != paying {
		list, d = t.plainOrders(c, k)
	}
	switch r := t.round; {
	case d != nil:
		return nil, d
	case cards[0] == r.paying && k != paying:
		return list, nil
	case r.isFresh && k != paying:
		c.ask(idleCard(r.paying))
	case c.isShared && r.paying != "":
		c.ask(cardDoubt("dialect:which-moves", "card", cards[0]))
	}
	return slices.Insert(list, 0, orders.Order(orders.Play{Card: cards[0]})), nil
}

// act plays a card for an action outside a combat. Fire is never an attack.
func (t *Turn) act(c *clause) ([]orders.Order, *Doubt) {
	o, m := orders.Play{Action: c.action(), Piece: c.victim, At: c.target()}, lo.FirstOrEmpty(c.named)
	switch {
	case c.victim != "":
		o.Action = cmp.Or(o.Action, t.held(cardOf(m.figure)).Action)
	case o.Action == "":
		return nil, doubtOf(Unreadable)
	case len(c.units) != 1:
		return nil, cardDoubt("dialect:one-unit-a-card")
	default:
		o.Piece = c.units[0].name
	}
	// "Play card 4, and rally Foy" is one order.
	if r := t.round; m.figure == 0 && r.isFresh && !r.isForMoves && t.held(r.paying).Action == o.Action {
		m.figure, c.amends = lo.Must(orders.AsNumber(string(r.paying))), true
	}
	cards, d := t.identify(c, m, use(o.Action), t.piecesOf(c.units))
	switch {
	case d != nil:
		return nil, d
	case len(cards) > 1:
		return nil, cardDoubt("dialect:one-unit-a-card")
	case o.Action != orders.Artillery || o.At != "":
		o.Card, c.amends = cards[0], t.round.isFresh && cards[0] == t.round.paying && !t.round.isForMoves
		return []orders.Order{o}, nil
	case t.game.ToMove:
		return nil, cardDoubt("dialect:fire-at-what")
	}
	c.unsure = true
	return []orders.Order{orders.Defend{Unit: o.Piece, How: orders.DefendWith, Uses: orders.Uses{Fire: cards[0]}}}, nil
}

// fightWithCards takes a card that stands before the attack for the one that allows it (WP6).
func (t *Turn) fightWithCards(c *clause) (list []orders.Order, _ *Doubt) {
	laid, attackers := c.named, t.piecesOf(slices.Concat(c.units, c.guns))
	if m := lo.FirstOrEmpty(laid); m.leads && m.copies <= 1 && m.figure > 0 && (len(laid) == 1 || !laid[1].leads) {
		isCharge := c.charges && t.held(cardOf(m.figure)).Action == orders.Charge
		isOpen := m.use == "" && !c.isLaid && !isCharge
		if m.use == toMove || isOpen && (c.isHeading || !t.round.mayFight) {
			cards, d := t.identify(c, m, toMove, attackers)
			if d != nil {
				return nil, d
			}
			if laid = laid[1:]; cards[0] == t.round.paying {
				isOpen = false
			} else {
				list = append(list, orders.Play{Card: cards[0]})
			}
		}
		if isOpen && (t.round.mayFight || !c.isParted) {
			c.ask(cardDoubt("dialect:allows-or-adds", "card", cardOf(m.figure)))
		}
	}
	if d := t.lay(c, laid, attackers, orders.Charge); d != nil {
		return nil, d
	}
	if c.charges && c.uses.Charge == "" {
		if d := t.findCharge(c, attackers); d != nil {
			return nil, d
		}
	}
	if c.has(cardless) && (c.cards != nil || c.uses != orders.Uses{}) {
		return nil, doubtOf(Unreadable)
	}
	fight, d := t.fight(c)
	return append(list, fight...), d
}

// findCharge is for a "charge" with no card for it, which must not pass for a plain attack.
func (t *Turn) findCharge(c *clause, attackers []Piece) *Doubt {
	if len(attackers) > 0 && !slices.ContainsFunc(attackers, Piece.isCavalry) {
		c.ask(cardDoubt("dialect:only-cavalry-charges"))
		return nil
	}
	cards, d := t.identify(c, mention{}, use(orders.Charge), attackers)
	if d != nil && len(t.candidates(c, mention{}, use(orders.Charge), attackers)) == 0 {
		c.ask(d)
		return nil
	}
	c.uses.Charge = lo.FirstOrEmpty(cards)
	return d
}

// addCards lays more in the attack above.
func (t *Turn) addCards(c *clause) ([]orders.Order, *Doubt) {
	if !t.lastIsFight() {
		if len(c.named) > 1 && lo.EveryBy(c.named, mention.mayPay) {
			return nil, cardDoubt("dialect:one-card-each")
		}
		return nil, doubtOf("dialect:which-order")
	}
	o, _ := asFight(t.given[len(t.given)-1])
	names := orders.SplitNames(o.With, t.owns)
	attackers := lo.Filter(t.game.Pieces, func(p Piece, _ int) bool { return p.Own && slices.ContainsFunc(names, p.isCalled) })
	if d := t.lay(c, c.named, attackers, orders.Charge); d != nil {
		return nil, d
	}
	return t.addToFight(c)
}

// undoes reports whether a clause's numbered cards may be in place of some that an attack has.
func (c *clause) undoes(o orders.Attack) bool {
	return c.named != nil && c.cards != nil && o.Cards != nil || c.has(cardless) && o.Uses != orders.Uses{} ||
		slices.ContainsFunc(c.uses.List(), func(u orders.Use) bool { return *o.Uses.For(u.Action) != "" })
}

// lay sorts the cards of a combat into those for points and those for actions. Own
// is the one action that only this side of it has.
func (t *Turn) lay(c *clause, list []mention, pieces []Piece, own orders.Action) *Doubt {
	isLaid := func(a orders.Action) bool { return a == own || a == orders.EliteAction || a == orders.InitiativeAction }
	for _, m := range list {
		cards, d := t.identify(c, m, cmp.Or(use(m.use.action()), toFight), pieces)
		if d != nil {
			return d
		}
		for _, card := range cards {
			action, has := m.use.action(), t.held(card).Action
			isNamed := slices.ContainsFunc(list, func(other mention) bool { return other.use == use(has) && other.figure > 0 })
			switch {
			case m.use == itsAction:
				action = has
			case m.use == "" && m.copies == 0 && isLaid(has) && !isNamed && *c.uses.For(has) == "" && t.couldServe(has, pieces):
				if c.ask(cardDoubt("dialect:action-or-points", "card", card, "action", has.Word())); has != orders.Charge || c.charges {
					action = has
				}
			}
			switch {
			case m.use == toMove, action == "" && m.use == itsAction, action != "" && (!isLaid(action) || *c.uses.For(action) != ""):
				return doubtOf(Unreadable)
			case action == "":
				c.cards = append(c.cards, card)
			default:
				*c.uses.For(action) = card
			}
		}
	}
	return nil
}

// couldServe reports whether an action might do something for the pieces of a combat. None stands for all.
func (t *Turn) couldServe(action orders.Action, pieces []Piece) bool {
	return len(pieces) == 0 || slices.ContainsFunc(pieces, func(p Piece) bool {
		switch action {
		case orders.Charge:
			return p.isCavalry()
		case orders.Artillery:
			return !p.isCavalry()
		case orders.EliteAction:
			return p.Elite
		}
		return slices.ContainsFunc(t.game.Pieces, func(other Piece) bool { return other.Own && other.Commander })
	})
}

func (t *Turn) piecesOf(list []unit) []Piece {
	return lo.Map(list, func(u unit, _ int) Piece { return t.piece(u.piece) })
}
