package store

import (
	"cmp"
	"time"
)

// A Notice is a letter that tells a player that the club's site may show their imported name.
type Notice struct {
	Name   string    `json:"name"`
	To     Address   `json:"to"`
	Row    RowID     `json:"row"`
	Posted time.Time `json:"posted"`
}

// HasUnaskedName reports whether the player's name is from the club's files, and not yet agreed to.
func (p Player) HasUnaskedName() bool {
	return p.ImportedAs != "" && p.Name != "" && p.Name != p.AgreedName
}

// HasNotice reports whether there is one of the present name, to a present address, with no bounce since.
func (p Player) HasNotice() bool {
	return p.Notice.Name == p.Name && p.Has(p.Notice.To) && p.Bounced.Before(p.Notice.Posted)
}

// SendingOf is when the letter of a notice went. Once its copy has gone, that is taken to be when it was posted.
func (tx *Tx) SendingOf(n Notice) (at time.Time, hasGone bool, err error) {
	kept, err := getOrZero[Copy](tx, copiesBucket, keyOf(n.Row))
	return cmp.Or(kept.Sent, n.Posted), !tx.IsOwed(n.Row), err
}

// AgreeToName makes the present name public.
func (p *Player) AgreeToName() { p.AgreedName, p.Notice = p.Name, Notice{} }

// CalledInPublic is Called for those who are no members. The organiser may have declared all names public.
func (p Player) CalledInPublic(allArePublic bool) string {
	if p.HasUnaskedName() && !allArePublic {
		p.Name = ""
	}
	return p.Called()
}

func (p Player) wasImported() bool { return p.ImportedAs != "" || p.Erased != "" }

var importedKey = []byte("members-imported")

// HasImportedMembers reports whether any player has ever come from the club's files.
func (tx *Tx) HasImportedMembers() bool { return tx.in(metaBucket).Get(importedKey) != nil }

// agreeToChosenName is for an entry from before format 5, where only a difference shows that a name was chosen.
func (p *Player) agreeToChosenName() {
	if p.Name != p.ImportedAs {
		p.AgreeToName()
	}
}

// noteChosenNames saves every player again, which also notes whether any was imported.
func noteChosenNames(tx *Tx) error {
	players, err := tx.Players()
	if err != nil {
		return err
	}
	for _, p := range players {
		p.agreeToChosenName()
		if err := tx.PutPlayer(p); err != nil {
			return err
		}
	}
	return nil
}
