package orders

// CarriesOnCondition reports whether text begins with a word that links the
// parts of the conditional line above it.
func (vs Verbs) CarriesOnCondition(above, text string) bool {
	words := vs.Words(text)
	if len(words) == 0 {
		return false
	}
	linksIf := words[0] == "then" || isElse(words[0])
	if !linksIf && words[0] != "and" {
		return false
	}
	v := conditionalVerb(vs.Words(above))
	return v != nil && linksIf == (v == &ifVerb)
}

// StartsClause reports whether text begins as only the middle of an order can.
func (vs Verbs) StartsClause(text string) bool {
	words := vs.Words(text)
	return len(words) > 0 && (words[0] == "keep" || vs.endsName(words[0]))
}

// GameOrderIn is the order of a game that a line's first statement is, or is one
// slip away from, or nil. It looks for no faults, as every line of a long thread
// may come this way.
func (vs Verbs) GameOrderIn(line string) (order Order, startsWithVerb bool) {
	text, _ := vs.cutStatement(line)
	words := vs.Words(text)
	if len(words) == 0 {
		return nil, false
	}
	if v := vs.startOf(words); v != nil {
		order, _ = vs.read(v, words)
	} else if len(words) > 1 { // A lone word that is a slip for an order is more likely a name.
		order = vs.mendSlip(words)
	}
	if order != nil {
		return order, true
	}
	if order = vs.shortMove(words); order == nil || vs.parseSpeech(text) != nil {
		return nil, false
	}
	if command, fault := vs.parseForm(text); command != nil || !fault.IsZero() {
		return nil, false
	}
	return order, false
}
