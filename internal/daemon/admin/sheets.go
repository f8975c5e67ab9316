package admin

import (
	"context"

	"umpire/internal/club/league"
	"umpire/internal/club/session"
	"umpire/internal/club/transfer"
	"umpire/internal/text/dates"
)

// A Sheet is a CSV file that is to be imported.
type Sheet struct {
	Name, Text string
	DryRun     bool
	transfer.Options
}

// ImportMembers registers a club's members, and puts those with a rung on a Ladder.
type ImportMembers struct {
	Sheet
	Ladder string
}

// Do implements Request.
func (r ImportMembers) Do(_ context.Context, j Judge) (Report, error) {
	imported, err := r.Options.ImportMembers(j.Club.Env, r.Text, r.Ladder, r.DryRun)
	if imported.Added > 0 && !r.DryRun && len(imported.Faults) == 0 {
		imported.Note(`Nobody has been written to. "admin invite" does that.`)
	}
	return sheetReport{imported, r.Name, r.DryRun}, err
}

// ImportResults rates a club's past games. Dates may be empty.
type ImportResults struct {
	Sheet
	Dates dates.Order
}

// Do implements Request.
func (r ImportResults) Do(_ context.Context, j Judge) (Report, error) {
	imported, err := r.Options.ImportResults(j.Club.Env, r.Text, r.Dates, r.DryRun)
	return sheetReport{imported, r.Name, r.DryRun}, err
}

type sheetReport struct {
	transfer.Imported
	File   string `json:"file"`
	DryRun bool   `json:"dry_run"`
}

func (r sheetReport) Failed() bool { return len(r.Faults) > 0 }

func (r sheetReport) String() string { return printable(worded("imported sheet", r)) }

// ExportMembers reports the text of a members' file, with the rungs of a Ladder.
type ExportMembers struct{ Ladder string }

// Do implements Request.
func (r ExportMembers) Do(_ context.Context, j Judge) (Report, error) {
	text, err := session.Read(j.Club.Env, func(tx *session.Tx) (string, error) { return transfer.ExportMembers(tx, r.Ladder) })
	return exported{[]byte(text)}, err
}

// ExportResults reports the text of a results' file.
type ExportResults struct{}

// Do implements Request.
func (ExportResults) Do(_ context.Context, j Judge) (Report, error) {
	text, err := session.Read(j.Club.Env, transfer.ExportResults)
	return exported{[]byte(text)}, err
}

// Invite writes to the imported members who have had no invitation.
type Invite struct{}

// Do implements Request.
func (Invite) Do(_ context.Context, j Judge) (Report, error) {
	invited, err := session.Write(j.Club.Env, league.Invite)
	if invited == 0 {
		return done("Every member with an address has been invited already."), err
	}
	return done("Members invited: %d. The letters go out while the judge runs, within its sending limits.", invited), err
}
