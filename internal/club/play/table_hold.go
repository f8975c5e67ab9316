package play

import (
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/vet"
	"umpire/orders"
	"umpire/orders/dialect"
	"umpire/orders/reply"
	"umpire/store"
	"umpire/templates/letter"
)

func (m mail) senderNames() []string {
	return m.call.Mail.Text.SenderNames(m.call.Sender.Player.Name)
}

// onlyAnswers allows courtesies beside an "ok", and a dispute's files, which were not kept.
func (m mail) onlyAnswers(answer int, held orders.Set) bool {
	r := m.call.Reading
	return lo.EveryBy(lo.DropByIndex(r.Set, answer), func(line orders.Line) bool {
		if talk, isTalk := line.Order.(orders.Talk); isTalk {
			return vet.IsCourtesy(r.Texts.Words[talk.Text], m.senderNames())
		}
		return line.Number == 0 && orders.Has[orders.Dispute](held)
	})
}

// isBareYes is for a mail that says "ok" and no more, to a letter that has not asked for one.
func (m mail) isBareYes() bool {
	r := m.call.Reading
	if len(r.Set) != 1 || len(r.Problems) > 0 {
		return false
	}
	talk, _ := r.Set[0].Order.(orders.Talk)
	words := dialect.For(nil, nil)
	yes, rest := lo.FilterReject(strings.Split(r.Texts.Words[talk.Text], "\n"), func(line string, _ int) bool {
		return orders.Key(line) == "ok" || words.Read(line).Answer(m.senderNames()) == orders.OK{}
	})
	return len(yes) > 0 && vet.IsCourtesy(strings.Join(rest, "\n"), m.senderNames())
}

// holdAtTable keeps a mail until its seat's player says "ok". What may tell a secret is never played without one.
func (m mail) holdAtTable(topic letter.Topic) error {
	call, r := m.call, m.call.Reading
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
	if lo.EveryBy(r.Doubts, reply.IsLeftOut) && topic != letter.ConfirmResign {
		if err := m.markDue(held); err != nil {
			return err
		}
	}
	if err := m.keepTexts(); err != nil {
		return err
	}
	m.noteDisplaced()
	if err := m.putHeld(held); err != nil {
		return err
	}
	return m.askAtTable(topic, r.Doubts)
}

// askAtTable writes the letter that an "ok" answers.
func (m mail) askAtTable(topic letter.Topic, doubts []orders.Doubt) error {
	return m.replyWithView(topic, func(l *letter.Letter) {
		l.Events, l.Answer = nil, &letter.Answer{Unread: vet.Doubts(doubts)}
		m.seat.ShowWaiting(l)
	})
}

// noteDisplaced is for a mail that is about to take the place of any that waits.
func (m mail) noteDisplaced() {
	if held := m.seat.Held; held != nil && held.IsMeant {
		m.call.Note(letter.HeldDropped, letter.About{})
	}
}
