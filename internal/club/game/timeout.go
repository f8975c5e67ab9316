package game

import (
	"slices"
	"time"

	"umpire/adjudicator"
	"umpire/adjudicator/vet"
	"umpire/internal/club/session"
	"umpire/internal/club/session/clock"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// Tick does what was due in a game at a time: it returns lent seats, reminds, and plays for those who are late.
func Tick(tx *session.Tx, id store.GameID, at time.Time) error {
	g, err := Open(tx, id)
	if err != nil {
		return err
	}
	if err := g.referClaim(at); err != nil {
		return err
	}
	return Each(g.AllSeats(), func(s Seat) error {
		if !s.Returns.IsZero() && !s.Returns.After(at) && !g.Finished {
			if err := s.ReturnToOwner(); err != nil {
				return err
			}
		}
		return s.checkClock(at)
	})
}

func (s Seat) checkClock(at time.Time) error {
	if s.Clock == nil {
		return nil
	}
	if err := s.excuseAsides(); err != nil {
		return err
	}
	r, err := s.ReadClock()
	if err != nil {
		return err
	}
	switch due := r.WarningsDue(at); {
	case r.Left(at) <= 0 && s.Game.IsTable():
		return s.timeOutAtTable(at)
	case r.Left(at) <= 0:
		return s.timeOut(at)
	case len(due) > s.Clock.Warned:
		s.Clock.Warned = len(due)
		return s.SendView(due[len(due)-1].Topic, nil)
	}
	return nil
}

// excuseAsides stops a clock while the player's answer may be among the mail that was set aside.
func (s Seat) excuseAsides() error {
	tx := s.Game.tx
	player, err := tx.Player(s.Player)
	if err != nil {
		return err
	}
	asides, err := tx.Asides()
	for _, a := range asides {
		if a.Reason != store.Unmatched && a.Game == s.Game.ID && player.Has(a.From) && !a.At.Before(s.Clock.Asked) {
			s.Clock.Stops = append(s.Clock.Stops, store.Span{From: a.At, To: tx.Now.UTC().Add(clock.Day)})
		}
	}
	return err
}

const timeOutsToForfeit = 3

// timeOut plays the set that is waiting for an "ok", or else what the ruleset has named.
// A player whose decision was waiting has not been absent.
func (s Seat) timeOut(at time.Time) error {
	waiting, ask := s.dueSet(), s.View().AskOf(s.SideID())
	set := adjudicator.ForRules(waiting).Only(orders.OfPlay, orders.Standing)
	act := &adjudicator.Act{Kind: adjudicator.TimedOut}
	note := letter.Note{Topic: letter.PlayedWaiting, About: letter.About{Lines: set.Commands()}}
	if decides := len(set.Only(orders.OfPlay)) > 0 || len(set) > 0 && ask.Kind == adjudicator.ForAnswer; !decides {
		set = append(set, s.Game.read(ask.TimeOut).Set...)
		if s.TimeOuts++; s.TimeOuts == timeOutsToForfeit {
			set, act.Kind = nil, adjudicator.Forfeited
		}
		note = letter.Note{Topic: letter.TimedOut, About: letter.About{Number: s.TimeOuts}}
		if !orders.OnlyPasses(ask.TimeOut) {
			note.About.Lines = ask.TimeOut
		}
	}
	_, err := Submit(s, Submission{Set: set, At: at, act: act, Add: func(reader Seat, l *letter.Letter) {
		if reader.Number != s.Number {
			s.Says(l, waiting)
		} else if act.Kind == adjudicator.TimedOut {
			l.Notes = append(l.Notes, note)
		}
	}})
	return err
}

// dueSet is the held set if a time-out is to play it, or nil.
func (s Seat) dueSet() orders.Set {
	if s.Held == nil || !s.Held.IsDue {
		return nil
	}
	set := slices.DeleteFunc(s.HeldSet(), func(line orders.Line) bool { return line.Order == orders.Pause{} })
	if len(vet.Set(s.Game.Rules, s.View(), orders.Reading{Set: set})) > 0 {
		return nil // A later release's rules may refuse it.
	}
	return set
}
