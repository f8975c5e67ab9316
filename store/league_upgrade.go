package store

// The store knows no rules, so it can only note that the league's part of a migration is owed.
var leagueUpgradeKey = []byte("league-upgrade")

func oweLeagueUpgrade(tx *Tx) error { return tx.index(metaBucket, leagueUpgradeKey, true) }

// OwesLeagueUpgrade reports whether ratings, reports and competitions are still as format 4 had them.
func (tx *Tx) OwesLeagueUpgrade() (bool, error) {
	return tx.in(metaBucket).Get(leagueUpgradeKey) != nil, nil
}

// NoteLeagueUpgraded follows the upgrade, in its transaction.
func (tx *Tx) NoteLeagueUpgraded() error { return tx.index(metaBucket, leagueUpgradeKey, false) }
