package club

import (
	"time"

	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// withoutKey answers a registered address that has shown no key. Anyone can
// forge such a mail, so it changes nothing, and its answer goes only where all
// the player's letters go.
func (v *visit) withoutKey(named store.GameID) error {
	if err := v.countOutsideGames(); err != nil {
		return err
	}
	seats, err := v.runningSeats(v.player, named)
	if err != nil {
		return err
	}
	if wish, err := v.wishedGame(); err != nil {
		return err
	} else if wish != nil {
		return v.suggest(*wish)
	}
	reading := v.mail.Reading
	asks := onlyAsks(reading)
	switch {
	case asks && !wantsPosition(reading.Set):
		seats = seats[:min(1, len(seats))]
	case !asks && len(seats) > 1:
		seats = nil
	}
	switch {
	case len(seats) == 0 && asks:
		return v.replyOutsideGames(letter.Help)
	case len(seats) == 0:
		return v.replyOutsideGames(letter.NoKey)
	}
	for _, seat := range seats {
		t, err := v.open(seat.Game)
		if err != nil {
			return err
		}
		if c := t.chair(seat.Seat); asks {
			err = v.inform(c)
		} else {
			err = v.reply(c, c.letter(letter.NoKey))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// holdForOwner keeps orders that came with the right key from the wrong address,
// and asks the seat's own player about them.
func (v *visit) holdForOwner(c chair) error {
	set := v.mail.Reading.Set
	if !set.HasGameOrders() && len(v.mail.Reading.Problems) == 0 {
		return nil
	}
	// Counted against the seat, since one key could be sent from any number of addresses.
	n, err := v.tx.Count("held "+c.game.ID.String()+" "+c.Side, v.now, day)
	if err != nil || n > heldSetsPerDay {
		return err
	}
	owner := *v
	owner.known = true // The letter goes to the player, and may repeat all.
	owner.unknownSender = v.mail.From
	owner.mail.Reading.Set = set.Only(orders.OfPlay, orders.Standing, orders.Modifier) // An "ok" must grant nothing else.
	if refusals := c.vet(c.view(), v.mail.Reading); len(refusals) > 0 {
		return owner.refuse(c, refusals)
	}
	return owner.hold(c, letter.ConfirmOrders, proposal{set: owner.mail.Reading.Set, doubts: v.mail.Reading.Doubts})
}

const (
	day                 = 24 * time.Hour
	strangerMailsPerDay = 3
	heldSetsPerDay      = 10
)

// answerStranger answers only a command, and repeats nothing of it: the address
// may be forged, and the mail may hold a key.
func (v *visit) answerStranger() error {
	if orders.Has[orders.Stop](v.mail.Reading.Set) {
		return v.silence()
	}
	wish, err := v.wishedGame()
	if err != nil || v.mail.Reading.Empty() && wish == nil {
		return err
	}
	if allowed, err := v.mayWriteToStranger(v.mail.From); err != nil || !allowed {
		return err
	}
	if wish != nil {
		return v.suggest(*wish)
	}
	topic := letter.Stranger
	if orders.Has[orders.Help](v.mail.Reading.Set) {
		topic = letter.Help
	}
	v.mail.Reading = orders.Reading{}
	return v.replyOutsideGames(topic)
}

// mayWriteToStranger counts a mail against the address's daily allowance.
func (v *visit) mayWriteToStranger(address store.Address) (bool, error) {
	if v.tx.IsSilenced(address) {
		return false, nil
	}
	n, err := v.tx.Count("stranger "+string(address), v.countedAt(), day)
	v.lastToday = v.lastToday || (n == strangerMailsPerDay && address == v.mail.From)
	return n <= strangerMailsPerDay, err
}

// refuseForgery plays nothing, whatever the key. A player is told, in case it is
// their own provider that is at fault.
func (v *visit) refuseForgery() error {
	if !v.known {
		return nil
	}
	n, err := v.tx.Count("forged "+string(v.mail.From), v.now, day)
	if err != nil || n > strangerMailsPerDay {
		return err
	}
	v.mail.Reading = orders.Reading{}
	l := &letter.Letter{Topic: letter.Forged}
	v.answerIn(l)
	return v.post(l, v.mail.From) // With no key, as the mailbox may be at fault.
}
