package store

import (
	"errors"
	"slices"
	"time"

	"umpire/internal/text/phrasebook"
)

// A Listing is what the public archive knows of a finished game without opening
// it. It names players by id, so that their names can be erased.
type Listing struct {
	Game     GameID      `json:"game"`
	Ended    time.Time   `json:"ended"`
	Scenario ScenarioKey `json:"scenario"`
	Title    string      `json:"title"`
	// Ruleset names the rulebook that it was played by.
	Ruleset string   `json:"ruleset"`
	Board   BoardKey `json:"board"`
	// Commitment tells one game from every other, whichever judge holds it.
	Commitment string       `json:"commitment"`
	Head       string       `json:"head"`
	Turns      int          `json:"turns"`
	Sides      []ListedSide `json:"sides"`
	Outcome    Outcome      `json:"outcome"`
	Ending     string       `json:"ending"`
	Imported   bool         `json:"imported,omitempty"`
	// Corrected is when a ruling last changed its result, if one has.
	Corrected time.Time `json:"corrected,omitzero"`
	// Unscored is set if the game keeps no score.
	Unscored bool `json:"unscored,omitempty"`
	// TitleKey is set for a table. All tables of its title have it, and only those with the same sides have its Scenario.
	TitleKey ScenarioKey `json:"title_key,omitempty"`
	// Translated has the languages that a player's own scenario gives.
	Translated map[phrasebook.Language]ListedNames `json:"translated,omitempty"`
}

// ListedNames are a listing's Title, and the names of its Sides, in another language.
type ListedNames struct {
	Title string   `json:"title"`
	Sides []string `json:"sides"`
}

// IsTable reports whether the game was played elsewhere, with the judge for its dice and cards.
func (l Listing) IsTable() bool { return l.TitleKey != "" }

// OutcomeFor is the game's as a seat's player sees it.
func (l Listing) OutcomeFor(seat int) Outcome {
	switch {
	case l.Outcome != GameShared:
		return l.Outcome.For(seat)
	case l.Sides[seat].SharesWin:
		return PlayerWon
	}
	return PlayerLost
}

type (
	// A ScenarioKey is shared by games whose results can be compared.
	ScenarioKey string
	// A BoardKey is shared by games whose empty maps look the same. It is empty for a game with no board.
	BoardKey string
)

// A ListedSide has no Player if a computer played it, or a person at another judge.
type ListedSide struct {
	Name     string   `json:"name"`
	Dark     bool     `json:"dark,omitempty"`
	Player   PlayerID `json:"player,omitempty"`
	Computer string   `json:"computer,omitempty"`
	Score    int      `json:"score"`
	// SharesWin is set for each winner of a GameShared.
	SharesWin bool `json:"shares_win,omitempty"`
}

// An Outcome is how a game came out.
type Outcome string

// The outcomes of a game that WinFor does not give, and two that only a player can have.
const (
	GameDrawn Outcome = "drawn"
	GameVoid  Outcome = "void"
	// GameShared is won by several sides together.
	GameShared Outcome = "shared"

	PlayerWon  Outcome = "won"
	PlayerLost Outcome = "lost"
)

// wins has an outcome for each seat that a game can have.
var wins = [...]Outcome{"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"}

// WinFor is the outcome in which a seat wins alone.
func WinFor(seat int) Outcome { return wins[seat] }

// For is an outcome as a seat's player sees it. Only a Listing knows that of a GameShared.
func (o Outcome) For(seat int) Outcome {
	switch {
	case o == WinFor(seat):
		return PlayerWon
	case slices.Contains(wins[:], o):
		return PlayerLost
	}
	return o
}

// Listing finds a game in the archive.
func (tx *Tx) Listing(id GameID) (l Listing, found bool, err error) {
	return get[Listing](tx, listingsBucket, keyOf(id))
}

// List puts a game in the archive, in place of any listing that it had.
func (tx *Tx) List(l Listing) error {
	return errors.Join(tx.Unlist(l.Game), put(tx, listingsBucket, keyOf(l.Game), l), tx.shelve(l, true), tx.addToTotals(l, 1))
}

// Unlist takes a game out of the archive, if it is there.
func (tx *Tx) Unlist(id GameID) error {
	l, found, err := tx.Listing(id)
	if !found || err != nil {
		return err
	}
	return errors.Join(tx.in(listingsBucket).Delete(keyOf(id)), tx.shelve(l, false), tx.addToTotals(l, -1))
}

// PutImport keeps another judge's export. It is no Game, as nothing can be
// played in it, but it takes its id from theirs if id is 0.
func (tx *Tx) PutImport(id GameID, export []byte) (GameID, error) {
	if err := number(tx, gamesBucket, &id); err != nil {
		return 0, err
	}
	return id, tx.putBlob(importsBucket, keyOf(id), export)
}

// Import returns what PutImport was given.
func (tx *Tx) Import(id GameID) ([]byte, error) { return tx.blob(importsBucket, keyOf(id)) }

var listedKey = []byte("listed")

// OldGamesAreListed reports whether NoteOldGamesListed has been called.
func (tx *Tx) OldGamesAreListed() bool { return tx.in(metaBucket).Get(listedKey) != nil }

// NoteOldGamesListed notes that the games that ended before there was an archive are in it.
func (tx *Tx) NoteOldGamesListed() error { return put(tx, metaBucket, listedKey, true) }

// Created is when the database was made.
func (tx *Tx) Created() (time.Time, error) { return need[time.Time](tx, metaBucket, createdKey) }
