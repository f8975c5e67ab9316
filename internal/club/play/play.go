// Package play is what a player's mail does at their seat: it is checked, held for
// an "ok" or submitted, and answered. It also has what players ask of each other.
package play

import (
	"umpire/adjudicator"
	"umpire/adjudicator/vet"
	"umpire/internal/club/game"
	"umpire/internal/club/session"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/orders/reply"
	"umpire/store"
	"umpire/templates/letter"
)

// A mail is a call that is about one seat.
type mail struct {
	call *session.Call
	seat game.Seat
	// answersHeld is set at a table, for a reply to the letter that shows the mail which waits.
	answersHeld bool
	// elsewhere does the commands that other packages have.
	elsewhere func(*session.Call, orders.Order) error
}

func (m mail) with(reading orders.Reading) mail {
	m.call = m.call.With(reading)
	return m
}

// Read reads a mail by the names on a seat's view. What a player has typed is best known by
// subtraction, so it uses the digests of the letters and mails of the seat's open step.
func Read(tx *session.Tx, text reply.Mail, seat game.Seat, sender store.Player, recall session.Recall) (orders.Reading, error) {
	step, err := tx.Step(seat.Ref(), seat.Step)
	if err != nil {
		return orders.Reading{}, err
	}
	known := vet.Known(seat.Game.Rules, seat.View())
	known.Name, known.Language, known.Passed, known.Sent = sender.Name, tx.LanguageOf(sender), sender.Passed, step.Sent
	if !recall.Rereading { // Otherwise the letter that it answers has not been sent again.
		known.Letters = step.Printed
	}
	return reply.Read(text, known), nil
}

// Obey does what a mail from the seat's player asks. It may give a *session.Undone, or an *Unmatched.
func Obey(call *session.Call, seat game.Seat, tag session.GameTag, proof game.Proof, elsewhere func(*session.Call, orders.Order) error) error {
	m, r := mail{call: call, seat: seat, elsewhere: elsewhere}, call.Reading
	if err := m.count(); err != nil {
		return err
	}
	if proof == game.OldKey {
		return m.answerStale(tag.Step)
	}
	if seat.Game.IsTable() {
		return m.atTable(proof)
	}
	m.heedObjection()
	switch {
	case proof == game.ConfirmingKey:
		return m.answerHeld()
	case seat.Held != nil && isNo(r.Set) && (isCancel(r.Set) || !m.hasProposal()) && !call.Mail.Copied:
		return m.dropHeld()
	}
	return m.obeyAsWritten()
}

func (m mail) obeyAsWritten() error { return m.withinStep(func() error { return m.obey(false) }) }

// Refuse answers a mail whose commands Obey has had undone.
func Refuse(call *session.Call, seat game.Seat, undone *session.Undone) error {
	m := mail{call: call, seat: seat}
	if err := m.count(); err != nil {
		return err
	}
	if m.heedObjection(); undone.ReleasedHeld && seat.Held != nil {
		if err := m.release(); err != nil {
			return err
		}
	}
	refusals := undone.Refusals
	if refusals == nil {
		refusals = []adjudicator.Refusal{{Message: phrase.New("club:copied-ok")}}
	}
	return m.withinStep(func() error { return m.with(undone.Reading).refuse(refusals...) })
}

func (m mail) count() error {
	return m.call.CountMail(true, func() error { return m.reply(m.seat.Game.Letter(letter.OverLimit)) })
}

// heedObjection keeps what the player may have said no to from being played unasked.
func (m mail) heedObjection() {
	if r := m.call.Reading; m.seat.Held != nil && r.Objects && (len(r.Set) == 0 || orders.Has[orders.OK](r.Set)) {
		m.seat.Held.IsDue = false
	}
}

// withinStep voids a key that the mail has given away, and then answers. If that leaves
// the step open it notes the mail's lines, which the next may quote.
func (m mail) withinStep(answer func() error) error {
	call, step := m.call, m.seat.Step
	if call.KeyChanged = call.Mail.Copied && !call.Muted; call.KeyChanged {
		if err := m.seat.NewKey(); err != nil {
			return err
		}
	}
	if err := answer(); err != nil || m.seat.Step != step {
		return err
	}
	return call.Tx.ChangeStep(m.seat.Ref(), step, func(s *store.Step) { s.Sent = reply.Digests(s.Sent).With(call.Mail.Text.TypedLines()...) })
}

// HoldForOwner keeps orders that came with the right key from the wrong address,
// and asks the seat's own player about them.
func HoldForOwner(call *session.Call, seat game.Seat) error {
	const mostPerDay = 10
	r := call.Reading
	if !r.Set.HasGameOrders() && len(r.Problems) == 0 {
		return nil
	}
	// Counted against the seat, since one key could be sent from any number of addresses.
	if allowed, err := call.Tx.Allow(mostPerDay, call.Tx.Now, "held "+seat.Game.ID.String()+" "+seat.Side); !allowed {
		return err
	}
	r.Set = r.Set.Only(orders.OfPlay, orders.Standing, orders.Modifier) // An "ok" must grant nothing else.
	// This letter is not the sender's answer. It goes to the player, and may repeat all.
	owner := call.With(r)
	owner.Sender, owner.Progress = new(*call.Sender), new(*call.Progress)
	owner.Sender.Known, owner.UnknownSender = true, call.Mail.From
	m := mail{call: owner, seat: seat}
	if refusals := m.vet(seat.View(), call.Reading); len(refusals) > 0 {
		return m.refuse(refusals...)
	}
	if seat.Game.IsTable() {
		return m.holdAtTable(letter.ConfirmOrders)
	}
	return m.hold(letter.ConfirmOrders, proposal{set: r.Set, doubts: r.Doubts})
}
