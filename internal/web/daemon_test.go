package web_test

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"testing"

	"umpire/internal/cli/embedded"
	"umpire/internal/club/archive/archivetest"
	"umpire/internal/club/clubtest"
	"umpire/internal/config"
	"umpire/internal/daemon"
	"umpire/internal/daemon/admin"
	"umpire/internal/testkit/mailtest"
	"umpire/mailer"
	"umpire/mailer/postoffice"
)

func TestARunningJudgeServesImportsExportsAndPublishes(t *testing.T) {
	t.Parallel()
	const judge, player = embedded.JudgeAddress, mailer.Address(fox)
	office, err := postoffice.Open(postoffice.Options{Addresses: []mailer.Address{judge, player}})
	clubtest.Must(t, err)
	defer office.Close()
	c := config.Embedded(t.TempDir(), judge, office.IMAP(judge), office.SMTP(judge))
	c.Listen = mailtest.FreeAddress(t)
	log := slog.New(slog.NewTextHandler(t.Output(), nil))
	d, err := daemon.Open(c, log)
	clubtest.Must(t, err)
	ctx, stop := context.WithCancel(t.Context())
	stopped := make(chan error)
	go func() { stopped <- d.Run(ctx) }()
	defer func() {
		stop()
		clubtest.Must(t, errors.Join(<-stopped, d.Close()))
	}()
	ask := func(r admin.Request) string {
		t.Helper()
		out, running, err := daemon.Ask(ctx, c, r)
		if err != nil || !running {
			t.Fatalf("%s gave %v, from a running judge: %v", admin.Name(r), err, running)
		}
		return out.Text
	}

	// A letter shows that the judge is up, and so is listening.
	start, err := admin.NewStart(archivetest.Ford, judge, "red="+string(fox), "blue=computer")
	clubtest.Must(t, err)
	ask(start)
	if first := mailtest.NewPlayer(t, office.IMAP(player), office.SMTP(player)).Expect("turn"); strings.Contains(first.Text, "seat.html") {
		t.Errorf("a judge with no web.url gives a link:\n%s", first.Text)
	}
	file := archivetest.Played(t, archivetest.Ford).Bytes()
	ask(admin.ImportGame{File: file})
	served := (&world{t: t, url: "http://" + c.Listen + "/"}).page("games/g2/g2.json")
	folder := t.TempDir()
	_, err = daemon.Publish(ctx, c, folder, log)
	clubtest.Must(t, err)
	for how, got := range map[string]string{"served": served, "exported": ask(admin.Export{ID: 2}), "published": filesIn(t, folder)["games/g2/g2.json"]} {
		if got != string(file) {
			t.Errorf("the game is %s as %d bytes, and came as %d", how, len(got), len(file))
		}
	}
}
