package dialect

import (
	"slices"

	"github.com/samber/lo"
)

// This file is for a language whose particles follow their nouns, and whose verb ends its clause. It
// gives the grammar the subject, then the verb, and then each other part after a word for its role.

// A part is some nouns with the particle after them, if any.
type part struct {
	nouns    []term
	particle term
	// pause is the comma or the colon that follows it, if any.
	pause []term
}

func (p part) has(senses ...sense) bool { return Line{terms: p.nouns}.has(senses...) }
func (p part) namesUnit() bool          { return slices.ContainsFunc(p.nouns, isUnit) }
func (p part) namesTarget() bool        { return !p.namesUnit() && slices.ContainsFunc(p.nouns, isTarget) }

// role is empty for a part with no particle.
func (p part) role() sense {
	role, _ := lo.Find([]sense{topic, object, accompany, with, to, toward, from, via, at, support, face}, func(s sense) bool { return p.particle.is(s) })
	return role
}

func (p part) mayBeSubject() bool {
	return p.namesUnit() && slices.Contains([]sense{"", topic, object, with}, p.role())
}

func endsClause(t term) bool {
	return !t.is(postposed) && (isVerb(t) || t.is(aboutFace, play, pursue, join, bid))
}

// withoutParticles fails unless each particle suits its nouns and its verb.
func withoutParticles(terms []term) (arranged []term, ok bool) {
	if terms, ok = withoutEndings(terms); !ok {
		return nil, false
	}
	if arranged, terms, ok = takeCondition(withNounsInOrder(terms)); !ok {
		return nil, false
	}
	for followsVerb := false; len(terms) > 0; {
		if t := terms[0]; t.is(comma, and, then, stop, elseWord, colon, dash, slash) || followsVerb && t.is(postposed) && t.is(with) {
			// A verb with "by" after it says how the next is done, and "and" needs no comma.
			if !t.is(postposed) && !(t.is(comma) && lo.LastOrEmpty(arranged).is(and)) {
				arranged = append(arranged, t)
			}
			terms, followsVerb = terms[1:], false
			continue
		}
		end := slices.IndexFunc(terms, func(t term) bool { return endsClause(t) || t.is(stop, then, elseWord) })
		if end < 0 {
			end = len(terms)
		}
		verb := when(endsClause(termAt(terms, end)), termAt(terms, end))
		clauses, ok := arrangeClauses(terms[:end], verb)
		if !ok {
			return nil, false
		}
		if verb.meanings != nil {
			if end++; followsVerb {
				arranged = append(arranged, implied(and))
			}
		}
		arranged, terms, followsVerb = append(arranged, clauses...), terms[end:], verb.meanings != nil
	}
	return arranged, true
}

// withoutEndings keeps on a verb what its ending adds. One after a name or a place would make a statement of it.
func withoutEndings(terms []term) (kept []term, ok bool) {
	for _, t := range terms {
		last := lo.LastOrEmpty(kept)
		switch {
		case t.is(becomes) && !last.is(compass, heading, face, setting, state, forPoints, purpose, lastRound), t.is(ending) && (last.isName() || last.is(place)):
			return nil, false
		case t.is(causative) && len(kept) > 0:
			kept[len(kept)-1].meanings = append(slices.Clip(last.meanings), meaning{sense: causative})
		}
		if !t.is(ending, becomes) {
			kept = append(kept, t)
		}
	}
	return kept, true
}

// withNounsInOrder turns round the words that describe a noun. Any "of" that it leaves has no place in the grammar.
func withNounsInOrder(terms []term) (ordered []term) {
	for n := 0; n < len(terms); n++ {
		t, last, next := terms[n], lo.LastOrEmpty(ordered), termAt(terms, n+1)
		replaceLast := func(with ...term) { ordered = append(ordered[:len(ordered)-1], with...) }
		switch {
		case t.is(numberSign) && t.is(postposed) && last.is(number):
			t.meanings = lo.Reject(t.meanings, func(m meaning, _ int) bool { return m.sense == postposed })
			replaceLast(t, last)
		case t.is(pair) && t.is(postposed) && last.is(number):
			replaceLast(implied(pair), term{meanings: []meaning{{several, last.value(number)}}})
		case !t.is(of):
			ordered = append(ordered, t)
		case last.is(number) && next.is(cardWord):
			replaceLast(implied(article), last) // It is no count of cards.
		case last.is(place) && next.is(ownPiece, foe):
			replaceLast(next, implied(opening), last, implied(closing))
			n++
		case last.is(place) && next.is(troops, rank):
			replaceLast(next, implied(at), last)
			n++
		case (isUnit(last) || last.is(troops, rank)) && (endsClause(next) || next.is(setting)):
			ordered = append(ordered, term{meanings: []meaning{{sense: postposed}, {sense: topic}}})
		case !next.is(cardWord, cell, feature, troops, rank) && !(last.is(side, rank, troops) && next.is(ownPiece, foe)):
			ordered = append(ordered, t)
		}
	}
	return ordered
}

// takeCondition = [ "if" ] ( place occupancy | piece place "at" ) "if"
func takeCondition(terms []term) (condition, rest []term, ok bool) {
	end := slices.IndexFunc(terms, func(t term) bool { return t.is(ifWord) && t.is(postposed) })
	if end < 0 {
		if len(terms) > 0 && terms[0].is(ifWord) && (Line{terms: terms}).has(ifAttacked, ifBeaten) {
			terms = terms[1:]
		}
		return nil, terms, true
	}
	nouns := lo.Reject(terms[:end], func(t term, _ int) bool { return t.is(ifWord, topic, cell, comma, is) })
	said := lo.Reject(nouns, func(t term, n int) bool { return t.is(to) && termAt(nouns, n-1).is(place) })
	switch {
	case len(said) != 2:
		return nil, nil, false
	case said[0].is(place) && said[1].is(ownPiece, foe):
		said[0], said[1] = said[1], said[0]
	}
	return []term{implied(ifWord), said[0], implied(lo.Ternary(said[1].is(occupancy), is, at)), said[1]}, terms[end+1:], true
}

// arrangeClauses takes all that stands before a verb, which may be the zero term. Several clauses may share it.
func arrangeClauses(terms []term, verb term) (arranged []term, ok bool) {
	if verb.meanings == nil && !(Line{terms: terms}).has(postposed) {
		return terms, true
	}
	isAdverb := func(t term, _ int) bool { return t.is(filler, musing, first, again, respectively, collective) }
	arranged, terms = lo.FilterReject(terms, isAdverb)
	parts, ok := partsOf(terms)
	if !ok {
		return nil, false
	}
	clauses := clausesOf(parts)
	for n, clause := range clauses {
		own, isLast := verb, n == len(clauses)-1
		// "Foy to D7, Jamin C4 attack" has a move and an attack.
		if !isLast && !sharesVerb(clause, clauses[len(clauses)-1], verb) {
			if isFightVerb(verb) && mayBeAimed(clause) {
				return nil, false
			}
			own = term{}
		}
		words, ok := arrangeClause(clause, own)
		if !ok {
			return nil, false
		}
		if arranged = append(arranged, words...); !isLast {
			arranged = append(arranged, implied(comma))
		}
	}
	return arranged, true
}

func partsOf(terms []term) (parts []part, ok bool) {
	var nouns []term
	end := func(particle term) {
		if units := endOfUnits(nouns, 0); units > 0 && units < len(nouns) {
			parts, nouns = append(parts, part{nouns: nouns[:units]}), nouns[units:]
		}
		if len(nouns) > 0 {
			parts, nouns = append(parts, part{nouns: nouns, particle: particle}), nil
		}
	}
	for n, t := range terms {
		switch {
		case t.is(postposed) && len(nouns) == 0:
			return nil, false
		case t.is(postposed):
			end(t)
		case t.is(colon), t.is(comma) && !isInList(terms, n):
			if end(term{}); len(parts) > 0 {
				parts[len(parts)-1].pause = []term{t}
			}
		case t.is(ifAttacked, ifBeaten, ifWon):
			end(term{})
			parts = append(parts, part{nouns: []term{t}})
		default:
			nouns = append(nouns, t)
		}
	}
	end(term{})
	// Units must stand by themselves, and "and" must have its like on both sides.
	return parts, !slices.ContainsFunc(parts, func(p part) bool {
		return p.namesUnit() && endOfUnits(p.nouns, 0) != len(p.nouns) || p.nouns[0].is(and)
	})
}

// clausesOf starts a clause wherever a part has the role with which the one before began.
func clausesOf(parts []part) (clauses [][]part) {
	start, opener := 0, -1
	for n, p := range parts {
		switch {
		case !p.mayBeSubject() && !p.namesTarget():
		case opener < 0:
			opener = n
		case n > opener+1 && p.mayBeSubject() == parts[opener].mayBeSubject() && (p.mayBeSubject() || p.role() == parts[opener].role()):
			end := n
			if _, paused, found := lo.FindLastIndexOf(parts[opener+1:n], func(p part) bool { return p.pause != nil }); found {
				end = opener + paused + 2
			}
			clauses, start, opener = append(clauses, parts[start:end]), end, n
		}
	}
	return append(clauses, parts[start:])
}

// sharesVerb reports whether a clause is built like the last, whose verb is then its own too.
func sharesVerb(clause, last []part, verb term) bool {
	if isFightVerb(verb) && slices.ContainsFunc(clause, func(p part) bool { return p.namesUnit() && p.role() == object }) {
		return false
	}
	isLike := func(p part) bool {
		return slices.ContainsFunc(last, func(q part) bool { return q.role() == p.role() && !q.mayBeSubject() })
	}
	return !slices.ContainsFunc(clause, func(p part) bool { return p.namesTarget() && p.role() != from && p.role() != via && !isLike(p) }) &&
		slices.ContainsFunc(clause, isLike)
}

// mayBeAimed reports whether a clause with no verb has a place that may be a target, as well as a goal.
func mayBeAimed(clause []part) bool {
	return slices.ContainsFunc(clause, func(p part) bool { return p.particle.is(at) }) &&
		!slices.ContainsFunc(clause, func(p part) bool { return p.namesUnit() && p.role() == object })
}

// arrangeClause leaves in front what stands before the units and the places, as a card that pays for them does.
func arrangeClause(parts []part, verb term) (arranged []term, ok bool) {
	front := slices.IndexFunc(parts, func(p part) bool { return p.mayBeSubject() || p.namesTarget() })
	if front < 0 {
		_, paused, _ := lo.FindLastIndexOf(parts, func(p part) bool { return p.pause != nil })
		front = paused + 1
	}
	var subject, way, rest, last []term
	for n, p := range parts {
		words, isSubject, ok := p.inRole(verb)
		switch {
		case !ok, isSubject && subject != nil, p.role() == accompany && subject == nil:
			return nil, false
		case isSubject:
			subject = words
		case p.role() == accompany:
			subject = slices.Concat(subject, []term{implied(and)}, p.nouns)
		case p.role() == face, p.role() == support && isFightVerb(verb) && !(n < front && p.particle.is(finite)):
			last = append(last, words...)
		case verb.is(face) && p.has(place) && (p.role() == to || p.role() == from || p.role() == via || p.pause != nil):
			way = append(way, words...) // The unit goes there, and then turns.
		case n < front && p.role() == support:
			arranged = slices.Concat(arranged, words, []term{implied(comma)})
		case n < front:
			arranged = slices.Concat(arranged, words, p.pause)
		default:
			rest = append(rest, words...)
		}
	}
	return slices.Concat(arranged, subject, way, when(verb.meanings != nil, []term{verb}), rest, last), true
}

// inRole gives a part as the grammar takes it. It fails where the particle would have an enemy act, or a unit attacked.
func (p part) inRole(verb term) (words []term, isSubject, ok bool) {
	fights, role := isFightVerb(verb), p.role()
	after := func(word sense) []term { return slices.Concat([]term{implied(word)}, p.nouns) }
	// A unit may be named by its kind, or by where it stands.
	isDescribed := p.nouns[0].is(troops, rank, kindOfUnit) && !p.has(foe, air, engineers)
	switch {
	case p.has(place) && p.has(compass, heading):
		return nil, false, false // That is beside the place.
	case role == accompany:
		return nil, false, p.namesUnit()
	case role == support:
		return after(support), false, true
	case p.namesUnit() && role == to:
		isSubject = verb.is(resupply, airdrop, rally) || fights && verb.is(causative)
		return p.nouns, isSubject, isSubject || verb.is(join)
	case p.namesUnit():
		return p.nouns, true, p.mayBeSubject() && !(fights && role == object) && !(role == with && verb.meanings == nil)
	case role == object && fights:
		return after(at), false, true
	case isDescribed && (role == topic || role == with || role == object), p.namesTarget() && (role == topic || role == with && fights):
		return p.nouns, true, !p.has(foe)
	case p.namesTarget() && role == with:
		return after(at), false, verb.is(stay)
	case p.namesTarget() && role == object:
		return p.nouns, false, verb.is(enter, face, stay, bolt, sicken)
	case role == object:
		return p.nouns, false, !lo.LastOrEmpty(p.nouns).is(cardWord) || len(p.nouns) > 1 // With a figure after it, that may be how many.
	case role == "", role == topic, role == to && p.nouns[0].is(arrow), role != face && !p.namesTarget() && p.has(compass, heading, setting, state, forPoints, defence, noCards):
		return p.nouns, false, role != from
	}
	return after(role), false, true
}
