package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/exec"

	"umpire/internal/cli/demo"
	"umpire/internal/cli/desk"
	"umpire/internal/cli/local"
	"umpire/internal/config"
	"umpire/internal/daemon"
	"umpire/internal/daemon/inhand"
	"umpire/internal/text/phrasebook"
	"umpire/templates/catalog"
)

type demoCommand struct {
	Dir      string `default:"umpire-demo" placeholder:"D" help:"Where to leave the mails, maps and database (default: ${default})."`
	Scenario string `default:"waterloo-1815" help:"${scenario} With \"table\", two scripted players show the umpire for any title."`
}

func (c demoCommand) Run(ctx context.Context) error {
	s, err := desk.LoadScenario(c.Scenario)
	if err != nil {
		return err
	}
	return demo.Run(ctx, s, c.Dir, os.Stdout, logger(slog.LevelWarn))
}

type serveCommand struct {
	Config   string `placeholder:"F" help:"The configuration file, for a real mailbox."`
	Once     bool   `help:"With --config: do all that is due and exit, for cron."`
	Local    bool   `help:"Play the computer, or try both seats of a table, from a browser and with no mail account."`
	Dir      string `placeholder:"D" help:"With --local: where games are kept (default: umpire-local)."`
	Listen   string `placeholder:"HOST:PORT" help:"With --local: the page's address, on loopback (default: 127.0.0.1:8025, or any free port)."`
	Language string `placeholder:"CODE" help:"With --local: the language of letters and pages, until you choose one by mail (default: en)."`
	// Try is how a judge starts the child process in which it tries one job.
	Try string `hidden:""`
}

func (c serveCommand) Validate() error {
	switch {
	case c.Local == (c.Config != ""):
		return errors.New("give either --config FILE or --local")
	case c.Local && c.Once:
		return errors.New("--once goes with --config")
	case !c.Local && c.Dir+c.Listen != "":
		return errors.New("--dir and --listen go with --local")
	case !c.Local && c.Language != "":
		return errors.New("--language goes with --local. A configuration file has the key language")
	}
	return nil
}

func (c serveCommand) Run(ctx context.Context) error {
	if c.Local {
		folder := cmp.Or(c.Dir, "umpire-local")
		language, isKnown := phrasebook.Find(cmp.Or(c.Language, string(phrasebook.English)))
		if !isKnown {
			return errors.New(catalog.English().Word("language:unknown", "name", c.Language, "codes", phrasebook.Languages()))
		}
		return local.Run(ctx, folder, c.Listen, language, logger(slog.LevelWarn), func(url string) {
			fmt.Printf("Your letters are at %s\nGames are kept in %s, and go on next time. Stop with Ctrl-C.\n", url, folder)
		})
	}
	settings, err := config.Load(c.Config)
	if err != nil {
		return err
	}
	daemon.TuneMemory()
	if c.Try != "" {
		job, err := inhand.ParseJob(c.Try)
		if err != nil {
			return err
		}
		return daemon.Try(ctx, settings, logger(slog.LevelError), job, c.Once, os.Stdin)
	}
	d, err := daemon.OpenAfterTrials(ctx, settings, logger(slog.LevelInfo), c.trial)
	if err != nil {
		return err
	}
	if c.Once {
		return errors.Join(d.Once(ctx), d.Close())
	}
	return errors.Join(d.Run(ctx), d.Close())
}

// trial implements daemon.Trier.
func (c serveCommand) trial(ctx context.Context, job inhand.Job) *exec.Cmd {
	program, _ := os.Executable() // If there is none, the command fails to start, and the job is not blamed.
	child := exec.CommandContext(ctx, program, "serve", "--config", c.Config, "--try", job.String(), fmt.Sprint("--once=", c.Once))
	child.Args[0] = os.Args[0]
	return child
}
