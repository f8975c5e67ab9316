package store

import (
	"encoding/json"
	"errors"
	"time"
)

// A CompetitionID stands for a ladder or a tournament.
type CompetitionID uint64

// A MatchRef names one match of a competition.
type MatchRef struct {
	Competition CompetitionID `json:"competition"`
	Match       int           `json:"match"`
}

// A Heading is all that is needed to find a competition.
type Heading struct {
	ID           CompetitionID `json:"id"`
	Name         string        `json:"name"`
	IsTournament bool          `json:"tournament,omitempty"`
	// Plays names its scenario or, if it is played Elsewhere, its title.
	Plays     string `json:"plays"`
	Elsewhere bool   `json:"elsewhere,omitempty"`
	// Decks names those that each of its tables starts with.
	Decks []string `json:"decks,omitempty"`
	Ended bool     `json:"ended,omitempty"`
}

// A Competition is a ladder or a tournament. Its State is opaque here.
type Competition struct {
	Heading
	State json.RawMessage `json:"state"`
}

// PutCompetition saves one, with a new id if it has none, and sets its timer for when it is due.
func (tx *Tx) PutCompetition(c *Competition, due time.Time) error {
	if err := number(tx, competitionsBucket, &c.ID); err != nil {
		return err
	}
	key, timer := keyOf(c.ID), Timer{CompetitionTimer, uint64(c.ID)}
	err := put(tx, competitionsBucket, key, c)
	if c.Ended {
		return errors.Join(err, tx.SetTimer(timer, time.Time{}), tx.in(runningCompetitionsBucket).Delete(key))
	}
	return errors.Join(err, tx.SetTimer(timer, due), put(tx, runningCompetitionsBucket, key, c.Heading))
}

// Competition loads one.
func (tx *Tx) Competition(id CompetitionID) (c Competition, found bool, err error) {
	return get[Competition](tx, competitionsBucket, keyOf(id))
}

// Competitions lists them all, oldest first.
func (tx *Tx) Competitions() ([]Heading, error) { return all[Heading](tx, competitionsBucket) }

// RunningCompetitions lists those that have not ended, oldest first.
func (tx *Tx) RunningCompetitions() ([]Heading, error) {
	return all[Heading](tx, runningCompetitionsBucket)
}

// PutCompetitionScenario keeps a competition's own copy of the scenario that it plays.
func (tx *Tx) PutCompetitionScenario(id CompetitionID, scenario []byte) error {
	return tx.putBlob(competitionScenariosBucket, keyOf(id), scenario)
}

// CompetitionScenario returns it.
func (tx *Tx) CompetitionScenario(id CompetitionID) ([]byte, error) {
	return tx.blob(competitionScenariosBucket, keyOf(id))
}

// A Deck is one that a competition's tables start with. Its Cards are names by number.
type Deck struct {
	Name  string         `json:"name"`
	Cards map[int]string `json:"cards"`
}

// PutCompetitionDecks replaces a competition's.
func (tx *Tx) PutCompetitionDecks(id CompetitionID, decks []Deck) error {
	if len(decks) == 0 {
		return tx.in(competitionDecksBucket).Delete(keyOf(id))
	}
	return put(tx, competitionDecksBucket, keyOf(id), decks)
}

// CompetitionDecks returns them.
func (tx *Tx) CompetitionDecks(id CompetitionID) ([]Deck, error) {
	return getOrZero[[]Deck](tx, competitionDecksBucket, keyOf(id))
}
