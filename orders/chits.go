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

// lead = "lead" ( name | "none" )
func (p *Parser) leadFormation() Order {
	if p.Accept("none") {
		return Lead{}
	}
	return Lead{Formation: p.WantName()}
}
