// Package restore is a judge that has been restored from a backup. It knows nothing of the
// letters that it sent after the backup was made. It reads the mail again, plays what answers
// a letter that it knows, and sends nothing until the operator has seen what is left over.
package restore

import (
	"cmp"
	"errors"
	"slices"

	"umpire/adjudicator"
	"umpire/internal/club/game"
	"umpire/internal/club/session"
	"umpire/store"
	"umpire/templates/letter"
)

// A Resumption is what became of a hold.
type Resumption struct {
	// Ended is false while the mailbox has still to be read.
	Ended   bool           `json:"ended"`
	Resumed []store.GameID `json:"resumed"`
	// Voided games had their secret published.
	Voided []store.GameID `json:"voided"`
}

// Resume lifts the hold, at once if the mailbox has been read.
func Resume(tx *session.Tx) (Resumption, error) {
	hold, err := tx.Hold()
	if hold == nil {
		return Resumption{}, cmp.Or(err, errors.New("the judge is not held, so there is nothing to resume"))
	}
	hold.Lifted = true
	return settle(tx, *hold)
}

// CaughtUp notes that a held judge has read the whole mailbox.
func CaughtUp(tx *session.Tx) (Resumption, error) {
	hold, err := tx.Hold()
	if hold == nil {
		return Resumption{}, err
	}
	hold.Read = true
	return settle(tx, *hold)
}

func settle(tx *session.Tx, hold store.Hold) (r Resumption, err error) {
	if hold.Read {
		if err := adoptReports(tx, everyReport); err != nil {
			return r, err
		}
		if err := eraseFromLeague(tx); err != nil {
			return r, err
		}
	}
	if !hold.Read || !hold.Lifted {
		return r, tx.PutHold(hold)
	}
	later, err := tx.Hindsight()
	if err != nil {
		return r, err
	}
	// The erasures come last, so that they cover every letter.
	for _, step := range []func(*session.Tx, store.Hindsight) error{r.resumeGames, tellOfLostGames, retireSeenSecrets, dropOvertakenLetters, finishErasures} {
		if err := step(tx, later); err != nil {
			return r, err
		}
	}
	r.Ended = true
	return r, tx.EndHold()
}

func (r *Resumption) resumeGames(tx *session.Tx, later store.Hindsight) error {
	for _, id := range tx.RunningGames() {
		g, err := game.Open(tx, id)
		if err != nil {
			return err
		}
		if err := r.resume(tx, g, later); err != nil {
			return err
		}
		if err := tx.SaveGames(); err != nil {
			return err
		}
	}
	return nil
}

// resume lets a game go on, unless its secret is out or a player of it has been forgotten.
func (r *Resumption) resume(tx *session.Tx, g *game.Game, later store.Hindsight) error {
	resigned, err := wasResignedByForgotten(tx, g, later)
	if err != nil {
		return err
	}
	if tx.IsPublished(g.Secret) && !resigned {
		r.Voided = append(r.Voided, g.ID)
		return voidExposed(tx, g)
	}
	if err := unseatForgotten(tx, g); err != nil || g.Finished {
		return err
	}
	r.Resumed = append(r.Resumed, g.ID)
	if err := g.SaltAfterRestore(); err != nil {
		return err
	}
	return game.Each(g.AllSeats(), func(s game.Seat) error {
		// The backup's key is void if its player has since given up an address or a key.
		if slices.Contains(later.Rekeyed, s.Player) {
			s.Invitation = ""
			if err := s.NewKey(); err != nil {
				return err
			}
		}
		return s.SendView(letter.Restored, func(l *letter.Letter) { l.Game.Head = g.ChainHead() })
	})
}

func voidExposed(tx *session.Tx, g *game.Game) error {
	if err := tx.DropLettersOf(g.ID); err != nil {
		return err
	}
	if err := game.Each(g.AllSeats(), func(s game.Seat) error { return s.Send(g.Letter(letter.SecretOut)) }); err != nil {
		return err
	}
	return g.Decide("", adjudicator.Voided)
}
