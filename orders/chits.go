package orders

// ChitVerbs are those of a game on a board whose formations act as their chits are drawn.
// The words are as BoardVerbs takes them.
func ChitVerbs(words ...string) Verbs {
	rest := switchOf(Rest, "rest 188th on")
	rest.origin = shared
	return append(BoardVerbs(words...), rest, Verb{Word: "lead", Example: "lead 7th", Parse: (*Parser).leadFormation, origin: shared})
}

// DrawsChits reports whether these are ChitVerbs.
func (vs Verbs) DrawsChits() bool { return vs.Shares(string(Rest)) }

// IsOfChits reports whether an order is a "rest", or a "lead" that names a formation. Prose completes either by chance.
func IsOfChits(order Order) bool {
	switch o := order.(type) {
	case Switch:
		return o.Setting == Rest
	case Lead:
		return o.Formation != ""
	}
	return false
}

// lead = "lead" ( [ "with" ] name | "none" )
func (p *Parser) leadFormation() Order {
	if p.Accept("none") {
		return Lead{}
	}
	p.Accept("with")
	return Lead{Formation: p.WantName()}
}
