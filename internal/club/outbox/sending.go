// Package outbox says which letters may go now, and notes what became of each.
package outbox

import (
	"slices"
	"time"

	"umpire/internal/club/outbox/allowance"
	"umpire/internal/club/session"
	"umpire/orders/reply"
	"umpire/store"
	"umpire/templates/letter"
)

// ToSend lists the rows that may go now, in order. It drops those that have
// become pointless, and starts the clocks that wait only for their player's own share.
func ToSend(env *session.Env) ([]store.Row, error) {
	p, err := session.Read(env, makePlan)
	if err != nil || p.isTidy() {
		return p.Send, err
	}
	// The outbox may have changed before the write began.
	err = env.Update(func(tx *session.Tx) error {
		if err := mergeReports(tx); err != nil {
			return err
		}
		if p, err = makePlan(tx); err != nil {
			return err
		}
		return p.tidy(tx)
	})
	return p.Send, err
}

func makePlan(tx *session.Tx) (p plan, err error) {
	rows, err := tx.Outbox()
	p.hasReportsToMerge = len(journalRuns(rows)) > 0
	if err != nil || len(rows) == 0 || tx.IsHeld() {
		return p, err
	}
	var sent []store.Sending
	if tx.Settings.SendsPerDay > 0 {
		if sent, err = tx.Sendings(); err != nil {
			return p, err
		}
	}
	pause, err := tx.Pause()
	rows = slices.DeleteFunc(rows, func(row store.Row) bool { return row.Parked })
	p.drop, rows = sift(tx, rows)
	rows = slices.DeleteFunc(rows, func(row store.Row) bool { return isStillAhead(row.NotBefore, tx.Now) })
	p.Plan = allowance.Share(rows, sent, tx.Settings.SendsPerDay, tx.Now)
	if isStillAhead(pause.Until, tx.Now) {
		p.Send = nil
	}
	p.findTidying(tx.Now)
	return p, err
}

// isStillAhead allows for a clock that has been set back since a wait began.
func isStillAhead(until, now time.Time) bool {
	return until.After(now) && until.Sub(now) <= longestPutOff
}

// Sent counts rows that the server has accepted, and takes them out of the outbox.
func Sent(env *session.Env, rows ...store.Row) error {
	return env.Update(func(tx *session.Tx) error {
		for _, row := range rows {
			if err := noteSent(tx, row); err != nil {
				return err
			}
		}
		return nil
	})
}

func noteSent(tx *session.Tx, row store.Row) error {
	sent := store.Copy{Row: row, Sent: tx.Now.UTC()}
	if err := tx.PutSending(sent.Sending()); err != nil {
		return err
	}
	if row.Topic == string(letter.Forgotten) || !tx.IsOwed(row.ID) {
		return tx.DropRow(row, false)
	}
	if err := tx.KeepCopy(sent); err != nil {
		return err
	}
	if err := tx.EndWait(row, false); err != nil || row.Shows == nil || row.Print == nil {
		return err
	}
	// While its step is open, a letter's words tell what a reply only quotes.
	g, found, err := tx.Game(row.Game)
	if err != nil || !found || g.Seats[row.Shows.Seat].Step != row.Shows.Step {
		return err
	}
	return tx.ChangeStep(store.SeatRef{Game: g.ID, Seat: row.Shows.Seat}, row.Shows.Step, func(step *store.Step) {
		step.Printed = reply.Print(step.Printed).With(row.Print)
	})
}

// Drop forgets a row that will never be sent.
func Drop(env *session.Env, row store.Row) error {
	return env.Update(func(tx *session.Tx) error { return tx.DropRow(row, true) })
}

// longestPutOff is the most that a row waits between two tries.
const longestPutOff = 6 * time.Hour

// Even a permanent refusal is tried again for about a day, since servers give
// one for passing troubles too.
const (
	failuresBeforeAlert   = 7
	failuresBeforeParking = 12
)

// PutOff notes a failure to send a row, and when to try again.
func PutOff(env *session.Env, id store.RowID, cause error, permanent bool) (store.Row, error) {
	return session.Write(env, func(tx *session.Tx) (store.Row, error) {
		row, found, err := tx.Row(id)
		if err != nil || !found {
			return row, err
		}
		wait := min(longestPutOff, (1<<min(2*row.Failures, 20)-1)*time.Second)
		row.Failures, row.LastError, row.NotBefore = row.Failures+1, cause.Error(), tx.Now.Add(wait).UTC()
		row.Parked = permanent && row.Failures >= failuresBeforeParking
		// A stranger's address is often false.
		switch isStranger := row.Class == store.ForStranger; {
		case isStranger && row.Parked:
			return row, tx.DeleteRow(id)
		case !isStranger && (row.Failures == failuresBeforeAlert || row.Parked):
			err = tx.Alert(letter.AlertUnsent, letter.About{Number: int(id), Address: string(row.To), Text: row.LastError})
		}
		// An address that is put off for ever must not stop a game for ever.
		if err == nil && row.Failures >= failuresBeforeParking {
			err = tx.EndWait(row, true)
		}
		if err != nil {
			return row, err
		}
		return row, tx.PutRow(row)
	})
}
