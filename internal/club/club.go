// Package club is the judge's doors. It finds whose a mail is, hands its commands to the
// packages beneath it, and fires their timers. Each mail is handled in one transaction,
// which writes the turn, the mail's identity, the inbox cursor and the letters owed
// together, or none of them. It touches no network.
package club

import (
	"sync/atomic"

	"umpire/adjudicator"
	"umpire/internal/club/game"
	"umpire/internal/club/league"
	"umpire/internal/club/matter"
	"umpire/internal/club/session"
	"umpire/store"
	"umpire/templates/letter"
)

// A Club is safe for concurrent use.
type Club struct {
	*session.Env
	// copiesSwept is when old copies of sent letters were last looked for, in Unix time.
	copiesSwept atomic.Int64
}

// New runs a club on an open database.
func New(db *store.DB, settings session.Settings) *Club {
	return &Club{Env: session.NewEnv(db, settings, league.Score)}
}

// Upgrade ends a migration of the database, if one has left work for the club. It comes before all other work.
func (c *Club) Upgrade() error {
	if owed, err := store.Read(c.DB, (*store.Tx).OwesLeagueUpgrade); !owed {
		return err
	}
	return c.Update(func(tx *session.Tx) error {
		if err := league.Upgrade(tx); err != nil {
			return err
		}
		return matter.Upgrade(tx)
	})
}

// Start begins a rated game at the club's pace at once, registers its players and writes to them.
func (c *Club) Start(scenario string, entrants []game.Entrant) (store.GameID, error) {
	return c.StartOn(store.Terms{Pace: c.Settings.Pace, Rated: true}, scenario, entrants)
}

// StartOn is Start on other terms.
func (c *Club) StartOn(terms store.Terms, scenario string, entrants []game.Entrant) (store.GameID, error) {
	terms.Scenario = game.BuiltInName(scenario)
	return session.Write(c.Env, func(tx *session.Tx) (store.GameID, error) {
		return game.Start(tx, game.SetUp{Scenario: scenario, Terms: terms, Secret: c.Random(session.SecretBytes), Entrants: entrants}, nil)
	})
}

// Alert tells the operator of some trouble.
func (c *Club) Alert(topic letter.Topic, about letter.About) error {
	return c.Update(func(tx *session.Tx) error { return tx.Alert(topic, about) })
}

// IsForTable reports whether a subject names a table, whose mail has files that are passed on and never read.
func (c *Club) IsForTable(subject string) bool {
	tag, isTagged := session.FindGameTag(subject)
	if !isTagged {
		return false
	}
	// A game that can't be read fails again when the mail is handled.
	rules, _ := session.Read(c.Env, func(tx *session.Tx) (adjudicator.Ruleset, error) { return tx.RulesOf(tag.Game) })
	return rules != nil && rules.Scenario().IsTable
}
