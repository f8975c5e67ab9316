// Package local lets a newcomer play the computer, or both seats of a table, with no
// account: it runs the judge on the embedded post office, behind a small webmail page.
package local

import (
	"context"
	"fmt"
	"log/slog"
	"net"

	"umpire/internal/cli/embedded"
	"umpire/internal/daemon"
	"umpire/internal/text/phrasebook"
	"umpire/mailer"
)

// The second address has the other seat of each table.
const playerAddress, secondAddress mailer.Address = "you@players.example", "second@players.example"

const (
	firstScenario = "skirmish"
	usualListen   = "127.0.0.1:8025"
	sitePath      = "/site"
	secondPath    = "/second"
)

// Run serves the page until ctx ends, and gives ready its address. Games are
// kept in folder, and go on at the next run. Listen may be empty.
// The language is the club's, which holds until the player chooses one.
func Run(ctx context.Context, folder, listen string, language phrasebook.Language, log *slog.Logger, ready func(url string)) error {
	listener, err := listenOnLoopback(listen)
	if err != nil {
		return err
	}
	defer listener.Close()
	origin := "http://" + listener.Addr().String()
	return embedded.Run(ctx, language, folder, origin+sitePath+"/", []mailer.Address{playerAddress, secondAddress}, log, func(ctx context.Context, judge embedded.Judge) error {
		box := newMailboxes(judge)
		err := box.refresh(ctx)
		if err == nil && len(box.letters) == 0 {
			err = box.startGame(ctx, firstScenario, 0, "computer")
		}
		if err != nil {
			return err
		}
		defer daemon.Serve(listener, routes(box))()
		ready(origin + "/")
		<-ctx.Done()
		return nil
	})
}

// listenOnLoopback allows nothing else, as the page has no login.
func listenOnLoopback(address string) (net.Listener, error) {
	if address == "" {
		if listener, err := net.Listen("tcp", usualListen); err == nil {
			return listener, nil
		}
		address = "127.0.0.1:0"
	}
	if host, _, _ := net.SplitHostPort(address); !mailer.IsLoopback(host) {
		return nil, fmt.Errorf("the page has no login, so it listens on loopback only. Give an address like %s", usualListen)
	}
	return net.Listen("tcp", address)
}
