// Package demo has two computer players, or at a table two scripted ones, play a whole
// game by mail, against the real daemon and through real IMAP and SMTP.
package demo

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"path/filepath"
	"time"

	"golang.org/x/sync/errgroup"

	"umpire/adjudicator"
	"umpire/adjudicator/bot"
	"umpire/internal/cli/desk"
	"umpire/internal/cli/embedded"
	"umpire/internal/daemon/admin"
	"umpire/internal/text/phrasebook"
	"umpire/mailer"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/catalog"
	"umpire/templates/gamelog"
	"umpire/templates/pages"
)

// Run plays a scenario, reports each turn to out, and leaves the game in folder.
func Run(ctx context.Context, s desk.Scenario, folder string, out io.Writer, log *slog.Logger) error {
	if s.Rules.Scenario().IsTable {
		return runTable(ctx, s, folder, out, log)
	}
	if err := bot.Greedy.CanPlay(s.Rules); err != nil {
		return err
	}
	info := s.Rules.Scenario()
	var addresses []mailer.Address
	var players []string
	for n, side := range info.Sides {
		addresses = append(addresses, addressOf(n, side.ID))
		players = append(players, fmt.Sprintf("%s=%s", side.ID, addresses[n]))
	}
	request, err := admin.NewStart(s.Text, embedded.JudgeAddress, players...)
	if err != nil {
		return err
	}
	return embedded.Run(ctx, phrasebook.English, folder, "", addresses, log, func(ctx context.Context, judge embedded.Judge) error {
		began := time.Now()
		id, err := judge.Start(request)
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "%s, game %s: two computer players, by IMAP (%s) and SMTP (%s).\n\n",
			info.Name, id, judge.Office.IMAP(addresses[0]).Server, judge.Office.SMTP(addresses[0]).Server)
		g := &game{judge: judge, id: id, player: bot.Greedy, folder: folder, out: out}
		if info.Fog {
			g.player = bot.Strong // Greedy guards against nothing that it can't see, so its games would have no front.
		}
		players, playing := errgroup.WithContext(ctx)
		for n, address := range addresses {
			players.Go(func() error { return g.play(playing, n, address) })
		}
		if err := players.Wait(); err != nil {
			return err
		}
		return g.conclude(ctx, addresses[0], time.Since(began))
	})
}

func addressOf(seat int, side adjudicator.SideID) mailer.Address {
	if address, err := mailer.ParseAddress(orders.Key(string(side)) + "@players.example"); err == nil && len(address) == len([]rune(string(address))) {
		return address
	}
	return mailer.Address(fmt.Sprintf("side%d@players.example", seat+1))
}

func (g *game) conclude(ctx context.Context, reader mailer.Address, took time.Duration) error {
	v, _, err := g.judge.StandIn(store.SeatRef{Game: g.id}, g.player)
	if err != nil {
		return err
	}
	site := filepath.Join(g.folder, "site")
	if _, err := g.judge.Site(nil).Publish(ctx, site); err != nil {
		return err
	}
	fmt.Fprintf(g.out, "\n%s\n%d mails in %.1f seconds.\n\nOpen these:\n", gamelog.Line(catalog.English(), v.Scenario, adjudicator.Event{Type: adjudicator.GameEnded, Result: v.Result}), g.mails.Load(), took.Seconds())
	replay := pages.ReplayOf(g.id.String(), pages.Viewpoints[0])
	fmt.Fprintf(g.out, "  %s\n      the replay, in any browser\n", filepath.Join(site, filepath.FromSlash(string(replay))))
	if g.lastMap != "" {
		fmt.Fprintf(g.out, "  %s\n      the last map; the others are beside it, one for each turn\n", g.lastMap)
	}
	fmt.Fprintf(g.out, "  %s\n      the letters to %s, which any mail program shows\n", filepath.Join(g.folder, "*-to-"+string(reader)+".eml"), v.Scenario.Sides[0].Name)
	fmt.Fprintf(g.out, "The database is %s. To play a game yourself: umpire serve --local\n", filepath.Join(g.folder, store.FileName))
	return nil
}
