package orders

import (
	"slices"

	"umpire/internal/text/phrase"
)

// If gives one of two orders of play, by how things stand when it is reached.
type If struct {
	Condition Condition
	// Then and Else are never an If. Else may be nil, which is as good as Pass.
	Then, Else Order
}

func (o If) String() string {
	text := spell("if", o.Condition.String(), "then", o.Then.String())
	if o.Else != nil {
		text = spell(text, "else", o.Else.String())
	}
	return text
}

// Branch is the order to carry out, given whether the condition holds.
func (o If) Branch(holds bool) Order {
	switch {
	case holds:
		return o.Then
	case o.Else == nil:
		return Pass{}
	}
	return o.Else
}

// "if" is no game verb, as most lines that start with it are talk.
var ifVerb = Verb{Word: "if", Example: "if E6 is mine then attack F6 with Foy else discard 1", Parse: (*Parser).conditional,
	hexExample: "if 0613 is empty then move 82Tank to 0613 else engage 0613 with 82Tank"}

func isElse(word string) bool { return word == "else" || word == "otherwise" }

// conditional = "if" condition "then" order [ "else" order ]
func (p *Parser) conditional() Order {
	o := If{Condition: p.condition()}
	if p.Peek() == "and" || p.Peek() == "or" {
		p.Fail("orders:one-condition")
	}
	p.Want("then")
	if o.Then = p.branch(); p.Accept("else", "otherwise") {
		o.Else = p.branch()
	}
	return o
}

// branch reads one order of play, up to an "else" or the end.
func (p *Parser) branch() Order {
	if p.done() || isElse(p.Peek()) {
		p.expected("orders:an-order")
	}
	if p.fault != nil {
		return nil
	}
	words := p.words[p.at:]
	if end := slices.IndexFunc(words, isElse); end >= 0 {
		words = words[:end]
	}
	if slices.Contains(words, "if") || slices.Contains(words, "then") {
		p.Fail("orders:one-if")
		return nil
	}
	order := p.orderOf(words)
	if _, isExploit := order.(Exploit); order != nil && (isExploit || ClassOf(order) != OfPlay) {
		p.Fail("orders:not-conditional", "order", order)
	}
	return order
}

// orderOf reads the next words as an order in its own right.
func (p *Parser) orderOf(words []string) (order Order) {
	if v := p.verbs.find(words[0]); v != nil {
		order, inner := p.verbs.read(v, words)
		if p.at += len(words); inner.fault != nil {
			p.fault, p.ranOut = inner.fault, inner.ranOut && p.done()
		}
		return order
	}
	if meant := p.verbs.mendSlip(words); meant != nil {
		p.Fail("orders:slip-in-branch", "word", words[0], "meant", meant)
	} else if order = p.verbs.shortMove(words); order == nil {
		p.expected("orders:an-order")
	}
	p.at += len(words)
	return order
}

// meansConditional tells a faulty order that starts with "if" from a sentence.
// To pass over one would drop its order, or leave the next line unconditional.
func (vs Verbs) meansConditional(words []string) bool {
	p := Parser{words: words, at: 1}
	c := p.condition()
	if (p.fault == nil && (c.Unit == "" || p.done())) || words[len(words)-1] == "then" {
		return true
	}
	// Each word that is like a verb costs a reading of the rest. No sentence has so many.
	const mostVerbs = 8
	firstPlace, verbs := slices.IndexFunc(words, isPlace), 0
	for i := 2; i < len(words); i++ {
		afterPlace := 0 <= firstPlace && firstPlace < i
		startsBranch := words[i-1] == "then" || isElse(words[i-1])
		if startsBranch && afterPlace && vs.find(words[i]) != nil {
			return true
		}
		likeVerb := (startsBranch || afterPlace) && vs.IsLikeVerb(words[i])
		if likeVerb {
			verbs++
		}
		if verbs > mostVerbs || ((startsBranch || likeVerb) && vs.isGameOrder(words[i:], startsBranch)) {
			return true
		}
	}
	return false
}

// isGameOrder reports whether words are an order as far as any "else", or a slip for one.
func (vs Verbs) isGameOrder(words []string, mayBeShort bool) bool {
	if end := slices.IndexFunc(words, isElse); end >= 0 {
		words = words[:end]
	}
	return len(words) > 0 && (vs.mendSlip(words) != nil || (mayBeShort && vs.shortMove(words) != nil))
}

// parseConditional is parseWords for the lines that belong to conditions.
func (vs Verbs) parseConditional(words []string) (_ Order, fault phrase.Phrase) {
	v := conditionalVerb(words)
	switch {
	case isElse(words[0]) && vs.isGameOrder(words[1:], true):
		return nil, phrase.New("orders:else-without-if")
	case v == nil:
		return nil, fault
	}
	order, p := vs.read(v, words)
	if order == nil && (v == &onlyVerb && slices.ContainsFunc(words, isPlace) || vs.meansConditional(words[:min(len(words), longestOrder)])) {
		fault = vs.explain(v, p.fault(), words)
	}
	return order, fault
}

// conditionalVerb is for words that start as a line with a condition does, or else nil.
func conditionalVerb(words []string) *Verb {
	switch {
	case len(words) > 1 && words[0] == "if":
		return &ifVerb
	case len(words) > 1 && words[0] == "only" && words[1] == "if":
		return &onlyVerb
	case len(words) > 1 && words[0] == "queue":
		return &queueVerb
	}
	return nil
}

// IsCutConditional reports whether text is a line with a condition, sound as
// far as it goes, that stops too soon.
func (vs Verbs) IsCutConditional(text string) bool {
	words := vs.Words(text)
	v := conditionalVerb(words)
	if v == nil {
		return false
	}
	_, p := vs.read(v, words)
	return p.ranOut && slices.ContainsFunc(words, isPlace)
}
