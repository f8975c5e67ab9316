package club

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"umpire/adjudicator"
	"umpire/adjudicator/record"
	"umpire/internal/club/contain"
	"umpire/internal/club/session/clock"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// Tick does all that was due when a pass over the inbox began, now that it has
// ended: no mail that came in time can still be unread.
func (c *Club) Tick(ctx context.Context, began time.Time) error {
	var due []store.Timer
	err := c.view(func(s *sitting) error {
		if s.isHeld() {
			return nil
		}
		if due = s.tx.DueTimers(began); len(s.settings.Referees) > 0 && !s.tx.IsSet(digestTimer) {
			due = append(due, digestTimer)
		}
		return nil
	})
	for _, timer := range due {
		if err != nil || ctx.Err() != nil {
			break
		}
		err = c.settings.Guard(timer, func() error {
			return contain.Run(func() error { return c.update(func(s *sitting) error { return s.fire(timer, began) }) })
		})
		if err != nil && !errors.Is(err, store.ErrNotWritten) {
			err = c.putOffTimer(timer, err)
		}
	}
	return errors.Join(err, c.dropOldCopies(began))
}

// Rehearse does a timer's work and then undoes it, to show whether the process
// survives. Only Tick may do it for good, as mail that came in time may be unread.
func (c *Club) Rehearse(timer store.Timer) error {
	err := contain.Run(func() error {
		return c.update(func(s *sitting) error { return cmp.Or(s.fire(timer, s.now), s.closeTables(), errUndo) })
	})
	if errors.Is(err, errUndo) {
		return nil
	}
	return err
}

// putOffTimer keeps one that fails from holding up the others.
func (c *Club) putOffTimer(timer store.Timer, cause error) error {
	return c.update(func(s *sitting) error {
		about := letter.About{Name: fmt.Sprintf("timer %d/%d", timer.Kind, timer.ID), Text: cause.Error()}
		return errors.Join(s.tx.SetTimer(timer, s.now.Add(time.Hour)), s.alert(letter.AlertFailing, about))
	})
}

func (s *sitting) fire(timer store.Timer, began time.Time) error {
	switch timer.Kind {
	case store.GameTimer:
		t, err := s.open(store.GameID(timer.ID))
		if err != nil {
			return err
		}
		for _, c := range t.chairs() {
			err = errors.Join(err, c.returnIfDue(began), c.checkClock(began))
		}
		return err
	case store.OfferTimer:
		return s.lapse(store.GameID(timer.ID))
	case store.DigestTimer:
		return s.digest()
	case store.CompetitionTimer:
		return s.tickContest(store.CompetitionID(timer.ID), began)
	case store.ClaimTimer:
		return s.claimIsDue(store.ResultID(timer.ID))
	case store.StandingsTimer:
		return s.sendStandings()
	}
	return fmt.Errorf("there is no timer of the kind %d", timer.Kind)
}

func (c chair) checkClock(began time.Time) error {
	if c.Clock == nil {
		return nil
	}
	if err := c.excuseAsides(); err != nil {
		return err
	}
	r, err := c.readClock(&c.game, c.Seat)
	due := r.warningsDue(began)
	switch {
	case err != nil:
		return err
	case r.used(began) >= r.limit():
		return c.timeOut(began)
	case len(due) <= c.Clock.Warned:
		return nil
	}
	c.Clock.Warned = len(due)
	l, err := c.letterWithView(due[len(due)-1].topic)
	if err != nil {
		return err
	}
	return c.send(l)
}

// excuseAsides stops a clock while the player's answer may be among the mail that was set aside.
func (c chair) excuseAsides() error {
	asides, err := c.tx.Asides()
	player, playerErr := c.tx.Player(c.Player)
	for _, a := range asides {
		if a.Reason != store.Unmatched && a.Game == c.game.ID && player.Has(a.From) && !a.At.Before(c.Clock.Asked) {
			c.Clock.Stops = append(c.Clock.Stops, store.Span{From: a.At, To: c.now.UTC().Add(clock.Day)})
		}
	}
	return errors.Join(err, playerErr)
}

const timeOutsToForfeit = 3

var passing = []string{orders.Pass{}.String()}

// timeOut plays the set that is waiting for an "ok", or else passes, which leaves the
// cards of a defence to "auto". A player whose decision was waiting has not been absent.
func (c chair) timeOut(at time.Time) error {
	change := record.Change{Side: c.side(), Commands: passing, Act: &adjudicator.Act{Kind: adjudicator.TimedOut}}
	waiting := c.dueSet()
	commands := adjudicator.ForRules(waiting).Only(orders.OfPlay, orders.Standing)
	decides := len(commands.Only(orders.OfPlay)) > 0 || len(commands) > 0 && len(c.view().Threats) > 0
	note := letter.Note{Topic: letter.PlayedWaiting, About: letter.About{Lines: commands.Commands()}}
	if decides {
		change.Commands = commands.Commands()
	} else {
		change.Commands = append(commands.Commands(), passing...)
		if c.TimeOuts++; c.TimeOuts == timeOutsToForfeit {
			change.Commands, change.Act.Kind = nil, adjudicator.Forfeited
		}
		note = letter.Note{Topic: letter.TimedOut, About: letter.About{Number: c.TimeOuts}}
	}
	outcome, err := c.play(change, at)
	for change.Commands = passing; err == nil && outcome.Paused; {
		outcome, err = c.play(change, at)
	}
	if err != nil {
		return err
	}
	return c.handOver(outcome, func(reader chair, l *letter.Letter) {
		if reader.number != c.number {
			l.Chat = chatIn(waiting)
		} else if change.Act.Kind == adjudicator.TimedOut {
			l.Notes = append(l.Notes, note)
		}
	})
}
