package admin

import (
	"context"
	"errors"
	"slices"

	"umpire/store"
)

// Status tells how the judge is doing.
type Status struct{}

// A StatusReport is also what the metrics are made from.
type StatusReport struct {
	Running bool              `json:"running"`
	Failing map[string]string `json:"failing,omitempty"`
	Hold    *store.Hold       `json:"hold,omitempty"`
	Games   int               `json:"running_games"`
	Letters int               `json:"letters_waiting"`
	GivenUp int               `json:"letters_given_up"`
	Asides  int               `json:"mails_set_aside"`
	Bytes   int64             `json:"database_bytes"`
	Backup  string            `json:"latest_backup"`
}

// Do implements Request.
func (Status) Do(_ context.Context, j Judge) (Report, error) { return StatusOf(j) }

// StatusOf does Status.
func StatusOf(j Judge) (StatusReport, error) {
	r := StatusReport{Backup: store.LatestBackup(j.Config.Data, j.Config.Now())}
	r.Running, r.Failing = j.Failing()
	err := j.DB.View(func(tx *store.Tx) error {
		hold, holdErr := tx.Hold()
		rows, rowsErr := tx.Outbox()
		asides, asidesErr := tx.Asides()
		r.Letters = len(slices.DeleteFunc(rows, func(row store.Row) bool { return row.Parked }))
		r.Hold, r.Games, r.GivenUp, r.Asides, r.Bytes = hold, len(tx.RunningGames()), len(rows)-r.Letters, len(asides), tx.Size()
		return errors.Join(holdErr, rowsErr, asidesErr)
	})
	return r, err
}

func (r StatusReport) String() string { return worded("status", r) }
