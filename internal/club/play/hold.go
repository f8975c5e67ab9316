package play

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator/lists"
	"umpire/adjudicator/vet"
	"umpire/internal/club/game"
	"umpire/internal/club/session"
	"umpire/orders"
	"umpire/orders/reply"
	"umpire/store"
	"umpire/templates/letter"
)

// hold keeps a set until the seat's player confirms it, and writes to them. The letter
// has a key of its own, so that only an answer to it can.
func (m mail) hold(topic letter.Topic, p proposal) error {
	call, s := m.call, m.seat
	if call.Muted {
		return nil
	}
	if topic.Kind() == letter.KindConfirm {
		call.Handling.Fate = store.AwaitedOK
	}
	held := &store.Held{Commands: playable(p.set), Alone: playable(p.alone)}
	// Nobody has asked for a preview to be played, and a set from another address may not be the player's.
	held.IsMeant = p.set.HasGameOrders() && !orders.Has[orders.Preview](p.set) && call.UnknownSender == ""
	if !orders.Has[orders.Queue](p.set) {
		if err := m.markDue(held); err != nil {
			return err
		}
	}
	if err := m.putHeld(held); err != nil {
		return err
	}
	if call.UnknownSender == "" && p.set.HasGameOrders() {
		s.Kept = p.kept
	}
	if held.IsMeant && orders.Has[orders.Queue](p.set) && topic != letter.Refused {
		if about, found := s.Ahead().Displace(p.set); found { // Its player no longer means it.
			call.Note(letter.QueueDropped, about)
		}
	}
	return m.askAbout(topic, p)
}

// markDue has a set played when the seat's time runs out, if it is meant and has come in time.
func (m mail) markDue(held *store.Held) error {
	if !held.IsMeant || m.seat.Clock == nil {
		return nil
	}
	overdue, err := m.seat.IsOverdue(m.call.Mail.Arrived)
	held.IsDue = !overdue
	return err
}

func playable(set orders.Set) (commands []string) {
	for _, line := range set {
		if line.Order != (orders.Preview{}) && line.Order != (orders.OK{}) && line.Order != (orders.Alone{}) {
			commands = append(commands, line.Order.String())
		}
	}
	return commands
}

// putHeld keeps the key of a set that is sent again, so that either letter can be answered.
func (m mail) putHeld(held *store.Held) error {
	s := m.seat
	if was := s.Held; was != nil && slices.Equal(was.Commands, held.Commands) && slices.Equal(was.Alone, held.Alone) {
		if m.call.UnknownSender == "" {
			held.Nonce, s.Held = was.Nonce, held
		}
		return nil
	}
	// The key follows from the mail, so a restored judge that reads it again can match the answer.
	commands := fmt.Appendf(nil, "%q", held.Commands)
	if s.Game.IsTable() {
		commands = orders.WithoutDigests(commands)
	}
	nonce := sha256.Sum256(fmt.Appendf(nil, "%x %s", m.call.Mail.ID, commands))
	held.Nonce, s.Held = nonce[:session.NonceBytes], held
	return m.call.Tx.ChangeStep(s.Ref(), s.Step, func(step *store.Step) { step.Confirmations = append(step.Confirmations, held.Nonce) })
}

// askAbout writes the letter that an "ok" answers.
func (m mail) askAbout(topic letter.Topic, p proposal) error {
	s := m.seat
	for _, d := range p.doubts[:min(len(p.doubts), orders.MaxOrders)] {
		s.Held.Unread = reply.Digests(s.Held.Unread).With(d.Text)
		if d.Weight == orders.Harmless && m.call.UnknownSender == "" {
			s.Held.Harmless = reply.Digests(s.Held.Harmless).With(d.Text)
		}
	}
	complete := func(l *letter.Letter) {
		l.Answer = &letter.Answer{Refusals: p.refusals, Unread: vet.Doubts(p.doubts), Merged: p.merged, Unmerged: p.unmerged}
		if topic != letter.ConfirmChat && topic != letter.ConfirmResign {
			s.ShowWaiting(l)
		}
		if l.Game.Waiting != nil && topic != letter.Refused {
			l.Answer.Source = strings.Join(s.Held.Commands, "\n")
		}
		if topic == letter.ConfirmChat {
			l.About.Lines = session.ChatIn(s.HeldSet())
		}
		if topic == letter.Preview || topic == letter.ConfirmPreview {
			s.ShowPreview(l, s.HeldSet())
		}
	}
	if topic == letter.Refused || topic == letter.Preview || topic == letter.ConfirmPreview {
		return m.replyWithView(topic, complete)
	}
	l := s.Game.Letter(topic)
	complete(l)
	if err := s.DescribeClock(l.Game); err != nil {
		return err
	}
	return m.reply(l)
}

// offerChat answers a mail with no command. Its talk may have been for the others, but
// an offer to pass it on must not take the place of orders that are waiting.
func (m mail) offerChat() error {
	r := m.call.Reading
	says := lists.Map(r.Chat, func(text string) orders.Order { return orders.Say{Text: session.WithoutTags(text)} })
	set := orders.SetOf(says...)
	isAlone := len(slices.DeleteFunc(m.seat.Others(), game.Seat.IsComputer)) == 0
	if says == nil || isAlone || m.seat.HeldSet().HasGameOrders() || len(m.vet(m.seat.View(), orders.Reading{Set: set})) > 0 {
		return m.replyWithView(letter.NoOrders, nil)
	}
	r.Talk = nil
	return m.with(r).hold(letter.ConfirmChat, proposal{set: set})
}
