package member

import (
	"time"

	"umpire/internal/club/game"
	"umpire/internal/club/session"
	"umpire/internal/club/session/clock"
	"umpire/store"
)

// Sweep purges the text of old mails that were set aside, of letters that could not be sent, and of tables that ended long ago.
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
	for _, id := range tx.GamesWithTexts() {
		if err == nil && isStale(tx, id, time.Time{}) {
			purged, err = true, purgeTable(tx, id)
		}
	}
	if err != nil || !purged {
		return err
	}
	return tx.NoteErasure(true)
}

func purgeTable(tx *session.Tx, id store.GameID) error {
	g, _, err := tx.Game(id)
	for seat := 0; err == nil && seat < len(g.Seats); seat++ {
		err = game.ForgetLines(tx, store.SeatRef{Game: id, Seat: seat})
	}
	if err != nil {
		return err
	}
	return tx.EraseTextsOf(id)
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
