package dialect

import (
	"cmp"
	"slices"

	"umpire/orders"
)

// asFight is an attack or an engagement.
func asFight(order orders.Order) (orders.Attack, bool) {
	o, isAttack := orders.Basic(order).(orders.Attack)
	return o, isAttack
}

func isFight(order orders.Order) bool {
	_, is := asFight(order)
	return is
}

// like makes an attack the same sort of fight as another order.
func like(model orders.Order, o orders.Attack) orders.Order {
	if _, isEngage := model.(orders.Engage); isEngage {
		return orders.Engage(o)
	}
	return o
}

func (c *clause) target() orders.Place { return cmp.Or(c.bare.first(), c.aim) }

// withExtras adds what a clause says besides its units and its target.
func (t *Turn) withExtras(c *clause, o orders.Attack) orders.Attack {
	if o.Cards = slices.Concat(o.Cards, c.cards); t.verbs.Shares("support") {
		o.Support = slices.Concat(o.Support, namesOf(c.guns))
	} else {
		o.With = slices.Concat(o.With, namesOf(c.guns)) // To support is to join in.
	}
	o.Air, o.Engineers, o.Pursue = o.Air || c.has(aircraft), o.Engineers || c.has(sappers), o.Pursue || c.has(pursuit)
	for _, use := range c.uses.List() {
		*o.Uses.For(use.Action) = use.Card
	}
	o.PursueTo = cmp.Or(c.pursueTo, o.PursueTo)
	return o
}

func (t *Turn) fight(c *clause) ([]orders.Order, *Doubt) {
	o := t.withExtras(c, orders.Attack{At: c.target(), With: namesOf(c.units)})
	isGuns := !slices.ContainsFunc(c.units, func(u unit) bool { return !t.game.Pieces[u.piece].Artillery })
	if isGuns && t.verbs.Shares("strike") && c.has(units|aircraft) && c.hasOnly(units|aim|bareRoute|aircraft|repeated) {
		return t.fire(c) // Guns and aircraft have no other way to attack.
	}
	var model orders.Order
	if c.verb == engage && t.verbs.Shares("engage") {
		model = orders.Engage{}
	}
	if len(c.units) == 0 {
		d := doubtOf("dialect:no-attackers")
		if o.With = t.besides(o.At); len(o.With) == 1 {
			d.likely(like(model, o))
		}
		return nil, d
	}
	if c.has(cardless) && c.has(cardList|pursuit) || c.has(playing) && !c.has(cardList) {
		return nil, doubtOf(Unreadable)
	}
	if first := t.piece(c.units[0].piece); c.from != "" && !slices.ContainsFunc(c.units, func(u unit) bool { return t.piece(u.piece).At == c.from }) {
		return nil, misplaced(first, c.from)
	}
	for _, earlier := range t.given {
		if e, is := asFight(earlier); is && e.At == o.At && !c.has(repeated) {
			e.With = slices.Concat(e.With, o.With)
			return nil, doubtOf("dialect:attacked-above").likelyInstead(like(earlier, t.withExtras(c, e)))
		}
	}
	return []orders.Order{like(model, o)}, nil
}

// besides lists the units that could attack a place from where they are.
func (t *Turn) besides(at orders.Place) (names []orders.Name) {
	for n := range t.game.Pieces {
		if p := t.piece(n); p.Own && !p.Commander && !t.sitsOut(p) && p.At != "" && t.game.Board.Adjacent(p.At, at) {
			names = append(names, p.ID)
		}
	}
	return names
}

func (t *Turn) fire(c *clause) ([]orders.Order, *Doubt) {
	o := orders.Strike{At: c.target(), With: namesOf(c.units), Air: c.has(aircraft) || c.verb == bomb}
	c.unsure = c.unsure || c.verb == bomb && len(c.units) > 0 // Guns may be said to bomb.
	switch {
	case c.verb == strike && !t.verbs.Shares("strike"):
		return t.fight(c) // Nothing fires in this game.
	case len(o.With) == 0 && !o.Air:
		return nil, doubtOf("dialect:nothing-fires")
	}
	return []orders.Order{o}, nil
}

// addToFight completes the attack that was ordered last, if no other could be meant.
func (t *Turn) addToFight(c *clause) ([]orders.Order, *Doubt) {
	fights := len(slices.DeleteFunc(slices.Clone(t.given), func(o orders.Order) bool { return !isFight(o) }))
	if fights == 0 && c.has(playing) && c.hasOnly(playing|cardList) {
		c.unsure = c.unsure || !c.isSpent
		return []orders.Order{orders.Command{Cards: c.cards}}, nil
	}
	if fights == 0 && c.has(aim) && c.hasOnly(aim|aircraft) {
		return []orders.Order{orders.Strike{At: c.aim, Air: true}}, nil
	}
	if fights == 0 || !isFight(t.given[len(t.given)-1]) {
		return nil, doubtOf("dialect:which-order")
	}
	last := t.given[len(t.given)-1]
	o, _ := asFight(last)
	if c.has(aim) && c.aim != o.At || c.helped != "" && !slices.Contains(o.With, c.helped) || c.has(cardless|cardList) && len(o.Cards) > 0 || c.undoes(o) {
		return nil, doubtOf("dialect:what-changes")
	}
	amended := like(last, t.withExtras(c, o))
	if fights > t.added+1 && !c.has(aim) && c.helped == "" && !c.follows {
		return nil, doubtOf("dialect:which-attack").likelyInstead(amended)
	}
	t.added = fights
	return []orders.Order{amended}, nil
}
