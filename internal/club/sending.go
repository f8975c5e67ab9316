package club

import (
	"errors"
	"time"

	"umpire/store"
	"umpire/templates/letter"
)

// Sent forgets rows that the server has accepted, and lets count note that.
func (c *Club) Sent(count func(store.Sent) store.Sent, rows ...store.Row) error {
	return c.update(func(s *sitting) error {
		sent, err := s.tx.Sent()
		for _, row := range rows {
			err = errors.Join(err, s.closeRow(row, true))
		}
		return errors.Join(err, s.tx.PutSent(count(sent)))
	})
}

// Drop forgets a row that will never be sent.
func (c *Club) Drop(row store.Row) error {
	return c.update(func(s *sitting) error { return s.closeRow(row, false) })
}

func (s *sitting) closeRow(row store.Row, delivered bool) error {
	err := errors.Join(s.tx.DeleteRow(row.ID), s.endWaitFor(row, delivered))
	if row.Topic == string(letter.Forgotten) {
		err = errors.Join(err, s.tx.NoteErasure(true))
	}
	return err
}

// endWaitFor starts the clock that waits for a turn letter. One that can't be
// delivered counts as a bounce.
func (s *sitting) endWaitFor(row store.Row, delivered bool) error {
	if row.Asks == nil {
		return nil
	}
	g, found, err := s.tx.Game(row.Game)
	if errors.Is(err, store.ErrDamaged) {
		return nil // The row must go all the same, or it would be sent for ever.
	} else if err != nil || !found {
		return err
	}
	seat := &g.Seats[row.Asks.Seat]
	if seat.Step != row.Asks.Step || seat.Clock == nil {
		return nil
	}
	if endWait(seat.Clock, s.now); !delivered {
		excuseBounce(seat.Clock, s.now)
	}
	return s.putGame(&g)
}

// LongestPutOff is the most that a row waits between two tries.
const LongestPutOff = 6 * time.Hour

// Even a permanent refusal is tried again for about a day, since providers give
// one for a full quota too.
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
		wait := min(LongestPutOff, (1<<min(2*row.Failures, 20)-1)*time.Second)
		row.Failures, row.LastError, row.NotBefore = row.Failures+1, cause.Error(), s.now.Add(wait).UTC()
		row.Parked = permanent && row.Failures >= failuresBeforeParking
		// A stranger's address is often false.
		if row.Priority != store.Unverified && (row.Failures == failuresBeforeAlert || row.Parked) {
			err = s.alert(letter.AlertUnsent, letter.About{Number: int(id), Address: string(row.To), Text: row.LastError})
		}
		if row.Parked && row.Priority == store.Unverified {
			return s.tx.DeleteRow(id)
		}
		if row.Parked {
			err = errors.Join(err, s.endWaitFor(row, false))
		}
		return errors.Join(err, s.tx.PutRow(row))
	})
	return row, err
}
