package session

import (
	"umpire/internal/text/phrase"
	"umpire/store"
	"umpire/templates/letter"
)

// ErrMembersOnly refuses a stranger.
var ErrMembersOnly = phrase.Refuse("club:members-only")

// IsForMembersOnly reports whether the club registers nobody who has not been challenged, or added
// by the operator. Unless the operator has said, that is so once members have been imported.
func (tx *Tx) IsForMembersOnly() bool {
	if said := tx.Settings.MembersOnly; said != nil {
		return *said
	}
	return tx.HasImportedMembers()
}

// isFromStranger reports whether the sender was no player when the mail came, has
// no challenge from one, and is no referee. A signature makes no difference.
func (c *Call) isFromStranger() bool {
	return !c.Sender.Known && c.Sender.Offer == nil && !c.Tx.IsReferee(c.Mail.From)
}

// IsShutOut reports whether the sender is a stranger to a club that is for members only.
func (c *Call) IsShutOut() bool { return c.isFromStranger() && c.Tx.IsForMembersOnly() }

// HidesNameOf reports whether the mail in hand is a stranger's, and the site does not show a player's name.
func (tx *Tx) HidesNameOf(p store.Player) bool { return tx.NameOf(p) != p.Called() }

// NameOf is what the sender of the mail in hand may be told that a player is called.
func (tx *Tx) NameOf(p store.Player) string {
	if tx.Call == nil || !tx.Call.isFromStranger() {
		return p.Called()
	}
	return p.CalledInPublic(tx.Settings.PublicNames)
}

// hideNames leaves in the tables of a stranger's answer only the names that the site shows.
func (tx *Tx) hideNames(l *letter.Letter) error {
	if l.Answer == nil || tx.Call == nil || !tx.Call.isFromStranger() || tx.Call.ID() != 0 {
		return nil
	}
	for _, name := range l.LeagueNames() {
		p, found, err := tx.PlayerCalled(*name)
		if err != nil {
			return err
		}
		if found && tx.HidesNameOf(p) {
			*name = tx.NameOf(p)
		}
	}
	return nil
}
