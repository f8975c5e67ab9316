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
		p.isRest, p.isStandardAll = t.is(theRest), t.key == string(orders.All) && t.end-t.start == len(orders.All)
		return p.fill(wholeSide)
	case t.is(them) && p.has(doers) && !p.has(bareRoute|goal|aim):
		return p.accept(them) // "If Foy is attacked he ..."
	case p.accept(them):
		return !p.has(units) && p.fill(pronoun)
	case p.accept(with), p.verb == strike && p.accept(from), p.verb == airdrop && p.accept(to, at):
		if p.accept(slash); p.accept(them) {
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
	if lead := slices.Index(namesOf(p.units), list[0].name); len(list) == 1 && lead >= 0 && p.accept(leads) {
		p.units = slices.Concat(list, p.units[:lead], p.units[lead+1:])
		return p.fill(ranked)
	}
	if p.skip(filler, also); p.peek().is(support) && (p.has(units) || p.verb == "") && (p.ahead(2).is(place, foe) || !p.ahead(1).is(state)) {
		p.at++
		p.guns = list
		p.try((*parser).helpedUnit)
		return p.fill(guns)
	}
	// In "attack Foy C4" Foy may be the target.
	if p.verbIs(attack, versus, engage) && !p.has(aim|bareRoute) && !p.peek().is(at, to, versus) {
		return false
	}
	p.units = append(list, p.units...)
	return !p.has(partners) && p.fill(doers)
}

// helpedUnit is the rest of "Jamin supports Foy's attack", or of "Jamin S Foy - C4".
func (p *parser) helpedUnit() bool {
	var helped []unit
	if p.has(units) || !p.unitList(&helped) {
		return false
	}
	p.helped = helped[0].name
	if p.accept(attack); p.accept(dash, arrow, to) {
		p.aim, _ = p.place()
		return p.fill(aim)
	}
	return true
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
	p.skip(article, pair, side)
	if kind := p.peek().value(kindOfUnit); kind != "" && !p.ahead(1).is(ownPiece, at) {
		p.at++
		return p.onlyUnit(func(piece Piece) bool { return piece.Kind == kind })
	}
	isKind := p.peek().is(troops, rank)
	if p.skip(troops, rank); isKind && p.ahead(1).is(ownPiece) {
		p.accept(stop) // "Gen. Foy"
	}
	if isKind && p.ahead(1).is(place) && p.accept(at) { // "the brigade on G7"
		at, _ := p.place()
		return p.onlyUnitAt(at, true)
	}
	t := p.peek()
	if id, isFormation := p.take(formation); isFormation {
		p.skip(rank)
		isHQ := p.accept(hq)
		u, ok = p.onlyUnit(func(piece Piece) bool { return piece.Formation == orders.Name(id) && (piece.HQ || !isHQ) })
		if isHQ {
			return u, ok
		}
		// A formation of one unit is as good as that unit, except where formations are wanted.
		return unit{piece: u.piece, name: orders.Name(id)}, !t.is(possessive)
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
		isAside := p.peek().is(comma) && p.ahead(1).is(at, from) && p.accept(comma)
		bracketed := p.accept(opening)
		isFrom := p.accept(from)
		isMarked := p.accept(at)
		at, ok := p.place()
		startsPath := !isMarked && p.peek().is(dash, arrow, comma, place)
		if ok = ok && (bracketed && p.accept(closing) || !bracketed && (isFrom || isAside && p.peek().is(comma) || at == piece.At && !startsPath)); ok {
			u.said = at
		}
		return ok
	})
	return u, true
}

// unitAtPlace is for a place that can only stand for a unit: after "with", or before the verb.
func (p *parser) unitAtPlace() (unit, bool) {
	// After a unit's name it is where that unit goes.
	followsName := p.ahead(-1).is(ownPiece) || !p.has(partners) && slices.ContainsFunc(p.terms[:p.at], func(t term) bool { return t.is(ownPiece) })
	at, ok := p.place()
	rest := p.terms[p.at:]
	next := slices.IndexFunc(rest, func(t term) bool { return !t.is(place, and, comma, slash, filler) })
	isSubject := p.filled == 0 && p.verb == "" && next >= 0 && (rest[next].is(verbs...) || rest[next].is(face))
	if !ok || followsName || !isSubject && !(p.has(partners) && p.has(aim|bareRoute)) {
		return unit{}, false
	}
	return p.onlyUnitAt(at, p.has(partners))
}

func (p *parser) onlyUnitAt(at orders.Place, isTroops bool) (unit, bool) {
	u, ok := p.onlyUnit(func(piece Piece) bool { return piece.At == at && !(isTroops && piece.Commander) })
	u.said = at
	return u, ok
}

// onlyUnit finds the player's one piece on the map that a description fits.
func (p *parser) onlyUnit(fits func(Piece) bool) (unit, bool) {
	found := unit{piece: -1}
	for n, piece := range p.game.Pieces {
		if !piece.Own || piece.At == "" || !fits(piece) {
			continue
		}
		if found.piece >= 0 {
			return unit{piece: -1}, false
		}
		found = unit{piece: n, name: piece.ID}
	}
	return found, found.piece >= 0
}
