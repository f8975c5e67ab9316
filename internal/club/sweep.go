package club

import (
	"errors"
	"time"

	"umpire/store"
)

const mailKept = 90 * day

// Sweep purges the text of old mails and letters.
func (c *Club) Sweep() error {
	return c.update(func(s *sitting) error {
		asides, asidesErr := s.tx.Asides()
		rows, rowsErr := s.tx.Outbox()
		err := errors.Join(asidesErr, rowsErr)
		for _, a := range asides {
			if s.isStale(a.Game, a.At) {
				err = errors.Join(err, s.tx.DeleteAside(a.ID), s.tx.NoteErasure(true))
			}
		}
		for _, row := range rows {
			if row.Parked && s.isStale(row.Game, row.Posted) {
				err = errors.Join(err, s.tx.DeleteRow(row.ID), s.tx.NoteErasure(true))
			}
		}
		return err
	})
}

// isStale counts from the end of a mail's game, or for a mail of none, from its own date.
func (s *sitting) isStale(id store.GameID, written time.Time) bool {
	g, found, err := s.tx.Game(id)
	if found && g.Ended.After(written) {
		written = g.Ended
	}
	return err == nil && (!found || g.Finished) && !written.IsZero() && s.now.Sub(written) > mailKept
}
