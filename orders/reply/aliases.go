package reply

import (
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/orders/dialect"
)

// withIDs gives a statement the order that it has once its translated names are ids and places, if that is
// an order of this game. In a phrasebook's wording a place may have its plain name too. Commands keep their words.
func (r *reader) withIDs(typed orders.Statement, said func() dialect.Line) orders.Statement {
	if !r.words.HasBoard() || typed.Orders != nil && !namesThings(typed.Orders[0]) {
		return typed
	}
	text, hasAlias := said().Respelled()
	read := r.Verbs.ParseLine(text)
	if len(read) == 1 && r.fits(read[0].Orders) && namesThings(read[0].Orders[0]) && (hasAlias || read[0].Language != "") {
		typed.Orders, typed.Fault, typed.Language = read[0].Orders, phrase.Phrase{}, read[0].Language
	}
	return typed
}

// namesThings is for the orders that can have a piece, a formation or a place.
func namesThings(o orders.Order) bool {
	_, isMap := o.(orders.Map)
	return isMap || orders.ClassOf(o) <= orders.Modifier
}
