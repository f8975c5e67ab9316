package dialect

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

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
		s.place = s.place || slices.ContainsFunc(t.meanings, l.isOnMap)
		s.card = s.card || t.is(card, several) && t.key != "ones" || t.is(figure) && before.is(article, play, plus, cardWord, cardsWord) ||
			t.is(number) && before.is(article) && t.key != "one" || t.is(cardWord, cardsWord) && l.has(play, number)
		s.verb = s.verb || (isVerb(t) || t.is(aboutFace)) && !t.is(everyday, stock) || isBrake(t) ||
			t.is(compass) && before.is(face, move, advance) || t.value(heading) == "forward" && (l.has(number, everyone, theRest) || before.is(move, advance))
	}
	isOnlyFigures := figures > 0 && !slices.ContainsFunc(l.terms, func(t term) bool { return !t.isMark() && !t.is(figure, and) })
	s.card = (s.card || isOnlyFigures && !l.isContact()) && (l.game.Cards || !l.HasGame())
	return s
}

func isBrake(t term) bool {
	return t.is(brake) || slices.Contains([]string{"pass", "preview", "pause", "exploit"}, t.value(answer))
}

func (l Line) isCommander(m meaning) bool {
	return m.sense == ownPiece && l.game.Pieces[index(m)].Commander
}

var year = regexp.MustCompile(`^(?:19|20)\d\d$`)

func (l Line) isOnMap(m meaning) bool {
	if m.sense != place {
		return false
	}
	if !l.HasGame() {
		return !year.MatchString(m.value)
	}
	return l.game.Board.Has(orders.Place(m.value))
}

// MayMatter reports whether a line names a piece, a place or a card, or has an
// order's verb or a word of doubt. Talk that does is never passed over unasked.
func (l Line) MayMatter() bool {
	startsCondition := len(l.terms) > 0 && l.terms[0].is(ifWord, elseWord) && l.terms[len(l.terms)-1].is(colon, comma, then)
	return l.Weight() != orders.Harmless || l.has(caution, retraction, correction) || startsCondition || l.asksAboutOrders()
}

// asksAboutOrders tells "What would this do?" from "How is the knee?".
func (l Line) asksAboutOrders() bool {
	isOwn := false
	for _, t := range l.terms {
		if t.is(question) && isOwn {
			return true
		}
		isOwn = (isOwn || t.is(self)) && !t.is(stop, question)
	}
	return false
}

// Weight allows a long line the warnings that lawyers write, as it may be under every mail.
func (l Line) Weight() orders.Weight {
	switch {
	case l.signs() != signs{}, l.has(ifAttacked), l.hasSpoiledName():
		return orders.Orderlike
	case l.has(doubt), len(l.terms) <= shortLine && l.has(retraction, correction):
		return orders.Hesitant
	}
	return orders.Harmless
}

// Hedges reports whether a line has a word that could qualify the one above it.
func (l Line) Hedges() bool { return l.has(hedge, negation, caution, ifWord, question) }

// CouldBeOrder is a narrower test, for text that has good reason to name things:
// a signature, or the rest of what is being said.
func (l Line) CouldBeOrder() bool {
	s := l.signs()
	piece, thing := s.unit || s.commander, s.place || s.card || s.other
	isChange := l.has(correction, retraction) && (piece || thing || len(l.terms) <= shortLine) && !l.has(banner, footer)
	return piece && (thing || s.verb || l.has(verbs...) || l.has(face, heading, compass)) || s.verb && thing || isChange || slices.ContainsFunc(l.terms, isBrake) && len(l.terms) <= shortLine ||
		s.card && l.has(play) || !l.HasGame() && s.place && l.has(to, arrow, dash) || l.Wording() != nil
}

// NamesOwnPiece is false in a lexicon with no game.
func (l Line) NamesOwnPiece() bool { return l.has(ownPiece) }

// StartsWithStock reports whether the word of an order only begins a stock phrase, as in "Pass my regards".
func (l Line) StartsWithStock() bool {
	return len(l.terms) > 0 && l.terms[0].is(stock) && !l.MayMatter()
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

// A Courtesy is a sort of line that says nothing about the game.
type Courtesy int

// The sorts.
const (
	NoCourtesy Courtesy = iota
	// Frame is a greeting, a name, a heading, or what a mail program adds.
	Frame
	// SignOff may have its writer's name on the next line.
	SignOff
	// Banner is a mail system's, and goes on to the end of its paragraph.
	Banner
	// Kindness is meant for a reader: an apology, or "good luck".
	Kindness
)

// Courtesy sorts a line by the closed lists of the tables. Sender has the names that its writer goes by.
func (l Line) Courtesy(sender []string) Courtesy {
	terms := slices.DeleteFunc(slices.Clone(l.terms), func(t term) bool { return t.isMark() && !t.is(question, spoiled) })
	if len(terms) == 0 || l.isContact() {
		return Frame
	}
	s, head := l.signs(), terms[0]
	switch {
	case head.is(banner) && !s.unit && !s.place:
		return Banner
	case (head.is(footer) || terms[len(terms)-1].is(footerEnd)) && len(terms) <= longestFooter && !s.unit && !s.verb && !l.has(doubt, retraction, correction):
		return Frame
	case head.is(title) && len(terms) == 1 && (l.has(colon) || head.is(bareTitle)):
		return Frame
	}
	if head.is(title) && len(terms) == 2 && l.has(colon) && terms[1].is(stock) {
		return Frame // "Attacks: none"
	}
	if head.is(formation) && l.terms[len(l.terms)-1].is(colon) && !slices.ContainsFunc(terms[1:], func(t term) bool { return !t.is(rank) }) {
		return Frame
	}
	sort, names := Frame, 0
	for n, t := range terms {
		switch rest := l.part(terms[n+1:]); {
		case t.is(wishes) && len(rest.terms) > 0 && len(rest.terms) <= shortLine && !rest.MayMatter() && !rest.Hedges():
			return max(sort, SignOff)
		case t.is(signOff, thanks):
			sort = max(sort, SignOff)
		case t.is(stock, apology):
			sort = Kindness
		case t.is(greeting, side), t.is(addressee) && len(terms) > 1, t.is(question) && head.is(greeting), isCalled(sender, t.key):
		case t.is(turnWord) && n+1 < len(terms) && terms[n+1].is(number), t.is(number) && n > 0 && terms[n-1].is(turnWord, stock):
		case head.is(greeting, signOff, thanks) && l.couldBeName(t) && names < longestName:
			names++
		default:
			return NoCourtesy
		}
	}
	return sort
}

const (
	longestFooter = 14 // terms
	longestName   = 3
)

// isCalled allows an initial for a name, or its start: "Kev" for Kevin.
func isCalled(names []string, key string) bool {
	return key != "" && slices.ContainsFunc(names, func(name string) bool {
		keys := keysOf(name)
		return strings.Join(keys, "") == key || slices.ContainsFunc(keys, func(k string) bool { return strings.HasPrefix(k, key) && utf8.RuneCountInString(key) != 2 || k == key })
	})
}

func (l Line) couldBeName(t term) bool {
	initial, _ := utf8.DecodeRuneInString(l.text[t.start:])
	return unicode.IsLetter(initial) && (!unicode.IsLower(initial) || len(t.meanings) == 0) && !l.part([]term{t}).MayMatter() && !t.is(hedge, negation, answer)
}

// IsName is for the line under a sign-off.
func (l Line) IsName() bool {
	terms := slices.DeleteFunc(slices.Clone(l.terms), term.isMark)
	isWord := func(t term) bool { return len(terms) > 1 && unicode.IsLower(rune(l.text[t.start])) }
	return len(terms) <= longestName && !l.has(question) && !slices.ContainsFunc(terms, func(t term) bool { return !l.couldBeName(t) || isWord(t) })
}

var (
	addressOrLink = regexp.MustCompile(`(?i)\S+@\S+\.\S+|\b(?:https?://|www\.)\S+`)
	telephone     = regexp.MustCompile(`\+?\(?\d{2}[\d ()./-]*\d`)
)

// isContact is for an address, a link or a telephone number, with its label.
func (l Line) isContact() bool {
	const shortestNumber = 7
	if len(l.terms) == 0 || len(l.terms) > longestClause {
		return false
	}
	text := l.textOf(l.terms)
	rest := telephone.ReplaceAllStringFunc(addressOrLink.ReplaceAllString(text, " "), func(number string) string {
		groups := keysOf(number)
		isHexes := !slices.ContainsFunc(groups, func(g string) bool { return len(g) != 4 })
		if len(strings.Join(groups, "")) < shortestNumber || isHexes {
			return number
		}
		return " "
	})
	return rest != text && !slices.ContainsFunc(l.Read(rest).terms, func(t term) bool { return !t.isMark() && !t.is(contact, footer) })
}

// Answer is the command that a whole line gives in everyday words, or nil.
func (l Line) Answer(sender []string) orders.Order {
	var given []string
	rest := slices.DeleteFunc(slices.Clone(l.terms), func(t term) bool {
		if t.is(answer) {
			given = append(given, t.value(answer))
		}
		return t.is(answer) || t.is(question) && slices.Contains(given, "preview")
	})
	// "Yes" adds nothing to an answer that says more.
	if given = slices.Compact(slices.Sorted(slices.Values(given))); len(given) == 2 && given[1] == "yes" && given[0] != "no" {
		given = given[:1]
	}
	if sort := l.part(rest).Courtesy(sender); len(given) != 1 || sort == NoCourtesy || sort == Banner || sort == Kindness && given[0] != "accept" {
		return nil
	}
	return map[string]orders.Order{
		"yes": orders.OK{}, "accept": orders.Accept{}, "no": orders.Decline{}, "alone": orders.Alone{},
		"pass": orders.Pass{}, "preview": orders.Preview{}, "pause": orders.Pause{}, "exploit": orders.Exploit{},
	}[given[0]]
}
