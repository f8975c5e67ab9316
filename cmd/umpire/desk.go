package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"umpire/adjudicator/bot"
	"umpire/adjudicator/scenario"
	"umpire/internal/cli/desk"
)

type readCommand struct {
	File     string `arg:"" help:"A mail, saved as .eml."`
	Scenario string `help:"Read it by the names of this scenario: a built-in name or a file."`
	As       string `placeholder:"SIDE" help:"The sender's side in that scenario. The default is whichever fits the mail."`
	output
}

func (c readCommand) Run() error {
	raw, err := os.ReadFile(c.File)
	switch {
	case err != nil:
		return err
	case c.Scenario == "" && c.As != "":
		return errors.New("--as needs --scenario")
	case c.Scenario == "":
		return c.show(desk.Read(raw), nil)
	}
	s, err := desk.LoadScenario(c.Scenario)
	if err != nil {
		return err
	}
	return c.show(desk.ReadIn(s, c.As, raw))
}

type checkCommand struct{ scenarioArgument }

func (c checkCommand) Run() error {
	_, err := fmt.Println(desk.Check(c.loaded))
	return err
}

type inspectCommand struct {
	scenarioArgument
	output
	Map string `placeholder:"OUT.png" help:"Draw the position in this file."`
}

func (c inspectCommand) Run() error {
	return c.show(desk.Inspect(c.loaded, desk.Options{Map: c.Map}))
}

type adjudicateCommand struct {
	inspectCommand
	Files []desk.OrderFile `arg:"" name:"side:file" sep:"none" help:"Order files, each after its side, in the order of play."`
	Dice  []int            `placeholder:"5,5,9" help:"The rolls to use, round and round."`
	Chits []string         `placeholder:"A,B,C" help:"The order in which the chits are drawn, in every turn."`
	Seed  string           `placeholder:"TEXT" help:"Decides the shuffles."`
	As    string           `placeholder:"SIDE" help:"Show only what this side may know."`
}

func (c adjudicateCommand) Validate() error {
	if slices.ContainsFunc(c.Dice, func(roll int) bool {
		return roll < 1 || roll > 10 && !strings.EqualFold(c.Scenario, scenario.TableName)
	}) {
		return errors.New("--dice takes rolls from 1 to 10, or at a table to its dice's faces")
	}
	return nil
}

func (c adjudicateCommand) Run() error {
	return c.show(desk.Adjudicate(c.loaded, c.Files, desk.Options{Seed: c.Seed, Rolls: c.Dice, Chits: c.Chits, As: c.As, Map: c.Map}))
}

type simulateCommand struct {
	scenarioArgument
	output
	Games   int        `default:"100" help:"How many games to play."`
	Players playerPair `default:"greedy,greedy" help:"Two of random, greedy, strong and passive. The first takes the scenario's first side."`
	Seed    string     `placeholder:"TEXT" help:"Decides the shuffles and the players' luck."`
}

type playerPair struct{ players [2]bot.Player }

func (p *playerPair) UnmarshalText(text []byte) error {
	first, second, found := strings.Cut(string(text), ",")
	if !found {
		return errors.New("give two players, like greedy,random")
	}
	var errs [2]error
	p.players[0], errs[0] = bot.Parse(first)
	p.players[1], errs[1] = bot.Parse(second)
	return errors.Join(errs[:]...)
}

func (c simulateCommand) Validate() error {
	if c.Games < 1 {
		return errors.New("--games must be at least 1")
	}
	return nil
}

func (c simulateCommand) Run(ctx context.Context) error {
	progress := desk.NewProgress(os.Stderr, c.Games)
	step := func() { _ = progress.Add(1) } // A bar that can't be drawn is no reason to stop.
	report, err := desk.Simulate(ctx, c.loaded, desk.Series{Games: c.Games, Players: c.Players.players, Seed: c.Seed, Played: step})
	_ = progress.Clear()
	return c.show(report, err)
}
