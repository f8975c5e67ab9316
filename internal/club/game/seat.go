package game

import (
	"slices"
	"time"

	"umpire/adjudicator"
	"umpire/internal/club/session"
	"umpire/orders"
	"umpire/store"
)

// A Seat is one side's place in a Game.
type Seat struct {
	*store.Seat
	Game   *Game
	Number int
}

// Seat takes a position in the scenario's sides.
func (g *Game) Seat(number int) Seat { return Seat{&g.Seats[number], g, number} }

// AllSeats are in the order of the sides.
func (g *Game) AllSeats() (seats []Seat) {
	for n := range g.Seats {
		seats = append(seats, g.Seat(n))
	}
	return seats
}

// Others are all the seats but this one.
func (s Seat) Others() []Seat { return slices.Delete(s.Game.AllSeats(), s.Number, s.Number+1) }

// Each does something at some seats, and stops at an error.
func Each(seats []Seat, do func(Seat) error) error {
	for _, s := range seats {
		if err := do(s); err != nil {
			return err
		}
	}
	return nil
}

// OpenSeat is Open for one seat.
func OpenSeat(tx *session.Tx, ref store.SeatRef) (Seat, error) {
	g, err := Open(tx, ref.Game)
	if err != nil {
		return Seat{}, err
	}
	return g.Seat(ref.Seat), nil
}

// EachRunning opens each seat that a player has in an unfinished game, and has not lent out.
func EachRunning(tx *session.Tx, player store.PlayerID, do func(Seat) error) error {
	return EachOwn(tx, player, func(s Seat) error {
		if s.Player != player {
			return nil
		}
		return do(s)
	})
}

// EachOwn is EachRunning with the seats that are lent out too.
func EachOwn(tx *session.Tx, player store.PlayerID, do func(Seat) error) error {
	for _, ref := range tx.SeatsOf(player) {
		if !tx.IsRunning(ref.Game) {
			continue
		}
		seat, err := OpenSeat(tx, ref)
		if err == nil {
			err = do(seat)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// SideID is the side that the seat plays.
func (s Seat) SideID() adjudicator.SideID { return adjudicator.SideID(s.Side) }

// View is all that the seat may know.
func (s Seat) View() adjudicator.View { return s.Game.View(s.SideID()) }

// Ref names the seat in the store.
func (s Seat) Ref() store.SeatRef { return store.SeatRef{Game: s.Game.ID, Seat: s.Number} }

// IsComputer reports whether the judge plays the seat.
func (s Seat) IsComputer() bool { return s.Computer != "" }

// IsAsked reports whether the seat has been asked for a decision, and has not made it.
func (s Seat) IsAsked() bool { return !s.Due.IsZero() }

// HeldSet is what waits for the player's "ok", or nil.
func (s Seat) HeldSet() orders.Set {
	if s.Held == nil {
		return nil
	}
	return s.Game.read(s.Held.Commands).Set
}

func (g *Game) read(commands []string) orders.Reading { return g.Rules.Verbs().ReadCommands(commands) }

// clearPending drops the seat's deadline, held orders and proposals. Call it when
// the position changes under the seat. The caller raises the step.
func (s Seat) clearPending() {
	s.Due, s.Clock, s.Held, s.Kept, s.Queue = time.Time{}, nil, nil, nil, nil
	s.OffersDraw, s.WantsTakeback, s.WantsHint = false, false, false
	s.MoveTurn, s.Parked = 0, nil
}
