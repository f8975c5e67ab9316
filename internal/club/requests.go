package club

import (
	"slices"

	"umpire/internal/club/lobby"
	"umpire/internal/club/matter"
	"umpire/internal/club/member"
	"umpire/internal/club/play"
	"umpire/internal/club/session"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// requestOf is the one whose key a mail has, if it is from the address that was asked.
func requestOf(tx *session.Tx, m *session.Mail) (*store.Request, session.Key, error) {
	k, tagged := session.FindKey(session.RequestTag, m.Subject)
	if !tagged {
		return nil, "", nil
	}
	r, found, err := tx.Request(string(k))
	if err != nil || !found || r.From != m.From {
		return nil, "", err
	}
	return &r, k, nil
}

func isYes(line orders.Line) bool { return line.Order == orders.OK{} || line.Order == orders.Accept{} }

func isNo(r orders.Reading) bool { return len(r.Set) == 1 && r.Set[0].Order == orders.Decline{} }

// confirms reports whether a mail says "ok", and nothing that can't go with that.
// A name is as good as an "ok" to a letter that has asked for one, and says so.
func confirms(r orders.Reading, askedName bool) bool {
	agrees := slices.ContainsFunc(r.Set, isYes) || askedName && orders.Has[orders.SetName](r.Set) && !r.Objects
	return len(r.Problems) == 0 && agrees && !slices.ContainsFunc(r.Set, func(line orders.Line) bool {
		switch line.Order.(type) {
		case orders.Salt, orders.Bid, orders.SetName, orders.SetZone, orders.SetLanguage, orders.Say:
			return false
		}
		return !isYes(line) && !orders.IsLookUp(line)
	})
}

// onlyLooksUp reports whether a mail has no command, but for any questions on the rules.
func onlyLooksUp(r orders.Reading) bool {
	return len(r.Problems) == 0 && len(play.WithoutLookUps(r.Set)) == 0
}

// findRequest reports whether the mail is a reply to a letter that asked for an "ok", and no more.
// An "ok" to some commands proves them, and they become the mail's.
func (s *standing) findRequest(tx *session.Tx, m *session.Mail, recall session.Recall) (bool, error) {
	r, k, err := requestOf(tx, m)
	// A reply is judged by when it came. One that is read again must have been in time the first time.
	if r == nil || m.Arrived.After(r.Expires) || recall.Rereading && m.Arrived.After(session.AskedAt(*r).Add(session.RequestLifetime)) {
		return false, err
	}
	s.asked, s.askedBy = r, k
	switch {
	case s.reading.Empty() && s.Converses:
		return false, nil // It is more talk, or a file.
	case onlyLooksUp(s.reading) || isNo(s.reading):
		return true, nil
	case !confirms(s.reading, member.IsAskedForName(s.Player, orders.ReadCommands(r.Commands).Set)):
		return false, nil
	case r.Seat != nil, r.Joining && recall.Earlier != nil:
		return true, nil
	case r.Joining:
		owner, err := tx.Player(r.Player)
		if err != nil || s.Known || !member.HasRoom(owner) {
			return false, err
		}
		s.Player, s.Known = owner, true
		return true, nil
	case r.Player != 0 && r.Player != s.Player.ID:
		return false, nil
	}
	s.reading = session.ReadingOf(append(orders.ReadCommands(r.Commands).Set, slices.DeleteFunc(slices.Clone(s.reading.Set), isYes)...))
	if r.Scenario != "" {
		s.reading.Scenarios = []orders.File{{Text: r.Scenario}}
	}
	s.Proven, s.Request = true, r
	return true, nil
}

// answerRequest follows findRequest.
func (s standing) answerRequest(call *session.Call) error {
	r, tag := *s.asked, session.TagOfRequest(s.askedBy)
	if onlyLooksUp(s.reading) {
		return remindOfRequest(call, r, tag)
	}
	if err := call.Tx.DeleteRequest(string(s.askedBy)); err != nil {
		return err
	}
	switch {
	case s.Request != nil:
		return obeyForClub(call)
	case isNo(s.reading):
		if r.Seat != nil {
			if err := play.TurnDownSeat(call.Tx, r, tag); err != nil {
				return err
			}
		}
		if err := matter.KeepOpenMatch(call); err != nil {
			return err
		}
		return call.AnswerWith(letter.Cancelled)
	case r.Seat != nil:
		return play.TakeSeat(call, r, tag)
	case call.Recall.Earlier != nil:
		return nil // The restore has taken the player's addresses as they came to be.
	}
	return member.JoinAddress(call)
}

func remindOfRequest(call *session.Call, r store.Request, tag string) error {
	if call.Muted {
		return nil
	}
	if allowed, err := call.MayAnswer(); !allowed {
		return err
	}
	if err := lobby.LookUp(call); err != nil {
		return err
	}
	reading := call.Reading
	reading.Set, call.Tag = orders.ReadCommands(r.Commands).Set, tag
	call = call.With(reading)
	if err := member.AskForName(call, letter.NameWithOK); err != nil {
		return err
	}
	return call.AnswerWith(letter.ConfirmAgain)
}

// askForOK answers a mail whose commands have been tried and undone.
func askForOK(call *session.Call, undone *session.Undone) (err error) {
	// A reply may be the command put right, which needs the matter and the key that this mail had.
	if undone.Asking.Tag = call.Tag; call.Tag == "" && undone.Guessed && call.ID() != 0 {
		if undone.Asking.Tag, err = call.Tx.TagOfPlayer(call.ID()); err != nil {
			return err
		}
	}
	r := store.Request{Player: call.ID(), From: call.Mail.From, Commands: call.Reading.Set.Commands(), Secrets: undone.Secrets}
	if len(r.Secrets) > 0 && len(call.Reading.Scenarios) > 0 {
		r.Scenario = call.Reading.Scenarios[0].Text
	}
	call.Handling.Fate = store.AwaitedOK
	if err := call.KeepRequest(undone.Asking, r); err != nil {
		return err
	}
	if err := member.AskForName(call, letter.NameWithOK); err != nil {
		return err
	}
	return call.Answer(undone.Asking)
}
