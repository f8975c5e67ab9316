// Package embedded runs the real daemon against the embedded post office, for
// the demonstration and for local play.
package embedded

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"

	"umpire/internal/config"
	"umpire/internal/daemon"
	"umpire/internal/text/phrasebook"
	"umpire/mailer"
	"umpire/mailer/postoffice"
	"umpire/store"
)

// JudgeAddress is the embedded judge's.
const JudgeAddress mailer.Address = "judge@umpire.example"

// A Judge is a daemon with a post office of its own.
type Judge struct {
	*daemon.Daemon
	Office *postoffice.Office
}

// Run keeps a judge's mail and database in a folder, and runs it for as long as
// use does. The language is the club's. Site is the address at which the caller serves the judge's site, or empty.
func Run(ctx context.Context, language phrasebook.Language, folder, site string, players []mailer.Address, log *slog.Logger, use func(context.Context, Judge) error) error {
	if err := claim(folder); err != nil {
		return err
	}
	office, err := postoffice.Open(postoffice.Options{Addresses: append([]mailer.Address{JudgeAddress}, players...), Spool: folder})
	if err != nil {
		return err
	}
	defer office.Close()
	settings := config.Embedded(folder, JudgeAddress, office.IMAP(JudgeAddress), office.SMTP(JudgeAddress))
	settings.Language, settings.Web = language, config.Web{URL: site, Served: site != ""}
	d, err := daemon.Open(settings, log)
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	stopped := make(chan error)
	go func() {
		err := d.Run(ctx)
		stop()
		stopped <- err
	}()
	err = use(ctx, Judge{d, office})
	stop()
	return errors.Join(err, <-stopped, d.Close())
}

// claim keeps off a real judge's folder, whose letters would go astray here.
func claim(folder string) error {
	mark := filepath.Join(folder, ".embedded")
	_, noDatabase := os.Stat(filepath.Join(folder, store.FileName))
	if _, noMark := os.Stat(mark); noDatabase == nil && noMark != nil {
		return fmt.Errorf("%s holds a real judge's database. Choose another folder with --dir", folder)
	}
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	return os.WriteFile(mark, nil, 0o600)
}
