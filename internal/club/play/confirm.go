package play

import (
	"errors"
	"slices"

	"umpire/adjudicator"
	"umpire/internal/club/session"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/orders/reply"
	"umpire/store"
	"umpire/templates/letter"
)

// answerHeld handles a reply to a letter that asked for an "ok". One that brings a new set or another command is obeyed as any mail is.
func (m mail) answerHeld() error {
	r, s, held := m.call.Reading, m.seat, m.seat.HeldSet()
	accepts := slices.Contains(r.Set.Commands(), orders.Accept{}.String())
	isYes := accepts || orders.Has[orders.OK](r.Set) || orders.Has[orders.Alone](r.Set) || orders.Has[orders.Resign](r.Set) && orders.Has[orders.Resign](held)
	isBare := len(r.Problems) == 0 && len(r.Set.Only(orders.OfPlay, orders.Standing, orders.Modifier)) == 0
	// The footer that was asked about is under the "ok" too. One that differs in every mail must not be asked about for ever.
	doubts := slices.DeleteFunc(slices.Clone(r.Doubts), func(d orders.Doubt) bool {
		return reply.Digests(s.Held.Unread).Has(d.Text) || d.Weight == orders.Harmless && s.Held.AskedAgain
	})
	switch {
	case (accepts || isNo(r.Set) && !isCancel(r.Set)) && m.hasProposal():
		return m.refuse(adjudicator.Refuse(r.Set[0], "", phrase.New("club:answers-whom")))
	case isYes && isBare && (len(doubts) == 0 || !held.HasGameOrders() || m.call.Recall.Was(store.Obeyed)):
		return m.confirm()
	case isYes && isBare:
		s.Held.AskedAgain = true
		return m.askAgain(doubts)
	case isNo(r.Set):
		return m.dropHeld()
	case !isYes && s.Held.Alone != nil && len(r.Problems)+len(doubts) == 0 && slices.Equal(playable(r.Set), s.Held.Alone):
		s.Held, s.Kept = nil, nil // Having seen the two joined, the player has sent the one again.
		return afterRelease(m.obeyAsWritten())
	case r.Empty() && !m.call.Mail.Copied && (r.Chat == nil || len(session.ChatIn(held)) < len(held)):
		return m.askAgain(nil)
	}
	return m.obeyAsWritten()
}

func isNo(set orders.Set) bool { return len(set) == 1 && set[0].Order == orders.Decline{} }

// isCancel is for the one word for no that is never said to an opponent.
func isCancel(set orders.Set) bool { return isNo(set) && orders.Key(set[0].Text) == "cancel" }

// dropHeld keeps a refused set's good lines after a "no", which may be only to the judge's guess.
func (m mail) dropHeld() error {
	if m.seat.Held = nil; isCancel(m.call.Reading.Set) {
		m.seat.Kept = nil
	}
	return m.reply(m.seat.Game.Letter(letter.Cancelled))
}

// askAgain answers a reply to a confirmation that is no clear yes, nor anything else.
func (m mail) askAgain(doubts []orders.Doubt) error {
	r, topic := m.call.Reading, letter.ConfirmChat
	switch r.Set = m.seat.HeldSet(); {
	case orders.Has[orders.Resign](r.Set):
		topic = letter.ConfirmResign
	case doubts != nil:
		topic = letter.ConfirmLines
	case len(session.ChatIn(r.Set)) < len(r.Set):
		topic = letter.ConfirmOrders
	}
	m.call.Handling.Fate = store.AwaitedOK
	return m.with(r).askAbout(topic, proposal{doubts: doubts})
}

// confirm obeys the held set, with any commands that came beside the "ok".
func (m mail) confirm() error {
	if orders.Has[orders.Alone](m.call.Reading.Set) && m.seat.Held.Alone != nil {
		m.seat.Held.Commands = m.seat.Held.Alone
	}
	set := m.seat.HeldSet()
	if err := m.release(); err != nil {
		return err
	}
	wasResigning := orders.Has[orders.Resign](set)
	for _, line := range m.call.Reading.Set {
		switch line.Order {
		case orders.OK{}, orders.Alone{}, orders.Accept{}:
		default:
			if (line.Order != orders.Resign{} || !wasResigning) {
				set = append(set, line)
			}
		}
	}
	// A resignation that comes only with the "ok" has not been confirmed.
	return afterRelease(m.with(session.ReadingOf(set)).obey(wasResigning || !orders.Has[orders.Resign](set)))
}

// afterRelease marks commands that are undone, so that the rollback does not bring the held set back.
func afterRelease(err error) error {
	if undone, is := errors.AsType[*session.Undone](err); is {
		undone.ReleasedHeld = true
	}
	return err
}

// release takes the held set from the seat. The harmless lines that came with it are passed over in the sender's later mails.
func (m mail) release() error {
	s, harmless := m.seat, m.seat.Held.Harmless
	if s.HeldSet().HasGameOrders() {
		s.Kept = nil
	}
	if s.Held = nil; len(harmless) == 0 {
		return nil
	}
	player, err := m.call.Tx.Player(m.call.ID())
	if err != nil {
		return err
	}
	player.Passed = reply.Digests(player.Passed).And(harmless)
	return m.call.Tx.PutPlayer(player)
}
