package main

import (
	"context"
	"fmt"

	"umpire/internal/daemon"
	"umpire/store"
)

type backupCommand struct {
	configFlag
	File string `arg:"" help:"The file to write. It holds every secret of every game."`
}

func (c backupCommand) Run(ctx context.Context) error {
	if err := daemon.Backup(ctx, c.settings, c.File); err != nil {
		return err
	}
	fmt.Printf("Wrote %s, and checked it.\n", c.File)
	return nil
}

type restoreCommand struct {
	configFlag
	File string `arg:"" help:"The backup."`
}

func (c restoreCommand) Run() error {
	kept, err := store.Restore(c.settings.Data, c.File, c.settings.Now())
	if err != nil {
		return err
	}
	if kept != "" {
		fmt.Println("The database that was there is kept as", kept)
	}
	fmt.Printf(`Restored %s. The judge is held: it will send nothing, and no clock runs. Next:
  Start the judge, which reads the mail that came after the backup.
  See what it could not match: umpire admin --config %[2]s aside
  Let it go on and tell the players: umpire admin --config %[2]s resume
`, c.File, c.Config)
	return nil
}
