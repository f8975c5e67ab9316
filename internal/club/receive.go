package club

import (
	"cmp"
	"errors"

	"umpire/internal/club/game"
	"umpire/internal/club/lobby"
	"umpire/internal/club/outbox"
	"umpire/internal/club/play"
	"umpire/internal/club/restore"
	"umpire/internal/club/session"
	"umpire/store"
	"umpire/templates/letter"
)

// Receive handles a mail exactly once. After an error nothing has changed, and
// the mail should be offered again.
func (c *Club) Receive(m session.Mail) (session.Receipt, error) {
	if now := c.Settings.Now(); m.Arrived.IsZero() || m.Arrived.After(now) {
		m.Arrived = now
	}
	var s standing
	handling := new(store.Handling)
	receipt, err := session.Write(c.Env, func(tx *session.Tx) (session.Receipt, error) {
		if ignored, err := isIgnoredJunk(tx, &m); err != nil {
			return session.Receipt{}, err
		} else if ignored {
			// It is not journalled, so it is read if someone moves it to the mailbox.
			return session.Receipt{Ignored: true}, tx.PutCursor(m.Cursor)
		}
		call, isSigned, err := admit(tx, &m, handling)
		switch {
		case err != nil || call == nil:
			return session.Receipt{Duplicate: err == nil}, err
		case m.Unanswerable:
			return outbox.Bounced(tx, &m)
		}
		if s, err = identify(tx, &m, call.Recall, isSigned); err != nil {
			return session.Receipt{}, err
		}
		if s.asked != nil {
			s.reading.Language = cmp.Or(s.asked.Language, s.reading.Language)
		}
		s.Language = session.LanguageAskedFor(s.Sender, s.reading)
		s.reading = lobby.WithSaltsDigested(s.reading, s.Request)
		return s.handle(call, s.dispatch)
	})
	if undone, is := errors.AsType[*session.Undone](err); is {
		return c.answerUndone(&m, s, undone, &store.Handling{Named: handling.Named})
	}
	return receipt, err
}

// answerUndone follows the rollback of a mail's commands. It does none of them, and only says why.
func (c *Club) answerUndone(m *session.Mail, s standing, undone *session.Undone, handling *store.Handling) (session.Receipt, error) {
	return session.Write(c.Env, func(tx *session.Tx) (session.Receipt, error) {
		call, _, err := admit(tx, m, handling)
		if err != nil || call == nil {
			return session.Receipt{Duplicate: err == nil}, err
		}
		return s.handle(call, func(call *session.Call) error {
			if s.door != toSeat {
				return s.refuseForClub(call, undone)
			}
			seat, err := game.OpenSeat(tx, s.seat)
			if err != nil {
				return err
			}
			return play.Refuse(call, seat, undone)
		})
	})
}

// admit journals a mail, and begins its call, which is nil if the mail has been handled before.
// A signature counts once, or whoever has a copy of the mail could have it obeyed again.
func admit(tx *session.Tx, m *session.Mail, handling *store.Handling) (call *session.Call, isSigned bool, err error) {
	if isNew, err := journal(tx, m); err != nil || !isNew {
		return nil, false, err
	}
	call = &session.Call{Tx: tx, Mail: m, Sender: new(session.Sender), Handling: handling, Progress: new(session.Progress)}
	tx.Call = call
	if call.Recall, err = restore.Recollect(tx, m); err != nil {
		return nil, false, err
	}
	if err := restore.Prepare(call); err != nil || !m.Signed || m.Forged {
		return call, false, err
	}
	isSigned, err = tx.Journal(m.Statement, tx.Now)
	return call, isSigned, err
}

func journal(tx *session.Tx, m *session.Mail) (isNew bool, err error) {
	if isNew, err = tx.Journal(m.ID, tx.Now); err != nil {
		return false, err
	}
	if m.Replays == 0 {
		return isNew, tx.PutCursor(m.Cursor)
	}
	if _, _, waiting, err := tx.Aside(m.Replays); err != nil || !waiting {
		return false, err
	}
	return true, tx.DeleteAside(m.Replays)
}

// handle does the work of a mail, between what is done for every mail whatever comes of it.
func (s standing) handle(call *session.Call, work func(*session.Call) error) (session.Receipt, error) {
	call.Reading, call.Sender, call.Receipt.Game = s.reading, &s.Sender, s.seat.Game
	if s.Offer != nil {
		call.Tag, call.Receipt.Game = s.tag.String(), s.Offer.ID
	}
	var err error
	if s.door != toForgery {
		err = call.BreakLoop()
	}
	if err == nil && s.gavePlayerKeyAway {
		s.Player.Key, call.KeyChanged = "", true
		err = call.Tx.PutPlayer(s.Player)
	}
	// A reply to a request that is no "ok" may be about being forgotten, or be from another address.
	if err == nil && (s.asked == nil || s.Request != nil) {
		err = call.NoteAgreement()
	}
	if err == nil {
		err = work(call)
	}
	if err == nil {
		err = call.KeepNewcomersLanguage()
	}
	if err != nil {
		return session.Receipt{}, err
	}
	return call.Receipt, restore.Remember(call)
}

func (s standing) dispatch(call *session.Call) error {
	switch s.door {
	case toForgery:
		return refuseForgery(call)
	case toRequest:
		return s.answerRequest(call)
	case toUnmatched:
		return restore.KeepUnmatched(call, "it answers a letter that was sent after the backup was made")
	case toClub:
		return obeyForClub(call)
	case toKeyless:
		return answerKeyless(call, s.tag.Game)
	case toStranger:
		return answerStranger(call)
	}
	seat, err := game.OpenSeat(call.Tx, s.seat)
	if err != nil {
		return err
	}
	if s.door == toBorrowedKey {
		if err := play.HoldForOwner(call, seat); err != nil {
			return err
		}
		return answerStranger(call)
	}
	err = play.Obey(call, seat, s.tag, s.proof, command)
	if unmatched, is := errors.AsType[*play.Unmatched](err); is {
		return restore.KeepUnmatched(call.With(unmatched.Reading), unmatched.Error())
	}
	return err
}

// SetAside keeps a mail that could not be handled, moves the cursor past it, and
// tells the operator and its sender. Of m, only the Cursor is needed.
func (c *Club) SetAside(m session.Mail, reason store.AsideReason, cause error) (store.AsideID, error) {
	return session.Write(c.Env, func(tx *session.Tx) (store.AsideID, error) {
		// A mail with no identity shares the zero one, and is never a duplicate.
		if isNew, err := journal(tx, &m); err != nil || (!isNew && m.ID != store.MailID{}) {
			return 0, err
		}
		id, err := tx.KeepAside(&m, reason, cause.Error())
		if err != nil {
			return 0, err
		}
		if err := tx.Alert(letter.AlertSetAside, letter.About{Number: int(id), Address: string(m.From)}); err != nil {
			return 0, err
		}
		// If it is the player's own entry that is damaged, the mail must still be kept.
		if _, known, err := tx.PlayerAt(m.From); err != nil || !known || m.Unanswerable {
			return id, nil
		}
		if allowed, err := tx.Allow(session.UnaskedPerDay, tx.Now, "set aside "+string(m.From)); !allowed {
			return id, err
		}
		return id, tx.Send(&letter.Letter{Topic: letter.SetAside}, m.From)
	})
}
