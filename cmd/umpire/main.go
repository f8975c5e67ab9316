// Command umpire is a play-by-email judge for board wargames.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"

	"umpire/internal/cli/desk"
	"umpire/internal/daemon"
	"umpire/templates/catalog"
)

type commands struct {
	Demo       demoCommand       `cmd:"" help:"Watch two computer players play a whole game by mail."`
	Serve      serveCommand      `cmd:"" help:"Run the judge, on a real mailbox or with a page to play the computer."`
	Init       initCommand       `cmd:"" help:"Write a configuration file."`
	Login      loginCommand      `cmd:"" help:"Get the first token, for a provider that needs OAuth."`
	Doctor     doctorCommand     `cmd:"" help:"Test a configuration, with a mail sent round the loop."`
	Admin      adminCommand      `cmd:"" help:"The operator's commands, whether or not the judge is running."`
	Backup     backupCommand     `cmd:"" help:"Copy the database, whether or not the judge is running."`
	Restore    restoreCommand    `cmd:"" help:"Put a backup in the database's place."`
	Export     exportCommand     `cmd:"" help:"Write a finished game as one JSON file."`
	Verify     verifyCommand     `cmd:"" help:"Check an exported game: its commitment, rolls, chain and rules."`
	Publish    publishCommand    `cmd:"" help:"Write the public archive and ladders as a static site."`
	Read       readCommand       `cmd:"" help:"Show what the judge reads in a mail."`
	Check      checkCommand      `cmd:"" help:"Check a scenario."`
	Inspect    inspectCommand    `cmd:"" help:"Show a scenario's opening position."`
	Adjudicate adjudicateCommand `cmd:"" help:"Play order files, each as one mail."`
	Simulate   simulateCommand   `cmd:"" help:"Play computer against computer, many times."`
	Version    versionCommand    `cmd:"" help:"Say which release this is."`
}

const (
	exitRefused = 1
	exitUsage   = 2
)

// errReported fails a command that has already said why.
var errReported = errors.New("reported")

func main() { os.Exit(run(os.Args[1:])) }

func run(args []string) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // A second signal ends the process at once.
	parser := kong.Must(new(commands), kong.Name("umpire"), kong.Description("A play-by-email judge for board wargames."),
		kong.BindTo(ctx, (*context.Context)(nil)), kong.Vars{"scenario": "A built-in scenario's name, or a TOML file."})
	command, err := parser.Parse(args)
	if err != nil {
		fmt.Fprintf(os.Stderr, "umpire: %v\nRun \"umpire --help\" for the commands, or \"umpire COMMAND --help\" for one.\n", err)
		return exitUsage
	}
	if err = command.Run(); err == nil {
		return 0
	}
	if !errors.Is(err, errReported) {
		fmt.Fprintf(os.Stderr, "umpire: %s\n", catalog.English().Explain(err))
	}
	return exitRefused
}

func logger(level slog.Level) *slog.Logger { return daemon.NewLog(os.Stderr, level) }

type output struct {
	JSON bool `name:"json" help:"Print one JSON object."`
}

// show prints a command's report. With --json even an error is one object.
func (o output) show(report desk.Report, err error) error {
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetEscapeHTML(false)
	switch {
	case err != nil && o.JSON:
		return errors.Join(err, encoder.Encode(desk.FailureOf(err)))
	case err != nil:
		return err
	case o.JSON:
		err = encoder.Encode(report)
	default:
		_, err = fmt.Print(report)
	}
	if err == nil && report.Failed() {
		return errReported
	}
	return err
}
