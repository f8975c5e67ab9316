package daemon

import (
	"slices"

	"umpire/mailer"
	"umpire/store"
)

// Owes reports whether a letter to an address has yet to be sent. It is for local play, where one person reads two mailboxes.
func (d *Daemon) Owes(address mailer.Address) (bool, error) {
	rows, err := store.Read(d.db, (*store.Tx).Outbox)
	return slices.ContainsFunc(rows, func(row store.Row) bool { return row.To == store.Address(address) && !row.Parked }), err
}
