package member

import (
	"time"

	"umpire/internal/club/session"
	"umpire/internal/club/session/clock"
	"umpire/store"
)

// Sweep purges the text of old mails that were set aside, and of letters that could not be sent.
func Sweep(tx *session.Tx) error {
	asides, err := tx.Asides()
	purged := false
	for _, a := range asides {
		if err == nil && isStale(tx, a.Game, a.At) {
			purged, err = true, tx.DeleteAside(a.ID)
		}
	}
	if err != nil {
		return err
	}
	rows, err := tx.Outbox()
	for _, row := range rows {
		if err == nil && row.Parked && isStale(tx, row.Game, row.Posted) {
			purged, err = true, tx.DropRow(row, true)
		}
	}
	if err != nil || !purged {
		return err
	}
	return tx.NoteErasure(true)
}

// isStale counts from the end of a mail's game, or for a mail of none, from its own date.
func isStale(tx *session.Tx, id store.GameID, written time.Time) bool {
	const kept = 90 * clock.Day
	g, found, err := tx.Game(id)
	if found && g.Ended.After(written) {
		written = g.Ended
	}
	return err == nil && (!found || g.Finished) && !written.IsZero() && tx.Now.Sub(written) > kept
}
