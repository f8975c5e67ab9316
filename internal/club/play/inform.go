package play

import (
	"slices"

	"umpire/adjudicator"
	"umpire/internal/club/game"
	"umpire/internal/club/session"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/templates/letter"
)

// WantsPosition reports whether a set has a question that is more than "help".
func WantsPosition(set orders.Set) bool {
	return slices.ContainsFunc(set, func(line orders.Line) bool { return session.IsQuestion(line) && line.Order != orders.Help{} })
}

// OnlyAsks reports whether a mail wants nothing but answers about a game.
func OnlyAsks(r orders.Reading) bool {
	return len(r.Problems) == 0 && slices.ContainsFunc(r.Set, session.IsQuestion) &&
		!slices.ContainsFunc(r.Set, func(line orders.Line) bool { return !session.IsQuestion(line) && line.Order != orders.OK{} })
}

// Inform answers a mail's questions about a seat's game.
func Inform(call *session.Call, seat game.Seat) error {
	m, set := mail{call: call, seat: seat}, call.Reading.Set
	line, looksBack := orders.Find[orders.History](set)
	switch atTable := seat.Game.IsTable(); {
	case looksBack && atTable:
		return m.historyAtTable(line)
	case looksBack:
		return m.history(line)
	case orders.Has[orders.Resend](set) && atTable:
		return m.resendAtTable()
	case orders.Has[orders.Resend](set), session.OnlyChoosesLanguage(set):
		return m.replyWithView(letter.Resent, func(l *letter.Letter) {
			if seat.NewsFrom == 0 {
				seat.Introduce(l)
			}
		})
	case WantsPosition(set):
		return m.replyWithView(letter.Status, nil)
	}
	return m.replyWithView(letter.Help, nil)
}

// history is made from the records, and runs no rules. That of one turn also has
// the act that undid it, which belongs to an earlier turn.
func (m mail) history(line orders.Line) error {
	g, turn := m.seat.Game, line.Order.(orders.History).Turn
	l := g.Letter(letter.History)
	l.About.Number = turn
	lastShown := -1
	for index := range g.Records {
		r, err := g.Record(index)
		if err != nil {
			return err
		}
		events := slices.DeleteFunc(m.seat.InLog(r.Events), func(e adjudicator.Event) bool { return turn > 0 && e.Turn != turn })
		if len(events) > 0 {
			l.Events, l.View, lastShown = append(l.Events, events...), &r.Views[m.seat.Number], index
		} else if r.GoesBack() && r.Act.Back < lastShown {
			l.Events, lastShown = append(l.Events, m.seat.InLog(r.Events[:1])...), -1
		}
	}
	if l.View == nil {
		return m.refuse(adjudicator.Refuse(line, "", phrase.New("club:turn-not-reached", "turn", m.seat.View().Turn)))
	}
	l.View.Scenario = g.Rules.Scenario()
	return m.reply(l)
}
