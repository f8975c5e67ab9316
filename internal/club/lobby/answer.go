package lobby

import (
	"cmp"

	"umpire/internal/club/session"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// Find gives the offer whose key a tag has, if the mail is from the address that the key went to.
func Find(tx *session.Tx, tag session.GameTag, sender store.Player, from store.Address) (*store.Offer, error) {
	offer, found, err := tx.Offer(tag.Game)
	if err != nil || !found {
		return nil, err
	}
	for _, party := range []store.Party{offer.Challenger, offer.Opponent} {
		if party.Key != "" && tag.Key.Equals(session.Key(party.Key)) && session.IsParty(sender, from, party) {
			return &offer, nil
		}
	}
	return nil, nil
}

// playerOf has no ID for someone who is no player yet.
func playerOf(tx *session.Tx, party store.Party) (store.Player, error) {
	if party.Player != 0 {
		return tx.Player(party.Player)
	}
	p, _, err := tx.PlayerAt(party.Address)
	p.Address = cmp.Or(p.Address, party.Address)
	return p, err
}

// offerMeant is the one named, or else the one whose letter is answered.
func offerMeant(call *session.Call, named orders.Proposal) (store.Offer, error) {
	if id, err := store.ParseGameID(string(named)); err == nil {
		offer, found, err := call.Tx.Offer(id)
		if err == nil && (!found || !(offer.IsOpen() || call.IsFrom(offer.Challenger) || call.IsFrom(offer.Opponent))) {
			err = phrase.Refuse("lobby:no-such-offer", "game", id)
		}
		return offer, err
	}
	if call.Sender.Offer == nil || named != "" {
		return store.Offer{}, phrase.Refuse("lobby:answers-no-offer")
	}
	return *call.Sender.Offer, nil
}

func answersLetterOf(call *session.Call, offer store.Offer) bool {
	return call.Sender.Offer != nil && call.Sender.Offer.ID == offer.ID
}

// Agree is "ok", which is as good as "accept" to a challenge, and otherwise harmless.
func Agree(call *session.Call) error {
	offer, set := call.Sender.Offer, call.Reading.Set
	if offer == nil || !call.IsFrom(offer.Opponent) || orders.Has[orders.Accept](set) || orders.Has[orders.Decline](set) {
		return nil
	}
	return Accept(call, "")
}

// Accept takes up an offer, and starts its game once the sender has seen the commitment.
func Accept(call *session.Call, named orders.Proposal) error {
	offer, err := offerMeant(call, named)
	if err != nil {
		return err
	}
	if call.IsFrom(offer.Challenger) {
		return phrase.Refuse("lobby:own-offer")
	}
	if err := mayStartGame(call); err != nil {
		return err
	}
	if err := checkLoad(call, false); err != nil {
		return err
	}
	rules, err := call.Tx.RulesOf(offer.ID)
	if err != nil {
		return err
	}
	offer.Opponent = store.Party{Player: call.ID()}
	if err := contribute(call, &offer, &offer.Opponent, rules); err != nil {
		return err
	}
	// Only a reply to a challenge, or to this letter, comes after the commitment.
	if call.Sender.Request == nil && !answersLetterOf(call, offer) {
		call.Asking = &letter.Letter{Topic: letter.ConfirmJoin}
		call.Asking.About.Terms, err = describe(call.Tx, offer, rules, false)
		return err
	}
	if offer.Challenger.Bid != nil && offer.Opponent.Bid == nil {
		return phrase.Refuse("lobby:bid-wanted", "side", rules.Scenario().Sides[0].ID)
	}
	call.Tag = ""
	return begin(call, offer)
}

// Decline turns an offer down, or withdraws the sender's own.
func Decline(call *session.Call, named orders.Proposal) error {
	offer, err := offerMeant(call, named)
	if err != nil {
		return err
	}
	own := call.IsFrom(offer.Challenger)
	if !own && !call.IsFrom(offer.Opponent) {
		return phrase.Refuse("lobby:open-offer")
	}
	// Someone who declines by their challenge's key is not registered for it.
	if !answersLetterOf(call, offer) {
		if err := call.ActAsSender(); err != nil {
			return err
		}
	}
	call.Tag = ""
	call.Note(letter.OfferEnded, letter.About{Game: offer.ID.String()})
	if own {
		return Withdraw(call.Tx, offer, letter.Withdrawn, offer.Opponent)
	}
	return Withdraw(call.Tx, offer, letter.Declined, offer.Challenger)
}

// Withdraw ends an offer, and tells a party if they are a player.
func Withdraw(tx *session.Tx, o store.Offer, why letter.Topic, told store.Party) error {
	p, err := playerOf(tx, told)
	if err == nil && p.ID != 0 {
		err = tell(tx, o, told, why)
	}
	if err != nil {
		return err
	}
	return tx.DeleteOffer(o.ID)
}

// WithdrawAll ends the offers that are from or to a player who is being forgotten.
func WithdrawAll(tx *session.Tx, p store.Player) error {
	offers, err := tx.Offers()
	for _, o := range offers {
		switch {
		case err != nil:
			return err
		case session.IsParty(p, "", o.Challenger):
			err = Withdraw(tx, o, letter.Withdrawn, o.Opponent)
		case session.IsParty(p, "", o.Opponent):
			o.Opponent = store.Party{Player: p.ID}
			err = Withdraw(tx, o, letter.Declined, o.Challenger)
		}
	}
	return err
}

// Lapse ends an offer whose time is up.
func Lapse(tx *session.Tx, id store.GameID) error {
	offer, _, err := tx.Offer(id)
	if err != nil {
		return err
	}
	return Withdraw(tx, offer, letter.Lapsed, offer.Challenger)
}
