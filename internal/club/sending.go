package club

import (
	"errors"
	"slices"
	"time"

	"umpire/internal/club/outbox/allowance"
	"umpire/store"
	"umpire/templates/letter"
)

// ToSend lists the rows that may go now, in order. It drops those that have
// become pointless, and starts the clocks that wait only for their player's own share.
func (c *Club) ToSend() ([]store.Row, error) {
	var plan allowance.Plan
	var work tidying
	err := c.view(func(s *sitting) (err error) {
		plan, work, err = s.planOutbox()
		return err
	})
	if err != nil || work.isEmpty() {
		return plan.Send, err
	}
	// The outbox may have changed before the write began.
	err = c.update(func(s *sitting) (err error) {
		if plan, work, err = s.planOutbox(); err != nil {
			return err
		}
		return s.tidy(work)
	})
	return plan.Send, err
}

func (s *sitting) planOutbox() (plan allowance.Plan, work tidying, err error) {
	rows, err := s.tx.Outbox()
	if err != nil || len(rows) == 0 || s.isHeld() {
		return plan, work, err
	}
	var sent []store.Sending
	if s.settings.SendsPerDay > 0 {
		sent, err = s.tx.Sendings()
	}
	pause, pauseErr := s.tx.Pause()
	rows = slices.DeleteFunc(rows, func(row store.Row) bool { return row.Parked })
	work.drop, rows = s.sift(rows)
	rows = slices.DeleteFunc(rows, func(row store.Row) bool { return isStillAhead(row.NotBefore, s.now) })
	plan = allowance.Share(rows, sent, s.settings.SendsPerDay, s.now)
	if isStillAhead(pause.Until, s.now) {
		plan.Send = nil
	}
	s.findTidying(&work, plan)
	return plan, work, errors.Join(err, pauseErr)
}

// isStillAhead allows for a clock that has been set back since a wait began.
func isStillAhead(until, now time.Time) bool {
	return until.After(now) && until.Sub(now) <= longestPutOff
}

// Sent counts rows that the server has accepted, and takes them out of the outbox.
func (c *Club) Sent(rows ...store.Row) error {
	return c.update(func(s *sitting) error {
		for _, row := range rows {
			sent := store.Copy{Row: row, Sent: s.now.UTC()}
			err := s.tx.PutSending(sent.Sending())
			if row.Topic == string(letter.Forgotten) || !s.tx.IsOwed(row.ID) {
				err = errors.Join(err, s.dropRow(row, false))
			} else {
				err = errors.Join(err, s.tx.KeepCopy(sent), s.endWait(row, false), s.notePrinted(row))
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// Drop forgets a row that will never be sent.
func (c *Club) Drop(row store.Row) error {
	return c.update(func(s *sitting) error { return s.dropRow(row, true) })
}

func (s *sitting) dropRow(row store.Row, undeliverable bool) error {
	err := errors.Join(s.tx.DeleteRow(row.ID), s.endWait(row, undeliverable))
	if row.Topic == string(letter.Forgotten) {
		err = errors.Join(err, s.tx.NoteErasure(true))
	}
	return err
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
func (c *Club) PutOff(id store.RowID, cause error, permanent bool) (row store.Row, err error) {
	err = c.update(func(s *sitting) error {
		var found bool
		if row, found, err = s.tx.Row(id); err != nil || !found {
			return err
		}
		wait := min(longestPutOff, (1<<min(2*row.Failures, 20)-1)*time.Second)
		row.Failures, row.LastError, row.NotBefore = row.Failures+1, cause.Error(), s.now.Add(wait).UTC()
		row.Parked = permanent && row.Failures >= failuresBeforeParking
		// A stranger's address is often false.
		if row.Class != store.ForStranger && (row.Failures == failuresBeforeAlert || row.Parked) {
			err = s.alert(letter.AlertUnsent, letter.About{Number: int(id), Address: string(row.To), Text: row.LastError})
		}
		if row.Parked && row.Class == store.ForStranger {
			return s.tx.DeleteRow(id)
		}
		// An address that is put off for ever must not stop a game for ever.
		if row.Failures >= failuresBeforeParking {
			err = errors.Join(err, s.endWait(row, true))
		}
		return errors.Join(err, s.tx.PutRow(row))
	})
	return row, err
}
