package play

import (
	"cmp"
	"time"

	"umpire/adjudicator"
	"umpire/internal/club/game"
	"umpire/internal/club/session"
	"umpire/internal/text/dates"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// substitute asks someone to take the seat, or ends the loan of one.
func (m mail) substitute(o orders.Substitute) error {
	switch s := m.seat; {
	case s.Game.Finished:
		return game.ErrOver
	case o.Address == "" && s.Invitation != "":
		s.Invitation = ""
		m.call.Note(letter.Cancelled, letter.About{})
		return nil
	case o.Address == "" && s.Owner == 0:
		return phrase.Refuse("club:no-substitute-here")
	case o.Address == "":
		m.call.Receipt.Answer = letter.SeatLeft
		return s.ReturnToOwner()
	case s.Owner != 0:
		return phrase.Refuse("club:standing-in")
	}
	return m.invite(o)
}

// invite changes nothing until the substitute agrees.
func (m mail) invite(o orders.Substitute) error {
	call, tx, s, player := m.call, m.call.Tx, m.seat, m.call.Sender.Player
	request := store.Request{Player: s.Player, From: store.Address(o.Address), Seat: new(s.Ref())}
	substitute, _, err := tx.PlayerAt(request.From)
	if err != nil {
		return err
	}
	if err := s.MayTake(substitute.ID); err != nil {
		return err
	}
	l := &letter.Letter{Topic: letter.ConfirmSeat}
	if o.Until != "" {
		last, err := tx.ReadDay(o.Until, player, tx.AsOf(), dates.Next)
		if err != nil || !last.To.After(tx.Now) {
			return cmp.Or(err, phrase.Refuse("club:day-is-past"))
		}
		request.Until, l.About = last.To, tx.At(last.To.Add(-time.Minute), player)
	}
	info := s.Game.Rules.Scenario()
	l.About.Name, l.About.Game, l.About.Side, l.About.Text = player.Called(), s.Game.ID.String(), info.SideName(s.SideID()), info.Name
	l.About.Source = info
	call.Note(letter.SubstituteAsked, letter.About{Address: o.Address})
	if err := call.CountInvitation(request.From); err != nil {
		return err
	}
	if err := call.KeepRequest(l, request); err != nil {
		return err
	}
	s.Invitation = l.Tag
	return tx.Send(l, request.From)
}

// TakeSeat is the substitute's "ok" to the letter with a tag.
func TakeSeat(call *session.Call, r store.Request, tag string) error {
	s, err := game.OpenSeat(call.Tx, *r.Seat)
	if err != nil {
		return err
	}
	isLent := !r.Until.IsZero()
	if s.Game.Finished || s.Invitation != tag || call.Recall.Was(store.NotObeyed) || isLent && !r.Until.After(call.Tx.Now) || s.MayTake(call.ID()) != nil {
		return call.AnswerWith(letter.TooLateToSit)
	}
	substitute, err := call.Tx.Register(r.From)
	if err != nil {
		return err
	}
	if isLent {
		s.Owner, s.Returns = s.Player, r.Until
	}
	call.Receipt.Answer, call.Handling.Fate = letter.SeatTaken, store.Obeyed
	return s.Reseat(substitute.ID, adjudicator.Substituted)
}

// TurnDownSeat tells the player who asked.
func TurnDownSeat(tx *session.Tx, r store.Request, tag string) error {
	s, err := game.OpenSeat(tx, *r.Seat)
	if err != nil || s.Invitation != tag {
		return err
	}
	s.Invitation = ""
	return game.Tell(letter.SubstituteDeclines, letter.About{Address: string(r.From)}, s)
}

// TakeSeatsBack is "substitute off" from an owner, who has no key to the game.
func TakeSeatsBack(call *session.Call) error {
	if err := call.ActAsSender(); err != nil {
		return err
	}
	err := game.EachOwn(call.Tx, call.ID(), func(s game.Seat) error {
		if s.Owner != call.ID() {
			return nil
		}
		call.Receipt.Answer = letter.SeatTaken
		return s.ReturnToOwner()
	})
	if err == nil && call.Receipt.Answer == "" {
		return phrase.Refuse("club:no-substitute")
	}
	return err
}
