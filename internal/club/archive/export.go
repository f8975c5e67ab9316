// Package archive keeps finished games: it exports them, lists the public ones
// for the site, and takes in those of other judges.
package archive

import (
	"bytes"
	"cmp"
	"encoding/hex"
	"errors"
	"fmt"
	"math"
	"time"

	"umpire/adjudicator/dice"
	"umpire/adjudicator/export"
	"umpire/adjudicator/record"
	"umpire/adjudicator/scenario"
	"umpire/store"
)

// ErrNotPublic is all that a visitor is told of a game that is running, private or unknown.
var ErrNotPublic = errors.New("no such game is in the archive")

// ErrBrokenChain is for a game that would not verify.
var ErrBrokenChain = errors.New("its records do not give its chain head")

// Nothing bounds a game's length, as a player can add a record with each mail.
// So what a player or a visitor may ask for stops at so many bytes of records.
const (
	LetterBytes = 8 << 20
	PageBytes   = export.MaxBytes
	// AnyBytes is for the operator.
	AnyBytes = math.MaxInt
)

// ErrTooLong is for a game whose records come to more than was asked for.
var ErrTooLong = errors.New("the game is too long")

// Export is any finished game, private or not, for the operator.
func Export(tx *store.Tx, id store.GameID) (export.File, error) { return ExportUpTo(tx, id, AnyBytes) }

// ExportUpTo is Export for a game of at most so many bytes.
func ExportUpTo(tx *store.Tx, id store.GameID, most int) (export.File, error) {
	game, found, err := tx.Game(id)
	if err != nil {
		return export.File{}, err
	}
	if found {
		return Of(tx, game, most)
	}
	if _, listed, err := tx.Listing(id); err != nil {
		return export.File{}, err
	} else if !listed {
		return export.File{}, fmt.Errorf("there is no game %s", id)
	}
	data, err := tx.Import(id)
	if err != nil {
		return export.File{}, err
	}
	if len(data) > most {
		return export.File{}, ErrTooLong
	}
	return export.Read(bytes.NewReader(data), true)
}

// Opening is a game's first record, which holds its scenario, with the Translations that Records gives it.
// It reads no more of one of the judge's own.
func Opening(tx *store.Tx, id store.GameID) (r record.Record, err error) {
	_, own, err := tx.Game(id)
	f := export.File{Steps: make([]export.Step, 1)}
	if own {
		var text []byte
		if text, err = tx.Scenario(id); err == nil {
			f.Scenario = string(text)
			f.Steps[0].Record, err = tx.Record(id, 0)
		}
	} else if err == nil {
		f, err = Export(tx, id)
	}
	if err != nil {
		return r, err
	}
	if r, err = f.Record(0); err == nil {
		addTranslations(r, f)
	}
	return r, err
}

// Public finds a game's listing. It does not take the index's word that the game may be shown.
func Public(tx *store.Tx, id store.GameID) (store.Listing, error) {
	l, listed, err := tx.Listing(id)
	if !listed || err != nil {
		return store.Listing{}, cmp.Or(err, ErrNotPublic)
	}
	if game, found, err := tx.Game(id); err != nil || (found && !isPublic(game)) {
		return store.Listing{}, cmp.Or(err, ErrNotPublic)
	}
	return l, nil
}

func isPublic(g store.Game) bool { return g.Finished && !g.Private }

// Of exports a game that may not have been saved yet, though its records have.
func Of(tx *store.Tx, g store.Game, most int) (export.File, error) {
	return withSteps(tx, g, most, func(int) bool { return true })
}

// withSteps is Of with only some of the steps. It checks the whole chain all the same.
func withSteps(tx *store.Tx, g store.Game, most int, wanted func(index int) bool) (export.File, error) {
	if !g.Finished {
		return export.File{}, fmt.Errorf("%s has not ended, and an export would give away its secrets", g.ID)
	}
	text, err := tx.Scenario(g.ID)
	if err != nil {
		return export.File{}, err
	}
	ended := cmp.Or(g.Ended, g.Started) // The first release kept no time of ending.
	secret := dice.Secret(g.Secret)
	f := export.File{
		Format: export.Format, Version: export.FirstVersion, Commitment: secret.Commitment(), Secret: hex.EncodeToString(g.Secret), Scenario: string(text),
		Label: export.Label{Game: g.ID.String(), Started: stamp(g.Started), Ended: stamp(ended), BuiltIn: g.Scenario, Private: g.Private},
	}
	if scenario.IsTable(f.Scenario) {
		f.Version = export.TableVersion
	} else if g.FreshSalt != "" {
		f.Version = export.SaltedVersion
	}
	for _, seat := range g.Seats {
		f.Salts, f.Label.Computers = append(f.Salts, seat.Salt), append(f.Label.Computers, seat.Computer)
	}
	var head []byte
	for index := range g.Records {
		data, err := tx.Record(g.ID, index)
		if err != nil {
			return export.File{}, err
		}
		if head = secret.Extend(head, data); !wanted(index) {
			continue
		}
		if most -= len(data); most < 0 {
			return export.File{}, ErrTooLong
		}
		f.Steps = append(f.Steps, export.Step{Head: hex.EncodeToString(head), Record: data})
	}
	if !bytes.Equal(head, g.Head) {
		return export.File{}, fmt.Errorf("%s: %w", g.ID, ErrBrokenChain)
	}
	return f, nil
}

func stamp(t time.Time) string { return t.UTC().Format(time.RFC3339) }
