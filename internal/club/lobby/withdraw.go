package lobby

import (
	"slices"

	"umpire/adjudicator"
	"umpire/internal/club/session"
	"umpire/store"
	"umpire/templates/letter"
)

// Leave ends an offer that the sender is a party to.
func Leave(call *session.Call, o store.Offer) error { return end(call.Tx, o, placeOf(call, o)) }

// WithdrawAll ends the offers that are from or to a player who is being forgotten.
func WithdrawAll(tx *session.Tx, p store.Player) error {
	offers, err := tx.Offers()
	if err != nil {
		return err
	}
	isTheirs := func(party store.Party) bool { return session.IsParty(p, "", party) }
	for _, o := range offers {
		place := slices.IndexFunc(o.Parties(), isTheirs)
		if place == nobody {
			continue
		}
		for n, party := range o.Parties() {
			if isTheirs(party) {
				o.SetParty(n, store.Party{Player: p.ID}) // No letter is to have their address.
			}
		}
		if err := end(tx, o, place); err != nil {
			return err
		}
	}
	return nil
}

// Lapse ends an offer whose time is up.
func Lapse(tx *session.Tx, id store.GameID) error {
	offer, _, err := tx.Offer(id)
	if err != nil {
		return err
	}
	return end(tx, offer, nobody)
}

// end forgets an offer that a party has left, or that has lapsed. It tells the others who are players.
func end(tx *session.Tx, o store.Offer, leaver int) error {
	told := map[store.PlayerID]bool{0: true}
	for place := range o.Parties() {
		topic, isNews := newsOfEnd(o, leaver, place)
		if !isNews {
			continue
		}
		l, p, err := write(tx, o, place, topic)
		if err != nil {
			return err
		} else if told[p.ID] {
			continue
		}
		told[p.ID] = true
		if sides := l.About.Terms.Sides; topic == letter.TableOff && leaver != nobody {
			l.About.Side = sides[seatsOf(adjudicator.SideID(o.Side), sides)[leaver]].Name
		}
		if err := tx.SendTo(p, l); err != nil {
			return err
		}
	}
	return tx.DeleteOffer(o.ID)
}

// newsOfEnd tells the one who is challenged to a game of two nothing of a lapse, as it is their own silence.
func newsOfEnd(o store.Offer, leaver, reader int) (topic letter.Topic, isNews bool) {
	switch {
	case leaver == challenger:
		return letter.Withdrawn, reader != leaver
	case len(o.Others) > 0:
		return letter.TableOff, reader != leaver
	case leaver == nobody:
		return letter.Lapsed, reader == challenger
	}
	return letter.Declined, reader == challenger
}
