package dialect

import (
	"slices"
	"strconv"

	"umpire/orders"
)

// cardPart = "no cards" | "for movement" | [ "play" | "with" ] [ "cards" ] cards [ "card" ]
func (p *parser) cardPart() bool {
	switch {
	case p.numbersCards:
		return p.try((*parser).roundPart) || p.try((*parser).victimPart) || p.numberedCards()
	case !p.hasCards:
		return false
	case p.accept(noCards):
		return p.fill(cardless)
	case p.accept(forPoints):
		return p.fill(forMovement)
	}
	p.isSpent = p.isSpent || p.peek().is(spend)
	told := p.accept(play)
	if told {
		p.fill(playing)
	}
	isAdded := p.accept(plus)
	linked := p.accept(with, and)
	p.accept(article)
	labelled := p.accept(cardWord, cardsWord)
	if p.skip(colon); !labelled && p.ahead(-1).is(article) {
		p.at--
	}
	expected := told || isAdded || labelled || p.verbIs(command, discard, defend) || p.has(playing|forMovement|onAttack)
	plain := true // Nothing but figures has been read.
	start := len(p.cards)
	if !p.list(func(p *parser) bool { return p.oneCard(&plain, labelled) }) {
		return false
	}
	isCount := plain && len(p.cards) == start+1 && p.peek().is(cardWord, cardsWord) // "discard 1 card"
	if named := p.accept(cardWord, cardsWord); plain && !expected && !named {
		// In "Foy 5" the figure may be his strength, and before an attack a distance.
		if p.unsure = true; !p.verbIs(attack, versus, engage) || !p.has(aim) && !linked {
			return false
		}
	}
	p.fill(cardList)
	return !isCount && (!plain || expected || p.verb != "")
}

// oneCard = { article } ( [ count ] plural | number | named card )
func (p *parser) oneCard(plain *bool, labelled bool) bool {
	count, start := 0, p.at
	if p.accept(pair) {
		count = 2
	}
	p.accept(everyone)
	p.skip(article)
	if p.ahead(1).is(several) && count == 0 {
		count, _ = p.takeNumber(number)
	}
	dressed := p.at > start
	add := func(value string, copies int) bool {
		p.cards = append(slices.Clip(p.cards), slices.Repeat([]orders.Card{orders.Card(value)}, copies)...)
		*plain = *plain && !dressed
		return true
	}
	if value, ok := p.take(several); ok {
		if dressed = true; count == 0 {
			count = len(slices.DeleteFunc(slices.Clone(p.game.Hand), func(c orders.Card) bool { return string(c) != value }))
		}
		return count > 1 && add(value, count)
	}
	if value, ok := p.take(card); ok {
		dressed = true
		p.accept(cardWord)
		return count == 0 && add(value, 1)
	}
	// A number in words may be how many: "discard two", "play one 5".
	isFigure := p.peek().is(figure)
	n, ok := p.takeNumber(number)
	if ok && dressed {
		p.accept(cardWord)
	}
	isListed := len(p.cards) > 0 || p.peek().is(and, comma)
	return ok && count == 0 && (isFigure || dressed || labelled || isListed) && !p.peek().is(cell, heading, compass) && add(strconv.Itoa(n), 1)
}

// addition = [ "with" ] ( "support" units | "air" | "engineers" | "pursue" [ "to" place ] )
func (p *parser) addition() bool {
	if p.verb == "" && p.peek().is(bomb) && !p.has(extras) {
		return false // "Airstrike" is the verb.
	}
	p.skip(with, and, plus, play, lead, article, slash)
	switch {
	case p.accept(nothingMore):
		p.fill(cardless)
		return true
	case p.accept(air):
		return p.fill(aircraft)
	case p.accept(engineers):
		return p.fill(sappers)
	case p.accept(pursue):
		p.try(func(p *parser) bool {
			linked := p.accept(to, toward, arrow)
			at, ok := p.place()
			if ok = ok && linked; ok {
				p.pursueTo = at
			}
			return ok
		})
		p.accept(ifWon)
		return p.fill(pursuit)
	case p.accept(support):
		if p.skip(colon, with); p.peek().is(air) {
			return true
		}
		return p.fill(guns) && p.unitList(&p.guns)
	}
	return p.accept(ifWon) && p.ahead(0).is(comma, pursue) && slices.ContainsFunc(p.terms[p.at:], func(t term) bool { return t.is(pursue) })
}
