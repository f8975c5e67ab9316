package lobby

import (
	"slices"

	"umpire/adjudicator"
	"umpire/internal/club/session"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/store"
)

// WithSaltsDigested comes before any command is done, so that a salt's words reach no
// game, offer, request or letter. Those of the request that a mail confirms are digests already.
func WithSaltsDigested(r orders.Reading, confirmed *store.Request) orders.Reading {
	r.Set = slices.Clone(r.Set)
	for n, line := range r.Set {
		if salt, is := line.Order.(orders.Salt); is && !isIn(confirmed, salt) {
			r.Set[n].Order = orders.Salt{Text: store.SaltDigest(salt.Text)}
		}
	}
	return r
}

func isIn(request *store.Request, salt orders.Salt) bool {
	return request != nil && slices.Contains(request.Commands, salt.String())
}

// contribute gives a party the bid and the salt of this mail, which follows the commitment.
func contribute(call *session.Call, offer *store.Offer, party *store.Party, rules adjudicator.Ruleset) error {
	if party.Salt == "" {
		party.Salt = store.SaltDigest(call.Mail.MessageID)
	}
	for _, line := range call.Reading.Set {
		switch o := line.Order.(type) {
		case orders.Salt:
			// One that came with "new" was known before the secret was drawn.
			if isIn(call.Sender.Request, o) {
				o.Text += " " + store.SaltDigest(call.Mail.MessageID)
			}
			party.Salt = o.Text
		case orders.Bid:
			if rules.Scenario().IsTable {
				return phrase.Refuse("lobby:table-has-no-bids")
			}
			side, err := call.FindSide(rules.Scenario(), o.Side)
			switch {
			case err != nil:
				return err
			case offer.Side != "" || len(offer.Secrets) > 1 || offer.Opponent.Computer != "" || (party != &offer.Challenger && offer.Challenger.Bid == nil):
				return phrase.Refuse("lobby:no-bids")
			case o.Points > highestBid:
				return phrase.Refuse("lobby:bid-too-high", "most", highestBid)
			}
			party.Bid = &store.Bid{Side: string(side), Points: o.Points}
		}
	}
	return nil
}

// SaltOf is that of a mail which starts a game with no offer, and has no bid.
func SaltOf(call *session.Call) (string, error) {
	if err := mayStartGame(call); err != nil {
		return "", err
	}
	var party store.Party
	err := contribute(call, nil, &party, nil)
	return party.Salt, err
}

// Amend is a salt or a bid by itself, from a party who is waiting for others.
func Amend(call *session.Call) error {
	set := call.Reading.Set
	switch offer := call.Sender.Offer; {
	case slices.ContainsFunc(set, startsGame), offer != nil && orders.Has[orders.OK](set) && owesAnswer(call, *offer), call.Receipt.Answer != "":
		return nil
	case offer == nil:
		return phrase.Refuse("lobby:needs-offer")
	case owesAnswer(call, *offer):
		return phrase.Refuse("lobby:needs-accept")
	}
	offer := *call.Sender.Offer
	rules, err := call.Tx.RulesOf(offer.ID)
	if err != nil {
		return err
	}
	place, party := placeOf(call, offer), &offer.Challenger
	if place != challenger {
		party = &offer.Parties()[place]
	}
	if err := contribute(call, &offer, party, rules); err != nil {
		return err
	}
	offer.SetParty(place, *party)
	if err := call.Tx.PutOffer(offer); err != nil {
		return err
	}
	return answerWaiting(call, offer)
}
