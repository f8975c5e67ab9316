package session

import (
	"errors"
	"slices"
	"time"

	"umpire/internal/club/session/clock"
	"umpire/store"
)

// A player's clock stands while a letter for play that is owed to them is
// unsent. The clock lists the rows that it awaits, and each row its games.

// gamesStoppedBy lists those whose clocks may wait for a row: its own game or,
// for an answer that is of none, all its reader's.
func (tx *Tx) gamesStoppedBy(row store.Row, reader store.Player) []store.GameID {
	switch {
	case row.Class != store.ForPlay || reader.ID == 0:
		return nil
	case row.Game != 0:
		return []store.GameID{row.Game}
	case row.Payer.Player != reader.ID:
		return nil
	}
	return tx.RunningGamesOf(reader.ID)
}

// RunningGamesOf lists those in which a player has a seat, or has lent one.
func (tx *Tx) RunningGamesOf(p store.PlayerID) (games []store.GameID) {
	for _, seat := range tx.SeatsOf(p) {
		if tx.IsRunning(seat.Game) {
			games = append(games, seat.Game)
		}
	}
	return games
}

// BeginWait stops a reader's clocks until a row is sent. It has been owed since
// a time, which is past if its mail lay unread or the provider gave it back.
func (tx *Tx) BeginWait(row store.Row, reader store.PlayerID, since time.Time) error {
	// A player can bring both about, so a clock is put back only so often.
	const mostBackdated, worthBackdating = 4, 5 * time.Minute
	// They can also ask for one answer after another, and make each wait.
	const mostIndulged = 2 * clock.Day
	return tx.EachClock(row.Stops, func(seat *store.Seat) {
		k := seat.Clock
		if seat.Player != reader || row.Payer.Player == reader && k.Indulged+tx.waited(k) >= mostIndulged {
			return
		}
		if k.Awaits = append(k.Awaits, row.ID); !k.Unsent.IsZero() {
			return
		}
		k.Unsent = tx.Now.UTC()
		if tx.Now.Sub(since) > worthBackdating && since.After(k.Asked) && k.Backdated < mostBackdated {
			k.Unsent, k.Backdated = since.UTC(), k.Backdated+1
		}
	})
}

// waited is how long a clock's present wait has lasted, or 0 if it is in none.
func (tx *Tx) waited(k *store.Clock) time.Duration {
	if k.Unsent.IsZero() {
		return 0
	}
	return tx.Now.Sub(k.Unsent)
}

// EndWait starts the clocks that await only this row. One that can't be
// delivered counts as a bounce.
func (tx *Tx) EndWait(row store.Row, undeliverable bool) error {
	return tx.EachClock(row.Stops, func(seat *store.Seat) {
		k := seat.Clock
		if !slices.Contains(k.Awaits, row.ID) {
			return
		}
		if undeliverable {
			clock.ExcuseBounce(k, tx.Now)
		}
		// An erasure may have taken some rows away.
		k.Awaits = slices.DeleteFunc(k.Awaits, func(id store.RowID) bool { return id == row.ID || !tx.IsOwed(id) })
		if len(k.Awaits) > 0 {
			return
		}
		// Most letters go within moments, which would only blur the deadline.
		if tx.waited(k) >= time.Minute {
			k.Stops = append(k.Stops, store.Span{From: k.Unsent, To: tx.Now.UTC()})
			if row.Payer.Player == seat.Player {
				k.Indulged += tx.waited(k)
			}
		}
		k.Unsent = time.Time{}
	})
}

// EachClock changes the timed seats of some games, without loading their rules.
func (tx *Tx) EachClock(games []store.GameID, change func(*store.Seat)) error {
	changeAll := func(g *store.Game) (timed bool) {
		for n := range g.Seats {
			if g.Seats[n].Clock != nil {
				change(&g.Seats[n])
				timed = true
			}
		}
		return timed
	}
	for _, id := range games {
		if g := tx.Opened(id); g != nil {
			changeAll(g.Stored())
			continue
		}
		g, _, err := tx.Game(id)
		if err == nil && changeAll(&g) {
			err = tx.SaveGame(&g)
		}
		// A damaged game's row must go all the same, or it would be sent for ever.
		if err != nil && !errors.Is(err, store.ErrDamaged) {
			return err
		}
	}
	return nil
}
