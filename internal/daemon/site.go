package daemon

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"path/filepath"

	"umpire/internal/club/archive"
	"umpire/internal/club/game"
	"umpire/internal/club/session"
	"umpire/internal/config"
	"umpire/internal/web"
	"umpire/store"
)

// Site is the daemon's web site. Local is nil, except in local play.
func (d *Daemon) Site(local *web.Local) *web.Site {
	if err := archive.ListOldGames(d.db); err != nil {
		d.log.Warn("the archive lacks the games of an earlier release", "error", err)
	}
	c := d.config
	seats := func(pass session.Pass) (game.Page, error) { return game.PageOf(d.club.Env, pass) }
	return web.New(d.db, web.Options{
		Name: c.Web.Name, URL: c.Web.URL, PublicNames: c.Web.PublicNames, Zone: c.Zone, Now: c.Now, Log: d.log,
		Seats: seats, Judge: string(c.Address), Local: local,
	})
}

// Publish writes the site as static files, whether or not a daemon is running.
// It works from a copy of the database, so a long run holds up no mail.
func Publish(ctx context.Context, c config.Config, folder string, log *slog.Logger) (p web.Published, err error) {
	private, err := os.MkdirTemp("", "umpire")
	if err != nil {
		return p, err
	}
	defer os.RemoveAll(private)
	if err := Backup(ctx, c, filepath.Join(private, store.FileName)); err != nil {
		return p, err
	}
	c.Data = private
	d, err := open(c, log, lockPatience)
	if err != nil {
		return p, err
	}
	p, err = d.Site(nil).Publish(ctx, folder)
	return p, errors.Join(err, d.Close())
}
