package club

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"umpire/internal/club/contain"
	"umpire/internal/club/game"
	"umpire/internal/club/league"
	"umpire/internal/club/lobby"
	"umpire/internal/club/outbox"
	"umpire/internal/club/referee"
	"umpire/internal/club/session"
	"umpire/internal/club/session/clock"
	"umpire/store"
	"umpire/templates/letter"
)

// Tick does all that was due when a pass over the inbox began, now that it has
// ended: no mail that came in time can still be unread.
func (c *Club) Tick(ctx context.Context, began time.Time) error {
	due, err := session.Read(c.Env, func(tx *session.Tx) (due []store.Timer, _ error) {
		if tx.IsHeld() {
			return nil, nil
		}
		if due = tx.DueTimers(began); len(c.Settings.Referees) > 0 && !tx.IsSet(referee.DigestTimer) {
			due = append(due, referee.DigestTimer)
		}
		return due, nil
	})
	for _, timer := range due {
		if err != nil || ctx.Err() != nil {
			break
		}
		err = c.Settings.Guard(timer, func() error {
			return contain.Run(func() error { return c.Update(func(tx *session.Tx) error { return fire(tx, timer, began) }) })
		})
		if err != nil && !errors.Is(err, store.ErrNotWritten) {
			err = c.putOff(timer, err)
		}
	}
	// That reads every copy, so it is not done after each mail.
	const sweepEvery = 10 * time.Minute
	if err != nil || began.Sub(time.Unix(c.copiesSwept.Load(), 0)).Abs() < sweepEvery {
		return err
	}
	c.copiesSwept.Store(began.Unix())
	return outbox.DropOldCopies(c.Env, began)
}

// Rehearse does a timer's work and then undoes it, to show whether the process
// survives. Only Tick may do it for good, as mail that came in time may be unread.
func (c *Club) Rehearse(timer store.Timer) error {
	return contain.Run(func() error { return c.Try(func(tx *session.Tx) error { return fire(tx, timer, tx.Now) }) })
}

// putOff keeps a timer that fails from holding up the others.
func (c *Club) putOff(timer store.Timer, cause error) error {
	return c.Update(func(tx *session.Tx) error {
		if err := tx.SetTimer(timer, tx.Now.Add(time.Hour)); err != nil {
			return err
		}
		return tx.Alert(letter.AlertFailing, letter.About{Name: fmt.Sprintf("timer %d/%d", timer.Kind, timer.ID), Text: cause.Error()})
	})
}

func fire(tx *session.Tx, timer store.Timer, began time.Time) error {
	switch timer.Kind {
	case store.GameTimer:
		return game.Tick(tx, store.GameID(timer.ID), began)
	case store.OfferTimer:
		return lobby.Lapse(tx, store.GameID(timer.ID))
	case store.DigestTimer:
		return referee.SendDigests(tx)
	case store.CompetitionTimer:
		return league.Tick(tx, store.CompetitionID(timer.ID), began)
	case store.ClaimTimer:
		return league.ClaimIsDue(tx, store.ResultID(timer.ID))
	case store.StandingsTimer:
		return league.SendStandings(tx)
	}
	return fmt.Errorf("there is no timer of the kind %d", timer.Kind)
}

// A Rhythm is how often the judge is expected to look at its mailbox.
type Rhythm struct {
	// LongestGap is the most between two looks that is no outage.
	LongestGap time.Duration
	// Learnt is set if longer gaps that keep coming are to be taken for a schedule.
	Learnt bool
}

// Attend comes before each pass over the inbox. A gap since the last that is
// longer than usual is an outage, in which no clock runs, and so is one in which
// the judge was not well. A clock that jumps ahead looks the same, and so costs nobody any time.
func (c *Club) Attend(rhythm Rhythm, well bool) error {
	const worthWriting, briefTrouble = time.Minute, 5 * time.Minute
	a, err := store.Read(c.DB, (*store.Tx).Attendance)
	if err != nil || c.Settings.Now().Sub(a.Heard).Abs() < worthWriting {
		return err
	}
	return c.Update(func(tx *session.Tx) error {
		now := tx.Now.UTC()
		a.Heard = cmp.Or(a.Heard, now)
		since := store.Span{From: a.Heard, To: now}
		gap, longest := now.Sub(a.Heard), rhythm.LongestGap
		if rhythm.Learnt && gap > longest {
			a.Gaps = clock.Gaps(a.Gaps).With(since)
			longest = max(longest, clock.Gaps(a.Gaps).Usual()*3/2)
		}
		switch well = well && !tx.IsHeld(); {
		case gap < 0:
			a.Heard, a.Outages = now, clock.Stops(a.Outages).Before(now)
		case gap > longest, !well && gap > briefTrouble:
			a.Heard, a.Outages = now, withOutage(a.Outages, since)
		case well:
			a.Heard = now
		}
		err := tx.PutAttendance(a)
		if err == nil && gap < 0 {
			err = resetTimers(tx)
		}
		if err != nil || tx.IsHeld() || gap.Abs() <= max(clock.LongestSchedule, longest) {
			return err
		}
		return tx.Alert(letter.AlertClock, letter.About{Number: int(gap / clock.Day), When: now})
	})
}

// withOutage joins outages that touch, and drops those that no clock can be old enough for.
func withOutage(outages []store.Span, latest store.Span) []store.Span {
	if n := len(outages) - 1; n >= 0 && !outages[n].To.Before(latest.From) {
		latest.From, outages = outages[n].From, outages[:n]
	}
	return append(slices.DeleteFunc(outages, func(o store.Span) bool { return latest.From.Sub(o.To) > 3*clock.Year }), latest)
}

// resetTimers is for a clock that has gone back, and has taken outages with it.
func resetTimers(tx *session.Tx) error {
	for _, id := range tx.RunningGames() {
		g, _, err := tx.Game(id)
		if err == nil {
			err = tx.SaveGame(&g)
		}
		if err != nil {
			return err
		}
	}
	if err := tx.SetTimer(referee.DigestTimer, time.Time{}); err != nil {
		return err
	}
	return league.ResetStandings(tx)
}
