package lobby

import (
	"cmp"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/lists"
	"umpire/internal/club/session"
	"umpire/store"
	"umpire/templates/letter"
)

// namesOf are those that the sender of the mail in hand may be told. The player 0 has none.
func namesOf(tx *session.Tx, ids ...store.PlayerID) ([]string, error) {
	names := make([]string, len(ids))
	for n, id := range ids {
		if p, found, err := tx.FindPlayer(id); err != nil {
			return names, err
		} else if found {
			names[n] = tx.NameOf(p)
		}
	}
	return names, nil
}

// describe gives the terms as the party in one place may see them: a bid stays sealed, and an address private.
func describe(tx *session.Tx, o store.Offer, rules adjudicator.Ruleset, reader int) (*letter.Terms, error) {
	info := rules.Scenario()
	names, err := namesOf(tx, lists.Map(o.Parties(), func(p store.Party) store.PlayerID { return p.Player })...)
	if reader == challenger {
		for n, party := range o.Parties() {
			names[n] = cmp.Or(names[n], string(party.Address)) // They have typed it themselves.
		}
	}
	t := &letter.Terms{
		Scenario: info.Name, Attached: o.Scenario == "" && !info.IsTable, IsTable: info.IsTable, Turns: info.Turns, Fog: info.Fog, Sides: info.Sides, Source: info,
		Challenger: names[0], Opponent: names[1], Computer: o.Opponent.Computer,
		Days: o.Pace.Days, BankDays: o.Pace.BankDays, Rated: o.Rated, Private: o.Private, Bids: o.Challenger.Bid != nil,
	}
	t.Commitments = lists.Map(o.Secrets, func(secret []byte) string { return dice.Secret(secret).Commitment() })
	if o.Side == "" {
		return t, err
	}
	seats := seatsOf(adjudicator.SideID(o.Side), info.Sides)
	if t.Side = info.Sides[seats[reader]].Name; info.IsTable {
		t.Seats = make([]letter.OfferSeat, len(seats))
		for n, party := range o.Parties() {
			t.Seats[seats[n]] = letter.OfferSeat{Side: info.Sides[seats[n]].Name, Name: names[n], Reader: n == reader, Accepted: party.Accepted}
		}
	}
	return t, err
}

// write gives an offer's letter to the party in a place, and who that is.
func write(tx *session.Tx, o store.Offer, place int, topic letter.Topic) (l *letter.Letter, p store.Player, err error) {
	reader := o.Parties()[place]
	rules, err := tx.RulesOf(o.ID)
	if err != nil {
		return nil, p, err
	}
	if p, err = playerOf(tx, reader); err != nil {
		return nil, p, err
	}
	l = &letter.Letter{Topic: topic, About: tx.At(o.Lapses, p), Game: &letter.Game{ID: o.ID.String(), Name: rules.Scenario().Name, Source: rules.Scenario()}}
	if reader.Key != "" && (topic == letter.Challenge || topic == letter.Offered || topic == letter.Accepted) {
		l.Game.Tag = session.GameTag{Game: o.ID, Key: session.Key(reader.Key)}.String()
	}
	if l.About.Terms, err = describe(tx, o, rules, place); err != nil {
		return nil, p, err
	}
	author, err := playerOf(tx, o.Challenger)
	if author.Name == "" {
		l.About.Number = int(author.ID) // The letters say why there is only a number.
	}
	if p.Name == "" && topic == letter.Challenge {
		l.Notes = []letter.Note{{Topic: letter.NameWithAccept}}
	}
	if err != nil || topic != letter.Challenge || !l.About.Terms.Attached {
		return l, p, err
	}
	text, err := tx.Scenario(o.ID)
	l.Files = []letter.File{{Name: "scenario.toml", Text: string(text)}}
	return l, p, err
}

func tell(tx *session.Tx, o store.Offer, place int, topic letter.Topic) error {
	l, p, err := write(tx, o, place, topic)
	if err != nil {
		return err
	}
	return tx.SendTo(p, l)
}

func answer(call *session.Call, o store.Offer, topic letter.Topic) error {
	l, _, err := write(call.Tx, o, placeOf(call, o), topic)
	if err != nil {
		return err
	}
	return call.Answer(l)
}

// answerWaiting shows an offer to a party who waits for others.
func answerWaiting(call *session.Call, o store.Offer) error {
	if placeOf(call, o) == challenger {
		return answer(call, o, letter.Offered)
	}
	return answer(call, o, letter.Accepted)
}

// Remind answers a reply to an offer's letter that says neither yes nor no.
func Remind(call *session.Call) error {
	if owesAnswer(call, *call.Sender.Offer) {
		if allowed, err := call.MayAnswer(); !allowed {
			return err
		}
		call.Note(letter.NoAnswer, letter.About{})
	}
	return Repeat(call)
}

// Repeat sends the letter of an offer again, as for a reader who has just chosen a language.
func Repeat(call *session.Call) error {
	offer := *call.Sender.Offer
	if !owesAnswer(call, offer) {
		return answerWaiting(call, offer)
	}
	return answer(call, offer, letter.Challenge)
}

// NoteUnanswered is for a reply to a challenge that has had other commands, and leaves it open.
func NoteUnanswered(call *session.Call) error {
	if call.Sender.Offer == nil || call.Tag == "" {
		return nil
	}
	offer, stands, err := call.Tx.Offer(call.Sender.Offer.ID)
	if stands && owesAnswer(call, offer) {
		call.Note(letter.ChallengeWaits, letter.About{Game: offer.ID.String()})
	}
	return err
}
