package daemon

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/bot"
	"umpire/internal/club/contain"
	"umpire/internal/club/game"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// playComputers goes on until no computer is to act, as one's turn can lead to
// another's. Games take turns: the next is always the one that has waited longest.
func (d *Daemon) playComputers(ctx context.Context) error {
	var faults error
	stuck := map[store.SeatRef]bool{}
	for ctx.Err() == nil {
		seats, err := store.Read(d.club.DB, (*store.Tx).WaitingComputers)
		seats = slices.DeleteFunc(seats, func(seat store.SeatRef) bool { return stuck[seat] })
		if err != nil || len(seats) == 0 {
			d.served = nil
			return errors.Join(err, faults)
		}
		seat := d.served.next(seats)
		if d.isSetAside(computerJob(seat)) {
			stuck[seat] = true
			continue
		}
		done := d.takeInHand(computerJob(seat))
		err = contain.Run(func() error { return d.playComputer(seat) })
		done()
		if stuck[seat] = err != nil; store.IsFault(err) {
			faults = err
		} else if err != nil {
			d.reportStuck(seat.Game, err)
		}
		d.outboxDue.raise()
	}
	return nil
}

// A rota has the games in which the computer has been thinking, the latest last.
type rota []store.GameID

// next picks the seat whose game has not had a turn for longest, and sends that game to the back.
func (r *rota) next(seats []store.SeatRef) store.SeatRef {
	place := map[store.GameID]int{}
	for n, game := range *r {
		place[game] = n + 1
	}
	seat := slices.MinFunc(seats, func(a, b store.SeatRef) int { return cmp.Compare(place[a.Game], place[b.Game]) })
	*r = append(slices.DeleteFunc(*r, func(game store.GameID) bool { return game == seat.Game }), seat.Game)
	return seat
}

func (d *Daemon) reportStuck(game store.GameID, cause error) {
	d.log.Error("the computer could not play", "game", game, "error", cause)
	// If this can't be stored, the next sweep tries again.
	_ = d.club.Alert(letter.AlertComputer, letter.About{Name: game.String()})
}

// StandIn is a seat's view, for a computer that plays it by mail, and a way to
// choose its orders.
func (d *Daemon) StandIn(seat store.SeatRef, player bot.Player) (v adjudicator.View, think func() string, err error) {
	task, err := game.TaskAt(d.club.Env, seat, player)
	return task.View, task.Think, err
}

func (d *Daemon) playComputer(seat store.SeatRef) error {
	task, err := game.TaskAt(d.club.Env, seat, bot.Greedy)
	if err != nil {
		return err
	}
	if err = game.HandIn(d.club.Env, task, task.Think()); errors.Is(err, game.ErrNotPlayed) {
		// A poor turn is better than a game that waits for ever.
		d.log.Error("the computer passes, as its orders were refused", "game", seat.Game)
		err = game.HandIn(d.club.Env, task, orders.Pass{}.String())
	}
	return err
}
