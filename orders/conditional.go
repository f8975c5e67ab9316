package orders

import "slices"

// If gives one of two orders of play, by how things stand when it is reached.
type If struct {
	Condition Condition
	// Then and Else are never an If. Else may be nil, which is as good as Pass.
	Then, Else Order
}

func (If) Class() Class { return OfPlay }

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
var ifVerb = verb{"if", (*parser).conditional, "if E6 is mine then attack F6 with Foy else discard 1"}

func isElse(word string) bool { return word == "else" || word == "otherwise" }

// conditional = "if" condition "then" order [ "else" order ]
func (p *parser) conditional() Order {
	o := If{Condition: p.condition()}
	if p.peek() == "and" || p.peek() == "or" {
		p.fail(`an "if" takes only one condition`)
	}
	p.want("then")
	if o.Then = p.branch(); p.accept("else", "otherwise") {
		o.Else = p.branch()
	}
	return o
}

// branch reads one order of play, up to an "else" or the end.
func (p *parser) branch() Order {
	if p.done() || isElse(p.peek()) {
		p.expected("an order")
	}
	if p.fault != "" {
		return nil
	}
	words := p.words[p.at:]
	if end := slices.IndexFunc(words, isElse); end >= 0 {
		words = words[:end]
	}
	if slices.Contains(words, "if") || slices.Contains(words, "then") {
		p.fail(`a line takes one "if" and one "then". Give each condition a line of its own`)
		return nil
	}
	order := p.orderOf(words)
	if _, isExploit := order.(Exploit); order != nil && (isExploit || order.Class() != OfPlay) {
		p.fail("%q can't depend on a condition. Give it a line of its own", order)
	}
	return order
}

// orderOf reads the next words as an order in its own right.
func (p *parser) orderOf(words []string) (order Order) {
	if v := findVerb(words[0]); v != nil {
		order, inner := v.run(words)
		if p.at += len(words); inner.fault != "" {
			p.fault, p.ranOut = inner.fault, inner.ranOut && p.done()
		}
		return order
	}
	if meant := mendSlip(words); meant != nil {
		p.fail("%q is not an order; you may mean %q", words[0], meant)
	} else if order = shortMove(words); order == nil {
		p.expected("an order")
	}
	p.at += len(words)
	return order
}

// meansConditional tells a faulty order that starts with "if" from a sentence.
// To pass over one would drop its order, or leave the next line unconditional.
func meansConditional(words []string) bool {
	p := parser{words: words, at: 1}
	c := p.condition()
	if (p.fault == "" && (c.Unit == "" || p.done())) || words[len(words)-1] == "then" {
		return true
	}
	// Each word that is like a verb costs a reading of the rest. No sentence has so many.
	const mostVerbs = 8
	firstPlace, verbs := slices.IndexFunc(words, isPlace), 0
	for i := 2; i < len(words); i++ {
		afterPlace := 0 <= firstPlace && firstPlace < i
		startsBranch := words[i-1] == "then" || isElse(words[i-1])
		if startsBranch && afterPlace && findVerb(words[i]) != nil {
			return true
		}
		likeVerb := (startsBranch || afterPlace) && IsLikeVerb(words[i])
		if likeVerb {
			verbs++
		}
		if verbs > mostVerbs || ((startsBranch || likeVerb) && isGameOrder(words[i:], startsBranch)) {
			return true
		}
	}
	return false
}

// isGameOrder reports whether words are an order as far as any "else", or a slip for one.
func isGameOrder(words []string, mayBeShort bool) bool {
	if end := slices.IndexFunc(words, isElse); end >= 0 {
		words = words[:end]
	}
	return len(words) > 0 && (mendSlip(words) != nil || (mayBeShort && shortMove(words) != nil))
}

// parseConditional is parseWords for the lines that belong to conditions.
func parseConditional(words []string) (order Order, fault string) {
	v := conditionalVerb(words)
	switch {
	case isElse(words[0]) && isGameOrder(words[1:], true):
		return nil, `this belongs to no "if". Write it on the same line as its "if", with no ";" before it`
	case v == nil:
		return nil, ""
	}
	if order, fault = v.read(words); fault == "" {
		return order, ""
	}
	if (v.word == "only" && slices.ContainsFunc(words, isPlace)) || meansConditional(words[:min(len(words), longestOrder)]) {
		return nil, v.explain(fault, words)
	}
	return nil, ""
}

// conditionalVerb is for words that start as a line with a condition does, or else nil.
func conditionalVerb(words []string) *verb {
	switch {
	case len(words) > 1 && words[0] == "if":
		return &ifVerb
	case len(words) > 1 && words[0] == "only" && words[1] == "if":
		return &onlyVerb
	case len(words) > 1 && words[0] == "queue":
		return findVerb("queue")
	}
	return nil
}

// IsCutConditional reports whether text is a line with a condition, sound as
// far as it goes, that stops too soon.
func IsCutConditional(text string) bool {
	words := Words(text)
	v := conditionalVerb(words)
	if v == nil || len(words) > longestOrder {
		return false
	}
	_, p := v.run(words)
	return p.ranOut && slices.ContainsFunc(words, isPlace)
}
