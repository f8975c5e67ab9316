package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"umpire/adjudicator/scenario"
	"umpire/internal/daemon"
	"umpire/internal/daemon/admin"
)

type adminCommand struct {
	configFlag
	output

	Start   startCommand           `cmd:"" help:"Start a game at once, register its players and print its id."`
	Status  request[admin.Status]  `cmd:"" help:"Say how the judge is doing."`
	Games   request[admin.Games]   `cmd:"" help:"List the running games."`
	Game    request[admin.Game]    `cmd:"" help:"Show a game, and none of its secrets."`
	Players request[admin.Players] `cmd:"" help:"List the players."`
	Player  request[admin.Player]  `cmd:"" help:"Show a player and their games."`
	Forget  request[admin.Forget]  `cmd:"" help:"Erase a member who has no address, or has not been invited."`
	Outbox  struct {
		List  request[admin.Outbox]    `cmd:"" default:"1" help:"List the letters that have not been sent."`
		Show  request[admin.ShowRow]   `cmd:"" help:"Show a row."`
		Retry request[admin.RetryRows] `cmd:"" help:"Try rows again now: those named, or all."`
		Drop  request[admin.DropRow]   `cmd:"" help:"Forget a letter."`
	} `cmd:"" help:"The letters that have not been sent."`
	Import importCommands `cmd:"" help:"Take in what was kept elsewhere."`
	Aside  struct {
		List   request[admin.Asides]      `cmd:"" default:"1" help:"List the mail that was set aside."`
		Show   request[admin.ShowAside]   `cmd:"" help:"Show a mail, and why it was set aside."`
		Replay request[admin.ReplayAside] `cmd:"" help:"Handle a mail as if it had just come."`
		Drop   request[admin.DropAside]   `cmd:"" help:"Forget a mail."`
	} `cmd:"" aliases:"set-aside" help:"The mail that was set aside."`
	refereeCommands
	organiserCommands

	Check   request[admin.Check]   `cmd:"" help:"Read the whole database, and every game's chain."`
	Compact request[admin.Compact] `cmd:"" help:"Give the database's free space back to the disk."`
	Resume  request[admin.Resume]  `cmd:"" help:"End the hold after a restore, and tell the players."`
}

// ask does a request, and prints its report.
func (a *adminCommand) ask(ctx context.Context, r admin.Request) error {
	out, _, err := daemon.Ask(ctx, a.settings, r)
	return a.show(adminReport{out}, err)
}

type adminReport struct{ out admin.Output }

func (r adminReport) String() string               { return r.out.Text }
func (r adminReport) MarshalJSON() ([]byte, error) { return r.out.JSON, nil }
func (r adminReport) Failed() bool                 { return r.out.Failed }

// A request is a command whose arguments and flags are the fields of an admin.Request.
type request[R admin.Request] struct {
	Request R `embed:""`
}

func (c request[R]) Run(ctx context.Context, a *adminCommand) error { return a.ask(ctx, c.Request) }

type startCommand struct {
	scenarioArgument
	Players  []string `arg:"" name:"side=address" sep:"none" help:"Who takes each side: a mail address, computer, or computer:PLAYER."`
	Title    string   `help:"What is played, when the scenario is table. The sides may then have any names, and move in the order given."`
	Days     *int     `help:"Days for each turn, or 0 for no deadlines (default: clock.days)."`
	BankDays *int     `help:"Days in each player's bank (default: clock.bank_days)."`
	Unrated  bool     `help:"Leave it out of the ratings, and allow hints."`
	Private  bool     `help:"Keep it from watchers and the archive."`
}

func (c startCommand) Run(ctx context.Context, a *adminCommand) error {
	switch isTable := c.Scenario == scenario.TableName; {
	case isTable && c.Title == "":
		return errors.New(`a table needs the name of its game, like: admin start table --title "Hex Front" red=ann@players.example blue=bob@players.example`)
	case !isTable && c.Title != "":
		return fmt.Errorf(`--title is only for "admin start table". %s has a name of its own`, c.Scenario)
	}
	r, err := admin.NewStart(c.loaded.Text, a.settings.Address, c.Players...)
	if err != nil {
		return err
	}
	r.Title, r.Days, r.BankDays, r.Unrated, r.Private = c.Title, c.Days, c.BankDays, c.Unrated, c.Private
	out, running, err := daemon.Ask(ctx, a.settings, r)
	if err := a.show(adminReport{out}, err); err != nil {
		return err
	}
	var started admin.Started
	if err := json.Unmarshal(out.JSON, &started); err != nil {
		return err
	}
	if !running {
		started.Notes = append(started.Notes, `The first letters will go out when "umpire serve" next runs.`)
	}
	for _, note := range started.Notes {
		fmt.Fprintln(os.Stderr, note)
	}
	return nil
}
