// Command umpire is a play-by-email judge for board wargames.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"reflect"
	"slices"
	"syscall"

	"github.com/alecthomas/kong"

	"umpire/internal/cli/desk"
	"umpire/internal/daemon"
	"umpire/store"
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

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // A second signal ends the process at once.
	os.Exit(run(ctx, os.Args[1:], os.Stdout, os.Stderr))
}

// run gives the exit code. A command's report goes to stdout, and why it failed to stderr.
func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	parser := kong.Must(new(commands), kong.Name("umpire"), kong.Description("A play-by-email judge for board wargames."),
		kong.BindTo(ctx, (*context.Context)(nil)), kong.Vars{"scenario": "A built-in scenario's name, or a TOML file."},
		kong.TypeMapper(reflect.TypeFor[store.GameID](), kong.MapperFunc(decodeGame)), kong.Writers(stdout, stderr))
	command, err := parser.Parse(args)
	switch unparsed, failed := errors.AsType[*kong.ParseError](err); {
	case !failed:
		err = command.Run()
	case unparsed.ExitCode() == exitRefused: // The line is sound, and a file that it names is not.
		command = unparsed.Context
	default:
		fmt.Fprintf(stderr, "umpire: %s\nRun \"umpire --help\" for the commands, or \"umpire COMMAND --help\" for one.\n", catalog.English().Explain(err))
		return exitUsage
	}
	if err == nil {
		return 0
	}
	if !errors.Is(err, errReported) {
		complain(command, err)
	}
	return exitRefused
}

// complain says why a command failed. With --json even that is one object.
func complain(command *kong.Context, err error) {
	fmt.Fprintf(command.Stderr, "umpire: %s\n", catalog.English().Explain(err))
	if slices.ContainsFunc(command.Flags(), func(f *kong.Flag) bool { return f.Name == "json" && f.Target.Bool() }) {
		_ = printJSON(command.Stdout, desk.FailureOf(err)) // The command has failed already.
	}
}

func logger(level slog.Level) *slog.Logger { return daemon.NewLog(os.Stderr, level) }

type output struct {
	JSON   bool `name:"json" help:"Print one JSON object."`
	stdout io.Writer
}

func (o *output) BeforeApply(command *kong.Context) error {
	o.stdout = command.Stdout
	return nil
}

// show prints a command's report, if it has made one.
func (o output) show(report desk.Report, err error) error {
	switch {
	case err != nil:
		return err
	case o.JSON:
		err = printJSON(o.stdout, report)
	default:
		_, err = fmt.Fprint(o.stdout, report)
	}
	if err == nil && report.Failed() {
		return errReported
	}
	return err
}

func printJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
