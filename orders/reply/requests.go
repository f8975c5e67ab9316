package reply

import (
	"strings"

	"umpire/internal/text/phrase"
	"umpire/internal/text/phrasebook"
	"umpire/orders"
	"umpire/orders/dialect"
)

// This file reads commands that are put as everyday sentences, in other languages than English.

// asRequest gives a statement the command that it asks for. Between the players of a match such words are talk.
func (r *reader) asRequest(typed orders.Statement, said func() dialect.Line) (_ orders.Statement, isRequest bool) {
	isAddressed := isAddressedSay(typed)
	if r.Converses || typed.Orders != nil && !isAddressed || strings.HasPrefix(typed.Text, orders.EchoMark) {
		return typed, false
	}
	reading, fits := phrasebook.Read(typed.Text, phrasebook.Requests)
	if !fits && !said().IsEnglish() && !said().NamesOwnPiece() && !strings.ContainsAny(typed.Text, "(（") {
		reading, fits = phrasebook.Read(said().Core(), phrasebook.Requests)
	}
	if read := r.Verbs.ParseLine(reading.Standard); fits && len(read) == 1 && read[0].Orders != nil {
		return orders.Statement{Text: typed.Text, Orders: read[0].Orders, Language: reading.Language}, true
	}
	if isAddressed && r.words.HasBoard() {
		typed.Orders, typed.Fault = nil, phrase.New(orders.BadCommand, "example", "say your words", "ruling", "")
		return typed, true
	}
	return typed, false
}

// isAddressedSay is for a table's private word. On a board the opponent would get it, whoever it names.
func isAddressedSay(s orders.Statement) bool {
	if s.Language == "" || s.Orders == nil {
		return false
	}
	say, isSay := s.Orders[0].(orders.Say)
	return isSay && strings.HasPrefix(say.Text, "to ") && strings.Contains(say.Text, ":") && !strings.Contains(s.Text, say.Text)
}
