package main

import (
	"context"
	"fmt"
	"os"

	"umpire/internal/cli/desk"
	"umpire/internal/config"
	"umpire/internal/daemon"
	"umpire/internal/daemon/admin"
	"umpire/store"
)

type adminCommand struct {
	Config string `required:"" placeholder:"F" help:"The configuration file."`
	output

	Start   startCommand                `cmd:"" help:"Start a game at once, register its players and print its id."`
	Status  plainCommand[admin.Status]  `cmd:"" help:"Say how the judge is doing."`
	Games   gamesCommand                `cmd:"" help:"List the running games."`
	Game    gameCommand                 `cmd:"" help:"Show a game, and none of its secrets."`
	Players plainCommand[admin.Players] `cmd:"" help:"List the players."`
	Player  playerCommand               `cmd:"" help:"Show a player and their games."`
	Outbox  struct {
		List  plainCommand[admin.Outbox] `cmd:"" default:"1" help:"List the letters that have not been sent."`
		Show  showRowCommand             `cmd:"" help:"Show a row."`
		Retry retryCommand               `cmd:"" help:"Try rows again now: those named, or all."`
		Drop  dropRowCommand             `cmd:"" help:"Forget a letter."`
	} `cmd:"" help:"The letters that have not been sent."`
	Import struct {
		Members importMembersCommand `cmd:"" help:"Register members: name, address, and optionally timezone, rating, deviation, rung."`
		Results importResultsCommand `cmd:"" help:"Rate past games: date, winner, loser, and optionally title, draw."`
		Game    importGameCommand    `cmd:"" help:"Verify another judge's export, and add it to the archive."`
	} `cmd:"" help:"Take in what was kept elsewhere."`
	Aside struct {
		List   plainCommand[admin.Asides]      `cmd:"" default:"1" help:"List the mail that was set aside."`
		Show   asideCommand[admin.ShowAside]   `cmd:"" help:"Show a mail, and why it was set aside."`
		Replay asideCommand[admin.ReplayAside] `cmd:"" help:"Handle a mail as if it had just come."`
		Drop   asideCommand[admin.DropAside]   `cmd:"" help:"Forget a mail."`
	} `cmd:"" aliases:"set-aside" help:"The mail that was set aside."`
	refereeCommands
	organiserCommands

	Check   plainCommand[admin.Check]   `cmd:"" help:"Read the whole database, and every game's chain."`
	Compact plainCommand[admin.Compact] `cmd:"" help:"Give the database's free space back to the disk."`
	Resume  plainCommand[admin.Resume]  `cmd:"" help:"End the hold after a restore, and tell the players."`
}

// ask does a request, and prints its report.
func (a *adminCommand) ask(ctx context.Context, r admin.Request) error {
	_, err := a.askWith(ctx, func(config.Config) (admin.Request, error) { return r, nil })
	return err
}

// askWith is ask for a request that takes some making. It says whether a daemon did it.
func (a *adminCommand) askWith(ctx context.Context, request func(config.Config) (admin.Request, error)) (running bool, err error) {
	var out admin.Output
	var r admin.Request
	settings, err := config.Load(a.Config)
	if err == nil {
		r, err = request(settings)
	}
	if err == nil {
		out, running, err = daemon.Ask(ctx, settings, r)
	}
	return running, a.show(adminReport{out}, err)
}

type adminReport struct{ out admin.Output }

func (r adminReport) String() string               { return r.out.Text }
func (r adminReport) MarshalJSON() ([]byte, error) { return r.out.JSON, nil }
func (r adminReport) Failed() bool                 { return r.out.Failed }

// A plainCommand takes no arguments.
type plainCommand[R admin.Request] struct{}

func (plainCommand[R]) Run(ctx context.Context, a *adminCommand) error { return a.ask(ctx, *new(R)) }

type startCommand struct {
	Scenario string   `arg:"" help:"${scenario}"`
	Players  []string `arg:"" name:"side=address" sep:"none" help:"Who takes each side: a mail address, computer, or computer:PLAYER."`
	Days     *int     `help:"Days for each turn, or 0 for no deadlines (default: clock.days)."`
	BankDays *int     `help:"Days in each player's bank (default: clock.bank_days)."`
	Unrated  bool     `help:"Leave it out of the ratings, and allow hints."`
	Private  bool     `help:"Keep it from watchers and the archive."`
}

func (c startCommand) Run(ctx context.Context, a *adminCommand) error {
	running, err := a.askWith(ctx, func(settings config.Config) (admin.Request, error) {
		s, err := desk.LoadScenario(c.Scenario)
		if err != nil {
			return nil, err
		}
		r, err := admin.NewStart(s.Text, settings.Address, c.Players...)
		r.Days, r.BankDays, r.Unrated, r.Private = c.Days, c.BankDays, c.Unrated, c.Private
		return r, err
	})
	if err == nil && !running {
		fmt.Fprintln(os.Stderr, `The first letters will go out when "umpire serve" next runs.`)
	}
	return err
}

type gamesCommand struct {
	All bool `help:"Finished games too."`
}

func (c gamesCommand) Run(ctx context.Context, a *adminCommand) error {
	return a.ask(ctx, admin.Games(c))
}

// A gameArgument is an id such as g7.
type gameArgument store.GameID

func (g *gameArgument) UnmarshalText(text []byte) error {
	id, err := store.ParseGameID(string(text))
	*g = gameArgument(id)
	return err
}

type gameCommand struct {
	Game gameArgument `arg:"" help:"The game's id, like g7."`
}

func (c gameCommand) Run(ctx context.Context, a *adminCommand) error {
	return a.ask(ctx, admin.Game{ID: store.GameID(c.Game)})
}

type playerCommand struct {
	Who string `arg:"" help:"The player's address or number."`
}

func (c playerCommand) Run(ctx context.Context, a *adminCommand) error {
	return a.ask(ctx, admin.Player(c))
}

type showRowCommand struct {
	ID  store.RowID `arg:"" name:"row"`
	Raw bool        `help:"Print the whole mail, with its reader's secrets."`
}

func (c showRowCommand) Run(ctx context.Context, a *adminCommand) error {
	return a.ask(ctx, admin.ShowRow(c))
}

type retryCommand struct {
	IDs []store.RowID `arg:"" optional:"" name:"row"`
}

func (c retryCommand) Run(ctx context.Context, a *adminCommand) error {
	return a.ask(ctx, admin.RetryRows(c))
}

type dropRowCommand struct {
	ID store.RowID `arg:"" name:"row"`
}

func (c dropRowCommand) Run(ctx context.Context, a *adminCommand) error {
	return a.ask(ctx, admin.DropRow(c))
}

type asideRequest interface {
	~struct{ ID store.AsideID }
	admin.Request
}

type asideCommand[R asideRequest] struct {
	ID store.AsideID `arg:"" name:"number"`
}

func (c asideCommand[R]) Run(ctx context.Context, a *adminCommand) error { return a.ask(ctx, R{c.ID}) }
