package club

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"umpire/internal/club/session/clock"
	"umpire/store"
	"umpire/templates/letter"
)

const (
	mostDays     = 60
	mostBankDays = 180
)

// CheckPace refuses one that is out of range.
func CheckPace(p store.Pace) error {
	if min(p.Days, p.BankDays) < 0 || p.Days > mostDays || p.BankDays > mostBankDays {
		return refusef("a turn may have up to %d days, and a bank up to %d", mostDays, mostBankDays)
	}
	return nil
}

// startClock is for a seat that is being asked. One that has paused keeps its clock.
func (c chair) startClock() error {
	if c.Computer != "" || c.game.Pace.Days == 0 {
		c.Due = c.now.UTC()
		return nil
	}
	player, err := c.tx.Player(c.Player)
	if c.Clock == nil {
		c.Due = clock.Due(c.now.In(c.zoneOf(player)), c.game.Pace.Days).UTC()
		c.Clock = &store.Clock{Asked: c.now.UTC(), Allowed: c.Due.Add(time.Minute).Sub(c.now)}
	}
	return err
}

// A reading is a seat's clock, with everything that stops it.
type reading struct {
	*store.Seat
	player store.Player
	stops  clock.Stops
}

func (s *sitting) readClock(g *store.Game, seat *store.Seat) (reading, error) {
	player, err := s.tx.Player(seat.Player)
	attendance, attendanceErr := s.tx.Attendance()
	stops := slices.Concat(seat.Clock.Stops, attendance.Outages, vacationsOn(seat.Clock, player))
	for _, since := range []time.Time{seat.Clock.Unsent, g.Frozen} {
		if !since.IsZero() {
			stops = append(stops, store.Span{From: since, To: clock.Never})
		}
	}
	return reading{seat, player, stops}, errors.Join(err, attendanceErr)
}

func vacationsOn(k *store.Clock, p store.Player) (stops clock.Stops) {
	for _, v := range p.Vacations {
		if n := len(k.Handovers); n > 0 && v.From.Before(k.Handovers[n-1]) {
			v.From = k.Handovers[n-1]
		}
		if v.To.After(v.From) {
			stops = append(stops, v.Span)
		}
	}
	return stops
}

// handClockOver comes before a seat changes hands. The next player is given a day
// at least, but only twice, or passing a seat to and fro would buy time.
func (c chair) handClockOver() error {
	const mostGraces = 2
	r, err := c.readClock(&c.game, c.Seat)
	if left := r.limit() - r.used(c.now); left < clock.Day && len(c.Clock.Handovers) < mostGraces {
		c.Clock.Allowed += clock.Day - left
	}
	c.Clock.Stops = append(c.Clock.Stops, vacationsOn(c.Clock, r.player).Before(c.now)...)
	c.Clock.Handovers = append(c.Clock.Handovers, c.now.UTC())
	return err
}

func (r reading) used(at time.Time) time.Duration { return r.stops.Run(r.Clock.Asked, at) }
func (r reading) limit() time.Duration            { return r.Clock.Allowed + r.Bank }

// A warning goes out when a clock has run so long.
type warning struct {
	after time.Duration
	topic letter.Topic
}

// warnings leaves out any that would come on the heels of another letter.
func (r reading) warnings() (list []warning) {
	const soon = 12 * time.Hour
	if r.Clock.Allowed > clock.Day+soon {
		list = append(list, warning{r.Clock.Allowed - clock.Day, letter.Reminder})
	}
	if r.Bank > 0 {
		list = append(list, warning{r.Clock.Allowed, letter.BankStarted})
	}
	if r.Bank > clock.Day+soon {
		list = append(list, warning{r.limit() - clock.Day, letter.BankEnding})
	}
	return list
}

func (r reading) warningsDue(at time.Time) []warning {
	return slices.DeleteFunc(r.warnings(), func(w warning) bool { return w.after > r.used(at) })
}

func (r reading) nextAlarm() time.Time {
	if list := r.warnings(); r.Clock.Warned < len(list) {
		return r.stops.After(r.Clock.Asked, list[r.Clock.Warned].after)
	}
	return r.stops.After(r.Clock.Asked, r.limit())
}

// putGame saves a game, and sets its timer.
func (s *sitting) putGame(g *store.Game) error {
	alarm := clock.Never
	for n := range g.Seats {
		seat := &g.Seats[n]
		if !seat.Returns.IsZero() && !g.Finished {
			alarm = slices.MinFunc([]time.Time{alarm, seat.Returns}, time.Time.Compare)
		}
		if seat.Clock != nil {
			r, err := s.readClock(g, seat)
			if err != nil {
				return err
			}
			alarm = slices.MinFunc([]time.Time{alarm, r.nextAlarm()}, time.Time.Compare)
		}
	}
	if !alarm.Before(clock.Never) {
		alarm = time.Time{}
	}
	return errors.Join(s.tx.PutGame(*g), s.tx.SetTimer(store.Timer{Kind: store.GameTimer, ID: uint64(g.ID)}, alarm))
}

func (c chair) isOverdue(at time.Time) (bool, error) {
	if c.Clock == nil {
		return false, nil
	}
	r, err := c.readClock(&c.game, c.Seat)
	return r.used(at) >= r.limit(), err
}

// stopClock charges the bank for a decision that came at a time.
func (c chair) stopClock(at time.Time) error {
	defer func() { c.Due, c.Clock = time.Time{}, nil }()
	if c.Clock == nil {
		return nil
	}
	r, err := c.readClock(&c.game, c.Seat)
	if err != nil {
		return err
	}
	if over := r.used(at) - c.Clock.Allowed; over < 0 {
		r.player.OnTime++
	} else {
		charged := min(over, c.Bank)
		c.Bank, c.Overruns = c.Bank-charged, append(c.Overruns, store.Overrun{Span: store.Span{From: c.Clock.Asked, To: at.UTC()}, Charged: charged})
		r.player.Late++
	}
	return c.tx.PutPlayer(r.player)
}

// deadline is the last minute of the turn's time or, once that is gone, of the
// bank. Of the stops still to come it counts only the player's vacations, so
// that nobody else can make the true one earlier.
func (r reading) deadline(now time.Time) (last time.Time, inBank bool) {
	run := r.Clock.Allowed
	if inBank = r.used(now) >= run; inBank {
		run = r.limit()
	}
	stops := append(r.stops.Before(now), vacationsOn(r.Clock, r.player)...)
	return stops.After(r.Clock.Asked, run).Add(-time.Minute).Truncate(time.Minute), inBank
}

func (c chair) describeClock(g *letter.Game) error {
	if c.Clock == nil {
		return nil
	}
	r, err := c.readClock(&c.game, c.Seat)
	var last time.Time
	last, g.InBank = r.deadline(c.now)
	g.Bank = c.Bank
	about := c.at(last, r.player)
	g.Due, g.Zone, g.Away = about.When, about.Zone, c.backOn(r.player, r.player)
	return err
}

// backOn is the last minute of a player's present vacation, if they are on one, for a reader.
func (s *sitting) backOn(away, reader store.Player) (last time.Time) {
	for _, v := range away.Vacations {
		if !s.now.Before(v.From) && s.now.Before(v.To) {
			last = cmp.Or(last, s.at(v.To.Add(-time.Minute), reader).When)
		}
	}
	return last
}

func (t *table) freezeClocks() { t.game.Frozen = cmp.Or(t.game.Frozen, t.now.UTC()) }

func (t *table) restartClocks() {
	for _, c := range t.chairs() {
		if c.Clock != nil && !t.game.Frozen.IsZero() {
			c.Clock.Stops = append(c.Clock.Stops, store.Span{From: t.game.Frozen, To: t.now.UTC()})
		}
	}
	t.game.Frozen, t.game.Disputed = time.Time{}, false
}

// excuseBounce stops a clock for a week. It does so once, or a dead address would never time out.
func excuseBounce(k *store.Clock, now time.Time) {
	if k != nil && !k.Bounced {
		k.Stops, k.Bounced = append(k.Stops, store.Span{From: now.UTC(), To: now.UTC().Add(7 * clock.Day)}), true
	}
}
