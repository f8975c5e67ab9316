package dialect

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/samber/lo"

	"umpire/orders"
)

// signs are what a line that gives no order has in common with one.
type signs struct {
	unit, commander bool
	// other is an enemy, or a kind of troops.
	other, place, card, verb bool
}

func (l Line) signs() (s signs) {
	figures := 0
	for n, t := range l.terms {
		var before term
		if n > 0 {
			before = l.terms[n-1]
		}
		if t.is(ownPiece) && slices.ContainsFunc(t.meanings, l.isCommander) {
			s.commander = true
		} else if t.is(ownPiece, formation) {
			s.unit = true
		}
		if t.is(figure) {
			figures++
		}
		s.other = s.other || t.is(foe, troops)
		s.place = s.place || l.isPlaceOnMap(t)
		s.card = s.card || t.is(card, several, forPoints, noCards) && t.key != "ones" || t.is(figure) && before.is(article, play, plus, cardWord, cardsWord) ||
			t.is(number) && before.is(article) && t.key != "one" || t.is(cardWord, cardsWord) && l.has(play, number)
		s.card = s.card || l.numbersCards && l.speaksOfNumberedCard(t, before)
		s.verb = s.verb || t.is(lastRound, turnEnd, noBid) || (isVerb(t) || t.is(aboutFace)) && !t.is(everyday, stock) || isBrake(t) ||
			t.is(compass) && before.is(face, move, advance) || t.value(heading) == "forward" && (l.has(number, everyone, theRest) || before.is(move, advance))
	}
	isOnlyFigures := figures > 0 && !slices.ContainsFunc(l.terms, func(t term) bool { return !t.isMark() && !t.is(figure, and) })
	s.card = (s.card || isOnlyFigures && !l.isContact()) && (l.hasCards || l.numbersCards || !l.HasBoard())
	return s
}

// speaksOfNumberedCard takes any figure for a card or a bid, in a line with a word that goes with one.
func (l Line) speaksOfNumberedCard(t, before term) bool {
	return t.is(hash, purpose, bid) && !t.is(everyday) || t.is(number) && before.is(numberSign, with) || t.is(figure) && l.has(useWord, purpose, bid, play, paidWith)
}

func isBrake(t term) bool {
	return t.is(brake) || slices.Contains([]string{"pass", "preview", "pause", "exploit"}, t.value(answer))
}

func (l Line) isCommander(m meaning) bool {
	return m.sense == ownPiece && l.game.Pieces[index(m)].Commander
}

var year = regexp.MustCompile(`^(?:19|20)\d\d$`)

func (l Line) isPlaceOnMap(t term) bool {
	return slices.ContainsFunc(t.meanings, func(m meaning) bool {
		if !l.HasBoard() {
			return m.sense == place && !year.MatchString(m.value)
		}
		return m.sense == place && l.game.Board.Has(orders.Place(m.value))
	})
}

// MayMatter reports whether a line names a piece, a place or a card, or has an
// order's verb or a word of doubt. Talk that does is never passed over unasked.
func (l Line) MayMatter() bool {
	startsCondition := len(l.terms) > 0 && l.terms[0].is(ifWord, elseWord, hedge) && l.terms[len(l.terms)-1].is(colon, comma, then)
	// In another language the word for a condition may stand anywhere.
	startsCondition = startsCondition || l.language != nil && len(l.terms) <= shortLine && l.has(ifWord, elseWord, ifWon, ifBeaten)
	// So may one that rules out what follows, as in "On no account:", or puts it off.
	startsCondition = startsCondition || l.language != nil && len(l.terms) <= shortLine && (l.has(negation) && l.terms[len(l.terms)-1].is(colon) || l.has(hedge) && l.has(please, request))
	return l.signs() != signs{} || l.has(ifAttacked, doubt, caution, retraction, correction, errand) || l.hasSpoiledName() || startsCondition || l.asksAboutOrders()
}

// Errand is an example of the command that a line of talk may be meant as, or empty.
func (l Line) Errand() string {
	t, _ := lo.Find(l.terms, func(t term) bool { return t.is(errand) })
	return t.value(errand)
}

// asksAboutOrders tells "What would this do?" from "How is the knee?".
func (l Line) asksAboutOrders() bool {
	isOwn := len(l.wordsOnly()) == 2 // One word, as in "Draw?", can be about little else.
	for _, t := range l.terms {
		if t.is(question) && isOwn {
			return true
		}
		isOwn = (isOwn || t.is(self)) && !t.is(stop, question)
	}
	return false
}

// Weight allows a long line, or the wrapped end of one, the warnings that lawyers write, as it may be under every mail.
func (l Line) Weight(isWrapped bool) orders.Weight {
	switch {
	case l.signs() != signs{}, l.has(ifAttacked), l.hasSpoiledName():
		return orders.Orderlike
	case l.has(doubt), !isWrapped && len(l.terms) <= shortLine && (l.MayMatter() || len(l.terms) <= 2 && l.has(negation)):
		return orders.Hesitant
	}
	return orders.Harmless
}

// Continues reports whether a line speaks as if other orders stood: "Yes, and also ...", "Correction: ...".
func (l Line) Continues() bool {
	return len(l.terms) > 0 && (l.terms[0].is(and, plus) || l.terms[0].value(answer) == "yes" || l.has(also, correction, apology))
}

// Objects reports whether talk may be against something that the judge has proposed.
func (l Line) Objects() bool {
	return len(l.terms) <= longestFooter && l.has(negation, doubt, caution, retraction, correction)
}

// IsImperative reports whether a line starts as an order would, and names something of the game.
func (l Line) IsImperative() bool {
	terms := trim(l.terms)
	if s := l.signs(); l.language != nil && s.verb && (s.place || l.has(foe)) {
		return true // Its verb may stand anywhere.
	}
	return len(terms) > 0 && (isVerb(terms[0]) || terms[0].is(lead, play)) && l.signs() != signs{}
}

// Hedges reports whether a line has a word that could qualify the one above it.
func (l Line) Hedges() bool { return l.has(hedge, negation, caution, ifWord, question) }

// CouldBeOrder is a narrower test, for text that has good reason to name things:
// a signature, or the rest of what is being said.
func (l Line) CouldBeOrder() bool {
	s := l.signs()
	piece, thing := s.unit || s.commander, s.place || s.card || s.other
	isShort := len(l.terms) <= shortLine
	isChange := (l.has(correction, retraction) && (piece || thing || isShort) || isShort && (l.has(doubt) || l.has(caution) && l.has(play))) && !l.has(banner, footer)
	return piece && (thing || s.verb || l.has(verbs...) || l.has(face, heading, compass)) || s.verb && thing || isChange || slices.ContainsFunc(l.terms, isBrake) && isShort ||
		s.card && l.has(play) || !l.HasBoard() && s.place && l.has(to, arrow, dash) || l.Wording() != nil
}

// NamesOwnPiece is false in a lexicon with no game.
func (l Line) NamesOwnPiece() bool { return l.has(ownPiece) }

// StartsWithStock reports whether the word of an order only begins a stock phrase, as in "Pass my regards".
func (l Line) StartsWithStock() bool {
	return len(l.terms) > 0 && l.terms[0].is(stock) && !l.MayMatter()
}

// OnlyStartsLikeCardOrder reports whether "play" or "lead" has nothing like a card after it, as in "Play on!".
func (l Line) OnlyStartsLikeCardOrder() bool {
	terms := trim(l.terms)
	if !l.numbersCards || len(terms) < 2 || !terms[0].is(play, bid) {
		return false
	}
	return !terms[1].is(number, cardWord, cardsWord, hash) && !strings.ContainsFunc(terms[1].key, unicode.IsDigit)
}

// NamesCard is false in a game that has none.
func (l Line) NamesCard() bool { return l.signs().card }

// NamesPlace reports whether a line has a place of the map, or with no game any that could be.
func (l Line) NamesPlace() bool { return l.signs().place }

// StartsWithName reports whether a capital at the start of a line may be only that of a name.
func (l Line) StartsWithName() bool {
	return len(l.terms) > 0 && l.terms[0].is(ownPiece, foe, place, formation)
}

const shortLine = 8 // terms

// IsSpoiled reports whether some of a line's bytes could not be decoded.
func (l Line) IsSpoiled() bool { return l.has(spoiled) }

// hasSpoiledName is for "Pir?", where the lost letter would have made a name.
func (l Line) hasSpoiledName() bool {
	for n, t := range l.terms {
		if n > 0 && t.is(spoiled) && len(l.terms[n-1].key) > 2 && l.starts[l.terms[n-1].key] {
			return true
		}
	}
	return false
}
