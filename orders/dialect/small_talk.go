package dialect

import "slices"

// IsSmallTalk reports whether each clause of a line is courtesy, or tells of something like the weather.
// Sender has the names that its writer goes by.
//
// The tables of another language than English know too few words of doubt for their absence to prove
// anything. So there talk must show that it is harmless, and no part of it may ask for something or lead on to the orders.
func (l Line) IsSmallTalk(sender []string) bool {
	start := 0
	for n, t := range l.terms {
		if n < len(l.terms)-1 && (!t.is(comma, stop, dash, and, therefore) || t.is(postposed) && !t.is(therefore)) {
			continue
		}
		clause := l.part(l.terms[start : n+1])
		if start = n + 1; clause.Courtesy(sender) == NoCourtesy && !clause.tellsNews() {
			return false
		}
	}
	return true
}

func (l Line) tellsNews() bool {
	return l.has(smallTalk) && !l.has(please, request, signOff, hedge, negation, colon, question) && !slices.ContainsFunc(l.terms, isIf)
}

// endsInSmallTalk keeps a courteous start from covering the clauses after its own, in another language than English.
func (l Line) endsInSmallTalk(start term, sender []string) bool {
	n := slices.IndexFunc(l.terms, func(t term) bool { return t.start >= start.end && t.is(comma, stop, dash) })
	return l.language == nil || n < 0 || l.part(l.terms[n+1:]).IsSmallTalk(sender)
}
