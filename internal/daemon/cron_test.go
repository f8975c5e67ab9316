package daemon_test

import (
	"testing"
	"time"

	"umpire/internal/testkit/mailtest"
	"umpire/mailer"
	"umpire/store"
)

// seat is the first game's, as it is stored.
func (r *rig) seat(n int) (seat store.Seat) {
	r.update(func(tx *store.Tx) error {
		game, _, err := tx.Game(1)
		seat = game.Seats[n]
		return err
	})
	return seat
}

func TestNoClockRunsUnderCronWhileSMTPIsDown(t *testing.T) {
	r := newRig(t, mailer.None)
	r.config.Clock.Days, r.config.Clock.BankDays = 1, 0
	line := relay(t, &r.config.SMTP.Account)
	line.Inject(Fault{At: Connect, Reply: "421 down"}, 1000)
	r.start(one, two)
	for range 3 * 24 {
		if r.clock.add(time.Hour); r.tryOnce() == nil {
			t.Fatal("a run with no SMTP did not fail")
		}
	}
	line.Inject(Fault{}, 0)
	r.once()
	turn := r.one.Expect("turn")
	for range 23 {
		r.clock.add(time.Hour)
		r.once()
	}
	mailtest.Append(t, r.config.IMAP.Account, turn.Reply("move Foy to E5"), r.clock.now())
	r.once()
	letters := r.one.Waiting()
	if r.expectText(letters[len(letters)-1], "Foy moved"); r.seat(0).TimeOuts > 0 {
		t.Error("the player timed out")
	}
}

func TestADeadlineComesUnderCronAtAnyInterval(t *testing.T) {
	for _, interval := range []time.Duration{time.Hour, 6 * time.Hour, 24 * time.Hour} {
		t.Run(interval.String(), func(t *testing.T) {
			r := newRig(t, mailer.None)
			r.config.Clock.Days, r.config.Clock.BankDays = 2, 0
			for range 4 {
				r.once()
				r.clock.add(interval)
			}
			r.begin()
			due := r.seat(0).Due
			for ; r.clock.now().Add(interval).Before(due); r.once() {
				r.clock.add(interval)
			}
			if r.seat(0).TimeOuts > 0 {
				t.Fatal("the player timed out early")
			}
			r.clock.add(interval)
			if r.once(); r.seat(0).TimeOuts != 1 {
				t.Errorf("the deadline of %v has not come at %v", due, r.clock.now())
			}
		})
	}
}
