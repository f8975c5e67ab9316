package clock

import (
	"slices"
	"time"

	"umpire/store"
)

// LongestSchedule is a day, with room for a change of daylight saving time and a slow run.
const LongestSchedule = 26 * time.Hour

// Gaps are the long times between the judge's runs in the last week.
type Gaps []store.Span

// With adds the latest, unless it is too long to be part of a schedule.
func (g Gaps) With(latest store.Span) Gaps {
	g = slices.DeleteFunc(g, func(old store.Span) bool { return latest.To.Sub(old.To).Abs() > 7*Day })
	if latest.To.Sub(latest.From) > LongestSchedule {
		return g
	}
	return append(g, latest)
}

// Usual is the longest gap that has come three times, near enough, or 0 if none has.
// Outages seldom repeat like that, and a schedule does, even one with gaps of two lengths.
func (g Gaps) Usual() time.Duration {
	const times = 3
	var lengths []time.Duration
	for _, gap := range g {
		lengths = append(lengths, gap.To.Sub(gap.From))
	}
	slices.Sort(lengths)
	for n := len(lengths) - 1; n >= times-1; n-- {
		if lengths[n-times+1] >= lengths[n]*4/5 {
			return lengths[n]
		}
	}
	return 0
}
