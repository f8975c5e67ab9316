package lobby

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"
	"unicode/utf8"

	"umpire/adjudicator"
	"umpire/internal/club/session"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// contribute gives a party the bid and the salt of this mail, which follows the commitment.
func contribute(call *session.Call, offer *store.Offer, party *store.Party, rules adjudicator.Ruleset) error {
	if party.Salt == "" {
		digest := sha256.Sum256([]byte(call.Mail.MessageID))
		party.Salt = hex.EncodeToString(digest[:])
	}
	for _, line := range call.Reading.Set {
		switch o := line.Order.(type) {
		case orders.Salt:
			if utf8.RuneCountInString(o.Text) > longestSalt || strings.Contains(o.Text, "@") {
				return phrase.Refuse("lobby:bad-salt", "most", longestSalt)
			}
			// One that came with "new" was known before the secret was drawn.
			if request := call.Sender.Request; request != nil && slices.Contains(request.Commands, o.String()) {
				o.Text += " " + party.Salt
			}
			party.Salt = o.Text
		case orders.Bid:
			side, err := rules.Scenario().FindSide(o.Side)
			switch {
			case err != nil:
				return session.Refusal(err)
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

// Amend is a salt or a bid by itself, from a challenger who is still waiting.
func Amend(call *session.Call) error {
	set := call.Reading.Set
	switch offer := call.Sender.Offer; {
	case slices.ContainsFunc(set, startsGame), offer != nil && orders.Has[orders.OK](set), call.Receipt.Answer != "":
		return nil
	case offer == nil:
		return phrase.Refuse("lobby:needs-offer")
	case offer.Challenger.Player != call.ID():
		return phrase.Refuse("lobby:needs-accept")
	}
	offer := *call.Sender.Offer
	rules, err := call.Tx.RulesOf(offer.ID)
	if err != nil {
		return err
	}
	if err := contribute(call, &offer, &offer.Challenger, rules); err != nil {
		return err
	}
	if err := call.Tx.PutOffer(offer); err != nil {
		return err
	}
	return answer(call, offer, letter.Offered)
}
