package club

import (
	"errors"
	"slices"
	"time"

	"umpire/internal/club/session/clock"
	"umpire/internal/text/dates"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

const (
	vacationPerYear = 30 * clock.Day
	year            = 365 * clock.Day
)

// readDay reads a date as a player means it, and gives its first moment and the next day's.
func (s *sitting) readDay(text string, p store.Player, which dates.Lean) (store.Span, error) {
	zone := s.zoneOf(p)
	date, err := dates.Parse(text, dates.Of(s.asOf().In(zone)), which)
	if err != nil {
		return store.Span{}, refusal(err.Error())
	}
	return store.Span{From: date.Start(zone).UTC(), To: date.AddDays(1).Start(zone).UTC()}, nil
}

// takeVacation replaces any that it overlaps.
func (v *visit) takeVacation(o orders.Vacation) error {
	var span store.Span
	replaces := false
	err := v.changeSender(func(p *store.Player) error {
		last, err := v.readDay(o.Until, *p, dates.Next)
		if span = (store.Span{From: v.asOf().UTC(), To: last.To}); o.From != "" && err == nil {
			var first store.Span
			if first, err = v.readDay(o.From, *p, dates.Next); first.From.After(v.asOf()) {
				span.From = first.From
			}
		}
		if err != nil {
			return err
		}
		if !span.To.After(span.From) {
			return refusal("that day is past, or comes before the first. Only a referee can grant vacation after the fact")
		}
		replaces = v.endVacations(p, span)
		left := vacationLeft(*p, span.To)
		p.Vacations = append(p.Vacations, store.Vacation{Span: span})
		// An hour's grace is for a change of daylight saving time.
		if slices.ContainsFunc(p.Vacations, func(each store.Vacation) bool { return vacationTaken(*p, each.To) > vacationPerYear+time.Hour }) {
			return refusef("that would come to over 30 days of vacation in twelve months. Up to then you have %d left. Choose an earlier day, or ask a referee", left/clock.Day)
		}
		return nil
	})
	if err != nil {
		return err
	}
	about := v.at(span.To.Add(-time.Minute), v.player)
	about.Number = int(vacationLeft(v.player, span.To) / clock.Day)
	if span.From.After(v.asOf()) {
		about.From = v.at(span.From, v.player).When
	}
	v.note(letter.VacationTaken, about)
	if replaces {
		if err := v.restateDeadlines(); err != nil {
			return err
		}
	}
	return v.eachRunningSeat(v.player, func(c chair) error {
		other := c.opposite()
		if other.Computer != "" || c.game.Pace.Days == 0 {
			return nil
		}
		reader, err := v.tx.Player(other.Player)
		told := v.at(about.When, reader)
		told.From = about.From
		return errors.Join(err, other.tell(letter.OpponentAway, told))
	})
}

func vacationLeft(p store.Player, until time.Time) time.Duration {
	return max(0, vacationPerYear-vacationTaken(p, until))
}

// vacationTaken is for the year up to a time.
func vacationTaken(p store.Player, until time.Time) time.Duration {
	var taken clock.Stops
	for _, v := range p.Vacations {
		if !v.Granted {
			taken = append(taken, v.Span)
		}
	}
	return year - taken.Run(until.Add(-year), until)
}

// endVacations gives back the unused days of those that overlap a span, and reports whether any do.
func (s *sitting) endVacations(p *store.Player, span store.Span) (ended bool) {
	for n, v := range p.Vacations {
		if !v.Granted && v.To.After(span.From) && v.From.Before(span.To) && !(v.From.Before(s.asOf()) && span.From.After(s.asOf())) {
			p.Vacations[n].To, ended = s.asOf().UTC(), true
		}
	}
	p.Vacations = slices.DeleteFunc(p.Vacations, func(v store.Vacation) bool { return !v.To.After(v.From) || s.asOf().Sub(v.To) > 2*year })
	return ended
}

func (v *visit) returnFromVacation() error {
	err := v.changeSender(func(p *store.Player) error {
		// The one that is under way, or else those that are planned.
		if !v.endVacations(p, store.Span{From: v.asOf(), To: v.asOf().Add(time.Second)}) && !v.endVacations(p, store.Span{From: v.asOf(), To: clock.Never}) {
			return refusal("you are on no vacation, and have none planned")
		}
		return nil
	})
	if err != nil {
		return err
	}
	v.note(letter.VacationEnded, letter.About{Number: int(vacationLeft(v.player, v.asOf()) / clock.Day)})
	return v.restateDeadlines()
}

// restateDeadlines follows the end of a vacation, which letters have counted. If
// a clock is running it lists the player's games.
func (v *visit) restateDeadlines() error {
	timed := false
	// Opening a game also sets its timer again.
	err := v.eachRunningSeat(v.player, func(c chair) error {
		timed = timed || c.Clock != nil
		return nil
	})
	if err != nil || !timed {
		return err
	}
	return v.listGames()
}

// refundVacation gives back what a seat's bank was charged for days that are now excused.
func (c chair) refundVacation(before []store.Vacation, granted store.Span) {
	var old clock.Stops
	for _, v := range before {
		old = append(old, v.Span)
	}
	for n, o := range c.Overruns {
		if excused := old.Run(o.From, o.To) - append(old, granted).Run(o.From, o.To); excused > 0 {
			refund := min(excused, o.Charged)
			c.Bank, c.Overruns[n].Charged, c.TimeOuts = c.Bank+refund, o.Charged-refund, 0
		}
	}
}
