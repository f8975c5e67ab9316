package daemon

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"umpire/internal/club/archive"
	"umpire/internal/club/game"
	"umpire/internal/club/session"
	"umpire/internal/config"
	"umpire/internal/web"
	"umpire/store"
	"umpire/templates/catalog"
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
		Language: catalog.Of(c.Language), Languages: catalog.All(),
		Seats: seats, Judge: string(c.Address), Local: local,
	})
}

// Publish writes the site as static files, whether or not a daemon is running.
// It works from a copy of the database, so a long run holds up no mail. The copy has
// one place, so that if a run is killed the next does away with it, and runs take turns.
func Publish(ctx context.Context, c config.Config, folder string, log *slog.Logger) (p web.Published, err error) {
	if _, err := os.Stat(filepath.Join(c.Data, store.FileName)); errors.Is(err, os.ErrNotExist) {
		return p, fmt.Errorf("%s holds no database yet", c.Data)
	}
	private := filepath.Join(c.Data, "publishing")
	// The judge's own user must be able to open a lock that root has made.
	lock := flock.New(private+".lock", flock.SetPermissions(0o644))
	if _, err := lock.TryLockContext(ctx, 100*time.Millisecond); err != nil {
		return p, err
	}
	defer lock.Close()
	if err := os.RemoveAll(private); err != nil {
		return p, err
	}
	if err := os.Mkdir(private, 0o700); err != nil {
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
