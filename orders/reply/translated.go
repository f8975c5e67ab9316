package reply

import (
	"slices"

	"umpire/internal/text/phrasebook"
	"umpire/orders"
	"umpire/orders/dialect"
)

// This file is for what a phrasebook has read. It knows nothing of a game, so the game's names and the dialect get a second look.

// secondLook reports whether the phrasebook's reading gives way. It does to a name that it has taken for one of its words. It
// does to the dialect too, which knows when words have two meanings, unless the line is just as the judge writes an order of this game.
func (r *reader) secondLook(typed orders.Statement, said func() dialect.Line) (s statement, givesWay bool) {
	if typed.Language == "" || !r.words.HasBoard() {
		return s, false
	}
	s = statement{Statement: orders.Statement{Text: typed.Text}, said: said()}
	takesName := s.said.NamesMoreThan(typed.Orders)
	if typed.Orders == nil || orders.ClassOf(typed.Orders[0]) > orders.Standing {
		if takesName {
			s.wording = s.said.Wording()
		}
		return s, takesName
	}
	order := typed.Orders[0]
	if !takesName && r.fits(typed.Orders) && !r.Verbs.Lacks(order) && orders.Key(typed.Language.Write(order.String())) == orders.Key(typed.Text) {
		return s, false
	}
	if w := s.said.Wording(); w != nil && w.Unread == "" {
		s.wording, s.Language = w, typed.Language
	}
	// The judge's own words for an order to all may be those for an order to one unit.
	s.isUnsure = takesName && dialect.IsForAll(order)
	// A word such as "not" is no slip in a name.
	return s, s.wording != nil || s.isUnsure || !r.fits(typed.Orders) && s.said.NamesOwnPiece() && s.said.Hedges()
}

// A languageAt is that of a command, and the number of its line.
type languageAt struct {
	language phrasebook.Language
	number   int
}

// language is that of the first command which is not in English, and was not taken for talk.
func (d *draft) language() phrasebook.Language {
	for _, noted := range d.languages {
		if !slices.ContainsFunc(d.talk, func(t talk) bool { return t.number == noted.number && t.wasCommand }) {
			return noted.language
		}
	}
	return ""
}

// isEnglishByChance is for a command such as a heading may be, which has only English words and stands among English orders.
func (d *draft) isEnglishByChance(line orders.Line) bool {
	if len(d.languages) != 1 || d.languages[0].number != line.Number || orders.ClassOf(line.Order) <= orders.Modifier || orders.IsSpeech(line.Order) {
		return false
	}
	return d.words.Read(line.Text).IsAllEnglish()
}

// askInCourtesy finds, in a mail with no command, a question that stands among words of courtesy in another language than English.
func (r *reader) askInCourtesy(reading *orders.Reading) {
	for n, text := range reading.PassedOver() {
		said := r.words.Read(text)
		if core := said.Core(); core != text && !said.NamesOwnPiece() && !said.IsEnglish() {
			if inner := orders.Read(core); inner.Language != "" && len(inner.Set) == 1 && isQuestion(inner.Set[0].Order) {
				reading.Set, reading.Language, reading.Chat = inner.Set, inner.Language, nil
				reading.Talk = slices.Delete(reading.Talk, n, n+1)
				return
			}
		}
	}
}

// languageOfWish is that of the first line which may ask for a game.
func (r *reader) languageOfWish(reading orders.Reading, subject string) phrasebook.Language {
	for _, text := range append(reading.NotUnderstood(), subject) {
		if said := r.words.Read(text); said.AsksForGame() {
			return said.Language()
		}
	}
	return ""
}
