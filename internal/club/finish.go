package club

import "time"

// finish clears all that was waiting in a game that has ended, or whose result a
// referee has changed, and scores it. It gives nil for a game that goes on.
func (t *table) finish() (*ending, error) {
	if !t.game.Finished {
		return nil, nil
	}
	t.game.Frozen, t.game.Disputed = time.Time{}, false
	for _, c := range t.chairs() {
		c.dropPending()
	}
	return t.score()
}

// dropPending is for a position that is no longer the one that a seat was facing.
func (c chair) dropPending() {
	c.Due, c.Clock, c.Held, c.Kept, c.Queue = time.Time{}, nil, nil, nil, nil
	c.OffersDraw, c.WantsTakeback, c.WantsHint = false, false, false
}
