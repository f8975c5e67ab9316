package orders

import (
	"strings"

	"umpire/internal/text/phrase"
	"umpire/internal/text/phrasebook"
)

// This file reads what a phrasebook can put into the standard spelling.

func withoutBullet(text string) string { return bullet.ReplaceAllString(strings.TrimSpace(text), "") }

// mostBeforeSpeech bounds the work on a line of semicolons, as each try takes all the rest of it. Later speech is talk, and is asked about.
const mostBeforeSpeech = 30 // statements

// translateSpeech is for a command that takes the rest of its line.
func (vs Verbs) translateSpeech(line string) (Statement, bool) {
	r, fits := phrasebook.Read(line, phrasebook.Speech)
	if !fits {
		return Statement{}, false
	}
	order := vs.parseSpeech(r.Standard)
	if order == nil {
		order, _ = vs.parseForm(r.Standard)
	}
	return Statement{Text: strings.TrimSpace(line), Orders: []Order{order}, Language: r.Language}, order != nil
}

// orTranslated leaves a statement as it is if it gives an order as it stands, or no phrasebook has it.
func (vs Verbs) orTranslated(typed Statement) Statement {
	if typed.Orders != nil {
		return typed
	}
	text := withoutBullet(typed.Text)
	// Where a language's words are the standard's own, as in "Name the day!", the standard grammar has had its say.
	if r, fits := phrasebook.Read(text, phrasebook.Commands, phrasebook.Orders); fits && Key(r.Standard) != Key(text) {
		s := vs.parseStatement(r.Standard)
		if speech := vs.parseSpeech(r.Standard); speech != nil {
			s = Statement{Orders: []Order{speech}}
		}
		if s.Orders != nil || !s.Fault.IsZero() {
			s.Text, s.Language = typed.Text, r.Language
			return s
		}
	}
	if !typed.Fault.IsZero() {
		return typed
	}
	if r, fits := phrasebook.Read(text, phrasebook.Meant); fits {
		typed.Fault, typed.Language = phrase.New(BadCommand, "example", r.Standard, "ruling", ""), r.Language
	}
	return typed
}

// TranslatedOrderIn is the order of a game that a phrasebook makes of a line's first statement, or nil.
func (vs Verbs) TranslatedOrderIn(line string) Order {
	text, _ := vs.cutStatement(line)
	r, fits := phrasebook.Read(withoutBullet(text), phrasebook.Orders)
	if !fits {
		return nil
	}
	order, _ := vs.parseWords(vs.Words(r.Standard))
	return order
}

// Lacks reports whether an order has a board verb that is not of this game.
func (vs Verbs) Lacks(order Order) bool {
	if o, isIf := order.(If); isIf {
		return vs.Lacks(o.Then) || o.Else != nil && vs.Lacks(o.Else)
	}
	word, _, _ := strings.Cut(order.String(), " ")
	v := vs.find(word)
	return v != nil && v.origin == foreign
}
