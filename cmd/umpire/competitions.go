package main

import (
	"context"

	"github.com/alecthomas/kong"

	"umpire/internal/cli/desk"
	"umpire/internal/club/league"
	"umpire/internal/club/league/ladder"
	"umpire/internal/daemon/admin"
	"umpire/store"
)

type organiserCommands struct {
	Export struct {
		Members exportMembersCommand `cmd:"" help:"Write the members, with their addresses, as CSV."`
		Results exportResultsCommand `cmd:"" help:"Write the rated results as CSV."`
	} `cmd:"" group:"Organising" help:"Write the files that import reads."`
	Invite  request[admin.Invite]  `cmd:"" group:"Organising" help:"Write to the imported members who have had no invitation."`
	Ratings request[admin.Ratings] `cmd:"" group:"Organising" help:"List the ratings."`
	Results request[admin.Results] `cmd:"" group:"Organising" help:"List the latest results, with their numbers."`
	Rulings request[admin.Rulings] `cmd:"" group:"Organising" help:"List the reports and matches that wait for a referee."`
	Title   struct {
		List   request[admin.Titles]       `cmd:"" default:"1" help:"List the titles."`
		Add    request[admin.AddTitle]     `cmd:"" help:"Add a title, with any short names."`
		Short  request[admin.ShortenTitle] `cmd:"" help:"Give a title more short names."`
		Rename request[admin.RenameTitle]  `cmd:"" help:"Give a title a new name. The old one becomes a short name."`
		Merge  request[admin.MergeTitles]  `cmd:"" help:"Make one title of two, and rate its results again."`
		Drop   request[admin.DropTitle]    `cmd:"" help:"Take away a short name, or a title that nothing has."`
	} `cmd:"" group:"Organising" aliases:"titles" help:"The games that the club's results are in."`
	Ladder struct {
		Show   request[admin.Ladders] `cmd:"" default:"withargs" help:"Show a ladder, or all that are running."`
		New    newLadderCommand       `cmd:"" help:"Make a ladder."`
		Set    ladderChange           `cmd:"" help:"Change a ladder's settings, or what it plays."`
		Place  placeCommand           `cmd:"" help:"Put a player on a rung."`
		Remove playersActCommand      `cmd:"" help:"Take players off a ladder."`
		Close  actCommand             `cmd:"" help:"End a ladder, and keep its last rungs on show."`
	} `cmd:"" group:"Organising" aliases:"ladders" help:"The club's ladders."`
	Tournament struct {
		Show     request[admin.Tournaments] `cmd:"" default:"withargs" help:"Show a tournament, or all that are running."`
		New      newTournamentCommand       `cmd:"" help:"Open a tournament for signing up, and tell the members."`
		Set      setTournamentCommand       `cmd:"" help:"Change a tournament that has not ended, and tell its players."`
		Enter    playersActCommand          `cmd:"" help:"Sign players up."`
		Withdraw playersActCommand          `cmd:"" help:"Withdraw players."`
		Pair     pairCommand                `cmd:"" help:"Fix a pairing for the next round."`
		Start    actCommand                 `cmd:"" help:"Close the sign-up, and pair the first round now."`
		Cancel   actCommand                 `cmd:"" help:"Call a tournament off."`
	} `cmd:"" group:"Organising" aliases:"tournaments" help:"The club's tournaments."`
}

type programmeFlags struct {
	Scenario string   `xor:"plays" help:"What the judge runs for each match. ${scenario}"`
	Title    string   `xor:"plays" help:"What is played at a table, or elsewhere and reported, in place of a scenario: a title, or any."`
	Deck     []string `xor:"decks" sep:"none" placeholder:"[NAME=]FILE" help:"A list of cards that each table of the title starts with. Give it once for each deck. They replace any earlier ones."`
	NoDecks  bool     `xor:"decks" help:"Start the tables with no decks."`
	loaded   desk.Scenario
	decks    []store.Deck
}

func (f *programmeFlags) AfterApply() (err error) {
	if f.decks, err = readDecks(f.Deck); err == nil && f.Scenario != "" {
		f.loaded, err = desk.LoadScenario(f.Scenario)
	}
	return err
}

func (f programmeFlags) plays() league.Programme {
	return league.Programme{Scenario: f.loaded.Text, Title: f.Title, Decks: f.decks, NoDecks: f.NoDecks}
}

type ladderChange struct {
	Name     string         `arg:""`
	Settings map[string]int `arg:"" optional:"" name:"setting=number" help:"By challenge: reach, outgoing, incoming, answer-days, match-days, rematch-days, refusals, idle-days, idle-rungs. By rounds: round-months."`
	programmeFlags
	NextRound string `placeholder:"DATE" help:"When a ladder by rounds is next paired. At first that is the first of next month."`
}

func (c ladderChange) Run(ctx context.Context, a *adminCommand) error { return c.make(ctx, a, "") }

func (c ladderChange) make(ctx context.Context, a *adminCommand, kind ladder.Kind) error {
	return a.ask(ctx, admin.SetLadder{Name: c.Name, Kind: kind, Plays: c.plays(), Settings: c.Settings, NextRound: c.NextRound})
}

type newLadderCommand struct {
	ladderChange
	Kind ladder.Kind `enum:"challenge,rounds" default:"challenge" help:"Who makes the matches: ${enum}."`
}

func (c newLadderCommand) Run(ctx context.Context, a *adminCommand) error {
	return c.make(ctx, a, c.Kind)
}

type newTournamentCommand struct {
	Name   string        `arg:""`
	Format ladder.Format `required:"" enum:"round-robin,swiss,knockout" help:"One of ${enum}."`
	Starts string        `required:"" placeholder:"DATE" help:"When the sign-up closes, and the first round is paired."`
	programmeFlags
	Rounds    int `help:"The rounds of a Swiss (default: as many as a knockout would have)."`
	Playoff   int `help:"How many go on from a round robin or a Swiss to a knockout."`
	RoundDays int `default:"120" help:"Days until a referee is asked to rule on a game, or 0 for never."`
	Places    int `help:"The most entrants (default: no limit)."`
}

func (c newTournamentCommand) Run(ctx context.Context, a *adminCommand) error {
	plan := ladder.Plan{Format: c.Format, Rounds: c.Rounds, Playoff: c.Playoff, RoundDays: c.RoundDays, Places: c.Places}
	return a.ask(ctx, admin.OpenTournament{Name: c.Name, Starts: c.Starts, Plays: c.plays(), Plan: plan})
}

type setTournamentCommand struct {
	Name   string `arg:""`
	Starts string `placeholder:"DATE" help:"When the sign-up closes."`
	programmeFlags
	Rounds    *int `help:"The rounds of a Swiss."`
	Playoff   *int `help:"How many go on to a knockout, or 0 for none."`
	RoundDays *int `help:"Days until a referee is asked to rule on a game, or 0 for never. It changes open matches too."`
	Places    *int `help:"The most entrants, or 0 for no limit."`
}

func (c setTournamentCommand) Run(ctx context.Context, a *adminCommand) error {
	return a.ask(ctx, admin.SetTournament{Name: c.Name, Starts: c.Starts, Plays: c.plays(), Rounds: c.Rounds, Playoff: c.Playoff, RoundDays: c.RoundDays, Places: c.Places})
}

// An actCommand is named for its league.ArrangementAct.
type actCommand struct {
	Name string `arg:""`
}

func (c actCommand) arrangement(parsed *kong.Context, players ...string) admin.Arrange {
	return admin.Arrange{Act: league.ArrangementAct(parsed.Selected().Name), Competition: c.Name, Players: players}
}

func (c actCommand) Run(ctx context.Context, a *adminCommand, parsed *kong.Context) error {
	return a.ask(ctx, c.arrangement(parsed))
}

type playersActCommand struct {
	actCommand
	Players []string `arg:"" name:"player" sep:"none" help:"Names, addresses or numbers."`
}

func (c playersActCommand) Run(ctx context.Context, a *adminCommand, parsed *kong.Context) error {
	return a.ask(ctx, c.arrangement(parsed, c.Players...))
}

type pairCommand struct {
	actCommand
	First  string `arg:"" help:"The player who takes the first side."`
	Second string `arg:""`
}

func (c pairCommand) Run(ctx context.Context, a *adminCommand, parsed *kong.Context) error {
	return a.ask(ctx, c.arrangement(parsed, c.First, c.Second))
}

type placeCommand struct {
	actCommand
	Player string `arg:"" help:"A name, an address or a number."`
	Rung   int    `arg:"" help:"The top is 1."`
}

func (c placeCommand) Run(ctx context.Context, a *adminCommand, parsed *kong.Context) error {
	r := c.arrangement(parsed, c.Player)
	r.Rung = c.Rung
	return a.ask(ctx, r)
}
