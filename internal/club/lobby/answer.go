package lobby

import (
	"cmp"
	"slices"

	"umpire/adjudicator/lists"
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
	for _, party := range offer.Parties() {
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

// The places among an offer's Parties that are not an invited one's.
const nobody, challenger = -1, 0

// placeOf is the sender's among an offer's Parties.
func placeOf(call *session.Call, o store.Offer) int {
	return slices.IndexFunc(o.Parties(), call.IsFrom)
}

// owesAnswer reports whether the sender is invited, and has not accepted.
func owesAnswer(call *session.Call, o store.Offer) bool {
	place := placeOf(call, o)
	return place > challenger && !o.Parties()[place].Accepted
}

// offerMeant is the one named, or else the one whose letter is answered.
func offerMeant(call *session.Call, named orders.Proposal) (store.Offer, error) {
	if id, err := store.ParseGameID(string(named)); err == nil {
		offer, found, err := call.Tx.Offer(id)
		if err == nil && (!found || !offer.IsOpen() && placeOf(call, offer) == nobody) {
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
	if offer == nil || !owesAnswer(call, *offer) || orders.Has[orders.Accept](set) || orders.Has[orders.Decline](set) {
		return nil
	}
	return Accept(call, "")
}

// Accept takes up an offer, and starts its game once every party has seen the commitment and agreed.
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
	// Only now may it be said that a name and an address are one person's.
	if len(lists.Where(offer.Parties(), call.IsFrom)) > 1 {
		return phrase.Refuse("lobby:invited-twice")
	}
	place := max(challenger+1, placeOf(call, offer))
	party := offer.Parties()[place]
	party.Player, party.Address, party.Accepted = call.ID(), "", true
	if err := contribute(call, &offer, &party, rules); err != nil {
		return err
	}
	offer.SetParty(place, party)
	// Only a reply to a challenge, or to this letter, comes after the commitment.
	if call.Sender.Request == nil && !answersLetterOf(call, offer) {
		call.Asking = &letter.Letter{Topic: letter.ConfirmJoin}
		call.Asking.About.Terms, err = describe(call.Tx, offer, rules, place)
		return err
	}
	if offer.Challenger.Bid != nil && offer.Opponent.Bid == nil {
		return phrase.Refuse("lobby:bid-wanted", "side", rules.Scenario().Sides[0].ID)
	}
	if slices.ContainsFunc(offer.Parties()[1:], func(p store.Party) bool { return !p.Accepted }) {
		return waitForOthers(call, offer)
	}
	call.Tag = ""
	return begin(call, offer)
}

// waitForOthers keeps an acceptance that is not the last.
func waitForOthers(call *session.Call, offer store.Offer) error {
	if err := call.Tx.PutOffer(offer); err != nil {
		return err
	}
	if orders.Has[orders.Say](call.Reading.Set) {
		call.Note(letter.SaidTooSoon, letter.About{})
	}
	return answer(call, offer, letter.Accepted)
}

// Decline turns an offer down, or withdraws the sender's own.
func Decline(call *session.Call, named orders.Proposal) error {
	offer, err := offerMeant(call, named)
	if err != nil {
		return err
	}
	if placeOf(call, offer) == nobody {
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
	return Leave(call, offer)
}
