package outbox

import (
	"errors"
	"slices"
	"time"

	"umpire/internal/club/session"
	"umpire/internal/club/session/clock"
	"umpire/store"
	"umpire/templates/letter"
)

// A provider that is over its quota may accept a letter, and then bounce it at
// once. That is the account's trouble, and no fault of the reader's.

// ErrPaused says why the outbox is not sending.
var ErrPaused = errors.New("the provider has given letters back because the account is over its sending quota. They are kept, and will be sent again")

// Paused is when the outbox will send again, or the zero time if it is sending.
func Paused(env *session.Env) (time.Time, error) {
	pause, err := store.Read(env.DB, (*store.Tx).Pause)
	if !isStillAhead(pause.Until, env.Settings.Now()) {
		return time.Time{}, err
	}
	return pause.Until, err
}

const firstWait = 5 * time.Minute

// sendAgain puts a letter in the outbox again, and has the account back off. It
// reports false for one that is no longer kept, or has come back for days.
func sendAgain(tx *session.Tx, id store.RowID, bounced time.Time) (taken bool, err error) {
	const mostReturns, longestWait = 14, 4 * time.Hour
	if tx.IsOwed(id) {
		return true, nil
	}
	sent, found, err := tx.TakeCopy(id)
	if err != nil || !found {
		return false, err
	} else if sent.Returns >= mostReturns {
		return false, tx.DeleteRow(id)
	}
	// Under cron the wait may be over by the time that the bounce is read.
	row := sent.Row
	wait := min(longestWait, firstWait<<(2*min(row.Returns, 4)))
	row.Returns, row.NotBefore, row.LastError = row.Returns+1, bounced.Add(wait).UTC(), "the provider gave it back: the account is over its sending quota"
	reader, known, err := tx.PlayerAt(row.To)
	if err != nil {
		return false, err
	}
	if err := tx.PutRow(row); err != nil {
		return false, err
	}
	if err := tx.BeginWait(row, reader.ID, sent.Sent); err != nil || !known {
		return true, err
	}
	return true, backOff(tx, sent, reader.ID, bounced, wait)
}

// backOff allows that a reader can forge such a bounce. So it refunds nobody's
// share, and one reader's letters stop the others' only briefly.
func backOff(tx *session.Tx, sent store.Copy, reader store.PlayerID, bounced time.Time, wait time.Duration) error {
	if sent.Payer == (store.Payer{}) {
		if err := tx.DeleteSending(sent.Sending()); err != nil {
			return err
		}
	}
	pause, err := tx.Pause()
	if err != nil {
		return err
	}
	if pause.Reader == reader || bounced.Sub(pause.Until) > 2*clock.Day {
		wait = firstWait
	}
	if until := bounced.Add(wait); !sent.Sent.Before(pause.Until) || wait > firstWait && until.After(pause.Until) {
		pause.Until = until.UTC()
	}
	pause.Reader = reader
	if err := tx.PutPause(pause); err != nil {
		return err
	}
	return tx.Alert(letter.AlertFailing, letter.About{Name: "outbox", Text: ErrPaused.Error()})
}

// DropOldCopies follows a whole pass over the mailbox, which would have found their bounces.
func DropOldCopies(env *session.Env, began time.Time) error {
	const kept = 6 * time.Hour // A bounce may take so long to reach the mailbox.
	// One from far ahead was sent under a clock that has since been set back.
	isOld := func(k store.Copy) bool { return began.Sub(k.Sent) > kept || k.Sent.Sub(began) > 2*clock.Day }
	if copies, err := store.Read(env.DB, (*store.Tx).Copies); err != nil || !slices.ContainsFunc(copies, isOld) {
		return err
	}
	return env.DB.Update(func(tx *store.Tx) error { return tx.DropCopies(isOld) })
}
