package daemon

import (
	"slices"
	"time"

	"umpire/internal/config"
	"umpire/store"
)

// today gives the counts for the present UTC day.
func today(sent store.Sent, now time.Time) store.Sent {
	if day := now.UTC().Truncate(24 * time.Hour); !sent.Day.Equal(day) {
		return store.Sent{Day: day, LastMinute: sent.LastMinute}
	}
	return sent
}

// withinDay keeps half of the day's limit for turn and result letters, and
// gives answers to unverified mail a twentieth between them.
func withinDay(limits config.Limits, sent store.Sent, priority store.Priority, now time.Time) bool {
	limit, count := limits.SendsPerDay, today(sent, now).ByPriority
	others := count[store.Ordinary] + count[store.Unverified]
	switch {
	case limit == 0:
		return true
	case count[store.Urgent]+others >= limit:
		return false
	case priority == store.Unverified && count[store.Unverified] >= max(1, limit/20):
		return false
	}
	return priority == store.Urgent || others < limit/2
}

// waitForMinute is how long until one more letter fits in any sixty seconds.
func waitForMinute(limits config.Limits, sent store.Sent, now time.Time) time.Duration {
	limit, recent := limits.SendsPerMinute, sent.LastMinute
	if limit == 0 || len(recent) < limit {
		return 0
	}
	// A longer wait would be for a time that a clock, since set back, had counted.
	if wait := recent[len(recent)-limit].Add(time.Minute).Sub(now); wait <= time.Minute {
		return wait
	}
	return 0
}

func countSent(limits config.Limits, sent store.Sent, priority store.Priority, now time.Time) store.Sent {
	sent = today(sent, now)
	sent.ByPriority[priority]++
	recent := slices.DeleteFunc(append(sent.LastMinute, now), func(at time.Time) bool { return now.Sub(at).Abs() > time.Minute })
	sent.LastMinute = recent[max(0, len(recent)-limits.SendsPerMinute):]
	return sent
}
