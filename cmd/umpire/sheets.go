package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"strings"

	"umpire/internal/club/transfer/clubfile"
	"umpire/internal/config"
	"umpire/internal/daemon"
	"umpire/internal/daemon/admin"
	"umpire/internal/text/dates"
)

type importCommands struct {
	Members importMembersCommand `cmd:"" help:"Register members: name, address, and optionally timezone, rating, deviation, rung."`
	Results importResultsCommand `cmd:"" help:"Rate past games: date, winner, loser, and optionally title, draw."`
	Game    importGameCommand    `cmd:"" help:"Verify another judge's export, and add it to the archive."`
}

type sheetArguments struct {
	File     string `arg:"" help:"A CSV file, as a spreadsheet saves it."`
	DryRun   bool   `help:"Check it and count its rows, and import nothing."`
	Encoding string `placeholder:"LABEL" help:"The file's encoding if it is not UTF-8, like windows-1252 or shift_jis."`
	sheet    admin.Sheet
}

func (s *sheetArguments) AfterApply() error {
	text, err := config.ReadSheet(s.File, clubfile.MostKilobytes, s.Encoding)
	s.sheet = admin.Sheet{Name: s.File, Text: text, DryRun: s.DryRun}
	return err
}

type ladderOfSheet struct {
	Ladder string `placeholder:"NAME" help:"The ladder that the rungs are of (default: the oldest that is running)."`
}

type importMembersCommand struct {
	sheetArguments
	ladderOfSheet
}

func (c importMembersCommand) Run(ctx context.Context, a *adminCommand) error {
	return a.ask(ctx, admin.ImportMembers{Sheet: c.sheet, Ladder: c.Ladder})
}

type importResultsCommand struct {
	sheetArguments
	Dates *dates.Order `enum:"day-first,month-first,year-first" placeholder:"ORDER" help:"How to read a date like 3/4/27: ${enum}."`
}

func (c importResultsCommand) Run(ctx context.Context, a *adminCommand) error {
	return a.ask(ctx, admin.ImportResults{Sheet: c.sheet, Dates: *cmp.Or(c.Dates, new(dates.Order))})
}

type exportResultsCommand struct {
	File string `arg:"" help:"The CSV file to write."`
}

func (c exportResultsCommand) Run(ctx context.Context, a *adminCommand) error {
	return a.exportSheet(ctx, admin.ExportResults{}, c.File)
}

type exportMembersCommand struct {
	File string `arg:"" help:"The CSV file to write."`
	ladderOfSheet
}

func (c exportMembersCommand) Run(ctx context.Context, a *adminCommand) error {
	return a.exportSheet(ctx, admin.ExportMembers{Ladder: c.Ladder}, c.File)
}

type wroteSheet struct {
	File string `json:"file"`
	Rows int    `json:"rows"`
}

func (w wroteSheet) String() string { return fmt.Sprintf("Wrote %s. Rows: %d.\n", w.File, w.Rows) }
func (wroteSheet) Failed() bool     { return false }

func (a *adminCommand) exportSheet(ctx context.Context, r admin.Request, path string) error {
	out, _, err := daemon.Ask(ctx, a.settings, r)
	if err == nil {
		err = writeSheet(path, out.Text)
	}
	return a.show(wroteSheet{path, strings.Count(out.Text, "\n") - 1}, err)
}

// writeSheet replaces only an earlier export: the club's own sheet may hold what the judge does not.
func writeSheet(path, text string) error {
	header, _, _ := strings.Cut(text, "\n")
	if there, err := os.Stat(path); err == nil && there.Size() > 0 {
		if old, err := os.ReadFile(path); err != nil || !strings.HasPrefix(string(old), header) {
			return fmt.Errorf("%s is there already, and is not such an export. Name another file", path)
		}
	}
	return os.WriteFile(path, []byte(text), 0o600)
}
