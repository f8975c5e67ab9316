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
	Config       string `default:"umpire.toml" placeholder:"F" help:"The file to write (default: ${default})."`
	Address      string `default:"judge@club.example" help:"The judge's mail address."`
	Provider     string `enum:",gmail,microsoft,fastmail,other" default:"" placeholder:"NAME" help:"gmail, microsoft, fastmail or other (default: by the address)."`
	IMAP         string `name:"imap" placeholder:"HOST:PORT" help:"The IMAP server, in place of the preset's."`
	SMTP         string `name:"smtp" placeholder:"HOST:PORT" help:"The SMTP server, in place of the preset's."`
	ClientID     string `placeholder:"ID" help:"Log in by OAuth, as this registered application."`
	ClientSecret string `placeholder:"TEXT" help:"That application's secret, if it has one."`
	Tenant       string `placeholder:"ID" help:"Microsoft's tenant that the application is registered in (default: by the address)."`
}

func (c initCommand) Run() error {
	next, err := config.Init(c.Config, config.Setup{
		Address: c.Address, Provider: config.Provider(c.Provider), IMAP: c.IMAP, SMTP: c.SMTP, ClientID: c.ClientID, ClientSecret: c.ClientSecret,
		Tenant: config.Tenant(c.Tenant),
	})
	if err == nil {
		fmt.Printf("Wrote %s. Next:\n%s\n", c.Config, next)
	}
	return err
}

type loginCommand struct {
	Config string `required:"" placeholder:"F" help:"The configuration file."`
}

func (c loginCommand) Run(ctx context.Context) error {
	settings, err := config.Load(c.Config)
	if err != nil {
		return err
	}
	keepers := settings.Keepers()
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
	Config string        `required:"" placeholder:"F" help:"The configuration file."`
	Wait   time.Duration `default:"1m" help:"How long to wait for the test mail (default: ${default})."`
	output
}

func (c doctorCommand) Run(ctx context.Context) error {
	settings, err := config.Load(c.Config)
	if err != nil {
		return c.show(nil, err)
	}
	return c.show(doctor.Examine(ctx, settings, c.Wait), nil)
}
