// Package lobby is a game before it starts: the lists from which one is chosen, the
// offer, its answer, and the choice of sides.
package lobby

import (
	"cmp"
	"slices"
	"strings"

	"umpire/adjudicator"
	"umpire/adjudicator/bot"
	"umpire/adjudicator/lists"
	"umpire/adjudicator/scenario"
	"umpire/internal/club/game"
	"umpire/internal/club/session"
	"umpire/internal/club/session/clock"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/orders/dialect"
	"umpire/store"
	"umpire/templates/letter"
)

const (
	offerLifetime = 2 * clock.Week
	mostOffers    = 10
	mostGames     = 100
	highestBid    = 999
)

// New always asks for an "ok". Its letter shows the terms, and commits to
// the secret before the player's salt is known.
func New(call *session.Call, o orders.New) error {
	if err := mayStartGame(call); err != nil {
		return err
	}
	o, err := withScenarioID(call, o)
	if err != nil {
		return err
	}
	text, rules, err := scenarioFor(call, o)
	if err != nil {
		return err
	}
	opponent, err := opponentNamed(call, o.Opponent)
	if err != nil {
		return err
	}
	return propose(call, o, text, rules, []store.Party{opponent})
}

// withScenarioID takes a built-in scenario's translated name for its id, as letters show that name.
func withScenarioID(call *session.Call, o orders.New) (orders.New, error) {
	if _, isID := scenario.BuiltIn(o.Scenario); isID || len(call.Reading.Scenarios) > 0 {
		return o, nil
	}
	_, titles, err := builtIn(call.Tx)
	for _, t := range titles {
		if slices.ContainsFunc(append(t.Aliases, t.Name), func(name string) bool { return orders.Key(name) == orders.Key(o.Scenario) }) {
			o.Scenario = t.ID
			return o, nil
		}
	}
	if meant, _ := dialect.Wish(o.Scenario, titles); meant != nil {
		return o, phrase.Refuse("lobby:scenario-slip", "name", o.Scenario, "meant", meant.Scenario)
	}
	return o, err
}

// propose makes the offer of a scenario to those who are invited, once its terms are confirmed. The notes go with the question.
func propose(call *session.Call, o orders.New, text string, rules adjudicator.Ruleset, invited []store.Party, notes ...letter.Note) error {
	offer, err := makeOffer(call, o, rules, invited)
	if err != nil {
		return err
	}
	if err := checkLoad(call, true); err != nil {
		return err
	}
	if call.Sender.Request == nil {
		terms, err := describe(call.Tx, offer, rules, challenger)
		if err != nil {
			return err
		}
		call.Asking, call.Secrets = &letter.Letter{Topic: letter.ConfirmOffer, About: letter.About{Terms: terms}, Notes: notes}, offer.Secrets
		return countChallenges(call, offer)
	}
	if offer.ID, err = call.Tx.NewGame([]byte(text)); err != nil {
		return err
	}
	if offer.Opponent.Computer != "" {
		return begin(call, offer)
	}
	return publish(call, offer)
}

func makeOffer(call *session.Call, o orders.New, rules adjudicator.Ruleset, invited []store.Party) (offer store.Offer, err error) {
	tx := call.Tx
	offer = store.Offer{Lapses: tx.Now.Add(offerLifetime).UTC(), Challenger: store.Party{Player: call.ID(), Key: string(tx.RandomKey())}}
	offer.Opponent, offer.Others = invited[0], invited[1:]
	if offer.Terms, err = termsOf(call, o, invited); err != nil {
		return offer, err
	}
	if o.Side != "" {
		side, err := call.FindSide(rules.Scenario(), o.Side)
		if err != nil {
			return offer, err
		}
		offer.Side = string(side)
	}
	if request := call.Sender.Request; request != nil {
		offer.Secrets = request.Secrets
	} else if offer.Secrets = [][]byte{tx.Env.Random(session.SecretBytes)}; o.Mirrored {
		offer.Secrets = append(offer.Secrets, tx.Env.Random(session.SecretBytes))
	}
	return offer, contribute(call, &offer, &offer.Challenger, rules)
}

func publish(call *session.Call, offer store.Offer) error {
	if err := call.Tx.PutOffer(offer); err != nil {
		return err
	}
	if err := countChallenges(call, offer); err != nil {
		return err
	}
	for place := challenger + 1; place < len(offer.Parties()) && !offer.IsOpen(); place++ {
		if err := tell(call.Tx, offer, place, letter.Challenge); err != nil {
			return err
		}
	}
	return answer(call, offer, letter.Offered)
}

func countChallenges(call *session.Call, offer store.Offer) error {
	for _, invited := range offer.Parties()[1:] {
		if invited.Key == "" {
			continue
		}
		p, err := playerOf(call.Tx, invited)
		if err != nil {
			return err
		}
		if err := call.CountInvitation(p.Address); err != nil {
			return err
		}
	}
	return nil
}

// mayStartGame keeps it plain which game a salt, a bid or an "ok" is for.
func mayStartGame(call *session.Call) error {
	if err := call.ActAsSender(); err != nil {
		return err
	}
	if len(lists.Where(call.Reading.Set, startsGame)) > 1 {
		return phrase.Refuse("lobby:one-game-a-mail")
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

// BeginsAtOnce is for the commands that a game's first letters may answer.
func BeginsAtOnce(line orders.Line) bool {
	_, isNew := line.Order.(orders.New)
	return line.Order == orders.OK{} || (startsGame(line) && !isNew)
}

func checkLoad(call *session.Call, offering bool) error {
	offers, err := call.Tx.Offers()
	if err != nil {
		return err
	}
	offers = slices.DeleteFunc(offers, func(o store.Offer) bool { return o.Challenger.Player != call.ID() })
	switch seats, err := call.Tx.RunningSeats(call.ID(), 0); {
	case err != nil:
		return err
	case offering && len(offers) >= mostOffers:
		return phrase.Refuse("lobby:enough-offers", "most", mostOffers, "game", offers[0].ID)
	case len(seats) >= mostGames:
		return phrase.Refuse("lobby:enough-games", "most", mostGames)
	}
	return nil
}

func scenarioFor(call *session.Call, o orders.New) (text string, rules adjudicator.Ruleset, err error) {
	text, builtIn := scenario.BuiltIn(o.Scenario)
	switch files := call.Reading.Scenarios; {
	case len(files) > 1:
		return "", nil, phrase.Refuse("lobby:several-scenarios")
	case len(files) == 1 && builtIn:
		return "", nil, phrase.Refuse("lobby:built-in-and-attached", "name", o.Scenario)
	case len(files) == 1:
		text = files[0].Text
		// The mailer has put U+FFFD for each byte that it could not decode.
		if before, _, spoilt := strings.Cut(text, "\ufffd"); spoilt {
			return "", nil, phrase.Refuse("lobby:scenario-not-text", "line", 1+strings.Count(before, "\n"))
		}
		if _, err := scenario.ByMail.Load(text); err != nil {
			return "", nil, phrase.Refuse("lobby:scenario-has-faults", "faults", err)
		}
	case !builtIn:
		return "", nil, noSuchScenario(o.Scenario)
	}
	if o.Fog != nil {
		if text, err = scenario.Vary(text, scenario.Variation{Fog: o.Fog}); err != nil {
			return "", nil, session.Refusal(err)
		}
	}
	rules, err = RulesForTwo(call.Tx, text)
	return text, rules, err
}

// RulesForTwo loads a scenario for an offer or a match, each of which has two parties.
func RulesForTwo(tx *session.Tx, text string) (adjudicator.Ruleset, error) {
	rules, err := tx.Env.Rules(text)
	switch {
	case err != nil:
		return nil, err
	case rules.Scenario().IsTable:
		return nil, phrase.Refuse("lobby:table-is-no-file")
	case len(rules.Scenario().Sides) != 2:
		return nil, phrase.Refuse("lobby:not-for-two", "sides", len(rules.Scenario().Sides))
	}
	return rules, nil
}

func noSuchScenario(name string) error {
	if meant, found := orders.Nearest(name, append(scenario.Names(), scenario.TableName)); found {
		return phrase.Refuse("lobby:scenario-slip", "name", name, "meant", meant)
	}
	return phrase.Refuse("lobby:no-such-scenario", "name", name, "names", scenario.Names())
}

var levels = map[string]bot.Player{"": bot.Greedy, "easy": bot.Greedy, "hard": bot.Strong}

func opponentNamed(call *session.Call, who string) (store.Party, error) {
	words := strings.Fields(strings.TrimPrefix(who, "the "))
	if level := slices.DeleteFunc(slices.Clone(words), func(w string) bool { return w == "computer" }); len(level) < len(words) {
		player, known := levels[strings.Join(level, " ")]
		if !known {
			return store.Party{}, phrase.Refuse("lobby:no-such-level")
		}
		return store.Party{Computer: string(player)}, nil
	}
	if who == "" {
		return store.Party{}, nil
	}
	party := store.Party{Key: string(call.Tx.RandomKey())}
	if strings.Contains(who, "@") {
		// The challenger is not to learn from the answer whether this is a player.
		party.Address = store.Address(who)
		if err := call.Tx.CheckAddress(party.Address); err != nil {
			return party, err
		}
	} else {
		opponent, err := call.Tx.PlayerMeant(who)
		if err != nil || opponent.Address == "" {
			return party, cmp.Or(err, phrase.Refuse("lobby:no-address", "name", call.Tx.NameOf(opponent)))
		}
		party.Player = opponent.ID
	}
	if party.Player == call.ID() || call.Sender.Player.Has(party.Address) {
		return party, phrase.Refuse("lobby:against-yourself")
	}
	return party, nil
}

func termsOf(call *session.Call, o orders.New, invited []store.Party) (store.Terms, error) {
	t := store.Terms{Pace: call.Tx.Settings.Pace, Private: o.Private, Rated: !o.Unrated && len(invited) == 1 && invited[0].Computer == ""}
	if len(call.Reading.Scenarios) == 0 && o.Scenario != scenario.TableName {
		t.Scenario = o.Scenario
	}
	if o.Days != nil {
		t.Pace.Days = *o.Days
	}
	if o.BankDays != nil {
		t.Pace.BankDays = *o.BankDays
	}
	return t, game.CheckPace(t.Pace)
}
