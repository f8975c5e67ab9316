package daemon

import (
	"umpire/internal/club/session"
	"umpire/mailer"
	"umpire/store"
)

// Vouch has the next mail from an address answered, however many fruitless ones came before it.
// It is for local play, where each mail is a press of a button.
func (d *Daemon) Vouch(address mailer.Address) error {
	return session.Vouch(d.club.Env, store.Address(address))
}
