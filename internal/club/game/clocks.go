package game

import (
	"cmp"
	"time"

	"github.com/samber/lo"

	"umpire/internal/club/session"
	"umpire/internal/club/session/clock"
	"umpire/internal/text/phrase"
	"umpire/store"
	"umpire/templates/letter"
)

// MostBankDays bounds an extension and a granted vacation too.
const MostBankDays = 180

// CheckPace refuses one that is out of range.
func CheckPace(p store.Pace) error {
	const mostDays = 60
	if min(p.Days, p.BankDays) < 0 || p.Days > mostDays || p.BankDays > MostBankDays {
		return phrase.Refuse("club:bad-pace", "days", mostDays, "bank", MostBankDays)
	}
	return nil
}

// ReadClock is for a seat that has a Clock.
func (s Seat) ReadClock() (clock.Reading, error) { return s.Game.tx.ReadClock(&s.Game.Game, s.Seat) }

// startClock is for a seat that is being asked. One that has paused keeps its clock.
func (s Seat) startClock() error {
	tx := s.Game.tx
	if s.IsComputer() || s.Game.Pace.Days == 0 {
		s.Due = tx.Now.UTC()
		return nil
	}
	player, err := tx.Player(s.Player)
	if s.Clock == nil {
		s.Due = clock.Due(tx.Now.In(tx.ZoneOf(player)), s.Game.Pace.Days).UTC()
		s.Clock = &store.Clock{Asked: tx.Now.UTC(), Allowed: s.Due.Add(time.Minute).Sub(tx.Now)}
	}
	return err
}

// handClockOver comes before a seat changes hands. The next player is given a day
// at least, but only twice, or passing a seat to and fro would buy time.
func (s Seat) handClockOver() error {
	const mostGraces = 2
	now := s.Game.tx.Now
	r, err := s.ReadClock()
	if err != nil {
		return err
	}
	if left := r.Left(now); left < clock.Day && len(s.Clock.Handovers) < mostGraces {
		s.Clock.Allowed += clock.Day - left
	}
	s.Clock.Stops = append(s.Clock.Stops, r.Vacations().Before(now)...)
	s.Clock.Handovers = append(s.Clock.Handovers, now.UTC())
	return nil
}

// IsOverdue reports whether the seat's turn and bank were both used up by a time.
func (s Seat) IsOverdue(at time.Time) (bool, error) {
	if s.Clock == nil {
		return false, nil
	}
	r, err := s.ReadClock()
	return err == nil && r.Left(at) <= 0, err
}

// stopClock charges the bank for a decision that came at a time.
func (s Seat) stopClock(at time.Time) error {
	defer func() { s.Due, s.Clock = time.Time{}, nil }()
	if s.Clock == nil {
		return nil
	}
	r, err := s.ReadClock()
	if err != nil {
		return err
	}
	if over := r.Used(at) - s.Clock.Allowed; over < 0 {
		r.Player.OnTime++
	} else {
		s.chargeBank(min(over, s.Bank), at)
		r.Player.Late++
	}
	return s.Game.tx.PutPlayer(r.Player)
}

// chargeBank takes what the running clock has drawn by a time, and notes the overrun.
func (s Seat) chargeBank(charged time.Duration, at time.Time) {
	s.Bank -= charged
	s.Overruns = append(s.Overruns, store.Overrun{Span: store.Span{From: s.Clock.Asked, To: at.UTC()}, Charged: charged})
}

// DescribeClock gives a letter the deadline, if there is one.
func (s Seat) DescribeClock(g *letter.Game) error {
	if s.Clock == nil {
		return nil
	}
	r, err := s.ReadClock()
	if err != nil {
		return err
	}
	tx := s.Game.tx
	last, inBank := r.Deadline(tx.Now)
	about := tx.At(last, r.Player)
	g.Due, g.Zone, g.InBank, g.Bank, g.Away = about.When, about.Zone, inBank, s.Bank, backOn(tx, r.Player, r.Player)
	return nil
}

// backOn is the last minute of a player's present vacation, if they are on one, for a reader.
func backOn(tx *session.Tx, away, reader store.Player) (last time.Time) {
	for _, v := range away.Vacations {
		if !tx.Now.Before(v.From) && tx.Now.Before(v.To) {
			last = cmp.Or(last, tx.At(v.To.Add(-time.Minute), reader).When)
		}
	}
	return last
}

// FreezeClocks stops them until RestartClocks.
func (g *Game) FreezeClocks() { g.Frozen = cmp.Or(g.Frozen, g.tx.Now.UTC()) }

// RestartClocks also ends any dispute.
func (g *Game) RestartClocks() {
	for _, s := range g.Seats {
		for _, k := range []*store.Clock{s.Clock, lo.FromPtr(s.Parked).Clock} {
			if k != nil && !g.Frozen.IsZero() {
				k.Stops = append(k.Stops, store.Span{From: g.Frozen, To: g.tx.Now.UTC()})
			}
		}
	}
	g.Frozen, g.Disputed = time.Time{}, false
}
