// Package ledger keeps results, ratings, ladders and tournaments in the store,
// and reads them back for letters and pages. The rules are in package ladder.
package ledger

import (
	"encoding/json"
	"fmt"

	"github.com/samber/lo"

	"umpire/internal/club/league/ladder"
	"umpire/store"
)

// A Competition has either a Ladder or a Tournament. A ladder.Player in it is a store.PlayerID.
type Competition struct {
	store.Heading
	Ladder     *ladder.Ladder
	Tournament *ladder.Tournament
}

// State is whichever of the two it has.
func (c *Competition) State() ladder.Competition {
	if c.Tournament != nil {
		return c.Tournament
	}
	return c.Ladder
}

// Load reads a competition that a heading or a result names.
func Load(tx *store.Tx, id store.CompetitionID) (*Competition, error) {
	stored, found, err := tx.Competition(id)
	if err != nil {
		return nil, err
	}
	if !found {
		return nil, fmt.Errorf("the database lacks competition %d", id)
	}
	c := &Competition{Heading: stored.Heading}
	if c.IsTournament {
		return c, json.Unmarshal(stored.State, &c.Tournament)
	}
	return c, json.Unmarshal(stored.State, &c.Ladder)
}

// All loads every competition, oldest first.
func All(tx *store.Tx) ([]*Competition, error) { return loadListed(tx, tx.Competitions) }

// Running loads those that have not ended, oldest first.
func Running(tx *store.Tx) ([]*Competition, error) { return loadListed(tx, tx.RunningCompetitions) }

func loadListed(tx *store.Tx, list func() ([]store.Heading, error)) ([]*Competition, error) {
	headings, err := list()
	if err != nil {
		return nil, err
	}
	return lo.MapErr(headings, func(h store.Heading, _ int) (*Competition, error) { return Load(tx, h.ID) })
}

// Save gives a new competition its id.
func (c *Competition) Save(tx *store.Tx) error {
	state, err := json.Marshal(c.State())
	if err != nil {
		return err
	}
	if c.IsTournament = c.Tournament != nil; c.IsTournament {
		c.Ended = c.Tournament.Ended()
	}
	stored := store.Competition{Heading: c.Heading, State: state}
	err = tx.PutCompetition(&stored, c.State().Due())
	c.ID = stored.ID
	return err
}
