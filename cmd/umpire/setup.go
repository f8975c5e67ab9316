package main

import (
	"context"
	"fmt"
	"os"
	"time"

	"umpire/internal/config"
	"umpire/internal/doctor"
)

type initCommand struct {
	Config       string `default:"umpire.toml" placeholder:"F" help:"The file to write (default: ${default})."`
	Address      string `default:"judge@club.example" help:"The judge's mail address."`
	Provider     string `enum:",gmail,microsoft,fastmail,other" default:"" placeholder:"NAME" help:"gmail, microsoft, fastmail or other (default: by the address)."`
	IMAP         string `name:"imap" placeholder:"HOST:PORT" help:"The IMAP server, in place of the preset's."`
	SMTP         string `name:"smtp" placeholder:"HOST:PORT" help:"The SMTP server, in place of the preset's."`
	ClientID     string `placeholder:"ID" help:"Log in by OAuth, as this registered application."`
	ClientSecret string `placeholder:"TEXT" help:"That application's secret, if it has one."`
}

func (c initCommand) Run() error {
	next, err := config.Init(c.Config, config.Setup{
		Address: c.Address, Provider: config.Provider(c.Provider), IMAP: c.IMAP, SMTP: c.SMTP, ClientID: c.ClientID, ClientSecret: c.ClientSecret,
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
	for _, keeper := range keepers {
		err := keeper.Login(ctx, func(address string) {
			fmt.Printf("Open this address, and log in as %s:\n\n%s\n\nIf the browser is on another machine, the last page won't load. Paste its address here.\n", settings.Address, address)
		}, os.Stdin)
		if err != nil {
			return err
		}
		fmt.Println("The token is saved in", keeper.File)
	}
	return nil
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
