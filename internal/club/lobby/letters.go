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

// describe gives the terms as one party may see them: a bid stays sealed, and an address private.
func describe(tx *session.Tx, o store.Offer, rules adjudicator.Ruleset, forChallenger bool) (*letter.Terms, error) {
	info, side := rules.Scenario(), adjudicator.SideID(o.Side)
	if !forChallenger && side != "" {
		side = info.After(side)
	}
	names, err := namesOf(tx, o.Challenger.Player, o.Opponent.Player)
	t := &letter.Terms{
		Scenario: info.Name, Attached: o.Scenario == "", Turns: info.Turns, Fog: info.Fog, Sides: info.Sides, Side: info.SideName(side),
		Challenger: names[0], Opponent: cmp.Or(names[1], string(o.Opponent.Address)), Computer: o.Opponent.Computer,
		Days: o.Pace.Days, BankDays: o.Pace.BankDays, Rated: o.Rated, Private: o.Private, Bids: o.Challenger.Bid != nil,
	}
	t.Commitments = lists.Map(o.Secrets, func(secret []byte) string { return dice.Secret(secret).Commitment() })
	return t, err
}

// write gives an offer's letter to a party, and who that is.
func write(tx *session.Tx, o store.Offer, reader store.Party, topic letter.Topic) (l *letter.Letter, p store.Player, err error) {
	rules, err := tx.RulesOf(o.ID)
	if err != nil {
		return nil, p, err
	}
	if p, err = playerOf(tx, reader); err != nil {
		return nil, p, err
	}
	l = &letter.Letter{Topic: topic, About: tx.At(o.Lapses, p), Game: &letter.Game{ID: o.ID.String(), Name: rules.Scenario().Name}}
	if reader.Key != "" && (topic == letter.Challenge || topic == letter.Offered) {
		l.Game.Tag = session.GameTag{Game: o.ID, Key: session.Key(reader.Key)}.String()
	}
	if l.About.Terms, err = describe(tx, o, rules, reader.Player == o.Challenger.Player); err != nil {
		return nil, p, err
	}
	challenger, err := playerOf(tx, o.Challenger)
	if challenger.Name == "" {
		l.About.Number = int(challenger.ID) // The letters say why there is only a number.
	}
	if p.Name == "" && topic == letter.Challenge {
		l.Notes = []letter.Note{{Topic: letter.NameWithAccept}}
	}
	if err != nil || topic != letter.Challenge || o.Scenario != "" {
		return l, p, err
	}
	text, err := tx.Scenario(o.ID)
	l.Files = []letter.File{{Name: "scenario.toml", Text: string(text)}}
	return l, p, err
}

func tell(tx *session.Tx, o store.Offer, reader store.Party, topic letter.Topic) error {
	l, p, err := write(tx, o, reader, topic)
	if err != nil {
		return err
	}
	return tx.SendTo(p, l)
}

func answer(call *session.Call, o store.Offer, topic letter.Topic) error {
	reader := o.Opponent
	if call.IsFrom(o.Challenger) {
		reader = o.Challenger
	}
	l, _, err := write(call.Tx, o, reader, topic)
	if err != nil {
		return err
	}
	return call.Answer(l)
}

// Remind answers a reply to an offer's letter that says neither yes nor no.
func Remind(call *session.Call) error {
	offer := *call.Sender.Offer
	if call.IsFrom(offer.Challenger) {
		return answer(call, offer, letter.Offered)
	}
	if allowed, err := call.MayAnswer(); !allowed {
		return err
	}
	call.Note(letter.NoAnswer, letter.About{})
	return answer(call, offer, letter.Challenge)
}

// NoteUnanswered is for a reply to a challenge that has had other commands, and leaves it open.
func NoteUnanswered(call *session.Call) error {
	offer := call.Sender.Offer
	if offer == nil || !call.IsFrom(offer.Opponent) || call.Tag == "" {
		return nil
	}
	_, isOpen, err := call.Tx.Offer(offer.ID)
	if isOpen {
		call.Note(letter.ChallengeWaits, letter.About{Game: offer.ID.String()})
	}
	return err
}
