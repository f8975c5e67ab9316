package league

import (
	"umpire/internal/club/league/ladder"
	"umpire/internal/club/league/ledger"
	"umpire/internal/club/session"
)

// Upgrade is the league's part of the migration from format 4, whose ratings had no bounds.
func Upgrade(tx *session.Tx) error {
	if err := ledger.RateAgain(tx.Tx); err != nil {
		return err
	}
	all, err := ledger.All(tx.Tx)
	if err != nil {
		return err
	}
	for _, c := range all {
		if err := (Contest{c, tx}).upgrade(); err != nil {
			return err
		}
	}
	return tx.NoteLeagueUpgraded()
}

// upgrade lists the contest's title, and gives a ladder what it lacked: a time for its matches, and
// when each member last played. Saving it sets its timer for the first reminder.
func (c Contest) upgrade() error {
	if c.Ladder != nil {
		c.Ladder.Rules.MatchDays = ladder.DefaultRoundDays
		c.Ladder.RecallPlay()
	}
	if c.Elsewhere {
		if err := c.listTitle(); err != nil {
			return err
		}
	}
	return c.Save(c.tx.Tx)
}
