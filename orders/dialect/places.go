package dialect

import (
	"cmp"
	"slices"

	"umpire/orders"
)

// place = { article | cell } ( coordinate | name ) [ the same again ]
func (p *parser) place() (orders.Place, bool) {
	p.skip(article, cell, feature)
	value, ok := p.take(place)
	if ok && !p.ahead(1).is(place) {
		p.accept(feature)
	}
	p.try(func(p *parser) bool { return ok && p.restates(orders.Place(value)) })
	return orders.Place(value), ok && !p.ahead(-1).is(possessive)
}

// restates reads "(H6)" after Thyle, or "at C4" after Bijlandt.
func (p *parser) restates(same orders.Place) bool {
	bracketed := p.accept(opening)
	p.accept(at, slash)
	p.skip(article, cell, feature)
	value, ok := p.take(place)
	if n, isFoe := p.takeNumber(foe); !ok && isFoe {
		value = string(p.game.Pieces[n].At)
	}
	return orders.Place(value) == same && (!bracketed || p.accept(closing))
}

// places = place { link place }. A list of waypoints ends at "to".
func (p *parser) places(r *route, linkedByTo bool) bool {
	at, ok := p.place()
	r.stops = []orders.Place{at}
	for ok && p.try(func(p *parser) bool {
		if p.peek().is(opening) && p.ahead(1).is(figure) && p.ahead(2).is(closing) && p.verbIs("", move, travel, advance) {
			p.at += len("(1)") // What the way has cost so far, unless it is a card.
			p.unsure = p.unsure || p.numbersCards
			return true
		}
		p.skip(comma, and)
		if p.peek().is(slash) && (len(r.stops) > 1 || p.ahead(2).is(slash)) { // Only two would be a choice.
			p.at++
		}
		linked := p.accept(dash, then)
		linked = linkedByTo && p.accept(to, arrow) || linked
		at, found := p.place()
		if found {
			r.stops, r.loose = append(slices.Clip(r.stops), at), r.loose || !linked
		}
		return found
	}) {
	}
	return ok
}

// target = [ "at" ] ( enemy | "the enemy at" place ) | "at" place
func (p *parser) target() bool {
	fights := p.verbIs(attack, versus, engage, strike, bomb)
	marked := p.accept(at) || fights && p.accept(to, arrow, versus)
	if p.skip(colon); fights && p.accept(samePlace) {
		return p.fill(sameAim)
	}
	if p.has(guns) && p.verb == "" { // "405Arty supports the attack on 0803"
		p.skip(article)
		marked = p.accept(attack) && p.accept(at) || marked
	}
	p.skip(article)
	if fights && p.peek().is(troops, rank, side) {
		p.skip(troops, rank, side)
		marked = p.accept(at) || marked
	}
	if p.peek().is(ownPiece) && !fights {
		return false
	}
	n, isFoe := p.takeNumber(foe)
	if !isFoe {
		at, ok := p.place()
		p.aim = at
		return ok && (marked || fights && !p.has(partners)) && p.fill(aim)
	}
	enemy := p.game.Pieces[n]
	p.skip(troops, rank)
	p.aim, p.aimMoves = enemy.At, !p.try(func(p *parser) bool { return p.restates(enemy.At) })
	return enemy.At != "" && !enemy.Commander && p.fill(aim)
}

// destination = ( "put" ... "at" | "move" ... "in" ) place | ( "to" | "join" ) unit | "goes with" ( unit | "him" )
func (p *parser) destination() bool {
	if p.has(units) && (p.verb == put && p.accept(at) || p.verb == move && (p.accept(inside) || p.isOnCoordinate() && p.accept(at))) {
		p.isPlaced = true
		return p.fill(goal) && p.places(&p.goal, true)
	}
	goesAlong := p.peek().is(accompany) || p.peek().is(with) && p.ahead(1).is(them) && p.verb == ""
	if !p.has(doers) || !p.verbIs("", move, put, advance) || !p.accept(join, accompany, to, arrow) && !(goesAlong && p.accept(with)) {
		return false
	}
	p.goesAlong = goesAlong
	if p.accept(join); p.accept(them) {
		p.comrade = -1
		return p.fill(comrade)
	}
	p.skip(article, rank)
	isPlace := p.peek().is(place)
	n, ok := p.takeNumber(ownPiece)
	p.skip(cell, troops, rank)
	switch {
	case !ok || isPlace:
		return false
	case goesAlong && p.accept(to): // "Ney goes with Foy to D5" moves both.
		p.units = append(slices.Clip(p.units), unit{piece: n, name: p.game.Pieces[n].ID})
		return p.fill(goal) && p.places(&p.goal, true)
	case p.accept(at):
		return p.fill(goal) && p.places(&p.goal, false) && len(p.goal.stops) == 1
	}
	p.comrade = n
	return p.fill(comrade)
}

// isOnCoordinate tells "moves on D7" from "marches on Brussels", which may be only toward it.
func (p *parser) isOnCoordinate() bool {
	n := 1
	for p.ahead(n).is(article, cell) {
		n++
	}
	_, is := orders.AsPlace(p.ahead(n).key)
	return is && !p.has(goal|bareRoute|distance)
}

// facedPlace = "face" ... [ "toward" ] ( enemy | place )
func (p *parser) facedPlace() bool {
	if !p.has(turning) || p.facing != "" {
		return false
	}
	isNamed := p.accept(toward) || p.ahead(-1).is(face)
	if n, isFoe := p.takeNumber(foe); isFoe {
		p.faced = p.game.Pieces[n].At
	} else if isNamed {
		p.faced, _ = p.place()
	}
	return p.faced != "" && p.fill(towardFoe)
}

// way = "from" place | "via" places | "to" places | "toward" place | places
func (p *parser) way() (ok bool) {
	switch {
	case p.accept(from):
		p.from, ok = p.place()
		return ok && p.fill(origin)
	case p.accept(via):
		return p.fill(waypoints) && p.places(&p.via, false)
	case p.accept(toward):
		p.bearing, ok = p.place()
		return ok && p.fill(bearing)
	case p.accept(to, arrow), p.has(origin) && p.accept(dash):
		p.skip(colon)
		return !p.has(turning) && p.fill(goal) && p.places(&p.goal, true)
	}
	// A place in brackets only ever says another again.
	return !p.has(turning|goal) && !p.ahead(-1).is(opening) && p.fill(bareRoute) && p.places(&p.bare, true)
}

// movement = direction | distance. A direction after the place is left to facingPart.
func (p *parser) movement() bool {
	if p.has(turning) || p.has(goal|bareRoute) && p.peek().is(compass) {
		return false
	}
	if course, ok := p.direction(); ok {
		p.course = course
		return p.fill(directed)
	}
	if p.peek().is(to) && p.ahead(1).is(place) && !p.has(directed) || p.has(goal) {
		return false // "Foy 2 D7"
	}
	p.accept(with) // "by two"
	n, ok := p.takeNumber(number)
	if !ok && p.peek().is(article) && p.ahead(1).is(cell) && !p.ahead(2).is(place) {
		n, ok = 1, p.accept(article)
	}
	p.skip(cell)
	p.distance = n
	return ok && n > 0 && (p.has(units|directed) || p.peek().is(compass, heading)) && p.fill(distance)
}

// direction = [ "to" "the" ] ( compass | heading )
func (p *parser) direction() (way string, ok bool) {
	ok = p.try(func(p *parser) bool {
		if !p.peek().is(figure) {
			p.accept(to, toward)
		}
		p.accept(article)
		way = cmp.Or(p.peek().value(compass), p.peek().value(heading))
		return way != "" && p.accept(compass, heading)
	})
	return way, ok
}

// facingPart = "face" | direction | "about face"
func (p *parser) facingPart() bool {
	switch {
	case p.facing != "", p.has(towardFoe):
		return false
	case p.accept(aboutFace), p.has(turning) && p.accept(about):
		p.facing = "back"
		p.fill(turning)
		return true
	case p.accept(face):
		p.fill(turning)
		return true
	}
	isLetter := len(p.peek().key) == 1 || p.ahead(-1).is(opening, slash)
	p.accept(slash)
	way, ok := p.direction()
	if p.facing = way; ok && p.fill(turning) {
		// "Foy to D7 east" may only say where D7 is.
		p.unsure = !isLetter
		return p.has(goal|bareRoute) && p.ahead(-1).is(compass)
	}
	return ok
}
