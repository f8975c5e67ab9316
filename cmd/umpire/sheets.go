package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"umpire/internal/club/transfer"
	"umpire/internal/club/transfer/clubfile"
	"umpire/internal/config"
	"umpire/internal/daemon"
	"umpire/internal/daemon/admin"
	"umpire/internal/text/dates"
)

type importCommands struct {
	Members importMembersCommand `cmd:"" help:"Register members: name, address, and optionally timezone, language, rating, deviation, rung."`
	Results importResultsCommand `cmd:"" help:"Rate past games: date, winner, loser, and optionally title, draw, sides, scenario, score."`
	Game    importGameCommand    `cmd:"" help:"Verify another judge's export, and add it to the archive."`
}

type sheetArguments struct {
	File     string   `arg:"" help:"A CSV file, as a spreadsheet saves it."`
	DryRun   bool     `help:"Check it and count its rows, and import nothing."`
	Encoding string   `placeholder:"LABEL" help:"The file's encoding if it is not UTF-8, like windows-1252 or shift_jis."`
	Column   []string `sep:"none" placeholder:"THEIRS=OURS" help:"Read the file's column THEIRS as OURS, like Box=title, or leave it out, like Notes=drop. Repeat it for each."`
	sheet    admin.Sheet
}

func (s *sheetArguments) AfterApply() error {
	text, err := config.ReadSheet(s.File, clubfile.MostKilobytes, s.Encoding)
	s.sheet = admin.Sheet{Name: s.File, Text: text, DryRun: s.DryRun}
	if err != nil {
		return err
	}
	for _, text := range s.Column {
		mapping, err := clubfile.ParseMapping(text)
		if err != nil {
			return fmt.Errorf("--column: %w", err)
		}
		s.sheet.Columns = append(s.sheet.Columns, mapping)
	}
	return nil
}

type ladderOfSheet struct {
	Ladder string `placeholder:"NAME" help:"The ladder that the rungs are of (default: the oldest that is running)."`
}

type importMembersCommand struct {
	sheetArguments
	ladderOfSheet
	RatingBase *int `placeholder:"N" help:"For ratings on another scale: the one that becomes 1500, like 5000 for AREA's."`
}

func (c importMembersCommand) Run(ctx context.Context, a *adminCommand) error {
	c.sheet.RatingBase = c.RatingBase
	return a.ask(ctx, admin.ImportMembers{Sheet: c.sheet, Ladder: c.Ladder})
}

type importResultsCommand struct {
	sheetArguments
	Dates   *dates.Order    `enum:"day-first,month-first,year-first" placeholder:"ORDER" help:"How to read a date like 3/4/27: ${enum}."`
	Replace transfer.Choice `placeholder:"r7,...|all" help:"Results that the file's mended rows correct."`
	Keep    transfer.Choice `placeholder:"r7,...|all" help:"Results that stand beside the new rows that are like them."`
}

var resultOrAll = regexp.MustCompile(`^(r[1-9]\d*|` + transfer.Every + `)$`)

func (c importResultsCommand) Validate() error {
	for _, choice := range slices.Concat(c.Replace, c.Keep) {
		if !resultOrAll.MatchString(choice) {
			return fmt.Errorf("--replace and --keep take results like r7, or %s, and not %q", transfer.Every, choice)
		}
		if slices.Contains(c.Replace, choice) && slices.Contains(c.Keep, choice) {
			return fmt.Errorf("%s is given to both --replace and --keep", choice)
		}
	}
	return nil
}

func (c importResultsCommand) Run(ctx context.Context, a *adminCommand) error {
	c.sheet.Replace, c.sheet.Keep = c.Replace, c.Keep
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
	if there, err := os.Stat(path); err == nil && there.Size() > 0 {
		if old, err := os.ReadFile(path); err != nil || !clubfile.Supersedes(text, string(old)) {
			return fmt.Errorf("%s is there already, and is not such an export. Name another file", path)
		}
	}
	return os.WriteFile(path, []byte(text), 0o600)
}
