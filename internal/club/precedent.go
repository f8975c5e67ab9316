package club

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"slices"

	"umpire/adjudicator"
	"umpire/internal/club/league/ladder"
	"umpire/internal/club/session/clock"
	"umpire/orders"
	"umpire/store"
)

// A mail that is read again does what it did the first time, or nothing. The
// players' entries are by then the latest, and no timer has fired, so checking it
// afresh could give another answer. This file notes for the journal what a mail
// has met, and has one that is read again follow those notes.

// hasPrecedent reports whether the replaced database says what became of the mail.
func (r recollection) hasPrecedent() bool { return r.earlier != nil && !r.earlier.Unattributed }

func (r recollection) was(f store.Fate) bool { return r.hasPrecedent() && r.earlier.Fate == f }

// refusalsAsBefore is empty unless the mail would change something, and did not the first time.
func (v *visit) refusalsAsBefore() []adjudicator.Refusal {
	set := v.mail.Reading.Set
	if !v.was(store.NotObeyed) || onlyInforms(set) {
		return nil
	}
	return []adjudicator.Refusal{adjudicator.Refusef(set[0], "",
		"I did nothing with this mail when it first came, as it was faulty, late or an answer to an old letter, so I have done nothing with it now")}
}

// waitsForOK reports whether a set is to be shown to its player before it is played.
func (v *visit) waitsForOK(plays, isSure bool) bool {
	if v.hasPrecedent() {
		return v.was(store.AwaitedOK)
	}
	return !isSure || plays && v.player.Previews
}

// changesGame reports whether a set is more than questions, talk and commands for the club.
func changesGame(set orders.Set) bool {
	return slices.ContainsFunc(set, func(line orders.Line) bool {
		_, talk := line.Order.(orders.Say)
		return !talk && !isQuestion(line) && line.Order.Class() != orders.Account
	})
}

// mayChangeGame notes how the game stands, and reports whether the mail can do to it what it did the first time.
func (v *visit) mayChangeGame(c chair) (may bool, err error) {
	if !changesGame(v.mail.Reading.Set) {
		return true, nil
	}
	if v.handling.Met, err = c.fingerprint(); err != nil || !v.rereading {
		return true, err
	}
	if v.earlier != nil {
		return v.handling.Met == v.earlier.Met, nil // Earlier formats noted none.
	}
	doubted, err := v.isInDoubt(c)
	return !doubted, err
}

// fingerprint covers all that decides what a set does to the game.
func (t *table) fingerprint() (string, error) {
	position, err := t.state.MarshalJSON()
	digest := sha256.New()
	fmt.Fprintf(digest, "%s %q", position, t.game.FreshSalt)
	for _, c := range t.chairs() {
		fmt.Fprintf(digest, " %q %t %t", c.Queue, c.OffersDraw, c.WantsTakeback)
	}
	return base64.RawStdEncoding.EncodeToString(digest.Sum(nil)[:9]), err
}

// recallPlayer follows each look-up of a player, which has found one or 0. It
// gives the one that the same look-up found the first time.
func (v *visit) recallPlayer(who string, found store.PlayerID) (store.PlayerID, error) {
	v.lookUp.Try++
	switch {
	case v.was(store.Obeyed), v.was(store.AwaitedOK):
		found = 0
		if at := slices.IndexFunc(v.earlier.Named, func(n store.Naming) bool { return n.LookUp == v.lookUp }); at >= 0 {
			found = v.earlier.Named[at].Player
		}
	case v.rereading:
		later, err := v.tx.Hindsight()
		if err != nil {
			return 0, err
		}
		// A mail that the replaced database had not read meets the latest names, as it would have there.
		if former := later.FormerNames[store.Fold(who)]; former != 0 && (v.earlier != nil || !later.Whole) {
			if found != 0 && found != former {
				return 0, refusef("the name %q has passed to another player since my backup, so I can't tell whom you meant", who)
			}
			found = former
		}
	}
	if found != 0 {
		v.handling.Named = append(v.handling.Named, store.Naming{LookUp: v.lookUp, Player: found})
	}
	return found, nil
}

// rosterAsItWas is for making a challenge or turning one down. One that was made
// found its defender at home, and one that was excused found the sender away.
func (v *visit) rosterAsItWas(c contest) (ladder.Roster, error) {
	if !v.hasPrecedent() {
		return c.roster()
	}
	if v.earlier.Excused {
		return ladder.Roster{ladder.Player(v.player.ID): {AwayUntil: clock.Never}}, nil
	}
	return ladder.Roster{}, nil
}
