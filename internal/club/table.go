package club

import (
	"errors"
	"fmt"
	"time"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/store"
)

// A sitting is one transaction.
type sitting struct {
	*Club
	tx  *store.Tx
	now time.Time
}

func (c *Club) update(work func(*sitting) error) error {
	return c.db.Update(func(tx *store.Tx) error { return work(&sitting{c, tx, c.settings.Now()}) })
}

func (c *Club) view(read func(*sitting) error) error {
	return c.db.View(func(tx *store.Tx) error { return read(&sitting{c, tx, c.settings.Now()}) })
}

// A table is a game, open in a sitting.
type table struct {
	*sitting
	game  store.Game
	rules adjudicator.Ruleset
	state adjudicator.State
}

// ErrGameFault marks a failure that lies in one game and not in the storage, so
// that trying again would only repeat it.
var ErrGameFault = errors.New("the game can't be played")

var errNoSuchGame = errors.New("there is no such game")

func (s *sitting) open(id store.GameID) (*table, error) {
	game, found, err := s.tx.Game(id)
	if err != nil {
		return nil, err
	}
	if !found {
		return nil, fmt.Errorf("%w as %s", errNoSuchGame, id)
	}
	text, err := s.tx.Scenario(id)
	if err != nil {
		return nil, err
	}
	t := &table{sitting: s, game: game}
	if t.rules, err = s.rulesFor(text); err == nil {
		t.state, err = t.rules.Restore(game.Position)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %s: %w", ErrGameFault, id, err)
	}
	return t, nil
}

func (t *table) save() (err error) {
	if t.game.Position, err = t.state.MarshalJSON(); err != nil {
		return err
	}
	return t.tx.PutGame(t.game)
}

func (t *table) dice() dice.Committed {
	d := dice.Committed{Secret: dice.Secret(t.game.Secret)}
	for _, s := range t.game.Seats {
		d.Salts = append(d.Salts, s.Salt)
	}
	return d
}

// A chair is one seat at a table.
type chair struct {
	*table
	*store.Seat
	number int
}

func (t *table) chair(number int) chair { return chair{t, &t.game.Seats[number], number} }

func (t *table) chairs() []chair { return []chair{t.chair(0), t.chair(1)} }

func (c chair) opposite() chair          { return c.chair(1 - c.number) }
func (c chair) side() adjudicator.SideID { return adjudicator.SideID(c.Side) }
func (c chair) view() adjudicator.View   { return c.rules.View(c.state, c.side()) }
func (c chair) ref() store.SeatRef       { return store.SeatRef{Game: c.game.ID, Seat: c.number} }
