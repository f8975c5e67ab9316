package club

import (
	"errors"
	"slices"
	"time"

	"umpire/adjudicator"
	"umpire/adjudicator/record"
	"umpire/internal/text/dates"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// substitute asks someone to take the seat. Nothing changes until they agree.
func (v *visit) substitute(c chair, o orders.Substitute) error {
	request := store.Request{Player: c.Player, From: store.Address(o.Address), Seat: new(c.ref())}
	switch {
	case c.game.Finished:
		return errGameOver
	case o.Address == "" && c.Invitation != "":
		c.Invitation = ""
		v.note(letter.Cancelled, letter.About{})
		return nil
	case o.Address == "" && c.Owner == 0:
		return refusal("nobody is standing in for you in this game")
	case o.Address == "":
		v.receipt.Answer = letter.SeatLeft
		return c.returnSeat()
	case c.Owner != 0:
		return refusal(`you are standing in yourself. Send "substitute off" to hand the game back`)
	}
	substitute, _, err := v.tx.PlayerAt(request.From)
	if err = errors.Join(err, c.mayTake(substitute.ID)); err != nil {
		return err
	}
	l := &letter.Letter{Topic: letter.ConfirmSeat}
	if o.Until != "" {
		last, err := v.readDay(o.Until, v.player, dates.Next)
		if err != nil {
			return err
		} else if !last.To.After(v.now) {
			return refusal("that day is past")
		}
		request.Until, l.About = last.To, v.at(last.To.Add(-time.Minute), v.player)
	}
	l.About.Name, l.About.Game, l.About.Side, l.About.Text = v.player.Called(), c.game.ID.String(), c.rules.Scenario().SideName(c.side()), c.rules.Scenario().Name
	v.note(letter.SubstituteAsked, letter.About{Address: o.Address})
	if err := v.mayInvite(request.From); err != nil {
		return err
	}
	err = v.keepRequest(l, request)
	c.Invitation = l.Tag
	return errors.Join(err, v.post(l, request.From))
}

// mayTake refuses a player who knows what the seat may not.
func (c chair) mayTake(p store.PlayerID) error {
	switch {
	case p != 0 && p == c.Player:
		return refusal("that player has this side already")
	case c.opposite().Knows(p), slices.Contains(c.game.Reviewers, p):
		return refusal("that player has seen the other side's secrets in this game")
	}
	return nil
}

// takeSeat is the substitute's "ok".
func (v *visit) takeSeat(r store.Request, invitation string) error {
	t, err := v.open(r.Seat.Game)
	if err != nil {
		return err
	}
	c := t.chair(r.Seat.Seat)
	if c.game.Finished || c.Invitation != invitation || v.was(store.NotObeyed) || (!r.Until.IsZero() && !r.Until.After(v.now)) || c.mayTake(v.player.ID) != nil {
		return v.replyOutsideGames(letter.TooLateToSit)
	}
	substitute, err := v.tx.Register(r.From)
	if err != nil {
		return err
	}
	if !r.Until.IsZero() {
		c.Owner, c.Returns = c.Player, r.Until
	}
	v.receipt.Answer, v.handling.Fate = letter.SeatTaken, store.Obeyed
	return c.reseat(substitute.ID, adjudicator.Substituted)
}

// turnDownSeat tells the player who asked.
func (v *visit) turnDownSeat(r store.Request, invitation string) error {
	t, err := v.open(r.Seat.Game)
	if err != nil || t.chair(r.Seat.Seat).Invitation != invitation {
		return err
	}
	c := t.chair(r.Seat.Seat)
	c.Invitation = ""
	return c.tell(letter.SubstituteDeclines, letter.About{Address: string(r.From)})
}

func (c chair) returnIfDue(now time.Time) error {
	if c.Returns.IsZero() || c.Returns.After(now) || c.game.Finished {
		return nil
	}
	return c.returnSeat()
}

func (c chair) returnSeat() error {
	owner := c.Owner
	c.Owner, c.Returns = 0, time.Time{}
	return c.reseat(owner, adjudicator.Substituted)
}

// takeSeatsBack is "substitute off" from an owner, who has no key to the game.
func (v *visit) takeSeatsBack() error {
	if err := v.actAsSender(); err != nil {
		return err
	}
	for _, seat := range v.tx.SeatsOf(v.player.ID) {
		if g, _, err := v.tx.Game(seat.Game); err != nil {
			return err
		} else if g.Finished || g.Seats[seat.Seat].Owner != v.player.ID {
			continue
		}
		t, err := v.open(seat.Game)
		if err == nil {
			v.receipt.Answer, err = letter.SeatTaken, t.chair(seat.Seat).returnSeat()
		}
		if err != nil {
			return err
		}
	}
	if v.receipt.Answer == "" {
		return refusal(`nobody is standing in for you. To hand back a game that you stand in for, reply to its letter with this`)
	}
	return nil
}

// reseat gives the seat to another player. Every key, link, draft and queued set
// of the old one dies with the seat's secret.
func (c chair) reseat(to store.PlayerID, why adjudicator.ActKind) error {
	var err error
	if c.Player != 0 {
		old, readErr := c.tx.Player(c.Player)
		err = errors.Join(readErr, c.postTo(old, &letter.Letter{Topic: letter.SeatLeft, About: letter.About{Game: c.game.ID.String()}}))
		c.Former = append(slices.DeleteFunc(c.Former, func(p store.PlayerID) bool { return p == c.Player }), c.Player)
	}
	// Only a referee's replacement starts afresh.
	asked, due, kept := !c.Due.IsZero(), c.Due, c.Clock
	if kept != nil {
		err = errors.Join(err, c.handClockOver())
	}
	if c.dropPending(); why == adjudicator.Replaced {
		c.TimeOuts = 0
	} else if kept != nil {
		c.Due, c.Clock = due, kept
	}
	c.Player, c.Computer, c.Secret, c.Invitation, c.FirstLetter, c.LastLetter = to, "", c.random(secretBytes), "", "", ""
	c.game.Watchers = slices.DeleteFunc(c.game.Watchers, func(p store.PlayerID) bool { return p == to })
	outcome, applyErr := c.apply(record.Change{Side: c.side(), Act: &adjudicator.Act{Kind: why}})
	if err = errors.Join(err, applyErr, c.raiseStep()); err != nil {
		return err
	}
	c.Told = c.NewsFrom
	err = c.announce(func(l *letter.Letter) {
		c.introduce(l)
		if l.Notes = append(l.Notes, letter.Note{Topic: letter.SeatTaken}); !asked {
			l.Topic = letter.SeatTaken
			l.Notes = nil
		}
	})
	return errors.Join(err, c.opposite().tellOfAct(outcome, ""))
}
