package daemon

import (
	"cmp"

	"umpire/adjudicator"
	"umpire/internal/club/archive"
	"umpire/internal/text/phrasebook"
	"umpire/mailer"
	"umpire/store"
)

// These are for the pages of local play, which say more than a letter's headers do.

// LanguageOf is that of the player at an address, or else the club's.
func (d *Daemon) LanguageOf(address mailer.Address) (phrasebook.Language, error) {
	return store.Read(d.db, func(tx *store.Tx) (phrasebook.Language, error) {
		p, _, err := tx.PlayerAt(store.Address(address))
		return cmp.Or(p.Language, d.config.Language), err
	})
}

// SidesOf gives a game's, by seat.
func (d *Daemon) SidesOf(id store.GameID) ([]adjudicator.Side, error) {
	return store.Read(d.db, func(tx *store.Tx) ([]adjudicator.Side, error) {
		first, err := archive.Opening(tx, id)
		if err != nil {
			return nil, err
		}
		return first.Opening.Scenario.Sides, nil
	})
}
