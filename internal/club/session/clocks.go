package session

import (
	"cmp"
	"slices"
	"time"

	"umpire/internal/club/session/clock"
	"umpire/store"
)

// ReadClock gathers everything that stops a seat's clock, which must be running.
func (tx *Tx) ReadClock(g *store.Game, seat *store.Seat) (clock.Reading, error) {
	player, err := tx.Player(seat.Player)
	if err != nil {
		return clock.Reading{}, err
	}
	attendance, err := tx.Attendance()
	return clock.Read(seat, player, attendance.Outages, g.Frozen), err
}

// SaveGame stores a game, and sets its timer.
func (tx *Tx) SaveGame(g *store.Game) error {
	alarms := []time.Time{cmp.Or(g.ClaimDue, clock.Never)}
	for n := range g.Seats {
		seat := &g.Seats[n]
		if !seat.Returns.IsZero() && !g.Finished {
			alarms = append(alarms, seat.Returns)
		}
		if seat.Clock != nil {
			r, err := tx.ReadClock(g, seat)
			if err != nil {
				return err
			}
			alarms = append(alarms, r.NextAlarm())
		}
	}
	alarm := slices.MinFunc(alarms, time.Time.Compare)
	if !alarm.Before(clock.Never) {
		alarm = time.Time{}
	}
	if err := tx.PutGame(*g); err != nil {
		return err
	}
	return tx.SetTimer(store.Timer{Kind: store.GameTimer, ID: uint64(g.ID)}, alarm)
}
