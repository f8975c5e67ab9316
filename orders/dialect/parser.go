package dialect

import (
	"slices"
	"strconv"

	"umpire/orders"
)

// A parser fills one clause from a run of terms. The parts may come in any
// sequence, since languages and people differ in that.
type parser struct {
	*Lexicon
	terms []term
	at    int
	clause
}

// mostSteps is many times what a thousand orders take. Past it nothing is understood, and so all is asked about.
const mostSteps = 60_000

// parseClause reports whether the terms are one whole clause.
func (x *Lexicon) parseClause(terms []term) (clause, bool) {
	if len(terms) == 1 && terms[0].is(sentenceSenses...) {
		return sentenceClause(terms[0]), true
	}
	p := parser{Lexicon: x, terms: terms}
	// Earlier parts win a word that has several senses.
	parts := [...]func(*parser) bool{
		(*parser).setting, (*parser).trigger, (*parser).cardPart, (*parser).facedPlace, (*parser).destination, (*parser).target, (*parser).unitPart,
		(*parser).addition, (*parser).movement, (*parser).facingPart, (*parser).verbPart, (*parser).way, (*parser).padding,
	}
	for p.at < len(terms) {
		if x.steps++; x.steps > mostSteps || !slices.ContainsFunc(parts[:], p.try) {
			return p.clause, false
		}
	}
	return p.clause, p.kind() != noKind
}

// try leaves all as it was if a part is not there.
func (p *parser) try(part func(*parser) bool) bool {
	at, before := p.at, p.clause
	if part(p) {
		return true
	}
	p.at, p.clause = at, before
	return false
}

func (p *parser) peek() term { return p.ahead(0) }

func (p *parser) ahead(n int) term { return termAt(p.terms, p.at+n) }

func (p *parser) accept(senses ...sense) bool {
	if !p.peek().is(senses...) {
		return false
	}
	p.at++
	return true
}

func (p *parser) skip(senses ...sense) {
	for p.accept(senses...) {
	}
}

// take reads a term that has one value of a sense.
func (p *parser) take(s sense) (value string, ok bool) {
	if value = p.peek().value(s); value != "" {
		p.at++
	}
	return value, value != ""
}

func (p *parser) takeNumber(s sense) (int, bool) {
	value, ok := p.take(s)
	n, _ := strconv.Atoi(value)
	return n, ok
}

// list reads one or more items, with or without words between them.
func (p *parser) list(item func(*parser) bool) bool {
	found := p.try(item)
	for found && p.try(func(p *parser) bool { p.skip(comma, and, slash, plus); return item(p) }) {
	}
	return found
}

// padding is what may stand between the parts of a clause. A linking word must have something after it.
func (p *parser) padding() bool {
	switch isLast := p.at == len(p.terms)-1; {
	case p.accept(first):
		return p.fill(foremost)
	case p.accept(again):
		return p.fill(repeated)
	case p.accept(respectively):
		return p.fill(paired)
	case p.accept(collective):
		p.isCollective = true
		return true
	case p.accept(musing):
		p.unsure = true
		return true
	case p.at == 0 && p.peek().is(auxiliary) && p.ahead(1).is(ownPiece, article, them):
		return false
	case p.accept(comma, colon, dash, opening, closing):
		return true
	case !p.peek().is(face) && p.accept(filler, lead, request), p.accept(filler, also):
		p.isWordy = true
		return true
	case p.peek().is(leads) && len(p.units) == 1:
		return p.accept(leads)
	case p.peek().is(to) && (p.ahead(1).is(verbs...) || p.ahead(1).is(face)) && !p.has(bareRoute|goal|distance|aim):
		p.at++
		return true
	case p.peek().is(and, then) && (p.ahead(1).is(face, to, play, pursue, support) || p.ahead(1).is(lead, filler, then, with, enter, stay)):
		p.at++
		return true
	default:
		return !isLast && p.peek().is(article) && p.ahead(1).is(verbs...) && p.accept(article)
	}
}

// verbPart takes a second verb only if it says the first more closely, as in "move ... by strategic travel".
func (p *parser) verbPart() bool {
	if p.verb == "" && p.has(aim|bareRoute) && p.accept(attackedBy) {
		p.verb = attack
		p.noteVerb(p.ahead(-1))
		return p.fill(partners) && p.unitList(&p.units)
	}
	t := p.peek()
	n := slices.IndexFunc(verbs, func(v sense) bool { return t.is(v) })
	if n < 0 {
		return false
	}
	verb := verbs[n]
	if t.is(discard) && !p.has(units) && !p.ahead(1).is(ownPiece) {
		verb = discard
	} else if t.is(attack) && t.is(enter) && p.ahead(1).is(foe) {
		verb = attack // "takes Bijlandt in the flank"
	} else if t.is(filler) && p.has(turning) {
		return false // "turns east on the spot"
	}
	p.noteVerb(t)
	isStill := !p.has(goal | bareRoute | distance)
	switch p.at++; {
	case p.verb == "":
		p.verbLeads, p.isFinite, p.isEveryday = !p.has(units), t.is(finite), t.is(everyday)
	case verb == p.verb && (verb == stay || verb == strike || verb == attack && !p.has(aim)), p.verb == strike && verb == bomb, p.verbIs(move, put) && (verb == travel || verb == enter),
		p.verbIs(move, put) && isStill && (verb == advance || verb == withdraw || verb == versus):
	case verb == move && p.verbIs(travel, advance, move) && isStill, verb == stay && !isStill && p.ahead(-2).is(and) && p.peek().is(filler):
		return true
	default:
		return false
	}
	if p.verb = verb; verb == resupply && len(p.units) == 1 && p.units[0].piece >= 0 && p.game.Pieces[p.units[0].piece].HQ && p.at < len(p.terms) {
		p.units, p.filled = nil, p.filled&^doers // The HQ that does it needs no naming.
	} else if verb == enter {
		p.verb = move
		return p.fill(goal) && p.places(&p.goal, true)
	}
	// A target before its verb would be the one that attacks.
	return !p.has(aim|bareRoute) || !p.verbIs(attack, versus, engage, strike, bomb) || p.ahead(-2).is(colon, dash)
}

// setting = [ state ] setting [ state ]. Only the two that are off by default need no state.
func (p *parser) setting() bool {
	if p.has(switching) && !p.isStated && p.has(doers|wholeSide) && p.at == len(p.terms)-1 { // "overwatch for 405Arty off"
		value, stated := p.take(state)
		p.on, p.isStated = value != "off", stated
		return stated
	}
	if p.peek().is(lead) && p.ahead(1).is(setting) {
		p.at++ // "Turn overwatch on" is no turning.
	}
	value, stated := p.take(state)
	name, ok := p.take(setting)
	if !stated && !p.ahead(1).is(place, foe) {
		value, stated = p.take(state)
	}
	p.clause.setting, p.on, p.isStated = orders.Setting(name), value != "off", stated
	return ok && p.verbIs("", put, stay, move) && (stated || p.clause.setting == orders.Overwatch || p.clause.setting == orders.Reserve) &&
		!(p.has(doers) && p.ahead(-1).is(support) && p.on) && p.fill(switching)
}

// trigger = [ "if" units ] ( "is attacked" | "is beaten" ) | "auto" | "ask"
func (p *parser) trigger() bool {
	if how, ok := p.take(defence); ok {
		p.defence = orders.Defence(how)
		return p.fill(defenceKind)
	}
	isCondition := p.accept(ifWord) && (p.accept(everyone) && p.fill(wholeSide) || p.fill(doers) && p.unitList(&p.units))
	switch {
	case p.accept(ifAttacked), isCondition && p.accept(isAttacked):
		return p.fill(onAttack)
	case p.accept(ifBeaten), isCondition && p.accept(isBeaten):
		return p.fill(onDefeat)
	}
	return false
}
