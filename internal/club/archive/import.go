package archive

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator/export"
	"umpire/adjudicator/record"
	"umpire/adjudicator/scenario"
	"umpire/adjudicator/verify"
	"umpire/store"
)

// Imported is what came of an import.
type Imported struct {
	Game store.GameID `json:"game"`
	// Known is set if the archive already had all that the file holds.
	Known bool `json:"known,omitempty"`
	// Unreplayed counts the steps that were checked by chain and rolls only.
	Unreplayed int `json:"unreplayed,omitempty"`
}

// Import verifies a game and adds it to the archive. It is safe to repeat, and
// a later export of the same game replaces an earlier. A game that could not all
// be replayed must be trusted, and pass canShow.
func Import(db *store.DB, f export.File, now time.Time, canShow func([]record.Record) error) (result Imported, err error) {
	report := verify.Game(f)
	if report.Failed() {
		return result, fmt.Errorf("it does not verify: %w", report.Fault)
	}
	if f.Label.Private {
		return result, errors.New("it is a private game, and the archive is public")
	}
	result.Unreplayed = lo.CountBy(report.Steps, func(s verify.Step) bool { return !s.Replayed })
	if result.Unreplayed > 0 {
		// Nothing bounds the work of drawing a record that the rules did not make.
		if !f.Trusted {
			return result, errors.New("some of its steps are of another revision of the rules, and can't be replayed. If you trust its source, add --trust")
		}
		records, err := f.Records()
		if err == nil {
			err = canShow(records)
		}
		if err != nil {
			return result, err
		}
	}
	if !isBuiltIn(f.Label.BuiltIn, report.Scenario) {
		f.Label.BuiltIn = ""
	}
	err = db.Update(func(tx *store.Tx) (err error) {
		if result.Game, result.Known, err = placeFor(tx, f); err != nil || result.Known {
			return err
		}
		if result.Game, err = tx.PutImport(result.Game, f.Bytes()); err != nil {
			return err
		}
		l, err := listingOf(result.Game, f)
		if err != nil {
			return err
		}
		l.Imported = true
		return list(tx, l, now)
	})
	return result, err
}

// isBuiltIn checks a label that the chain does not cover.
func isBuiltIn(name, title string) bool {
	text, _ := scenario.BuiltIn(name)
	rules, err := scenario.Load(text)
	return slices.Contains(scenario.Names(), name) && err == nil && rules.Scenario().Name == title
}

// placeFor gives the id that a game already has here, or 0.
func placeFor(tx *store.Tx, f export.File) (id store.GameID, known bool, err error) {
	same, err := tx.Find(store.Search{Commitment: f.Commitment}, 1)
	if err != nil || len(same) == 0 {
		return 0, false, err
	}
	id = same[0].Game
	held, err := Export(tx, id)
	switch {
	case err != nil:
		return 0, false, err
	case continues(held, f):
		return id, true, nil
	case same[0].Imported && continues(f, held):
		return id, false, nil
	}
	return 0, false, fmt.Errorf("%s has the same secret and another history, so one of the two has been forged", id)
}

func continues(later, earlier export.File) bool {
	last := len(earlier.Steps) - 1
	return last < len(later.Steps) && later.Steps[last].Head == earlier.Steps[last].Head
}
