// Package clock is the arithmetic of deadlines. It reads no clock of its own.
package clock

import (
	"slices"
	"time"

	"umpire/store"
)

// Day is the unit of banks, vacations and extensions.
const (
	Day  = 24 * time.Hour
	Week = 7 * Day
	Year = 365 * Day
)

// Due is the last minute of the day so many after the one that asked is in, by its zone.
func Due(asked time.Time, days int) time.Time {
	year, month, day := asked.Date()
	return time.Date(year, month, day+days, 23, 59, 0, 0, asked.Location())
}

// Stops are the times at which a clock does not run. Those that overlap count once.
type Stops []store.Span

// Never is the end of a stop that has none yet.
var Never = time.Date(9000, 1, 1, 0, 0, 0, 0, time.UTC)

// Before leaves out what has not happened by a time, and so may still be called off.
func (s Stops) Before(now time.Time) (past Stops) {
	for _, stop := range s {
		if stop.From.Before(now) {
			past = append(past, store.Span{From: stop.From, To: earlier(stop.To, now)})
		}
	}
	return past
}

func earlier(a, b time.Time) time.Time {
	if b.Before(a) {
		return b
	}
	return a
}

// running gives each stretch from a time on in which the clock runs.
func (s Stops) running(from time.Time) (stretches []store.Span) {
	for _, stop := range slices.SortedFunc(slices.Values(s), func(a, b store.Span) int { return a.From.Compare(b.From) }) {
		if stop.From.After(from) {
			stretches, from = append(stretches, store.Span{From: from, To: stop.From}), stop.From
		}
		if stop.To.After(from) {
			from = stop.To
		}
	}
	return append(stretches, store.Span{From: from, To: Never})
}

// Run is how long a clock runs between two times.
func (s Stops) Run(from, to time.Time) (run time.Duration) {
	for _, stretch := range s.running(from) {
		run += max(0, earlier(stretch.To, to).Sub(stretch.From))
	}
	return run
}

// After is when a clock that starts at a time will have run so long, or Never.
func (s Stops) After(from time.Time, run time.Duration) time.Time {
	for _, stretch := range s.running(from) {
		length := stretch.To.Sub(stretch.From)
		if run <= length {
			return stretch.From.Add(run)
		}
		run -= length
	}
	return Never
}
