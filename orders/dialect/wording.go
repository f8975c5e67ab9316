package dialect

import (
	"slices"

	"umpire/orders"
)

// A Wording is a line that the grammar has understood. What it orders depends on
// the lines before it, so only a Turn can say.
type Wording struct {
	clauses []clause
	// condition, if set, chooses between the first clause and any second.
	condition *orders.Condition
	// Unread is a part of the line that is neither an order nor a harmless remark.
	Unread string
}

// Wording is nil for a line that gives no order.
func (l Line) Wording() *Wording {
	if !l.hasMoves || len(l.terms) > longestLine || l.steps > mostSteps {
		return nil
	}
	l = l.withoutRemarks()
	if w := l.asDefence(); w != nil {
		return w
	}
	if w := l.whole(); w != nil {
		return w
	}
	// The orders may still stand beside a part that must be asked about.
	for _, aside := range l.asides() {
		if w := l.part(slices.Concat(l.terms[:aside[0]], l.terms[aside[1]:])).whole(); w != nil {
			w.Unread = l.textOf(l.terms[aside[0]:aside[1]])
			return w
		}
	}
	return nil
}

// Core is a line without its numbering, its courtesy and its harmless remarks.
func (l Line) Core() string {
	terms := trim(l.withoutRemarks().terms)
	for len(terms) > 1 && terms[0].is(filler) && !isVerb(terms[0]) {
		terms = terms[1:]
	}
	for len(terms) > 1 && (terms[len(terms)-1].key == "please" || terms[len(terms)-1].is(please)) {
		terms = terms[:len(terms)-1]
	}
	return l.textOf(terms)
}

// GoesOn reports whether a line, such as "and face east" or "He attacks G3", is plainly more about the unit above.
// After several lines of orders, "he" could be any of their units.
func (l Line) GoesOn(w *Wording, linesAbove int) bool {
	return (linesAbove == 1 || !w.clauses[0].has(pronoun)) && !w.StandsAlone() && w.clauses[0].kind() != adding && l.terms[0].is(and, then, them)
}

// StartsLastBranch is for a line such as "otherwise ...", in another language than English. The standard grammar knows that one's.
func (l Line) StartsLastBranch() bool { return l.language != nil && l.terms[0].is(elseWord) }

// IsCutBefore reports whether a line with particles stops at a pause, so that its verb may be still to come in the next.
func (l Line) IsCutBefore(next Line) bool {
	return termAt(l.terms, len(l.terms)-1).is(comma, colon) || termAt(next.terms, 0).is(comma)
}

// EndsInMeans reports whether the last word of a line is a particle for "with".
func (l Line) EndsInMeans() bool {
	last := termAt(l.terms, len(l.terms)-1)
	return last.is(postposed) && last.is(with, support) && !last.is(finite)
}

// StandsAlone is false for a wording that needs the line above for its unit or its attack.
func (w *Wording) StandsAlone() bool {
	c := w.clauses[0]
	return c.kind() != adding && c.inherit(nil) && (c.has(units|wholeSide) || !slices.Contains([]kind{moving, facing, fighting}, c.kind()))
}

// MayEndLineAbove reports whether it starts with a card that could be that of the order before, as "with card 7" does.
func (w *Wording) MayEndLineAbove() bool { return w.clauses[0].mayBeTail() }

func (l Line) whole() *Wording {
	endsWithColon := termAt(l.terms, len(l.terms)-1).is(colon)
	l, isArranged := l.arranged()
	if !isArranged {
		return nil
	}
	if clauses := l.split(l.terms); clauses != nil && !slices.ContainsFunc(clauses[:len(clauses)-1], func(c clause) bool { return c.verb == lastRound }) {
		if l.numbersCards {
			clauses = settleCards(clauses, endsWithColon)
		}
		return &Wording{clauses: clauses}
	}
	return l.conditional()
}

// brackets lists where each pair starts and ends.
func (l Line) brackets() (spans [][2]int) {
	start := -1
	for n, t := range l.terms {
		if t.is(opening) {
			start = n
		} else if t.is(closing) && start >= 0 {
			spans, start = append(spans, [2]int{start, n + 1}), -1
		}
	}
	return spans
}

// withoutRemarks drops the brackets that follow something and can't be part of an order.
func (l Line) withoutRemarks() Line {
	terms := slices.Clone(l.terms)
	for _, span := range slices.Backward(l.brackets()) {
		if span[0] > 0 && l.part(l.terms[span[0]+1:span[1]-1]).isRemark() {
			terms = slices.Delete(terms, span[0], span[1])
		}
	}
	return l.part(terms)
}

// qualifiers are the senses that could change an order from inside a bracket.
var qualifiers = []sense{
	hedge, question, first, again, accompany, leads, travel, compass, cardWord, cardsWord, noCards, forPoints, nothingMore,
	air, engineers, support, pursue, setting, ifWon, ifAttacked, ifBeaten, useWord, purpose, hash, numberSign, bid, noBid,
}

func (l Line) isRemark() bool {
	isWord := func(t term) bool { return !t.isMark() && !t.is(number, card, several, pair, article, and) }
	const shortDenial = 2 // terms, as in "not really"
	return slices.ContainsFunc(l.terms, isWord) && !l.MayMatter() && !l.has(qualifiers...) && !slices.ContainsFunc(l.terms, isIf) &&
		!(l.has(negation) && len(l.terms) <= shortDenial) && (l.language == nil || l.IsSmallTalk(nil)) && !(l.has(heading, about) && l.has(face, number))
}

// asides are the parts that could be left out of a line: a bracket, or words that name nothing,
// after its last comma or dash or before its first.
func (l Line) asides() (spans [][2]int) {
	const mostTried = 4
	spans = l.brackets()
	namesNothing := func(terms []term) bool {
		isState := slices.ContainsFunc(terms, func(t term) bool { return t.is(state) }) && len(l.part(terms).wordsOnly()) == 1 // It makes a standing order of the rest.
		return !isState && !l.part(terms).has(ownPiece, place, foe, formation, ifWord, hedge, negation, doubt, caution)
	}
	for n, t := range l.terms {
		switch {
		case !t.is(comma, dash, colon) || n == 0 || n == len(l.terms)-1:
		case namesNothing(l.terms[n:]):
			spans = append(spans, [2]int{n, len(l.terms)})
		case namesNothing(l.terms[:n]):
			spans = append(spans, [2]int{0, n + 1})
		}
	}
	return spans[:min(len(spans), mostTried)]
}

// conditional = "if" condition [ "then" ] clause [ "else" clause ]
func (l Line) conditional() *Wording {
	p := parser{Lexicon: l.Lexicon, terms: trim(l.terms)}
	if !isIf(p.peek()) || !p.accept(ifWord) {
		return nil
	}
	c, ok := p.condition()
	if !ok {
		return nil
	}
	w := &Wording{condition: &c}
	branches := [][]term{p.terms[p.at:]}
	if n := slices.IndexFunc(branches[0], func(t term) bool { return t.is(elseWord) }); n >= 0 {
		branches = [][]term{branches[0][:n], branches[0][n+1:]}
	}
	for _, terms := range branches {
		clauses := l.split(terms)
		if len(clauses) != 1 {
			return nil
		}
		w.clauses = append(w.clauses, clauses[0])
	}
	return w
}

// condition = place "is" occupancy | piece [ "is" ] "at" place
func (p *parser) condition() (c orders.Condition, ok bool) {
	p.skip(article)
	n, isPiece := p.takeNumber(ownPiece)
	if !isPiece {
		n, isPiece = p.takeNumber(foe)
	}
	if isPiece {
		p.accept(is)
		linked := p.accept(at)
		c.Unit = p.game.Pieces[n].ID
		c.At, ok = p.place()
		return c, ok && linked
	}
	c.At, ok = p.place()
	linked := p.accept(is)
	value, known := p.take(occupancy)
	c.Is = orders.Occupancy(value)
	return c, ok && linked && known
}
