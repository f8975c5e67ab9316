package clock

import (
	"slices"
	"time"

	"umpire/store"
	"umpire/templates/letter"
)

// A Reading is a seat's clock, with everything that stops it.
type Reading struct {
	Player store.Player
	Stops  Stops
	seat   *store.Seat
}

// Read takes the judge's outages, and the time since which the game is frozen, if it is.
func Read(seat *store.Seat, player store.Player, outages []store.Span, frozen time.Time) Reading {
	r := Reading{Player: player, seat: seat}
	r.Stops = slices.Concat(seat.Clock.Stops, outages, r.Vacations())
	for _, since := range []time.Time{seat.Clock.Unsent, frozen} {
		if !since.IsZero() {
			r.Stops = append(r.Stops, store.Span{From: since, To: Never})
		}
	}
	return r
}

// Vacations are the player's, since the seat became theirs.
func (r Reading) Vacations() (stops Stops) {
	handovers := r.seat.Clock.Handovers
	for _, v := range r.Player.Vacations {
		if n := len(handovers); n > 0 && v.From.Before(handovers[n-1]) {
			v.From = handovers[n-1]
		}
		if v.To.After(v.From) {
			stops = append(stops, v.Span)
		}
	}
	return stops
}

// Used is how long the clock has run by a time.
func (r Reading) Used(at time.Time) time.Duration { return r.Stops.Run(r.seat.Clock.Asked, at) }

// Left is the turn's time and the bank together, less what is Used.
func (r Reading) Left(at time.Time) time.Duration { return r.limit() - r.Used(at) }

func (r Reading) limit() time.Duration { return r.seat.Clock.Allowed + r.seat.Bank }

// A Warning goes out when a clock has run so long.
type Warning struct {
	after time.Duration
	Topic letter.Topic
}

// warnings leaves out any that would come on the heels of another letter.
func (r Reading) warnings() (list []Warning) {
	const soon = 12 * time.Hour
	allowed, bank := r.seat.Clock.Allowed, r.seat.Bank
	if allowed > Day+soon {
		list = append(list, Warning{allowed - Day, letter.Reminder})
	}
	if bank > 0 {
		list = append(list, Warning{allowed, letter.BankStarted})
	}
	if bank > Day+soon {
		list = append(list, Warning{r.limit() - Day, letter.BankEnding})
	}
	return list
}

// WarningsDue has those that have been sent too.
func (r Reading) WarningsDue(at time.Time) []Warning {
	return slices.DeleteFunc(r.warnings(), func(w Warning) bool { return w.after > r.Used(at) })
}

// NextAlarm is the time of the next warning, or else of the time-out.
func (r Reading) NextAlarm() time.Time {
	k := r.seat.Clock
	if list := r.warnings(); k.Warned < len(list) {
		return r.Stops.After(k.Asked, list[k.Warned].after)
	}
	return r.Stops.After(k.Asked, r.limit())
}

// Deadline is the last minute of the turn's time or, once that is gone, of the
// bank. Of the stops still to come it counts only the player's vacations, so
// that nobody else can make the true one earlier.
func (r Reading) Deadline(now time.Time) (last time.Time, inBank bool) {
	run := r.seat.Clock.Allowed
	if inBank = r.Used(now) >= run; inBank {
		run = r.limit()
	}
	stops := append(r.Stops.Before(now), r.Vacations()...)
	return stops.After(r.seat.Clock.Asked, run).Add(-time.Minute).Truncate(time.Minute), inBank
}

// ExcuseBounce stops a clock for a week. It does so once, or a dead address would never time out.
func ExcuseBounce(k *store.Clock, now time.Time) {
	if !k.Bounced {
		k.Stops, k.Bounced = append(k.Stops, store.Span{From: now.UTC(), To: now.UTC().Add(Week)}), true
	}
}
