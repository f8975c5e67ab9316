package dialect

import (
	"slices"

	"umpire/orders"
)

// unitPart = [ "with" ] ( units | "them" ) | "everyone"
func (p *parser) unitPart() bool {
	switch t := p.peek(); {
	case t.is(everyone, theRest) && !p.has(units) && !p.ahead(1).is(ownPiece):
		p.at++
		p.isRest = t.is(theRest)
		return p.fill(wholeSide)
	case t.is(them) && p.has(doers) && !p.has(bareRoute|goal|aim):
		return p.accept(them) // "If Foy is attacked he ..."
	case p.accept(them):
		return !p.has(units) && p.fill(pronoun)
	case p.accept(with), p.verb == airdrop && p.accept(to, at):
		if p.accept(them) {
			return p.fill(pronoun)
		}
		if p.verb == airdrop {
			return p.fill(doers) && p.unitList(&p.units)
		}
		return p.fill(partners) && p.unitList(&p.units) && p.trailingSupport()
	}
	var list []unit
	if !p.unitList(&list) {
		return false
	}
	if p.peek().is(support) && (p.has(units) || p.verb == "") && !p.ahead(1).is(ownPiece, state) {
		p.at++
		p.guns = list
		return p.fill(guns)
	}
	// In "attack Foy C4" Foy may be the target.
	if p.verbIs(attack, versus, engage) && !p.has(aim|bareRoute) && !p.peek().is(at, to, versus) {
		return false
	}
	p.units = append(list, p.units...)
	return !p.has(partners) && p.fill(doers)
}

// trailingSupport takes the artillery off the end of "with 77Tank and 405Arty in support".
func (p *parser) trailingSupport() bool {
	if !p.peek().is(support) || p.ahead(1).is(ownPiece, article, colon, air, troops) {
		return true
	}
	split := len(p.units)
	for split > 0 && p.units[split-1].piece >= 0 && p.game.Pieces[p.units[split-1].piece].Artillery {
		split--
	}
	p.at++
	p.units, p.guns = p.units[:split:split], p.units[split:]
	if len(p.units) == 0 {
		p.filled &^= partners
	}
	return len(p.guns) > 0 && p.fill(guns)
}

func (p *parser) unitList(into *[]unit) bool {
	list := slices.Clip(*into)
	found := p.list(func(p *parser) bool {
		u, ok := p.unit()
		if ok {
			list = append(list, u)
		}
		return ok
	})
	*into = list
	return found
}

// unit = { article | rank } name { rank } [ where ]
func (p *parser) unit() (u unit, ok bool) {
	p.skip(article, pair, troops, rank)
	t := p.peek()
	if id, isFormation := p.take(formation); isFormation {
		p.skip(rank)
		return unit{piece: -1, name: orders.Name(id)}, !t.is(possessive)
	}
	if t.is(place) && !t.is(ownPiece) {
		return p.unitAtPlace()
	}
	if u.piece, ok = p.takeNumber(ownPiece); !ok {
		return u, false
	}
	piece := p.game.Pieces[u.piece]
	// A commander's cavalry is not the commander.
	if (t.is(possessive) || p.peek().is(troops, rank)) && piece.Commander {
		return u, false
	}
	p.skip(troops, rank)
	u.name = piece.ID
	p.try(func(p *parser) bool {
		bracketed := p.accept(opening)
		isFrom := p.accept(from)
		isMarked := p.accept(at)
		at, ok := p.place()
		startsPath := !isMarked && p.peek().is(dash, arrow, comma, place)
		if ok = ok && (bracketed && p.accept(closing) || !bracketed && (isFrom || at == piece.At && !startsPath)); ok {
			u.said = at
		}
		return ok
	})
	return u, true
}

// unitAtPlace is for a place that can only stand for a unit: after "with", or before the verb.
func (p *parser) unitAtPlace() (unit, bool) {
	at, ok := p.place()
	rest := p.terms[p.at:]
	next := slices.IndexFunc(rest, func(t term) bool { return !t.is(place, and, comma, slash, filler) })
	isSubject := p.filled == 0 && p.verb == "" && next >= 0 && (rest[next].is(verbs...) || rest[next].is(face))
	there := p.ownAt(at)
	if len(there) > 1 { // A commander neither attacks nor faces.
		there = slices.DeleteFunc(there, func(n int) bool { return p.game.Pieces[n].Commander && p.has(partners) })
	}
	if !ok || len(there) != 1 || !isSubject && !(p.has(partners) && p.has(aim|bareRoute)) {
		return unit{}, false
	}
	return unit{piece: there[0], name: p.game.Pieces[there[0]].ID, said: at}, true
}
