package orders

import (
	"slices"
	"strings"

	"umpire/internal/text/phrase"
)

// A Parser walks the words of one order, which are folded. It keeps the first fault and
// carries on harmlessly, so that each rule of the grammar reads straight through.
type Parser struct {
	verbs Verbs
	words []string
	at    int
	// fault is seldom called: most are those of readings that were only tried.
	fault func() phrase.Phrase
	// ranOut is set when the fault is only that the words stop too soon.
	ranOut bool
}

// Peek is the next word, or empty at the end.
func (p *Parser) Peek() string {
	if p.at < len(p.words) {
		return p.words[p.at]
	}
	return ""
}

func (p *Parser) next() string {
	word := p.Peek()
	p.at++
	return word
}

func (p *Parser) done() bool { return p.at >= len(p.words) }

func (p *Parser) last() string { return p.words[len(p.words)-1] }

// Fail notes a fault, as phrase.New takes it.
func (p *Parser) Fail(id phrase.ID, pairs ...any) {
	if p.fault == nil {
		p.fault, p.ranOut = func() phrase.Phrase { return phrase.New(id, pairs...) }, p.done()
	}
}

func (p *Parser) expected(what phrase.ID) {
	if p.done() {
		p.Fail("orders:missing", "what", phrase.New(what), "after", p.last())
		return
	}
	p.Fail("orders:expected", "what", phrase.New(what), "found", p.Peek())
}

// Accept reads the next word if it is one of these.
func (p *Parser) Accept(spellings ...string) bool {
	if !slices.Contains(spellings, p.Peek()) {
		return false
	}
	p.next()
	return true
}

// Want is Accept for a word that must be there.
func (p *Parser) Want(spellings ...string) {
	switch {
	case p.Accept(spellings...):
	case p.done():
		p.Fail("orders:word-missing", "word", spellings[0], "after", p.last())
	default:
		p.Fail("orders:word-expected", "word", spellings[0], "found", p.Peek())
	}
}

func (p *Parser) wantEnd() {
	if !p.done() {
		p.Fail("orders:words-at-end", "words", strings.Join(p.words[p.at:], " "))
	}
}

// WantOne reads a word that as accepts. What is the name of such a word, like "a unit".
func WantOne[T any](p *Parser, as func(string) (T, bool), what phrase.ID) T {
	value, ok := as(p.Peek())
	if !ok {
		p.expected(what)
	}
	p.next()
	return value
}

// wantList reads one or more words that as accepts, with or without "and".
func wantList[T any](p *Parser, as func(string) (T, bool), what phrase.ID) []T {
	list := []T{WantOne(p, as, what)}
	for {
		promised := p.Accept("and")
		if _, ok := as(p.Peek()); !ok && (!promised || p.Peek() == "air" || p.verbs.NumbersCards() && isActionWord(p.Peek())) {
			return list
		}
		list = append(list, WantOne(p, as, what))
	}
}

// WantPlace reads a square or a hex.
func (p *Parser) WantPlace() Place { return WantOne(p, AsPlace, "orders:a-place") }

func (p *Parser) wantPlaces() []Place { return wantList(p, AsPlace, "orders:a-place") }

func (p *Parser) wantCards() []Card {
	if p.verbs.NumbersCards() {
		return wantList(p, asNumberedCard, "orders:a-card-number")
	}
	return wantList(p, AsCard, "orders:a-card")
}

func (p *Parser) wantDirection() Direction { return WantOne(p, asDirection, "orders:a-direction") }

func (p *Parser) asNameWord(word string) (Name, bool) {
	return Name(word), word != "and" && !p.verbs.endsName(word)
}

// WantNames reads a list of units, word by word. SplitNames groups them.
func (p *Parser) WantNames() []Name {
	if p.done() {
		p.Fail("orders:units-missing", "after", p.last())
	}
	return wantList(p, p.asNameWord, "orders:a-unit")
}

// WantName reads one unit: name = place | word { word }
func (p *Parser) WantName() Name { return p.nameUpTo(len(p.words)) }

func (p *Parser) nameUpTo(end int) Name {
	name := WantOne(p, p.asNameWord, "orders:a-unit")
	if _, isPlace := AsPlace(string(name)); isPlace {
		return name
	}
	start := p.at
	for p.at < end {
		if _, ok := p.asNameWord(p.Peek()); !ok || isPlace(p.Peek()) {
			break
		}
		p.next()
	}
	if p.at == start {
		return name
	}
	return name + " " + Name(strings.Join(p.words[start:p.at], " "))
}
