package daemon

import (
	"context"
	"errors"

	"umpire/internal/club/member"
	"umpire/store"
	"umpire/templates/letter"
)

// keepUp makes the daily backup, and with it looks at the disk and drops what is
// no longer needed. A held judge makes none, which would push out a better one.
func (d *Daemon) keepUp(ctx context.Context) error {
	if err := d.finishErasing(ctx); err != nil {
		return err
	}
	now := d.config.Now()
	today := now.UTC().Format("2006-01-02")
	due, err := store.Read(d.db, func(tx *store.Tx) (bool, error) {
		hold, holdErr := tx.Hold()
		last, err := tx.KeptUp()
		return hold == nil && last != today, errors.Join(holdErr, err)
	})
	if err != nil || !due {
		return err
	}
	defer d.outboxDue.raise()
	err = errors.Join(d.watchDisk(), d.db.DropExpired(now), d.club.Update(member.Sweep))
	made, backupErr := d.db.BackUpDaily(now, d.config.Backups)
	if made != "" {
		d.log.Info("backup made", "file", made)
	}
	if err = errors.Join(err, backupErr); err != nil {
		return err
	}
	return d.db.Update(func(tx *store.Tx) error { return tx.PutKeptUp(today) })
}

// finishErasing compacts the file, whose free pages still hold what was erased.
func (d *Daemon) finishErasing(context.Context) error {
	if lingers, err := store.Read(d.db, (*store.Tx).ErasureLingers); err != nil || !lingers {
		return err
	}
	if _, _, err := d.db.Compact(); err != nil {
		return err
	}
	return d.db.Update(func(tx *store.Tx) error { return tx.NoteErasure(false) })
}

func (d *Daemon) watchDisk() error {
	free, low, err := store.DiskSpace(d.config.Data)
	if err != nil || !low {
		return err
	}
	d.log.Warn("the disk is nearly full", "free_mb", free>>20)
	return d.club.Alert(letter.AlertDisk, letter.About{Number: int(free >> 20)})
}
