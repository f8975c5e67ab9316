package play

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/vet"
	"umpire/orders"
	"umpire/orders/dialect"
	"umpire/orders/reply"
	"umpire/store"
	"umpire/templates/letter"
)

// onlyAnswers allows courtesies beside an "ok", and a dispute's files, which were not kept.
func (m mail) onlyAnswers(answer int, held orders.Set) bool {
	r, words := m.call.Reading, dialect.For(nil, nil)
	sender := append(slices.Clip(m.call.Mail.Text.Sender), m.call.Sender.Player.Name)
	return lo.EveryBy(lo.DropByIndex(r.Set, answer), func(line orders.Line) bool {
		talk, isTalk := line.Order.(orders.Talk)
		if !isTalk {
			return line.Number == 0 && orders.Has[orders.Dispute](held)
		}
		lines := lo.Compact(strings.Split(r.Texts.Words[talk.Text], "\n"))
		if signOff := slices.IndexFunc(lines, func(text string) bool { return words.Read(text).Courtesy(sender) == dialect.SignOff }); signOff >= 0 && signOff+1 < len(lines) && words.Read(lines[signOff+1]).IsName() {
			lines = slices.Delete(lines, signOff+1, signOff+2)
		}
		return lo.EveryBy(lines, func(text string) bool { return words.Read(text).Courtesy(sender) != dialect.NoCourtesy })
	})
}

// holdAtTable keeps a mail until its seat's player says "ok". What may tell a secret is never played without one.
func (m mail) holdAtTable(topic letter.Topic) error {
	call, s, r := m.call, m.seat, m.call.Reading
	if call.Muted {
		return nil
	}
	held := &store.Held{Commands: playable(r.Set), IsMeant: topic != letter.Preview && call.UnknownSender == ""}
	if len(held.Commands) == 0 {
		return m.replyWithView(letter.Status, nil)
	}
	if topic != letter.Preview {
		call.Handling.Fate = store.AwaitedOK
	}
	isSafe := lo.EveryBy(r.Doubts, reply.IsLeftOut)
	if held.IsMeant && s.Clock != nil && isSafe && topic != letter.ConfirmResign {
		overdue, err := s.IsOverdue(call.Mail.Arrived)
		if err != nil {
			return err
		}
		held.IsDue = !overdue
	}
	if err := m.keepTexts(); err != nil {
		return err
	}
	m.noteDisplaced()
	if err := m.putHeld(held); err != nil {
		return err
	}
	return m.replyWithView(topic, func(l *letter.Letter) {
		l.Events, l.Answer = nil, &letter.Answer{Unread: vet.Doubts(r.Doubts)}
		s.ShowWaiting(l)
	})
}

// noteDisplaced is for a mail that is about to take the place of any that waits.
func (m mail) noteDisplaced() {
	if held := m.seat.Held; held != nil && held.IsMeant {
		m.call.Note(letter.HeldDropped, letter.About{})
	}
}
