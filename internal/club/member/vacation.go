package member

import (
	"slices"
	"time"

	"umpire/internal/club/game"
	"umpire/internal/club/lobby"
	"umpire/internal/club/session"
	"umpire/internal/club/session/clock"
	"umpire/internal/text/dates"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

const vacationPerYear = 30 * clock.Day

// TakeVacation replaces any that it overlaps.
func TakeVacation(call *session.Call, o orders.Vacation) error {
	tx, replaces := call.Tx, false
	var span store.Span
	err := call.ChangeSender(func(p *store.Player) (err error) {
		if span, err = readVacation(tx, o, *p); err != nil {
			return err
		}
		replaces = endVacations(p, span, tx.AsOf())
		left := daysLeft(*p, span.To)
		p.Vacations = append(p.Vacations, store.Vacation{Span: span})
		// An hour's grace is for a change of daylight saving time.
		if slices.ContainsFunc(p.Vacations, func(each store.Vacation) bool { return vacationTaken(*p, each.To) > vacationPerYear+time.Hour }) {
			return phrase.Refuse("member:too-much-vacation", "days", left)
		}
		return nil
	})
	if err != nil {
		return err
	}
	p := call.Sender.Player
	about := tx.At(span.To.Add(-time.Minute), p)
	if about.Number = daysLeft(p, span.To); span.From.After(tx.AsOf()) {
		about.From = tx.At(span.From, p).When
	}
	if call.Note(letter.VacationTaken, about); replaces {
		if err := restateDeadlines(call); err != nil {
			return err
		}
	}
	return game.EachRunning(tx, p.ID, func(s game.Seat) error {
		return game.Each(s.Others(), func(other game.Seat) error { return tellOfVacation(tx, other, about) })
	})
}

func readVacation(tx *session.Tx, o orders.Vacation, p store.Player) (store.Span, error) {
	last, err := tx.ReadDay(o.Until, p, tx.AsOf(), dates.Next)
	span := store.Span{From: tx.AsOf().UTC(), To: last.To}
	if o.From != "" && err == nil {
		var first store.Span
		if first, err = tx.ReadDay(o.From, p, tx.AsOf(), dates.Next); first.From.After(span.From) {
			span.From = first.From
		}
	}
	if err == nil && !span.To.After(span.From) {
		err = phrase.Refuse("member:vacation-is-past")
	}
	return span, err
}

func tellOfVacation(tx *session.Tx, s game.Seat, about letter.About) error {
	if s.IsComputer() || s.Game.Pace.Days == 0 {
		return nil
	}
	reader, err := tx.Player(s.Player)
	if err != nil {
		return err
	}
	told := tx.At(about.When, reader)
	told.From = about.From
	return game.Tell(letter.OpponentAway, told, s)
}

func daysLeft(p store.Player, until time.Time) int {
	return int(max(0, vacationPerYear-vacationTaken(p, until)) / clock.Day)
}

// vacationTaken is for the year up to a time.
func vacationTaken(p store.Player, until time.Time) time.Duration {
	var taken clock.Stops
	for _, v := range p.Vacations {
		if !v.Granted {
			taken = append(taken, v.Span)
		}
	}
	return clock.Year - taken.Run(until.Add(-clock.Year), until)
}

// endVacations gives back the unused days of those that overlap a span, and reports whether any do.
func endVacations(p *store.Player, span store.Span, now time.Time) (ended bool) {
	for n, v := range p.Vacations {
		if !v.Granted && v.To.After(span.From) && v.From.Before(span.To) && !(v.From.Before(now) && span.From.After(now)) {
			p.Vacations[n].To, ended = now.UTC(), true
		}
	}
	p.Vacations = slices.DeleteFunc(p.Vacations, func(v store.Vacation) bool { return !v.To.After(v.From) || now.Sub(v.To) > 2*clock.Year })
	return ended
}

// EndVacation ends the one that is under way, or else those that are planned.
func EndVacation(call *session.Call) error {
	now := call.Tx.AsOf()
	err := call.ChangeSender(func(p *store.Player) error {
		if !endVacations(p, store.Span{From: now, To: now.Add(time.Second)}, now) && !endVacations(p, store.Span{From: now, To: clock.Never}, now) {
			return phrase.Refuse("member:no-vacation")
		}
		return nil
	})
	if err != nil {
		return err
	}
	call.Note(letter.VacationEnded, letter.About{Number: daysLeft(call.Sender.Player, now)})
	return restateDeadlines(call)
}

// restateDeadlines follows the end of a vacation, which letters have counted. If
// a clock is running it lists the player's games.
func restateDeadlines(call *session.Call) error {
	timed := false
	// Opening a game also sets its timer again.
	err := game.EachRunning(call.Tx, call.ID(), func(s game.Seat) error {
		timed = timed || s.Clock != nil
		return nil
	})
	if err != nil || !timed {
		return err
	}
	return lobby.ListGames(call)
}
