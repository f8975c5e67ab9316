package daemon

import (
	"time"

	"umpire/internal/club"
	"umpire/store"
)

// A gap between two passes that is longer than this is an outage, unless the
// configuration says otherwise or it is part of cron's schedule.
const (
	shortestOutage       = 5 * time.Minute
	shortestOutageOnCron = 90 * time.Minute
)

// attend comes before any mail is judged by the clock. It returns when the judge was last at work.
func (d *Daemon) attend() (last time.Time, err error) {
	rhythm := club.Rhythm{LongestGap: max(shortestOutage, 3*d.config.Poll)}
	if d.config.Clock.Outage > 0 {
		rhythm.LongestGap = d.config.Clock.Outage
	} else if d.onCron {
		rhythm = club.Rhythm{LongestGap: shortestOutageOnCron, Learnt: true}
	}
	before, err := store.Read(d.db, (*store.Tx).Attendance)
	if err != nil {
		return last, err
	}
	return before.Heard, d.club.Attend(rhythm, d.health.isWell(inboxPart, outboxPart))
}
