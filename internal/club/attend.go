package club

import (
	"errors"
	"slices"
	"time"

	"umpire/internal/club/session/clock"
	"umpire/store"
	"umpire/templates/letter"
)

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
	a, err := store.Read(c.db, (*store.Tx).Attendance)
	if err != nil || c.settings.Now().Sub(a.Heard).Abs() < worthWriting {
		return err
	}
	return c.update(func(s *sitting) error {
		now := s.now.UTC()
		if a.Heard.IsZero() {
			a.Heard = now
		}
		since := store.Span{From: a.Heard, To: now}
		gap, longest := now.Sub(a.Heard), rhythm.LongestGap
		if rhythm.Learnt && gap > longest {
			a.Gaps = clock.Gaps(a.Gaps).With(since)
			longest = max(longest, clock.Gaps(a.Gaps).Usual()*3/2)
		}
		well = well && !s.isHeld()
		switch {
		case gap < 0:
			a.Heard, a.Outages = now, clock.Stops(a.Outages).Before(now)
		case gap > longest, !well && gap > briefTrouble:
			a.Heard, a.Outages = now, withOutage(a.Outages, since)
		case well:
			a.Heard = now
		}
		err := s.tx.PutAttendance(a)
		if gap < 0 {
			err = errors.Join(err, s.resetTimers())
		}
		if !s.isHeld() && gap.Abs() > max(clock.LongestSchedule, longest) {
			err = errors.Join(err, s.alert(letter.AlertClock, letter.About{Number: int(gap / clock.Day), When: now}))
		}
		return err
	})
}

// withOutage joins outages that touch, and drops those that no clock can be old enough for.
func withOutage(outages []store.Span, latest store.Span) []store.Span {
	if n := len(outages) - 1; n >= 0 && !outages[n].To.Before(latest.From) {
		latest.From, outages = outages[n].From, outages[:n]
	}
	return append(slices.DeleteFunc(outages, func(o store.Span) bool { return latest.From.Sub(o.To) > 3*365*clock.Day }), latest)
}

// resetTimers is for a clock that has gone back, and has taken outages with it.
func (s *sitting) resetTimers() error {
	for _, id := range s.tx.RunningGames() {
		g, _, err := s.tx.Game(id)
		if err == nil {
			err = s.putGame(&g)
		}
		if err != nil {
			return err
		}
	}
	return errors.Join(s.tx.SetTimer(digestTimer, time.Time{}), s.tx.SetTimer(standingsTimer, s.nextMonth()))
}
