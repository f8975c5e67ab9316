package dialect

import (
	"slices"

	"umpire/orders"
)

// These bound the work on a line. Nobody writes so much in one breath.
const (
	longestLine   = 150 // terms
	longestClause = 40
)

// isBreak is for the terms that may part two clauses.
func isBreak(t term) bool { return t.is(comma, and, then, stop, dash, slash, closing) }

// isFrame is for the words that may stand round orders on their line.
func isFrame(t term) bool {
	return t.is(greeting, thanks, signOff, stock, comma, stop, colon, dash, symbol) && !t.is(heading, forPoints, hedge)
}

// trim takes off the numbering, a heading, and words of courtesy.
func trim(terms []term) []term {
	for len(terms) > 1 {
		head, next := terms[0], terms[1]
		isLabel := head.is(figure) || len(head.key) == 1
		switch {
		case isLabel && next.is(closing, stop, colon, dash), head.is(title) && next.is(colon) && (!head.is(verbs...) || slices.ContainsFunc(terms[2:], isVerb)) && !head.is(cardsWord) && !isUse(terms):
			terms = terms[2:]
		case head.is(turnWord) && next.is(figure) && len(terms) > 3 && terms[2].is(colon, dash, stop, closing):
			terms = terms[3:]
		case head.is(opening) && len(terms) > 3 && terms[2].is(closing) && (next.is(figure) || len(next.key) == 1):
			terms = terms[3:]
		case isFrame(head), head.is(and, then, plus, slash), (head.is(figure) || head.key == "o") && (next.is(ownPiece) || isVerb(next)),
			head.value(answer) == "yes" && next.is(comma), head.is(stock) && next.is(comma):
			terms = terms[1:]
		default:
			return trimEnd(terms)
		}
	}
	return terms
}

// isUse tells a title that is part of its order, as in "Battle: card 3" or "Artillery: Quiot E5".
func isUse(terms []term) bool {
	return terms[0].is(useWord) && (terms[0].value(useWord) == string(orders.Artillery) || len(terms) > 2 && terms[2].is(cardWord, cardsWord, hash))
}

func trimEnd(terms []term) []term {
	isRequest := slices.ContainsFunc(terms, func(t term) bool { return t.is(request) })
	for len(terms) > 0 && (isFrame(terms[len(terms)-1]) || terms[len(terms)-1].is(slash) || isRequest && terms[len(terms)-1].is(question)) {
		terms = terms[:len(terms)-1]
	}
	return terms
}

func isVerb(t term) bool { return t.is(verbs...) || t.is(face) }

// A parse is the best way found to read the terms from some point on.
type parse struct {
	clause clause
	// next is where the following clause starts, and count how many there are.
	next, count int
	// tied is set when another way has as few clauses.
	tied bool
}

// split reads terms as the fewest clauses. If two ways tie, neither is taken.
func (x *Lexicon) split(terms []term) (clauses []clause) {
	terms = trim(terms)
	if len(terms) == 0 || len(terms) > longestLine || slices.ContainsFunc(terms, func(t term) bool { return len(t.meanings) == 0 }) {
		return nil
	}
	known := map[int]parse{}
	var from func(start int) parse
	from = func(start int) parse {
		best, done := known[start]
		if done {
			return best
		}
		for end := start + 1; end <= min(len(terms), start+longestClause) && (!terms[end-1].is(stop) || end > 1 && terms[end-2].is(rank)); end++ {
			next := end
			for next < len(terms) && isBreak(terms[next]) {
				next++
			}
			// A break with nothing after it is half a sentence.
			if end < len(terms) && terms[end].is(closing) {
				continue // A bracket belongs to its clause.
			}
			runsOn := next == end && end < len(terms) && terms[end-1].is(place, foe, compass) && (terms[end].is(ownPiece, them) || isVerb(terms[end]) && !terms[end].is(stay))
			if !runsOn && (next == end) != (end == len(terms)) || next == len(terms) && terms[next-1].is(and, then) || isBreak(terms[end-1]) && !terms[end-1].is(closing) {
				continue
			}
			c, ok := x.parseClause(terms[start:end])
			if !ok {
				continue
			}
			found := parse{clause: c, next: next, count: 1}
			if next < len(terms) {
				rest := from(next)
				if found.count, found.tied = rest.count+1, rest.tied; rest.count == 0 {
					continue
				}
			}
			if best.count == 0 || found.count < best.count {
				best = found
			} else if found.count == best.count && found.next != best.next {
				best.tied = true
			}
		}
		known[start] = best
		return best
	}
	// A search that was cut short may have missed a second reading.
	if whole := from(0); whole.count == 0 || whole.tied || x.steps > mostSteps {
		return nil
	}
	for start := 0; start < len(terms); start = known[start].next {
		c := known[start].clause
		c.follows, c.afterAnd = start > 0, start > 0 && terms[start-1].is(and)
		c.afterThen = start > 0 && terms[start-1].is(then, stop)
		clauses = append(clauses, c)
	}
	return clauses
}
