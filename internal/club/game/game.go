// Package game is one game: its seats, keys, clocks, records and letters, and
// Submit, by which every set is played. It does not know what mail a set came in.
package game

import (
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/lists"
	"umpire/adjudicator/record"
	"umpire/internal/club/session"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/store"
)

// A Game is a stored game, with its rules and position, in a transaction.
type Game struct {
	store.Game
	Rules adjudicator.Ruleset

	tx    *session.Tx
	state adjudicator.State
	// These spare a turn's letters from decoding any record: the state that was
	// loaded, how many records led to it, and the last that has been written since.
	loaded        adjudicator.State
	loadedRecords int
	written       *record.Record
}

// ErrFault marks a failure that lies in one game and not in the storage, so
// that trying again would only repeat it.
var ErrFault = errors.New("the game can't be played")

// ErrNoSuchGame is the error for an id that no game has.
var ErrNoSuchGame = errors.New("there is no such game")

// ErrOver refuses what only a running game can do.
var ErrOver = phrase.Refuse("club:game-over")

// Open gives the same Game each time, so that no change overwrites another. The transaction saves it.
func Open(tx *session.Tx, id store.GameID) (*Game, error) {
	g, err := Peek(tx, id)
	if err == nil {
		tx.KeepOpen(g)
	}
	return g, err
}

// OpenNamed is Open for a game that someone typed.
func OpenNamed(tx *session.Tx, named orders.GameID) (*Game, error) {
	id, err := store.ParseGameID(string(named))
	if err != nil {
		return nil, phrase.Refuse("club:no-game-id", "text", named)
	}
	g, err := Open(tx, id)
	if errors.Is(err, ErrNoSuchGame) {
		return nil, phrase.Refuse("club:no-such-game", "game", id)
	}
	return g, err
}

// Peek is Open for a game that will not be changed.
func Peek(tx *session.Tx, id store.GameID) (*Game, error) {
	if g, isOpen := tx.Opened(id).(*Game); isOpen {
		return g, nil
	}
	stored, found, err := tx.Game(id)
	if err != nil || !found {
		return nil, cmp.Or(err, fmt.Errorf("%w as %s", ErrNoSuchGame, id))
	}
	text, err := tx.Scenario(id)
	if err != nil {
		return nil, err
	}
	g := &Game{Game: stored, tx: tx}
	if g.Rules, err = tx.Env.Rules(string(text)); err == nil {
		g.state, err = g.Rules.Restore(stored.Position)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %s: %w", ErrFault, id, err)
	}
	g.loaded, g.loadedRecords = g.state, stored.Records
	return g, nil
}

// Stored implements session.OpenGame.
func (g *Game) Stored() *store.Game { return &g.Game }

// Save implements session.OpenGame.
func (g *Game) Save() (err error) {
	if g.Position, err = g.state.MarshalJSON(); err != nil {
		return err
	}
	return g.tx.SaveGame(&g.Game)
}

// View is a side's, or the umpire's.
func (g *Game) View(side adjudicator.SideID) adjudicator.View { return g.Rules.View(g.state, side) }

func (g *Game) dice() dice.Committed {
	return dice.Committed{Secret: dice.Secret(g.Secret), Salts: lists.Map(g.Seats, func(s store.Seat) string { return s.Salt }), Fresh: g.FreshSalt}
}

// IsPlayedBy reports whether a player has, or has had, any of a game's seats.
func IsPlayedBy(g *store.Game, p store.PlayerID) bool {
	return slices.ContainsFunc(g.Seats, func(s store.Seat) bool { return s.Knows(p) })
}

// Fingerprint covers all that decides what a set does to the game.
func (g *Game) Fingerprint() (string, error) {
	position, err := g.state.MarshalJSON()
	if g.IsTable() {
		position = orders.WithoutDigests(position)
	}
	digest := sha256.New()
	fmt.Fprintf(digest, "%s %q", position, g.FreshSalt)
	for _, s := range g.Seats {
		fmt.Fprintf(digest, " %q %t %t", s.Queue, s.OffersDraw, s.WantsTakeback)
	}
	return base64.RawStdEncoding.EncodeToString(digest.Sum(nil)[:9]), err
}
