package dialect

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/samber/lo"

	"umpire/orders"
)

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
	terms := l.withSenderWhole(sender).wordsOnly()
	if len(terms) == 0 || l.isContact() {
		return Frame
	}
	s, head := l.signs(), terms[0]
	switch {
	case head.is(hedge) && l.has(colon):
		return NoCourtesy // "Later:"
	case (head.is(banner) || head.is(alarm) && termAt(terms, 1).is(banner)) && !s.unit && !s.place:
		return Banner
	case l.IsFooter(), l.isTitle(terms):
		return Frame
	}
	sort, names := Frame, 0
	for n, t := range terms {
		switch rest := l.part(terms[n+1:]); {
		case t.is(wishes) && len(rest.terms) > 0 && len(rest.terms) <= shortLine && !rest.MayMatter() && !rest.Hedges() && l.endsInSmallTalk(t, sender):
			return max(sort, SignOff)
		case t.is(signOff, thanks):
			sort = max(sort, SignOff)
		case t.is(stock, apology):
			sort = Kindness
		case t.is(greeting, side, please), t.is(honorific) && n > 0, t.is(addressee) && len(terms) > 1, t.is(question) && head.is(greeting, request), isCalled(sender, t):
		case t.is(turnWord) && n+1 < len(terms) && terms[n+1].is(number), t.is(number) && n > 0 && terms[n-1].is(turnWord, stock):
		case (head.is(greeting, signOff, thanks) || l.part(terms[n:min(len(terms), n+longestName+1)]).has(honorific)) && l.couldBeName(t) && names < longestName:
			names++
		default:
			return NoCourtesy
		}
	}
	return sort
}

func (l Line) wordsOnly() []term {
	return slices.DeleteFunc(slices.Clone(l.terms), func(t term) bool { return t.isMark() && !t.is(question, spoiled) })
}

// IsFooter is for what a mail program adds, such as "Sent from my phone".
func (l Line) IsFooter() bool {
	terms := l.wordsOnly()
	if len(terms) == 0 || len(terms) > longestFooter || !terms[0].is(footer) && !terms[len(terms)-1].is(footerEnd) {
		return false
	}
	s := l.signs()
	return !s.unit && !s.verb && !l.has(doubt, retraction, correction)
}

// isTitle is for "Movement", "Attacks: none" and "7th Brigade:". It is given the line's words.
func (l Line) isTitle(terms []term) bool {
	head, rest := terms[0], terms[1:]
	if head.is(formation) {
		return l.terms[len(l.terms)-1].is(colon) && !slices.ContainsFunc(rest, func(t term) bool { return !t.is(rank) })
	}
	return head.is(bareTitle) && len(rest) == 0 || head.is(title) && (l.has(colon) || l.language != nil && l.terms[0].is(symbol)) && (len(rest) == 0 || len(rest) == 1 && rest[0].is(stock))
}

const (
	longestFooter = 14 // terms
	longestName   = 3
)

// isCalled allows an initial for a name, or its start: "Kev" for Kevin.
func isCalled(names []string, t term) bool {
	length := utf8.RuneCountInString(t.key)
	mayBeShort := length == 1 && !t.is(figure) || length > 2 && len(t.meanings) == 0
	return t.key != "" && slices.ContainsFunc(names, func(name string) bool {
		keys := keysOf(name)
		if isUnspaced(name) {
			keys = lo.Map(strings.Fields(name), func(field string, _ int) string { return orders.Key(field) })
		}
		return strings.Join(keys, "") == t.key || slices.ContainsFunc(keys, func(k string) bool { return k == t.key || mayBeShort && strings.HasPrefix(k, t.key) })
	})
}

func (l Line) couldBeName(t term) bool {
	initial, _ := utf8.DecodeRuneInString(l.text[t.start:])
	return unicode.IsLetter(initial) && (!unicode.IsLower(initial) || len(t.meanings) == 0) && !l.part([]term{t}).MayMatter() && !t.is(hedge, negation, answer) &&
		!l.isUnspacedProse(t)
}

// IsName is for the line under a sign-off.
func (l Line) IsName() bool {
	terms := slices.DeleteFunc(slices.Clone(l.terms), term.isMark)
	isWord := func(t term) bool {
		initial, _ := utf8.DecodeRuneInString(l.text[t.start:])
		return len(terms) > 1 && unicode.IsLower(initial)
	}
	return len(terms) <= longestName && !l.has(question) && !slices.ContainsFunc(terms, func(t term) bool { return !l.couldBeName(t) || isWord(t) })
}

var (
	// One ends where a script without blanks begins.
	addressOrLink = regexp.MustCompile(strings.ReplaceAll(`(?i)\S+@\S+\.\S+|\b(?:https?://|www\.)\S+`, `\S`, `[^\s\x{3000}-\x{d7ff}]`))
	telephone     = regexp.MustCompile(`\+?\(?\d{2}[\d ()./-]*\d`)
)

// isContact is for an address, a link or a telephone number, with its label.
func (l Line) isContact() bool {
	const shortestNumber = 7
	// "77 0907 1007" is a move.
	if len(l.terms) == 0 || len(l.terms) > longestClause || !l.terms[0].is(contact, plus) && l.HasBoard() && slices.ContainsFunc(l.terms, l.isPlaceOnMap) {
		return false
	}
	text := l.textOf(l.terms)
	if !strings.ContainsAny(text, "@0123456789/") && !strings.Contains(strings.ToLower(text), "www.") {
		return false
	}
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
	if sort := l.part(rest).Courtesy(sender); len(given) != 1 || sort == NoCourtesy || sort == Banner || l.has(introduction) || given[0] == "exploit" && !l.verbs.IsKeyword("exploit") {
		return nil
	}
	return map[string]orders.Order{
		"yes": orders.OK{}, "accept": orders.Accept{}, "no": orders.Decline{}, "alone": orders.Alone{},
		"pass": orders.Pass{}, "preview": orders.Preview{}, "pause": orders.Pause{}, "exploit": orders.Exploit{},
	}[given[0]]
}
