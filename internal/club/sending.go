package club

import (
	"errors"
	"time"

	"umpire/store"
	"umpire/templates/letter"
)

// Sent forgets a row that the server has accepted, and lets count note that.
func (c *Club) Sent(row store.Row, count func(store.Sent) store.Sent) error {
	return c.update(func(s *sitting) error {
		sent, err := s.tx.Sent()
		return errors.Join(err, s.tx.PutSent(count(sent)), s.tx.DeleteRow(row.ID))
	})
}

// Drop forgets a row that will never be sent.
func (c *Club) Drop(row store.Row) error {
	return c.update(func(s *sitting) error { return s.tx.DeleteRow(row.ID) })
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
		return errors.Join(err, s.tx.PutRow(row))
	})
	return row, err
}
