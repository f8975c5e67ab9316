package session

import (
	"slices"

	"umpire/adjudicator"
	"umpire/internal/text/fold"
	"umpire/internal/text/phrase"
	"umpire/store"
)

// A mail that is read again does what it did the first time, or nothing. The
// players' entries are by then the latest, and no timer has fired, so checking it
// afresh could give another answer. The journal notes what a mail has met, and
// one that is read again follows those notes.

// Recall is what a restored judge knows of the mail in hand. It is zero unless the judge is held.
type Recall struct {
	UnderHold bool
	// Rereading is set for a mail that came before the restore.
	Rereading bool
	// Earlier is what the replaced database made of the mail, if that is known.
	Earlier *store.Handling
}

// HasPrecedent reports whether the replaced database says what became of the mail.
func (r Recall) HasPrecedent() bool { return r.Earlier != nil && !r.Earlier.Unattributed }

// Was reports whether the mail is known to have had a fate.
func (r Recall) Was(f store.Fate) bool { return r.HasPrecedent() && r.Earlier.Fate == f }

// RefusalsAsBefore is empty unless the mail would change something, and did not the first time.
func (c *Call) RefusalsAsBefore() []adjudicator.Refusal {
	if !c.Recall.Was(store.NotObeyed) || OnlyInforms(c.Reading.Set) {
		return nil
	}
	return []adjudicator.Refusal{adjudicator.Refuse(c.Reading.Set[0], "", phrase.New("club:refused-before"))}
}

// BeginCommand comes before each command for the club, so that its look-ups of players can be told from the others'.
func (c *Call) BeginCommand() { c.lookUp = store.LookUp{Command: c.lookUp.Command + 1} }

// recallPlayer follows each look-up of a player, which has found one or 0. It
// gives the one that the same look-up found the first time.
func (c *Call) recallPlayer(who string, found store.PlayerID) (store.PlayerID, error) {
	c.lookUp.Try++
	switch r := c.Recall; {
	case r.Was(store.Obeyed), r.Was(store.AwaitedOK):
		found = 0
		if at := slices.IndexFunc(r.Earlier.Named, func(n store.Naming) bool { return n.LookUp == c.lookUp }); at >= 0 {
			found = r.Earlier.Named[at].Player
		}
	case r.Rereading:
		later, err := c.Tx.Hindsight()
		if err != nil {
			return 0, err
		}
		// A mail that the replaced database had not read meets the latest names, as it would have there.
		if former := later.FormerNames[fold.Name(who)]; former != 0 && (r.Earlier != nil || !later.Whole) {
			if found != 0 && found != former {
				return 0, phrase.Refuse("club:name-has-passed", "name", who)
			}
			found = former
		}
	}
	if found != 0 {
		c.Handling.Named = append(c.Handling.Named, store.Naming{LookUp: c.lookUp, Player: found})
	}
	return found, nil
}
