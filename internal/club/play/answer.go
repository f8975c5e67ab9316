package play

import (
	"umpire/adjudicator"
	"umpire/adjudicator/vet"
	"umpire/internal/club/game"
	"umpire/internal/club/session"
	"umpire/orders"
	"umpire/templates/letter"
)

// answering is a game.Addition. It makes the seat's own letter the answer to the mail, with any help and maps asked for.
func (m mail) answering(reader game.Seat, l *letter.Letter) {
	if reader.Ref() != m.seat.Ref() {
		return
	}
	if m.call.MakeAnswer(l); l.View == nil {
		return
	}
	rules, set := m.seat.Game.Rules, m.call.Reading.Set
	l.Overlays, _ = vet.Overlays(rules, *l.View, set) // Those that can't be drawn were refused before.
	if orders.Has[orders.Help](set) {
		if l.Guide = new(rules.Guide(*l.View)); !l.Game.AtTable { // There the club's commands are talk.
			l.Notes = append(l.Notes, m.call.HelpNotes(nil)...)
		}
	}
}

// AnsweringFirst makes the sender's first letter of a new game the answer to their mail.
func AnsweringFirst(call *session.Call) game.Addition {
	return func(reader game.Seat, l *letter.Letter) {
		if reader.Player != call.ID() {
			l.Chat = session.ChatIn(call.Reading.Set)
		} else if call.Receipt.Answer == "" {
			call.MakeAnswer(l)
			call.Receipt.Game = reader.Game.ID
		}
	}
}

// reply answers a mail that has played nothing.
func (m mail) reply(l *letter.Letter) error {
	if m.call.Muted {
		return nil
	}
	m.answering(m.seat, l)
	return m.seat.Send(l)
}

// replyWithView is reply with the seat's present position. Add, if not nil,
// completes the letter.
func (m mail) replyWithView(topic letter.Topic, add func(*letter.Letter)) error {
	l, err := m.seat.LetterWithView(topic)
	if err != nil {
		return err
	}
	if add != nil {
		add(l)
	}
	return m.reply(l)
}

func (m mail) refuse(refusals ...adjudicator.Refusal) error {
	return m.replyWithView(letter.Refused, func(l *letter.Letter) { l.Answer = &letter.Answer{Refusals: refusals} })
}

// SendKey answers orders that had no key with a letter that has one.
func SendKey(call *session.Call, seat game.Seat) error {
	return mail{call: call, seat: seat}.reply(seat.Game.Letter(letter.NoKey))
}

// answerStale answers a reply to an old step with what was played, and the present letter.
func (m mail) answerStale(number int) error {
	if OnlyAsks(m.call.Reading) {
		return Inform(m.call, m.seat)
	}
	step, err := m.call.Tx.Step(m.seat.Ref(), number)
	if err != nil {
		return err
	}
	answer := new(letter.Answer)
	if step.TakenBy > 0 {
		taken, err := m.seat.Game.Record(step.TakenBy)
		if err != nil {
			return err
		}
		if taken.Act != nil && (taken.Commands == nil || orders.OnlyPasses(taken.Commands)) {
			m.call.Note(letter.WasLate, letter.About{})
		} else {
			answer.PlayedBefore = taken.Commands
		}
	}
	return m.replyWithView(letter.Stale, func(l *letter.Letter) { l.Answer = answer })
}
