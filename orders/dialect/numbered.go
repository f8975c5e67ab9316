package dialect

import (
	"cmp"
	"slices"

	"umpire/orders"
)

// This file has the grammar of a game whose cards are named by their numbers.

// A use is what a card is played for: an action, or one of these. It is empty if the words leave that open.
type use string

const (
	toMove    use = "movement"
	toFight   use = "battle"
	itsPoints use = "points" // of either kind
	itsAction use = "action" // whichever it has
)

// action is empty for a use that names none.
func (u use) action() orders.Action {
	if u == toMove || u == toFight || u == itsPoints || u == itsAction {
		return ""
	}
	return orders.Action(u)
}

// A mention is the words for a card.
type mention struct {
	// figure is 0 if they give only a use, as "my rally card" does.
	figure int
	// copies is 0 for a card's own number. Otherwise the figure may be the value of so many cards.
	copies int
	use    use
	// leads is set when it comes before all else in its clause.
	leads bool
}

func (m mention) mayPay() bool { return m.use == "" || m.use == toMove || m.use == itsPoints }

// cardTalk is the part of a clause that only such a game has.
type cardTalk struct {
	named []mention
	// victim is the enemy that a card is played on.
	victim orders.Name
	// offer is the most that is bid, if it bidsCard the card's number.
	offer    *int
	bidsCard bool
	// charges is set by a verb that speaks of a charge, and isLaid by one that puts cards into a combat.
	charges, isLaid bool
	// isLinked is set when "with" is before a card that leads. After it, isHeading is for a colon and isParted for any break.
	isLinked, isHeading, isParted bool
	// isShared is set for a card that was written after later moves, or apart from this one.
	isShared bool

	// The rest is filled in as its orders are built. Amends is set when they complete the card that was played last.
	uses   orders.Uses
	amends bool
	// query is why the orders are only the likeliest.
	query *Doubt
}

func (c *clause) mayBeTail() bool { return c.isLinked && !c.isHeading }

var actionOfVerb = map[sense]orders.Action{strike: orders.Artillery, rally: orders.Rally, bolt: orders.WildCharge, sicken: orders.Health}

// action is the one that a clause plays outside a combat, if any.
func (c *clause) action() orders.Action {
	action := actionOfVerb[c.verb]
	if c.verb != "" || len(c.named) != 1 {
		return action
	}
	if named := c.named[0].use.action(); named == orders.Artillery || new(orders.Uses).For(named) == nil {
		return named
	}
	return ""
}

// cardKind is kind for a clause with a numbered card, or with a verb that only such a game has.
func (c *clause) cardKind() kind {
	isBare := c.filled == 0 && c.victim == ""
	switch action := c.action(); {
	case c.verb == bid:
		return when(isBare && c.named == nil, bidding)
	case c.verbIs(lastRound, turnEnd):
		return when(isBare && c.named == nil, resting)
	case c.has(onAttack), c.verb == defend:
		return when(c.verbIs("", defend) && c.hasOnly(doers|pronoun|wholeSide|onAttack), defending)
	case action != "" && (len(c.named) > 1 || len(c.named) == 1 && !slices.Contains([]use{"", itsAction, use(action)}, c.named[0].use)):
		return noKind
	case action == orders.Artillery:
		isAimed := c.hasOneOf(aim, bareRoute, sameAim) && len(c.bare.stops) <= 1
		return when(isAimed && c.hasOnly(units|aim|sameAim|bareRoute|repeated) || c.filled == doers, firing)
	case action == orders.Rally:
		return when(c.has(doers) && c.hasOnly(doers), acting)
	case action != "", c.victim != "":
		return when(c.victim != "" && c.filled == 0 && (action != "" || c.verb == "" && len(c.named) == 1), acting)
	case c.verb == "" && isBare && len(c.named) == 1 && c.named[0].mayPay() && c.named[0].copies <= 1 && !c.isLaid:
		return paying
	case c.verb == "" && c.hasOnly(guns|aim|pronoun):
		return adding
	}
	k := c.plainKind()
	return when(k == fighting || (k == moving || k == facing) && len(c.named) == 1 && c.named[0].mayPay(), k)
}

// noteVerb keeps what a verb says beyond its sense.
func (p *parser) noteVerb(t term) {
	p.charges = p.charges || t.value(useWord) == string(orders.Charge)
	p.unsure = p.unsure || t.is(vague)
}

// roundPart = "last round" | "done for this turn" | "no bid" | "bid" [ "with" ] [ "a" | "card" ] number
func (p *parser) roundPart() bool {
	switch {
	case p.verb != "" || p.filled != 0:
		return false
	case p.accept(lastRound):
		p.verb = lastRound
	case p.accept(turnEnd):
		p.verb = turnEnd
	case p.accept(noBid):
		p.verb = bid
	case p.accept(bid):
		p.skip(colon)
		isLinked := p.accept(with)
		isValue := p.accept(article)
		p.bidsCard = p.accept(cardWord, hash, numberSign)
		p.skip(hash, numberSign)
		n, ok := p.takeNumber(number)
		isValue = p.accept(pointsWord, cardWord) || isValue
		// "Lead with 7" may be to begin the round with that card.
		p.verb, p.offer, p.unsure = bid, &n, p.unsure || isLinked && !isValue
		return ok
	default:
		return false
	}
	return true
}

// victimPart = [ "on" ] enemy | "on" place, for a card that is played on the enemy. A rally's unit may have "on" too.
func (p *parser) victimPart() bool {
	marked := p.accept(at, versus, to)
	if p.action() == orders.Rally {
		return marked && p.fill(doers) && p.unitList(&p.units)
	}
	isCardOnly := marked && p.verb == "" && p.filled == 0 && len(p.named) == 1 && p.isForEnemy(p.named[0])
	speaksOfOne := slices.ContainsFunc(p.terms, func(t term) bool { return t.is(bolt, sicken) || isOnEnemy(orders.Action(t.value(purpose))) })
	if p.victim != "" || !isCardOnly && !speaksOfOne {
		return false
	}
	p.skip(article, rank, troops, side)
	if n, isFoe := p.takeNumber(foe); isFoe {
		p.victim = p.game.Pieces[n].ID
		p.skip(troops, rank)
		p.try(func(p *parser) bool { return p.restates(p.game.Pieces[n].At) })
		return true
	}
	marked = p.accept(at) || marked
	where, ok := p.place()
	p.victim = orders.Name(where)
	return ok && marked
}

// isForEnemy reports whether a card's action is one that is played on the enemy, and the words allow it.
func (p *parser) isForEnemy(m mention) bool {
	return m.copies == 0 && (m.use == "" || m.use == itsAction) && isOnEnemy(p.held(cardOf(m.figure)).Action)
}

func isOnEnemy(a orders.Action) bool { return a == orders.WildCharge || a == orders.Health }

// numberedCards = "no cards" | [ "and" ] [ "play" | "with" ] mention { mention }
func (p *parser) numberedCards() bool {
	if p.accept(noCards) {
		return p.fill(cardless)
	}
	leads, start := p.filled == 0 && p.verb == "" && p.victim == "", len(p.named)
	back := -1
	for p.ahead(back).is(filler) {
		back--
	}
	before := p.ahead(back)
	if !leads && p.peek().is(and) && !p.peek().is(play) {
		before = p.peek()
		p.at++
	}
	link := p.peek()
	// "By two" is a distance, and "on 7" is nothing.
	isLinked := link.key != "by" && p.accept(play, with, paidWith, plus) || p.ahead(1).is(cardWord) && p.accept(at, with)
	isTied := isLinked && !link.is(play, plus) || link.is(paidWith, laying, plus)
	list := cardRun{isExpected: isLinked || p.verbIs(defend, rally) || p.has(onAttack), leads: leads}
	list.isSum = isLinked && (link.is(plus) || link.is(adds)) || isLinked && p.accept(plus, adds)
	if !p.list(list.mention) {
		// "Play a wild charge on Ponsonby" has its verb still to come.
		p.skip(article)
		return link.is(play) && p.peek().is(rally, bolt, sicken)
	}
	m, isOne := p.named[start], len(p.named) == start+1
	p.isLaid = p.isLaid || link.is(laying, plus)
	// To "spend 3", or to move "using 3", may be points.
	isAmount := link.is(spend) || (link.key == "using" || link.is(plus)) && (p.plainKind() == moving || p.plainKind() == facing)
	p.unsure = p.unsure || isAmount && !list.isLabelled && m.use == ""
	if leads {
		p.isLinked, p.isHeading, p.isParted = isTied, p.peek().is(colon), p.peek().is(colon) || isBreak(p.peek())
		return true
	}
	// A card that may pay for what follows is a clause of its own.
	isApart := isBreak(before) && !before.is(closing) && !isTied && !p.verbIs(defend, rally, strike, bolt, sicken) && !p.has(onAttack)
	return !before.is(then) && !p.peek().is(colon) && !(isApart && isOne && m.mayPay() && list.isExpected)
}

// A cardRun is what the mentions of one list share.
type cardRun struct {
	// isExpected is set once a bare figure must be a card, and isLabelled once the word for one has come.
	isExpected, isLabelled, leads, hasHash bool
	// isSum is set after "+" or "add", where a bare figure may be points.
	isSum bool
}

// mention = [ article | count ] [ use ] [ "card" ] [ "#" ] ( number | plural ) [ "card" ] [ purpose ] | [ article ] use "card"
func (r *cardRun) mention(p *parser) bool {
	m, first := mention{leads: r.leads}, p.at
	if p.accept(pair) {
		m.copies = 2
	}
	p.skip(article)
	if p.ahead(1).is(several) && m.copies == 0 {
		m.copies, _ = p.takeNumber(number)
	}
	isDressed := p.at > first
	hasUse := p.usePrefix(&m)
	labelled := p.accept(cardWord, cardsWord)
	afterLabel := p.at
	if labelled || hasUse && p.ahead(2).is(closing) {
		p.accept(colon, opening)
	}
	if labelled && p.ahead(1).is(numberSign, hash) {
		p.accept(comma)
	}
	isSigned := p.accept(numberSign)
	if p.accept(hash) {
		// With nothing to say that a card is coming, it may start a comment after all.
		if !labelled && !hasUse && !r.hasHash && !p.ahead(-2).is(play, with, paidWith, and, opening) {
			p.query = cardDoubt("dialect:hash")
		}
		isSigned, r.hasHash = true, true
	}
	isFigure := p.peek().is(figure)
	var ok bool
	if m.figure, ok = p.takeNumber(several); ok {
		m.copies = max(m.copies, 2)
	} else if m.figure, ok = p.takeNumber(number); ok {
		if m.figure == 0 || m.copies > 0 || p.peek().is(cell, heading, compass, cardsWord) && !labelled {
			return false
		}
		isValue := p.accept(pointsWord)
		isValue = !labelled && !p.ahead(1).is(number, hash) && p.accept(cardWord) || isValue
		if isValue || !labelled && !isSigned && (isDressed || (r.isSum || !isFigure) && !r.isLabelled) {
			m.copies = 1
		}
	} else {
		// Only these need no word for a card. Any other is its clause's verb.
		isNoun := m.use == use(orders.EliteAction) || m.use == use(orders.InitiativeAction) || m.use.action() != "" && (p.verbIs(attack, versus, defend) || p.has(onAttack))
		p.at = afterLabel
		p.named = append(slices.Clip(p.named), m)
		return isNoun || labelled && m.use.action() != ""
	}
	if m.copies == 0 {
		p.try(func(p *parser) bool { return p.restatesPoints(&m) })
	}
	hasUse = !hasUse && m.use == "" && p.useSuffix(&m) || hasUse
	if !r.isExpected && !labelled && !isSigned && !hasUse && !isDressed && m.copies <= 1 {
		// In "Foy 5" the figure may be his strength, and before an attack a distance.
		if p.unsure = true; !p.verbIs(attack, versus) || !p.has(aim) {
			return false
		}
	}
	r.isExpected, r.isLabelled = true, r.isLabelled || labelled || isSigned
	p.named = append(slices.Clip(p.named), m)
	return true
}

// usePrefix takes "fires with" too, where the clause has its verb already.
func (p *parser) usePrefix(m *mention) bool {
	if p.peek().is(move) && !p.ahead(1).is(cardWord) {
		return false // "Move 2 north"
	}
	value, ok := p.take(useWord)
	if m.use = use(value); ok && p.ahead(1).is(cardWord, cardsWord, figure, hash) && !p.accept(colon) && (p.verb != "" || p.has(onAttack)) {
		p.accept(with)
	}
	return ok
}

// restatesPoints = "(" { use number | number use } ")" | "for" number use. Each must be what the card has.
func (p *parser) restatesPoints(m *mention) bool {
	card, said := p.held(cardOf(m.figure)), use("")
	points := func(p *parser) bool {
		value, isFirst := p.take(useWord)
		n, ok := p.takeNumber(number)
		if !isFirst {
			value, _ = p.take(useWord)
		}
		said = use(value)
		return ok && (n == card.Move && (said == toMove || said == itsPoints) || n == card.Battle && (said == toFight || said == itsPoints))
	}
	if p.accept(opening) {
		return p.list(points) && p.accept(closing)
	}
	if p.peek().key != "for" || m.use != "" || !p.accept(to) {
		return false
	}
	if p.accept(article); !points(p) {
		return false
	}
	m.use = said
	return true
}

// useSuffix = purpose | "(" use ")"
func (p *parser) useSuffix(m *mention) bool {
	value, ok := p.take(purpose)
	if !ok && p.accept(forPoints) {
		value, ok = string(toMove), true
	} else if !ok && p.peek().is(opening) && p.ahead(2).is(closing) {
		if value = p.ahead(1).value(useWord) + p.ahead(1).value(purpose); value != "" {
			p.at, ok = p.at+len("(x)"), true
		}
	}
	m.use = use(value)
	return ok
}

// settleCards gives a card that was written after the orders that it is for to the first of them.
func settleCards(clauses []clause, endsWithColon bool) []clause {
	isUnpaid := func(c clause) bool { return c.named == nil && (c.kind() == moving || c.kind() == facing) }
	last := &clauses[len(clauses)-1]
	last.isHeading = last.isHeading || endsWithColon && last.kind() == paying
	if len(clauses) > 1 && last.kind() == paying && !last.isHeading && !last.afterThen {
		switch before := &clauses[len(clauses)-2]; {
		case before.kind() == fighting && last.named[0].use != toMove:
			last.isLaid = true
		case isUnpaid(*before):
			before.named, before.isShared, before.query = []mention{last.named[0]}, true, cmp.Or(before.query, last.query)
			before.named[0].leads, before.unsure, clauses = false, before.unsure || last.unsure, clauses[:len(clauses)-1]
		}
	}
	for n := range clauses {
		c := &clauses[n]
		if k := c.kind(); k != moving && k != facing || c.named == nil || c.named[0].leads {
			continue
		}
		first := n
		for first > 0 && isUnpaid(clauses[first-1]) {
			first--
		}
		if first < n && (first == 0 || clauses[first-1].kind() != paying) {
			clauses[first].named, clauses[first].isShared, c.named = c.named, true, nil
		}
	}
	return clauses
}
