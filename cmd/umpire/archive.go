package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"

	"umpire/adjudicator/export"
	"umpire/adjudicator/verify"
	"umpire/internal/daemon"
	"umpire/internal/daemon/admin"
	"umpire/store"
	"umpire/templates/catalog"
	"umpire/templates/pages"
)

type exportCommand struct {
	configFlag
	Game store.GameID `arg:"" help:"A finished game's id, like g7."`
	File string       `arg:"" help:"The JSON file to write."`
}

func (c exportCommand) Run(ctx context.Context) error {
	if there, err := os.Stat(c.File); err == nil && there.Size() > 0 {
		if _, err := readExport(c.File, true); err != nil {
			return fmt.Errorf("%s is there already, and is not an exported game. Name another file", c.File)
		}
	}
	out, _, err := daemon.Ask(ctx, c.settings, admin.Export{ID: c.Game})
	if err != nil {
		return err
	}
	if err := os.WriteFile(c.File, []byte(out.Text), 0o644); err != nil {
		return err
	}
	fmt.Printf("Wrote %s. Anyone can check it with: umpire verify %[1]s\n", c.File)
	return nil
}

func readExport(path string, trusted bool) (f export.File, err error) {
	file, err := os.Open(path)
	if err == nil {
		defer file.Close()
		f, err = export.Read(file, trusted)
	}
	if pathError, ok := errors.AsType[*os.PathError](err); ok {
		err = pathError.Err
	}
	if err != nil {
		return f, fmt.Errorf("can't read %s: %w", path, err)
	}
	return f, nil
}

type trust struct {
	Trust bool `help:"Lift the limits on size and work, for a file from a source that you trust."`
}

type verifyCommand struct {
	File string `arg:"" help:"An exported game, as a result letter has it attached."`
	trust
	output
}

func (c verifyCommand) Run() error {
	f, err := readExport(c.File, c.Trust)
	if err != nil {
		return err
	}
	return c.show(verify.Game(f).Worded(catalog.English().Explain), nil)
}

type importGameCommand struct {
	File string `arg:"" help:"An exported game."`
	trust
}

func (c importGameCommand) Run(ctx context.Context, a *adminCommand) error {
	f, err := readExport(c.File, c.Trust)
	if err != nil {
		return err
	}
	return a.ask(ctx, admin.ImportGame{Name: c.File, File: f.Bytes(), Trusted: c.Trust})
}

type publishCommand struct {
	configFlag
	Dir string `arg:"" help:"A new or empty folder, or one that was published to before."`
}

func (c publishCommand) Run(ctx context.Context) error {
	p, err := daemon.Publish(ctx, c.settings, c.Dir, logger(slog.LevelWarn))
	if err != nil {
		return err
	}
	fmt.Printf("The site has %d files: %d written, and %d removed. Open %s\n", p.Files, p.Written, p.Removed, filepath.Join(c.Dir, string(pages.Home)))
	return nil
}
