package dialect

import (
	"cmp"
	"slices"
	"strings"

	"umpire/orders"
)

// A round is what the orders so far have done with numbered cards.
type round struct {
	// paying is the card whose points a move would spend. It isFresh until one has.
	paying  orders.Card
	isFresh bool
	// isForMoves is set if its words said so. Otherwise the next may say that it is for its action.
	isForMoves bool
	// mayFight is set from a card until the next combat, and couldFight if it was before the last card.
	mayFight, couldFight bool
	// loose is the last card, while nothing bears out that it was meant for movement. Idle is the first that stayed so.
	loose, idle orders.Card
	// unsettled are the places of the pieces that a combat or a wild charge may have moved.
	unsettled []orders.Place
}

func (r *round) follow(order orders.Order) {
	switch o := order.(type) {
	case orders.Play:
		*r = round{idle: cmp.Or(r.idle, r.loose), mayFight: true, couldFight: r.mayFight, unsettled: r.unsettled}
		if o.Action == "" {
			r.paying, r.isFresh = o.Card, true
		}
	case orders.Attack:
		if r.couldFight {
			r.idle = cmp.Or(r.idle, r.loose) // The attack needed no such card, so it may be for its battle points.
		}
		*r = round{idle: r.idle, unsettled: r.unsettled}
	case orders.Move, orders.Face, orders.If:
		r.isFresh, r.loose = false, ""
	default:
		r.isFresh = false
	}
}

// leave notes that the last card stands alone in a player's own words.
func (r *round) leave(u use) {
	if r.isForMoves = u != ""; u != toMove {
		r.loose = r.paying
	}
}

// FollowStandard is Follow for an order that the standard grammar has read. Under an
// attack, "play card 3" may be meant for that attack, as "play 3" is not.
func (t *Turn) FollowStandard(order orders.Order, text string) {
	isUnderFight := t.lastIsFight()
	if t.Follow(order); isUnderFight && orders.IsForMovement(order) && t.Read(text).has(cardWord) {
		t.round.leave("")
	}
}

// CardInLabel is given each line of orders. It gives the card that a figure before one may
// stand for, as in "8: Foy to D7". A figure that carries on a list is only the line's number.
func (t *Turn) CardInLabel(text string) orders.Card {
	if !t.numbersCards {
		return ""
	}
	l := t.Read(text)
	words := l.wordsOnly()
	if len(words) < 2 || !words[0].is(figure) || words[1].is(purpose, forPoints, opening) {
		return ""
	}
	label, _ := orders.AsNumber(words[0].key)
	if label == 1 || label == t.label+1 {
		t.label = label
		return ""
	}
	return when(!l.has(play, cardWord, hash, useWord), t.held(cardOf(label)).Number)
}

func (t *Turn) lastIsFight() bool { return len(t.given) > 0 && isFight(t.given[len(t.given)-1]) }

// unsettle forgets where the pieces are that some orders may move. Orders run as written,
// so after them "two north" or an enemy's name gives no sure place.
func (t *Turn) unsettle(list ...orders.Order) {
	for _, order := range list {
		switch o := order.(type) {
		case orders.If:
			t.unsettle(o.Then, o.Else)
		case orders.Attack:
			attackers := orders.SplitNames(o.With, t.owns)
			t.forget(func(p Piece) bool {
				return p.At == o.At || p.Commander && t.game.Board.Adjacent(p.At, o.At) || p.Own && slices.ContainsFunc(attackers, p.isCalled)
			})
		case orders.Play:
			if o.Action == orders.WildCharge {
				t.forget(func(p Piece) bool { return !p.Own && p.isCalled(o.Piece) })
			}
		}
	}
}

func (p Piece) isCalled(name orders.Name) bool {
	return slices.Contains([]string{orders.Key(string(p.ID)), orders.Key(p.Name), string(p.At)}, orders.Key(string(name)))
}

func (t *Turn) forget(mayMove func(Piece) bool) {
	for n := range t.game.Pieces {
		p := t.piece(n)
		if p.At == "" || !mayMove(p) {
			continue
		}
		if t.counted[n] == p.At {
			delete(t.counted, n) // It has stayed as long as it was counted on.
		}
		if !p.Own {
			t.round.unsettled = append(slices.Clip(t.round.unsettled), p.At)
		}
		p.At = ""
		t.moved[n] = p
	}
}

// placeInRound settles which orders a clause's card is for, and checks that the enemy it names is still in place.
func (t *Turn) placeInRound(c, before *clause) *Doubt {
	k := c.kind()
	for _, at := range []orders.Place{c.faced, when(c.aimMoves && k != adding, c.aim)} {
		if slices.Contains(t.round.unsettled, at) {
			return doubtOf("dialect:may-have-moved", "place", strings.ToUpper(string(at)))
		}
	}
	if k == paying && c.named[0].use == itsPoints && !c.isHeading && !c.afterThen && t.lastIsFight() {
		c.isLaid = true
	}
	if len(c.named) == 0 || !c.named[0].leads || c.named[0].use != "" || c.isHeading || len(t.given) == 0 || k == firing || k == acting {
		return nil
	}
	isTail := k == paying && before == nil && c.mayBeTail()
	switch {
	case isTail && t.lastIsFight():
		c.isLaid = true
	case isTail && orders.SpendsPoints(t.given[len(t.given)-1]), k != adding && before != nil && before.kind() == fighting && !c.afterThen:
		c.ask(cardDoubt("dialect:before-or-after"))
	}
	return nil
}

// asDefence reads bare cards, such as "3 and 4" or "fire 5", as likely to be for the unit that the player is asked about.
func (l Line) asDefence() *Wording {
	terms := trim(l.terms)
	if l.game.Attacked == "" || len(terms) == 0 || l.has(ownPiece, everyone, bid, place) || !l.has(figure, noCards) {
		return nil
	}
	w := l.Read("defend " + string(l.game.Attacked) + " " + l.textOf(terms)).whole()
	if w == nil || len(w.clauses) != 1 || w.clauses[0].kind() != defending {
		return nil
	}
	w.clauses[0].unsure = true
	return w
}
