package play

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/bot"
	"umpire/adjudicator/vet"
	"umpire/internal/club/game"
	"umpire/internal/club/session"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// obey plays a set, holds it or refuses it. A confirmed set has had its "ok".
func (m mail) obey(confirmed bool) error {
	call, set, view := m.call, m.call.Reading.Set, m.seat.View()
	m.lookUp()
	p := m.propose(view, confirmed)
	p.set, p.alone = WithoutLookUps(p.set), WithoutLookUps(p.alone) // They are answered now, and need not wait for an "ok".
	plays := len(set.Only(orders.OfPlay)) > 0 && !orders.Has[orders.Queue](set)
	resigns := orders.Has[orders.Resign](set)
	switch {
	case m.isBesideTurn() && len(p.refusals)+len(p.doubts) > 0:
		return m.refuse(slices.Concat(p.refusals, vet.Doubts(p.doubts))...) // Only one set can be held.
	case len(p.refusals) > 0:
		return m.refuseSet(p)
	case orders.Has[orders.Preview](p.set) && !resigns:
		return m.preview(p)
	case len(call.RefusalsAsBefore()) > 0:
		return m.refuse(call.RefusalsAsBefore()...)
	case resigns && !confirmed:
		return m.hold(letter.ConfirmResign, proposal{set: set})
	case m.waitsForOK(plays, p.isSure()) && !confirmed:
		call.Muted = false // Nothing can be played without this letter.
		return m.hold(p.topic(plays && call.Sender.Player.Previews), p)
	}
	if err := m.checkPrecedent(); err != nil {
		return err
	}
	decides := plays || view.AskOf(view.For).Kind == adjudicator.ForAnswer && len(set.Only(orders.Standing)) > 0
	if overdue, err := m.seat.IsOverdue(call.Mail.Arrived); err != nil {
		return err
	} else if overdue && decides && !call.Recall.Was(store.Obeyed) {
		return m.reply(m.seat.Game.Letter(letter.Late))
	}
	if call.Handling.Fate = store.Obeyed; resigns {
		return m.submit(orders.SetOf(orders.Resign{}))
	}
	return m.carryOut()
}

// isBesideTurn is true for a set that is sent ahead, for a later chit, while orders for the seat's present
// operation are waiting or half mended. It must leave those as they are.
func (m mail) isBesideTurn() bool {
	held := m.seat.HeldSet()
	isWaiting := m.seat.Kept != nil || held.HasGameOrders() && !orders.Has[orders.Queue](held)
	return isWaiting && m.queuesInOperation(m.call.Reading.Set)
}

func (m mail) queuesInOperation(set orders.Set) bool {
	return orders.Has[orders.Queue](set) && m.seat.IsAsked() && m.seat.Game.Rules.Scenario().HasChits()
}

// carryOut does the commands of a sound set: those for the club, those for the judge, and then the game's.
func (m mail) carryOut() error {
	call, set := m.call, m.call.Reading.Set
	if err := call.Each(WithoutLookUps(set).Only(orders.Account), nil, func(o orders.Order) error { return m.elsewhere(call, o) }); err != nil {
		return err
	}
	if err := call.Each(set.Only(orders.Request), nil, m.request); err != nil {
		return err
	}
	commands := adjudicator.ForRules(set)
	if orders.Has[orders.Queue](set) {
		if !m.isBesideTurn() {
			m.seat.Held, m.seat.Kept = nil, nil
		}
		call.Note(letter.QueueKept, m.seat.Ahead().Add(set)) // The other sides learn nothing of it.
		commands = set.Only(orders.Standing)
	}
	switch {
	case call.Receipt.Answer == letter.Hint && len(call.Notes) > 0:
		return m.acknowledge() // The hint comes later, in a letter that knows nothing of this mail.
	case call.Receipt.Answer != "":
		return m.passOnChat(m.seat.Others())
	case len(commands.Only(orders.OfPlay, orders.Standing)) > 0:
		return m.submit(commands)
	case orders.Has[orders.Say](set), len(call.Notes) > 0:
		return m.acknowledge()
	case slices.ContainsFunc(set, session.IsQuestion):
		return Inform(call, m.seat)
	}
	return m.offerChat()
}

// request does those that change something in a game.
func (m mail) request(order orders.Order) error {
	switch o := order.(type) {
	case orders.Unqueue:
		return m.unqueue()
	case orders.OfferDraw:
		return m.offerDraw()
	case orders.Takeback:
		return m.askTakeback()
	case orders.Accept:
		return m.answerProposal(o.To, true)
	case orders.Decline:
		return m.answerProposal(o.To, false)
	case orders.OK:
		if len(WithoutLookUps(m.call.Reading.Set)) == 1 && m.seat.TakebackAsker() != nil {
			return m.answerProposal(orders.ATakeback, true)
		}
	case orders.Substitute:
		return m.substitute(o)
	case orders.Dispute:
		return m.dispute(o.Text)
	case orders.Hint:
		return m.askHint()
	}
	return nil
}

func (m mail) unqueue() error {
	if m.seat.Queue == nil {
		return phrase.Refuse("club:nothing-queued")
	}
	m.seat.Queue = nil
	m.call.Note(letter.QueueDropped, letter.About{})
	return nil
}

// askHint leaves the thinking to the computer players' loop, where it holds up no mail.
func (m mail) askHint() error {
	switch err := bot.Strong.CanPlay(m.seat.Game.Rules); {
	case err != nil:
		return err
	case m.seat.Game.Rated:
		return phrase.Refuse("club:hint-when-rated")
	case !m.seat.IsAsked():
		return phrase.Refuse("club:hint-out-of-turn")
	}
	m.seat.WantsHint, m.call.Receipt.Answer = !m.call.Muted, letter.Hint
	return nil
}

// submit plays a set. The mail's talk goes in the others' letters, or by itself to those who get none.
func (m mail) submit(set orders.Set) error {
	if err := m.saltIfNewUnderHold(); err != nil {
		return err
	}
	untold := m.seat.Others()
	outcome, err := game.Submit(m.seat, game.Submission{Set: set, At: m.call.Mail.Arrived, Add: func(reader game.Seat, l *letter.Letter) {
		if m.answering(reader, l); reader.Number != m.seat.Number {
			m.seat.Says(l, m.call.Reading.Set)
			untold = slices.DeleteFunc(untold, func(s game.Seat) bool { return s.Number == reader.Number })
		}
	}})
	switch {
	case err != nil:
		return err
	case outcome.Decided:
		return m.passOnChat(untold)
	}
	return m.acknowledge()
}

// acknowledge answers a mail that has ended nothing.
func (m mail) acknowledge() error {
	call, set := m.call, m.call.Reading.Set
	if err := m.passOnChat(m.seat.Others()); err != nil {
		return err
	}
	if len(set.Only(orders.Standing)) > 0 || len(call.Notes) > 0 && !session.OnlyInforms(set) {
		call.Muted = false // What has been done is always answered.
	}
	if WantsPosition(set) || session.OnlyChoosesLanguage(set) {
		return Inform(call, m.seat)
	}
	return m.replyWithView(letter.Noted, func(l *letter.Letter) { l.Events = nil })
}

func (m mail) passOnChat(readers []game.Seat) error {
	if !orders.Has[orders.Say](m.call.Reading.Set) || m.call.Muted {
		return nil
	}
	return game.Each(readers, func(reader game.Seat) error {
		l := reader.Game.Letter(letter.Chat)
		m.seat.Says(l, m.call.Reading.Set)
		return reader.Send(l)
	})
}

// preview holds the set, so that an "ok" can play it. With no orders it is of those that are waiting.
func (m mail) preview(p proposal) error {
	if p.set.HasGameOrders() {
		return m.hold(letter.Preview, p)
	}
	if held := m.seat.HeldSet(); held.HasGameOrders() && !orders.Has[orders.Queue](held) {
		return m.askAbout(letter.Preview, proposal{})
	}
	return m.replyWithView(letter.Preview, func(l *letter.Letter) { m.seat.ShowPreview(l, nil) })
}
