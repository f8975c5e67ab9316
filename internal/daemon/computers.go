package daemon

import (
	"context"
	"errors"
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/bot"
	"umpire/internal/club"
	"umpire/internal/contain"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// playComputers goes on until no computer is to act, as one's turn can lead to another's.
func (d *Daemon) playComputers(ctx context.Context) error {
	var stuck []store.SeatRef
	var faults error
	for ctx.Err() == nil {
		seats, err := d.club.WaitingComputers()
		seats = slices.DeleteFunc(seats, func(seat store.SeatRef) bool { return slices.Contains(stuck, seat) })
		if err != nil || len(seats) == 0 {
			return errors.Join(err, faults)
		}
		for _, seat := range seats {
			if err := contain.Run(func() error { return d.playComputer(seat) }); err != nil {
				stuck = append(stuck, seat)
				if store.IsFault(err) {
					faults = err
				} else {
					d.reportStuck(seat.Game, err)
				}
			}
			d.outboxDue.raise()
		}
	}
	return nil
}

func (d *Daemon) reportStuck(game store.GameID, cause error) {
	d.log.Error("the computer could not play", "game", game, "error", cause)
	// If this can't be stored, the next sweep tries again.
	_ = d.club.Alert(letter.AlertComputer, letter.About{Name: game.String()})
}

// StandIn is a seat's view, for a computer that plays it by mail, and a way to
// choose its orders.
func (d *Daemon) StandIn(seat store.SeatRef) (v adjudicator.View, think func() string, err error) {
	task, err := d.club.Task(seat, bot.Greedy)
	return task.View, task.Think, err
}

func (d *Daemon) playComputer(seat store.SeatRef) error {
	task, err := d.club.Task(seat, bot.Greedy)
	if err != nil {
		return err
	}
	if err = d.club.HandIn(task, task.Think()); errors.Is(err, club.ErrNotPlayed) {
		// A poor turn is better than a game that waits for ever.
		d.log.Error("the computer passes, as its orders were refused", "game", seat.Game)
		err = d.club.HandIn(task, orders.Pass{}.String())
	}
	return err
}
