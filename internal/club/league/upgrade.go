package league

import (
	"umpire/internal/club/league/ledger"
	"umpire/internal/club/session"
)

// Upgrade is the league's part of the migration from format 4, whose ratings had
// no bounds, and whose ladders did not note when a member had last played.
func Upgrade(tx *session.Tx) error {
	if err := ledger.RateAgain(tx.Tx); err != nil {
		return err
	}
	if err := recallPlay(tx); err != nil {
		return err
	}
	return tx.NoteLeagueUpgraded()
}

func recallPlay(tx *session.Tx) error {
	running, err := ledger.Running(tx.Tx)
	if err != nil {
		return err
	}
	for _, c := range running {
		if c.Ladder == nil {
			continue
		}
		c.Ladder.RecallPlay()
		if err := c.Save(tx.Tx); err != nil {
			return err
		}
	}
	return nil
}
