package league

import "umpire/internal/club/session"

// Upgrade is the league's part of the migration from format 4.
func Upgrade(tx *session.Tx) error {
	return tx.NoteLeagueUpgraded()
}
