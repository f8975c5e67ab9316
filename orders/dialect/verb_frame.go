package dialect

import (
	"slices"
	"strings"

	"github.com/samber/lo"
)

// This file is for a language that has prepositions, and may put a verb or a part of one at the end of its clause.

// withVerbsWhole gives a verb the meanings that it has with its separable part, which then adds nothing.
func (l Line) withVerbsWhole() Line {
	if len(l.terms) > longestLine || l.language.hasParticles {
		return l
	}
	stems := lo.Map(l.terms, func(t term, _ int) string { return strings.Join(keysOf(l.text[t.start:t.end]), " ") + " " })
	for n, t := range l.terms {
		if l.isNearTo(n) {
			l.terms[n].meanings = nil
		}
		if !l.terms[n].is(separable) || termAt(l.terms, n+1).is(place, foe, article, cell, number) {
			continue
		}
		for m := n - 1; m >= max(0, n-longestClause) && !l.terms[m].is(stop) && stems[m] != stems[n]; m-- {
			stem := &l.terms[m]
			if meanings := l.vocabulary()[stems[m]+t.key]; len(meanings) > 0 && !stem.isMark() && !stem.isName() {
				stem.meanings, l.terms[n].meanings = meanings, implied(filler).meanings
				break
			} else if isVerb(*stem) && !stem.is(title) {
				break
			}
		}
	}
	return l
}

// isNearTo reports whether a term ends in a separable word that is a preposition here, as one for "forward" is in "in front of D7".
func (l Line) isNearTo(n int) bool {
	t := l.terms[n]
	noun, _ := lo.Find(l.terms[n+1:], func(t term) bool { return !t.is(article, cell, feature) })
	if t.isName() || !noun.is(place, foe, ownPiece) {
		return false
	}
	last := term{meanings: l.vocabulary()[lo.LastOrEmpty(keysOf(l.text[t.start:t.end]))]}
	return last.is(separable) && (last.value(heading) == "forward" || last.is(filler))
}

// withVerbsInPlace puts each verb after its subject and before the rest. It changes the slice that it is given.
func withVerbsInPlace(terms []term) (_ []term, ok bool) {
	for n := 0; n < len(terms); n++ {
		switch t, before := terms[n], termAt(terms, n-1); {
		case t.is(stop) && before.is(numberSign):
			terms, n = slices.Delete(terms, n, n+1), n-1
		case t.is(is) && before.is(occupancy):
			shift(terms, n, n-1)
		case t.is(is) && before.is(place) && termAt(terms, n-2).is(at):
			shift(terms, n, n-2)
		case t.is(filler) && before.is(play, join):
			shift(terms, n, n-1)
		case t.is(late) && !termAt(terms, n+1).is(place, foe):
			shift(terms, n, startOfObject(terms, n))
		}
	}
	for n := len(terms) - 1; n > 0; n-- {
		if isFightVerb(terms[n]) && terms[n].is(finite) && !isUnit(terms[n-1]) {
			shift(terms, n, endOfUnits(terms, n+1)-1) // After "then", the verb comes before its subject.
		}
	}
	settlePrepositions(terms)
	return terms, !hasUnitAfterTarget(terms)
}

// shift moves one term, and keeps the order of the others.
func shift(terms []term, from, to int) {
	for ; from < to; from++ {
		terms[from], terms[from+1] = terms[from+1], terms[from]
	}
	for ; from > to; from-- {
		terms[from], terms[from-1] = terms[from-1], terms[from]
	}
}

// startOfObject is where the words start that a late verb is about, or its own place if there are none.
func startOfObject(terms []term, verb int) int {
	isObject, goesWith := isTarget, []sense{at, article, cell, feature, troops, rank, side}
	switch t := terms[verb]; {
	case t.is(face):
		isObject, goesWith = func(t term) bool { return t.is(compass, heading) }, []sense{to, toward}
	case t.is(play, discard):
		isObject, goesWith = isCard, []sense{number, card, several, pair, cardWord, cardsWord, article, and, comma, numberSign, hash}
	}
	start := verb - 1
	for ; start >= 0 && !isObject(terms[start]); start-- {
		if isVerb(terms[start]) || terms[start].is(colon) || isBreak(terms[start]) && !isInList(terms, start) {
			return verb
		}
	}
	for start > 0 && terms[start-1].is(goesWith...) {
		start--
	}
	for start >= 0 && terms[start].is(and, comma) {
		start++
	}
	if start < 0 || termAt(terms, start-1).is(to, from, via, toward, with) {
		return verb
	}
	return start
}

// isInList reports whether a term stands between two units, two places or two cards.
func isInList(terms []term, n int) bool {
	next := n + 1
	for termAt(terms, next).is(article) {
		next++
	}
	before, after := termAt(terms, n-1), termAt(terms, next)
	return (isUnit(before) || before.is(troops, rank)) && isUnit(after) || before.is(place) && after.is(place) || isCard(before) && isCard(after) && !after.is(cardWord)
}

// endOfUnits is the end of a list of units, or its start if there is none.
func endOfUnits(terms []term, start int) (end int) {
	end = start
	for n := start; n < len(terms); n++ {
		switch t := terms[n]; {
		case isUnit(t), end == n && end > start && t.is(troops, rank):
			end = n + 1
		case end == n && end > start && t.is(opening) && termAt(terms, n+1).is(place) && termAt(terms, n+2).is(closing):
			n += len("(x")
			end = n + 1
		case !t.is(article, side, troops, rank) && !(t.is(and, comma) && end > start):
			return end
		}
	}
	return end
}

// settlePrepositions decides whether each word that is both "to" and "at" says where a unit goes. Before
// a name it may mean only toward it, and a clause with no verb of its own has that of the one before.
func settlePrepositions(terms []term) {
	var verb term
	for n, t := range terms {
		if isVerb(t) || t.is(ifWord, play) || verb.meanings == nil && t.is(with) && isUnit(termAt(terms, n+1)) {
			verb = t
		}
		if !t.is(to) || !t.is(at) || termAt(terms, n+1).is(setting) {
			continue
		}
		p := parser{terms: terms, at: n}
		own, rest := verb, terms[n+1:]
		if end := slices.IndexFunc(rest, isBreak); end >= 0 {
			rest = rest[:end]
		}
		if later := slices.IndexFunc(rest, isVerb); later >= 0 {
			own = rest[later]
		}
		goes := own.meanings == nil || own.is(move, put, advance, travel, withdraw, retreat, retire, play)
		goes = goes && p.isOnCoordinate() && !slices.ContainsFunc(rest, func(t term) bool { return t.is(to) })
		terms[n].meanings = slices.DeleteFunc(slices.Clone(t.meanings), func(m meaning) bool { return m.sense == when(goes, at) || m.sense == when(!goes, to) })
	}
}

// hasUnitAfterTarget finds a unit with no word before it, after what a fight is aimed at. It may be the
// one that is attacked. If a place follows it, that may be its own target, and not where it goes.
func hasUnitAfterTarget(terms []term) bool {
	fights, isAimed, isLinked := false, false, false
	for n, t := range terms {
		switch {
		case isVerb(t) && !t.is(play), t.is(stop):
			fights, isAimed, isLinked = isFightVerb(t), false, false
		case !fights:
		case isTarget(t):
			isAimed, isLinked = true, false
		case t.is(with, support, from), isBreak(t):
			isLinked = true
		case isUnit(t) && isAimed && (!isLinked || termAt(terms, n+1).is(place)):
			return true
		}
	}
	return false
}
