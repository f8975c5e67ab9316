package admin

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"umpire/internal/club/outbox"
	"umpire/store"
)

// Outbox lists the letters that have not been sent.
type Outbox struct{}

type rowList struct {
	Rows []store.Row `json:"rows"`
}

// Do implements Request.
func (Outbox) Do(_ context.Context, j Judge) (Report, error) {
	rows, err := store.Read(j.DB, (*store.Tx).Outbox)
	return rowList{append([]store.Row{}, rows...)}, err
}

func (l rowList) String() string { return tabled("outbox", l.Rows) }

func findRow(tx *store.Tx, id store.RowID) (store.Row, error) {
	row, found, err := tx.Row(id)
	if err == nil && !found {
		err = fmt.Errorf("the outbox has no row %d. It may have been sent", id)
	}
	return row, err
}

// ShowRow shows a row. Only with Raw does it give the mail, which holds its reader's secrets.
type ShowRow struct {
	ID  store.RowID `arg:"" name:"row"`
	Raw bool        `help:"Print the whole mail, with its reader's secrets."`
}

type rowReport struct {
	store.Row
	Mail string `json:"mail,omitempty"`
}

// Do implements Request.
func (r ShowRow) Do(_ context.Context, j Judge) (Report, error) {
	row, err := store.Read(j.DB, func(tx *store.Tx) (store.Row, error) { return findRow(tx, r.ID) })
	var raw []byte
	if err == nil && r.Raw {
		raw, err = j.Compose(r.ID)
	}
	return rowReport{row, string(raw)}, err
}

func (r rowReport) String() string {
	if r.Mail != "" {
		return r.Mail
	}
	_, rest, _ := strings.Cut(printable(r.LastError), "\n")
	return rowList{[]store.Row{r.Row}}.String() + rest
}

// RetryRows makes some rows due at once, or all of them if none is named. It ends a pause for the provider's quota.
type RetryRows struct {
	IDs []store.RowID `arg:"" optional:"" name:"row"`
}

// Do implements Request.
func (r RetryRows) Do(_ context.Context, j Judge) (Report, error) {
	var rows []store.Row
	err := j.DB.Update(func(tx *store.Tx) (err error) {
		if len(r.IDs) == 0 {
			rows, err = tx.Outbox()
		}
		for _, id := range r.IDs {
			row, findErr := findRow(tx, id)
			rows, err = append(rows, row), errors.Join(err, findErr)
		}
		err = errors.Join(err, tx.PutPause(store.Pause{}))
		for _, row := range rows {
			row.Parked, row.Failures, row.NotBefore = false, 0, time.Time{}
			err = errors.Join(err, tx.PutRow(row))
		}
		return err
	})
	return done("Rows that are due again: %d.", len(rows)), err
}

// DropRow forgets a letter.
type DropRow struct {
	ID store.RowID `arg:"" name:"row"`
}

// Do implements Request.
func (r DropRow) Do(_ context.Context, j Judge) (Report, error) {
	row, err := store.Read(j.DB, func(tx *store.Tx) (store.Row, error) { return findRow(tx, r.ID) })
	if err == nil {
		err = outbox.Drop(j.Club.Env, row)
	}
	return done(`Row %d is dropped. Its reader can send "status" for a new letter.`, r.ID), err
}
