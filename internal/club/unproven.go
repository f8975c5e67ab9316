package club

import (
	"umpire/internal/club/game"
	"umpire/internal/club/lobby"
	"umpire/internal/club/play"
	"umpire/internal/club/session"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// answerKeyless answers a registered address that has shown no key, or needs none. Anyone can
// forge such a mail, so it changes nothing, and its answer goes only where all
// the player's letters go.
func answerKeyless(call *session.Call, named store.GameID) error {
	if err := call.CountOutsideGames(); err != nil {
		return err
	}
	if suggestion, err := lobby.Suggestion(call); err != nil {
		return err
	} else if suggestion != nil {
		return call.With(orders.Reading{}).Answer(suggestion)
	}
	seats, err := call.Tx.RunningSeats(call.ID(), named)
	answer := play.SendKey
	looksUp := onlyAsksOfRules(call.Reading)
	switch asks := play.OnlyAsks(call.Reading); {
	case err != nil:
		return err
	case looksUp && len(seats) > 0 && (seats[0].Game == named || play.WantsPosition(call.Reading.Set)):
		answer = play.LookUp
	case looksUp:
		if err := lobby.LookUp(call); err != nil {
			return err
		}
		return answerForClub(call)
	case !asks && len(seats) != 1:
		return call.AnswerWith(letter.NoKey)
	case len(seats) == 0:
		return lobby.Help(call)
	case asks && !play.WantsPosition(call.Reading.Set):
		answer, seats = play.Inform, seats[:1]
	case asks:
		answer = play.Inform
	}
	for _, ref := range seats {
		seat, err := game.OpenSeat(call.Tx, ref)
		if err == nil {
			err = answer(call, seat)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// answerStranger answers only a command, and repeats nothing of it: the address
// may be forged, and the mail may hold a key.
func answerStranger(call *session.Call) error {
	if orders.Has[orders.Stop](call.Reading.Set) {
		return call.Silence()
	}
	suggestion, err := lobby.Suggestion(call)
	if err != nil || call.Reading.Empty() && suggestion == nil {
		return err
	}
	blank := call.With(orders.Reading{})
	switch allowed, err := call.MayWriteToStranger(call.Mail.From); {
	case !allowed:
		return err
	case suggestion != nil && call.IsShutOut():
		return blank.AnswerWith(letter.MembersOnly)
	case suggestion != nil:
		return blank.Answer(suggestion)
	case orders.Has[orders.Help](call.Reading.Set):
		return lobby.Help(blank)
	}
	return blank.AnswerWith(letter.Stranger)
}

// refuseForgery plays nothing, whatever the key. A player is told, in case it is
// their own provider that is at fault.
func refuseForgery(call *session.Call) error {
	if !call.Sender.Known {
		return nil
	}
	if allowed, err := call.Tx.Allow(session.UnaskedPerDay, call.Tx.Now, "forged "+string(call.Mail.From)); !allowed {
		return err
	}
	l := &letter.Letter{Topic: letter.Forged}
	call.MakeAnswer(l)
	return call.Tx.Send(l, call.Mail.From) // With no key, as the mailbox may be at fault.
}
