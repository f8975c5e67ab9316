package play

import (
	"slices"

	"umpire/internal/club/session"
	"umpire/orders"
	"umpire/store"
)

// Unmatched is the error of orders that are read again after a restore, and that may not
// meet the game that they met before. Nothing has been played.
type Unmatched struct{ Reading orders.Reading }

func (*Unmatched) Error() string { return "its game may not stand as it did when the mail first came" }

// waitsForOK reports whether a set is to be shown to its player before it is played.
func (m mail) waitsForOK(plays, isSure bool) bool {
	if recall := m.call.Recall; recall.HasPrecedent() {
		return recall.Was(store.AwaitedOK)
	}
	return !isSure || plays && m.call.Sender.Player.Previews
}

// checkPrecedent notes how the game stands, and fails unless the mail can do to it what it did the first time.
func (m mail) checkPrecedent() (err error) {
	call := m.call
	if !session.ChangesGame(call.Reading.Set) {
		return nil
	}
	if call.Handling.Met, err = m.seat.Game.Fingerprint(); err != nil || !call.Recall.Rereading {
		return err
	}
	var differs bool
	if earlier := call.Recall.Earlier; earlier != nil {
		differs = call.Handling.Met != earlier.Met // Earlier formats noted none.
	} else if differs, err = m.isInDoubt(); err != nil {
		return err
	}
	if differs {
		return &Unmatched{call.Reading}
	}
	return nil
}

// isInDoubt is for orders that are read again, and that no journal knows. They are played
// only if all that came before them has been done again too. Otherwise they may be ones
// that were stale, or that waited for an "ok".
func (m mail) isInDoubt() (bool, error) {
	later, err := m.call.Tx.Hindsight()
	if err != nil || slices.Contains(later.DoubtedGames, m.seat.Game.ID) || slices.Contains(later.DoubtedPlayers, m.call.ID()) {
		return true, err
	}
	if later.Whole || m.seat.Clock == nil {
		return false, nil
	}
	attendance, err := m.call.Tx.Attendance()
	if err != nil {
		return true, err
	}
	r, err := m.seat.ReadClock()
	if err != nil {
		return true, err
	}
	// All the time since the backup counts as an outage now, but the judge may have been at work, and have passed for the player.
	arrived := m.call.Mail.Arrived
	r.Stops = slices.DeleteFunc(r.Stops, func(stop store.Span) bool {
		return stop.To.After(arrived) && slices.ContainsFunc(attendance.Outages, func(o store.Span) bool { return o.To.Equal(stop.To) })
	})
	return r.Left(arrived) <= 0, nil
}

// saltIfNewUnderHold is for orders that came after the restore, and so may have
// been written by a player who has seen the backup's dice.
func (m mail) saltIfNewUnderHold() error {
	call := m.call
	if !call.Recall.UnderHold || call.Recall.Rereading || len(call.Reading.Set.Only(orders.OfPlay)) == 0 && !m.seat.View().IsInterrupted() {
		return nil
	}
	call.Handling.Met = "" // Another restore can't give it these dice.
	return m.seat.Game.SaltAfterRestore()
}
