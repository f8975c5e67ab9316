package club

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"umpire/adjudicator"
	"umpire/adjudicator/bot"
	"umpire/adjudicator/scenario"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

const (
	offerLifetime = 14 * day
	mostOffers    = 10
	mostGames     = 100
	longestSalt   = 100
	highestBid    = 999
)

// newOffer always asks for an "ok". Its letter shows the terms, and commits to
// the secret before the player's salt is known.
func (v *visit) newOffer(o orders.New) error {
	if err := errors.Join(v.actAsSender(), v.checkOnlyGame()); err != nil {
		return err
	}
	text, rules, err := v.scenarioFor(o)
	if err != nil {
		return err
	}
	offer := store.Offer{Lapses: v.now.Add(offerLifetime).UTC(), Challenger: store.Party{Player: v.player.ID, Key: string(v.randomKey())}}
	if offer.Opponent, err = v.opponentNamed(o.Opponent); err != nil {
		return err
	}
	if offer.Terms, err = v.termsOf(o, offer.Opponent); err != nil {
		return err
	}
	if o.Side != "" {
		side, err := rules.Scenario().FindSide(o.Side)
		if offer.Side = string(side); err != nil {
			return refusal(err.Error())
		}
	}
	if v.request != nil {
		offer.Secrets = v.request.Secrets
	} else if offer.Secrets = [][]byte{v.random(secretBytes)}; o.Mirrored {
		offer.Secrets = append(offer.Secrets, v.random(secretBytes))
	}
	if err := errors.Join(v.contribute(&offer, &offer.Challenger, rules), v.checkLoad(true)); err != nil {
		return err
	}
	if v.request == nil {
		v.asking, v.secrets = &letter.Letter{Topic: letter.ConfirmOffer}, offer.Secrets
		v.asking.About.Terms, err = v.describe(offer, rules, true)
		return errors.Join(err, v.mayChallenge(offer.Opponent))
	}
	if offer.ID, err = v.tx.NewGame([]byte(text)); err != nil {
		return err
	}
	if offer.Opponent.Computer != "" {
		return v.beginOffered(offer, v.answeringPlayer())
	}
	return errors.Join(v.publish(offer, rules), v.answerAboutOffer(offer, letter.Offered))
}

// checkOnlyGame keeps it plain which game a salt, a bid or an "ok" is for.
func (v *visit) checkOnlyGame() error {
	starts := slices.DeleteFunc(slices.Clone(v.mail.Reading.Set), func(line orders.Line) bool { return !startsGame(line) })
	if len(starts) > 1 {
		return refusal("one mail can start or join one game. Send the others by themselves")
	}
	return nil
}

func startsGame(line orders.Line) bool {
	switch o := line.Order.(type) {
	case orders.New, orders.Join, orders.Accept:
		return true
	case orders.Respond:
		return o.Yes && !o.To.IsResult()
	}
	return false
}

func (v *visit) checkLoad(offering bool) error {
	offers, err := v.tx.Offers()
	offers = slices.DeleteFunc(offers, func(o store.Offer) bool { return o.Challenger.Player != v.player.ID })
	seats, seatsErr := v.runningSeats(v.player, 0)
	switch {
	case offering && len(offers) >= mostOffers:
		return refusef(`you have %d offers waiting. Withdraw one first, with "cancel %s"`, mostOffers, offers[0].ID)
	case len(seats) >= mostGames:
		return refusef("you have %d games running, which is as many as I allow", mostGames)
	}
	return errors.Join(err, seatsErr)
}

func (v *visit) scenarioFor(o orders.New) (text string, rules adjudicator.Ruleset, err error) {
	text, builtIn := scenario.BuiltIn(o.Scenario)
	switch files := v.mail.Reading.Scenarios; {
	case len(files) > 1:
		return "", nil, refusal("attach one scenario file, not several")
	case len(files) == 1 && builtIn:
		return "", nil, refusef(`%s is a built-in scenario, and a file is attached too. To play the file, write "new attached"`, o.Scenario)
	case len(files) == 1:
		text = files[0].Text
		// The mailer has put U+FFFD for each byte that it could not decode.
		if before, _, spoilt := strings.Cut(text, "\ufffd"); spoilt {
			return "", nil, refusef("the scenario can't be played: line %d is not UTF-8 text. Save the file as UTF-8, and attach it again", 1+strings.Count(before, "\n"))
		}
		if _, err := scenario.ByMail.Load(text); err != nil {
			return "", nil, refusef("the scenario can't be played: %s", strings.ReplaceAll(err.Error(), "\n", "; "))
		}
	case !builtIn:
		return "", nil, noSuchScenario(o.Scenario)
	}
	if o.Fog != nil {
		if text, err = scenario.Vary(text, scenario.Variation{Fog: o.Fog}); err != nil {
			return "", nil, refusal(err.Error())
		}
	}
	rules, err = v.rulesFor([]byte(text))
	return text, rules, err
}

func noSuchScenario(name string) error {
	if meant, found := orders.Nearest(name, scenario.Names()); found {
		return refusef("there is no scenario %q. Did you mean %q?", name, meant)
	}
	return refusef("there is no scenario %q. Choose from %s, or attach a scenario file", name, strings.Join(scenario.Names(), ", "))
}

var levels = map[string]bot.Player{"": bot.Greedy, "easy": bot.Greedy, "hard": bot.Strong}

func (v *visit) opponentNamed(who string) (store.Party, error) {
	words := strings.Fields(strings.TrimPrefix(who, "the "))
	if level := slices.DeleteFunc(slices.Clone(words), func(w string) bool { return w == "computer" }); len(level) < len(words) {
		player, known := levels[strings.Join(level, " ")]
		if !known {
			return store.Party{}, refusal(`the computer plays "easy" or "hard"`)
		}
		return store.Party{Computer: string(player)}, nil
	}
	if who == "" {
		return store.Party{}, nil
	}
	party := store.Party{Key: string(v.randomKey())}
	if strings.Contains(who, "@") {
		// The challenger is not to learn from the answer whether this is a player.
		if party.Address = store.Address(who); !orders.IsAddress(who) || v.settings.IsRobot(party.Address) {
			return party, refusef("%s is not an address that a person can play from", who)
		}
	} else {
		opponent, err := v.findPlayer(who)
		if party.Player = opponent.ID; err != nil {
			return party, err
		} else if opponent.Address == "" {
			return party, refusef("I have no address for %s", opponent.Called())
		}
	}
	if party.Player == v.player.ID || v.player.Has(party.Address) {
		return party, refusal(`you can't play yourself. For practice, write "vs computer"`)
	}
	return party, nil
}

func (v *visit) termsOf(o orders.New, opponent store.Party) (store.Terms, error) {
	t := store.Terms{Pace: v.settings.Pace, Private: o.Private, Rated: !o.Unrated && opponent.Computer == ""}
	if len(v.mail.Reading.Scenarios) == 0 {
		t.Scenario = o.Scenario
	}
	if o.Days != nil {
		t.Pace.Days = *o.Days
	}
	if o.BankDays != nil {
		t.Pace.BankDays = *o.BankDays
	}
	return t, CheckPace(t.Pace)
}

// contribute gives a party the bid and the salt of this mail, which follows the commitment.
func (v *visit) contribute(offer *store.Offer, party *store.Party, rules adjudicator.Ruleset) error {
	if party.Salt == "" {
		digest := sha256.Sum256([]byte(v.mail.MessageID))
		party.Salt = hex.EncodeToString(digest[:])
	}
	for _, line := range v.mail.Reading.Set {
		switch o := line.Order.(type) {
		case orders.Salt:
			if utf8.RuneCountInString(o.Text) > longestSalt || strings.Contains(o.Text, "@") {
				return refusef("a salt is published with its game, so it may have %d characters and no address", longestSalt)
			}
			// One that came with "new" was known before the secret was drawn.
			if v.request != nil && slices.Contains(v.request.Commands, o.String()) {
				o.Text += " " + party.Salt
			}
			party.Salt = o.Text
		case orders.Bid:
			side, err := rules.Scenario().FindSide(o.Side)
			switch {
			case err != nil:
				return refusal(err.Error())
			case offer.Side != "" || len(offer.Secrets) > 1 || offer.Opponent.Computer != "" || (party != &offer.Challenger && offer.Challenger.Bid == nil):
				return refusal("the sides of this game do not go by bids. Leave out your bid")
			case o.Points > highestBid:
				return refusef("a bid may be up to %d points", highestBid)
			}
			party.Bid = &store.Bid{Side: string(side), Points: o.Points}
		}
	}
	return nil
}

// amendOffer is a salt or a bid by itself, from a challenger who is still waiting.
func (v *visit) amendOffer() error {
	set := v.mail.Reading.Set
	switch {
	case slices.ContainsFunc(set, startsGame), v.offer != nil && orders.Has[orders.OK](set), v.receipt.Answer != "":
		return nil
	case v.offer == nil:
		return refusal(`this goes with "new", "join" or "accept", before a game begins`)
	case v.offer.Challenger.Player != v.player.ID:
		return refusal(`send this together with "accept"`)
	}
	rules, err := v.rulesOf(v.offer.ID)
	if err == nil {
		err = v.contribute(v.offer, &v.offer.Challenger, rules)
	}
	if err != nil {
		return err
	}
	return errors.Join(v.tx.PutOffer(*v.offer), v.answerAboutOffer(*v.offer, letter.Offered))
}
