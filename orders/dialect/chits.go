package dialect

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/samber/lo"

	"umpire/internal/text/phrase"
	"umpire/orders"
)

// This file reads what is said of whole formations in a game of chits. "Lead" and "rest" mean much else
// in an order, so these are known only as whole sentences, and no single word gains a sense.

var sentenceSenses = []sense{leadOff, noLead, restOn, restOff, holdNow}

// The values of those senses. A sentence with none is sure.
const (
	unsure  = "unsure"
	forAll  = "all" // it needs no subject
	anyName = "f"   // the key that stands for the subjects
)

// withSentences makes one term of each part of a line that is such a sentence.
func (l Line) withSentences() Line {
	if !l.drawsChits || len(l.terms) > longestLine {
		return l
	}
	// Marks may stand inside a sentence that is alone on its line, unless it is so short that they could change it.
	unmarked := slices.DeleteFunc(slices.Clone(l.terms), func(t term) bool { return t.is(comma, colon, dash) })
	if sentence, found := l.asSentence(lo.DropRightWhile(unmarked, func(t term) bool { return t.is(stop) })); found && sentence.meanings[0].value == "" {
		return l.part([]term{sentence})
	}
	var terms []term
	for start, end := 0, 0; start < len(l.terms); start = end + 1 {
		for end = start; end < len(l.terms) && !l.partsSentences(end); end++ {
		}
		if sentence, found := l.asSentence(l.terms[start:end]); found {
			terms = append(terms, sentence)
		} else {
			terms = append(terms, l.terms[start:end]...)
		}
		terms = append(terms, l.terms[end:min(end+1, len(l.terms))]...)
	}
	return l.part(terms)
}

// partsSentences is false for the "and" or the comma in a list of formations.
func (l Line) partsSentences(n int) bool {
	if !isBreak(l.terms[n]) && !l.terms[n].is(opening, colon, symbol) {
		return false
	}
	counts := func(t term) bool { return !t.is(article, rank, and, comma) }
	before, _, _ := lo.FindLastIndexOf(l.terms[:n], counts)
	after, _ := lo.Find(l.terms[n:], counts)
	return !before.is(formation) || !after.is(formation)
}

// asSentence allows words such as "please" round one.
func (l Line) asSentence(terms []term) (t term, found bool) {
	if len(terms) == 0 || len(terms) > longestClause {
		return t, false
	}
	t = term{key: terms[0].key, start: terms[0].start, end: terms[len(terms)-1].end}
	if terms[0].is(request) && terms[len(terms)-1].is(question) {
		terms = terms[:len(terms)-1]
	}
	for len(terms) > 0 {
		keys, subjects := l.outline(terms)
		if meanings := chitSentences()[keys]; len(meanings) > 0 {
			t.meanings = slices.Concat(meanings[:1], subjects, []meaning{{sense: brake}})
			return t, true
		}
		switch last := terms[len(terms)-1]; {
		case terms[0].is(filler, request) && !l.part(terms[:1]).LimitsTime():
			terms = terms[1:]
		case last.is(filler, thanks) && !l.part([]term{last}).LimitsTime():
			terms = terms[:len(terms)-1]
		default:
			return t, false
		}
	}
	return t, false
}

// outline spells terms as the table of sentences does, and gives the formations that they name.
func (l Line) outline(terms []term) (_ string, subjects []meaning) {
	var keys []string
	for _, t := range terms {
		name := lo.Ternary(t.is(everyone), string(orders.All), t.value(formation))
		switch {
		case name != "":
			if subjects = append(subjects, meaning{subject, name}); lo.LastOrEmpty(keys) != anyName {
				keys = append(keys, anyName)
			}
		case t.is(and, comma) && lo.LastOrEmpty(keys) == anyName:
		case t.isMark(), t.key == anyName, t.is(theRest) && !t.is(stay):
			return "", nil
		case l.language != nil && t.is(article, rank, ending, becomes):
		default:
			keys = append(keys, slices.DeleteFunc(keysOf(l.text[t.start:t.end]), func(key string) bool {
				return !isUnspaced(key) && term{meanings: l.vocabulary()[key]}.is(article, rank) && key != "another"
			})...)
		}
	}
	return strings.Join(keys, " "), subjects
}

func sentenceClause(t term) (c clause) {
	for _, m := range t.meanings {
		switch {
		case m == meaning{subject, string(orders.All)}:
			c.fill(wholeSide)
		case m.sense == subject:
			c.fill(doers)
			c.units = append(c.units, unit{piece: -1, name: orders.Name(m.value)})
		}
	}
	switch said := t.meanings[0]; {
	case said.sense == holdNow:
		c.verb = stay
	case said.value == forAll:
		c.fill(wholeSide)
		fallthrough
	default:
		c.sentence = said
	}
	return c
}

// arrange offers no likely "rest ... on", as what is offered may be played when time runs out.
func (t *Turn) arrange(c *clause) ([]orders.Order, *Doubt) {
	names, said := namesOf(c.units), c.sentence
	c.unsure = said.value == unsure
	switch {
	case said.sense == noLead:
		return []orders.Order{orders.Lead{}}, nil
	case said.sense == leadOff && (len(names) != 1 || c.has(wholeSide)):
		return nil, doubtOf("dialect:one-leads")
	case said.sense == leadOff:
		return []orders.Order{orders.Lead{Formation: names[0]}}, nil
	}
	if said.sense == restOn && c.unsure {
		d := doubtOf(RestForHowLong, "name", lo.FirstOr(names, orders.All))
		d.IsChoice = true
		return nil, d
	}
	return forEach(c, func(name orders.Name) orders.Order {
		return orders.Switch{Setting: orders.Rest, Unit: name, On: said.sense == restOn}
	})
}

// RestForHowLong is the reason for a rest that may not be meant to stand.
const RestForHowLong = "dialect:rest-how-long"

// narrowToOperation is for a standing order that is given to "the rest" or to "everyone" while
// only some formations are activated. The first can only be those; the second may be the whole side.
func (t *Turn) narrowToOperation(c *clause) {
	activated := t.game.Draw.Activated
	if !c.has(wholeSide) || c.isStandardAll || len(activated) == 0 || len(activated) == len(t.game.Formations) {
		return
	}
	c.filled = c.filled&^wholeSide | doers
	c.units = lo.Map(activated, func(name orders.Name, _ int) unit { return unit{piece: -1, name: name} })
	if !c.isRest {
		c.ask(&Doubt{Reason: phrase.New("dialect:all-or-activated"), IsChoice: true})
	}
}

// holding lists the formations that a clause tells to keep still.
func (t *Turn) holding(c *clause) []orders.Name {
	if !t.drawsChits || c.kind() != staying {
		return nil
	}
	return lo.Filter(namesOf(c.units), func(name orders.Name, _ int) bool { return lo.HasKey(t.game.Formations, name) })
}

// sitsOut reports whether a piece is outside the operation that its player is asked for.
func (x *Lexicon) sitsOut(p Piece) bool {
	return len(x.game.Draw.Activated) > 0 && !slices.Contains(x.game.Draw.Activated, p.Formation)
}

func (x *Lexicon) isChit(name orders.Name) bool {
	return slices.ContainsFunc(x.game.Draw.Chits, func(chit orders.Name) bool { return orders.Key(string(chit)) == orders.Key(string(name)) })
}

// FormationCalled gives the id of the player's formation that has an id or a name, or else the name as it is.
func (x *Lexicon) FormationCalled(name orders.Name) orders.Name {
	if id := (term{meanings: x.names[orders.Key(string(name))]}).value(formation); id != "" {
		return orders.Name(id)
	}
	return name
}

// LimitsTime reports whether a line has a word such as "turn" or "once", outside any sentence that is known whole.
func (l Line) LimitsTime() bool {
	return slices.ContainsFunc(l.terms, func(t term) bool {
		return t.is(timeLimit) || !t.is(sentenceSenses...) && slices.ContainsFunc(keysOf(l.text[t.start:t.end]), func(key string) bool {
			return term{meanings: l.vocabulary()[key]}.is(timeLimit)
		})
	})
}

// HasRemark reports whether a bracket follows some words.
func (l Line) HasRemark() bool {
	return slices.ContainsFunc(l.brackets(), func(span [2]int) bool { return span[0] > 0 })
}

// OnlyLimitsTime is for a line such as "This turn:", which may govern the one beside it.
func (l Line) OnlyLimitsTime() bool { return len(l.wordsOnly()) == 1 && l.LimitsTime() }

// OnlyStartsLikeChitOrder reports whether "lead" or "rest", or a word like them, has nothing
// like a formation after it, as in "Rest assured" and "Lead Engineer".
func (l Line) OnlyStartsLikeChitOrder() bool {
	keys := keysOf(l.textOf(trim(l.terms)))
	if !l.drawsChits || len(keys) == 0 || l.has(sentenceSenses...) {
		return false
	}
	verb, isLike := orders.Nearest(keys[0], []string{"lead", string(orders.Rest)})
	// Nobody starts a sentence or a title with a small letter, and then ends it as the order would end.
	isWhole := len(keys) == 2 && (verb == "lead" || l.isLikeFormation(keys[1])) || verb != "lead" && len(keys) == 3 && slices.Contains([]string{"on", "off"}, keys[2])
	if !isLike || isWhole && keys[0] == verb && !strings.ContainsFunc(l.text[:1], unicode.IsUpper) {
		return false
	}
	next, _ := lo.Find(trim(l.terms)[1:], func(t term) bool { return !t.is(article, with) })
	if len(next.meanings) == 0 {
		next.meanings = l.meantBy(next.key)
	}
	return !next.is(formation, ownPiece, everyone) && !strings.ContainsFunc(next.key, unicode.IsDigit) && !l.isChit(orders.Name(next.key))
}

// isLikeFormation reports whether a word may be a slip for the id of one of the player's formations.
func (x *Lexicon) isLikeFormation(word string) bool {
	_, isSlip := orders.Nearest(word, slices.Sorted(maps.Keys(x.game.Formations)))
	return isSlip
}
