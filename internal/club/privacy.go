package club

import (
	"encoding/json"
	"errors"
	"slices"
	"time"

	"umpire/adjudicator/record"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// personalData is all that is held about one player, but for their keys.
type personalData struct {
	Player   store.Player   `json:"player"`
	Games    []personalGame `json:"games"`
	Offers   []string       `json:"offers"`
	Letters  []store.Row    `json:"letters_not_yet_sent"`
	SetAside []string       `json:"mails_set_aside"`
	personalLeague
}

type personalGame struct {
	Summary
	Side  string   `json:"your_side"`
	Salt  string   `json:"your_salt,omitempty"`
	Queue []string `json:"orders_sent_ahead,omitempty"`
}

// sendData needs no proof, as its answer goes to the player's own address.
func (v *visit) sendData() error {
	if !v.known {
		return errNoPlayer
	}
	data := personalData{Player: v.player}
	data.Player.Key = ""
	for _, seat := range v.tx.SeatsOf(v.player.ID) {
		t, err := v.peek(seat.Game)
		if err != nil {
			return err
		}
		summary, err := t.summary()
		if err != nil {
			return err
		}
		summary.Seats[0].Address, summary.Seats[1].Address = "", ""
		game := personalGame{Summary: summary, Side: t.chair(seat.Seat).Side, Salt: t.chair(seat.Seat).Salt}
		if c := t.chair(seat.Seat); c.Player == v.player.ID {
			game.Queue = c.Queue
		}
		data.Games = append(data.Games, game)
	}
	err := errors.Join(v.gatherMail(&data), v.gatherLeague(&data.personalLeague))
	text, encodeErr := json.MarshalIndent(data, "", " ")
	l := &letter.Letter{Topic: letter.MyData, About: letter.About{Name: v.player.Called(), Number: len(data.Games)}, Files: []letter.File{{Name: "my-data.json", Text: string(text)}}}
	for _, address := range v.player.Addresses() {
		l.About.Lines = append(l.About.Lines, string(address))
	}
	return errors.Join(err, encodeErr, v.answerOutsideGames(l))
}

func (v *visit) gatherMail(data *personalData) error {
	offers, offersErr := v.tx.Offers()
	for _, o := range offers {
		if v.is(o.Challenger) || v.is(o.Opponent) {
			data.Offers = append(data.Offers, o.ID.String())
		}
	}
	rows, rowsErr := v.tx.Outbox()
	data.Letters = slices.DeleteFunc(rows, func(r store.Row) bool { return !v.player.Has(r.To) })
	asides, err := v.tx.Asides()
	for _, a := range asides {
		if v.player.Has(a.From) {
			_, raw, _, readErr := v.tx.Aside(a.ID)
			data.SetAside, err = append(data.SetAside, string(raw)), errors.Join(err, readErr)
		}
	}
	return errors.Join(err, offersErr, rowsErr)
}

// forget always asks for an "ok". The player's number stays, so results and chains do too.
func (v *visit) forget() error {
	if !v.known && v.rereading {
		return refusal(`my backup has no player at this address. If you played under an earlier one, send "forget me" from there, or ask the club's operator`)
	}
	if !v.known {
		return errNoPlayer
	}
	if v.request == nil {
		seats, err := v.runningSeats(v.player, 0)
		v.asking = &letter.Letter{Topic: letter.ConfirmForget, About: letter.About{Number: len(seats)}}
		return err
	}
	if err := errors.Join(v.actAsSender(), v.eraseWords()); err != nil {
		return err
	}
	known, err := v.directory()
	if err != nil {
		return err
	}
	addresses := v.player.Addresses()
	if err := v.tx.PutPlayer(store.Player{ID: v.player.ID, OnTime: v.player.OnTime, Late: v.player.Late, Erased: known.digestOf(v.player)}); err != nil {
		return err
	}
	// The contests are left first, or a resignation could start a round with the player in it.
	err = errors.Join(v.leaveLeague(v.player.ID), v.leaveGames(), v.withdrawOffers(), v.tx.Erase(addresses))
	v.receipt.Answer, v.notes = letter.Forgotten, nil
	// Not by post, which would note the address.
	frozen, freezeErr := v.freeze(&letter.Letter{Topic: letter.Forgotten}, v.mail.From)
	_, postErr := v.tx.Post(store.Row{To: v.mail.From, Class: store.ForMember, Topic: string(letter.Forgotten), Posted: v.now.UTC()}, frozen)
	return errors.Join(err, freezeErr, postErr)
}

// leaveGames resigns the player's own, hands back those that they stand in for,
// and leaves those that they have lent with their substitutes.
func (v *visit) leaveGames() error {
	for _, seat := range v.tx.SeatsOf(v.player.ID) {
		if g, _, err := v.tx.Game(seat.Game); err != nil {
			return err
		} else if g.Finished {
			continue
		}
		t, err := v.open(seat.Game)
		if err != nil {
			return err
		}
		if err := t.chair(seat.Seat).leave(v.player.ID); err != nil {
			return err
		}
	}
	return nil
}

func (c chair) leave(p store.PlayerID) error {
	switch {
	case c.game.Finished:
		return nil
	case c.Owner == p:
		c.Owner, c.Returns = 0, time.Time{}
		return nil
	case c.Owner != 0:
		return c.returnSeat()
	}
	outcome, err := c.apply(record.Change{Side: c.side(), Commands: []string{orders.Resign{}.String()}})
	if err != nil {
		return err
	}
	return c.handOver(outcome, addNothing)
}

func (v *visit) withdrawOffers() error {
	offers, err := v.tx.Offers()
	for _, o := range offers {
		if v.is(o.Challenger) {
			err = errors.Join(err, v.withdraw(o, letter.Withdrawn, o.Opponent))
		} else if v.is(o.Opponent) {
			o.Opponent = store.Party{Player: v.player.ID}
			err = errors.Join(err, v.withdraw(o, letter.Declined, o.Challenger))
		}
	}
	return err
}
