package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"umpire/internal/cli/doctor"
	"umpire/internal/config"
	"umpire/internal/config/oauth"
)

type initCommand struct {
	Config string `default:"umpire.toml" placeholder:"F" help:"The file to write (default: ${default})."`
	config.Setup
}

func (c initCommand) Run() error {
	next, err := config.Init(c.Config, c.Setup)
	if err == nil {
		fmt.Printf("Wrote %s. Next:\n%s\n", c.Config, next)
	}
	return err
}

type loginCommand struct{ configFlag }

func (c loginCommand) Run(ctx context.Context) error {
	keepers := c.settings.Keepers()
	if len(keepers) == 0 {
		return fmt.Errorf("%s has no [imap.oauth] table, so there is no token to get", c.Config)
	}
	typed := typedLines()
	var shortLived error
	for _, keeper := range keepers {
		err := keeper.Login(ctx, oauth.Terminal{
			Open: func(address string) { invite(keeper, address) }, Typed: typed, Answer: func(text string) { fmt.Println(text) },
		})
		if errors.Is(err, oauth.ErrShortLived) {
			shortLived = err
		} else if err != nil {
			return withCureApart(err)
		}
		fmt.Println("The token is saved in", keeper.File)
	}
	if shortLived != nil {
		return withCureApart(shortLived)
	}
	fmt.Println("Next, run: umpire doctor --config", c.Config)
	return nil
}

func invite(keeper *oauth.Keeper, address string) {
	fmt.Printf("Open this address, and log in as %s:\n\n%s\n\n", keeper.User, address)
	for _, advice := range keeper.DeadEnds() {
		fmt.Println(advice)
	}
	fmt.Println("If the browser is on another machine, the last page won't load. Paste its address here.")
}

// typedLines is shared by the logins, so that the first takes no line that is meant for the second.
func typedLines() <-chan string {
	typed := make(chan string)
	go func() {
		for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
			typed <- lines.Text()
		}
	}()
	return typed
}

func withCureApart(err error) error {
	if trouble := new(oauth.Trouble); errors.As(err, &trouble) {
		return fmt.Errorf("%s.\n%s", trouble.Cause, trouble.Cure)
	}
	return err
}

type doctorCommand struct {
	configFlag
	Wait time.Duration `default:"1m" help:"How long to wait for the test mail (default: ${default})."`
	output
}

func (c doctorCommand) Run(ctx context.Context) error {
	return c.show(doctor.Examine(ctx, c.settings, c.Wait), nil)
}
