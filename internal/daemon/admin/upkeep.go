package admin

import (
	"context"
	"slices"

	"umpire/internal/club/game"
	"umpire/internal/club/restore"
	"umpire/internal/club/session"
	"umpire/store"
)

// Check reads the whole database.
type Check struct{}

// Do implements Request.
func (Check) Do(_ context.Context, j Judge) (Report, error) {
	games, err := game.Check(j.Club.Env)
	return done("The database is sound. Games checked: %d.", games), err
}

// Compact gives the database's free space back to the disk.
type Compact struct{}

// Do implements Request.
func (Compact) Do(_ context.Context, j Judge) (Report, error) {
	before, after, err := j.DB.Compact()
	return done("The database went from %d KB to %d KB.", before>>10, after>>10), err
}

// Resume ends the hold that a restore began.
type Resume struct{}

type resumeReport struct {
	restore.Resumption
	Unmatched []store.Aside `json:"unmatched"`
}

// Do implements Request.
func (Resume) Do(_ context.Context, j Judge) (Report, error) {
	resumption, err := session.Write(j.Club.Env, restore.Resume)
	if err != nil {
		return nil, err
	}
	mails, err := store.Read(j.DB, (*store.Tx).Asides)
	return resumeReport{resumption, slices.DeleteFunc(mails, func(a store.Aside) bool { return a.Reason != store.Unmatched })}, err
}

func (r resumeReport) String() string { return tabled("resumed", r) }
