package session

import (
	"cmp"
	"errors"
	"reflect"
	"slices"
	"time"

	"umpire/adjudicator"
	"umpire/internal/text/dates"
	"umpire/store"
	"umpire/templates/letter"
)

// A Tx is one transaction, at one time.
type Tx struct {
	*store.Tx
	Env      *Env
	Settings *Settings
	Now      time.Time
	// Call is the mail that has caused its letters. With none, Patron is the
	// player for whom the computer has been thinking, if it has.
	Call   *Call
	Patron store.PlayerID

	games []OpenGame
	// charged counts the letters that come out of somebody's share.
	charged int
	// postscripts are the notes that WithPostscript still owes.
	postscripts map[store.PlayerID]letter.Note
}

// An OpenGame is one that a transaction may change, and saves at its end.
type OpenGame interface {
	Stored() *store.Game
	Save() error
}

func (e *Env) begin(tx *store.Tx) *Tx {
	return &Tx{Tx: tx, Env: e, Settings: &e.Settings, Now: e.Settings.Now()}
}

// Update keeps all that some work does, or after an error none of it.
func (e *Env) Update(work func(*Tx) error) error {
	return e.DB.Update(func(stored *store.Tx) error {
		tx := e.begin(stored)
		if err := work(tx); err != nil {
			return err
		}
		return tx.SaveGames()
	})
}

// Try does some work as Update would, and keeps none of it.
func (e *Env) Try(work func(*Tx) error) error {
	errTried := errors.New("tried")
	err := e.Update(func(tx *Tx) error {
		if err := work(tx); err != nil {
			return err
		}
		return cmp.Or(tx.SaveGames(), errTried)
	})
	if errors.Is(err, errTried) {
		return nil
	}
	return err
}

// Write is Update for work that gives a value.
func Write[T any](e *Env, work func(*Tx) (T, error)) (value T, err error) {
	err = e.Update(func(tx *Tx) error {
		value, err = work(tx)
		return err
	})
	return value, err
}

// Read is Write for work that changes nothing.
func Read[T any](e *Env, read func(*Tx) (T, error)) (T, error) {
	return store.Read(e.DB, func(tx *store.Tx) (T, error) { return read(e.begin(tx)) })
}

// Opened is nil for a game that the transaction has not kept.
func (tx *Tx) Opened(id store.GameID) OpenGame {
	if at := slices.IndexFunc(tx.games, func(g OpenGame) bool { return g.Stored().ID == id }); at >= 0 {
		return tx.games[at]
	}
	return nil
}

// KeepOpen has a game saved at the end.
func (tx *Tx) KeepOpen(g OpenGame) {
	if !slices.Contains(tx.games, g) {
		tx.games = append(tx.games, g)
	}
}

// SaveGames saves those that are open, and lets them go.
func (tx *Tx) SaveGames() error {
	for _, g := range tx.games {
		if err := g.Save(); err != nil {
			return err
		}
	}
	tx.games = nil
	return nil
}

// RulesOf loads the scenario of a game or an offer.
func (tx *Tx) RulesOf(id store.GameID) (adjudicator.Ruleset, error) {
	text, err := tx.Scenario(id)
	if err != nil {
		return nil, err
	}
	return tx.Env.Rules(string(text))
}

// IsHeld reports whether the judge has been restored from a backup, and has not resumed.
func (tx *Tx) IsHeld() bool {
	hold, err := tx.Hold()
	return hold != nil || err != nil
}

// AsOf is the time by which the mail in hand, if there is one, is judged and counted
// against limits: days of mail are read again in minutes. Deadlines that it sets run from Now.
func (tx *Tx) AsOf() time.Time {
	if tx.Call != nil && tx.Call.Recall.Rereading {
		return tx.Call.Mail.Arrived
	}
	return tx.Now
}

// Today is the date in the club's zone.
func (tx *Tx) Today() dates.Date { return dates.Of(tx.Now.In(tx.Settings.Zone)) }

// ChangeStep writes a seat's step only if the change has made a difference.
func (tx *Tx) ChangeStep(seat store.SeatRef, number int, change func(*store.Step)) error {
	step, err := tx.Step(seat, number)
	if err != nil {
		return err
	}
	was := step
	if change(&step); reflect.DeepEqual(step, was) {
		return nil
	}
	return tx.PutStep(seat, number, step)
}
