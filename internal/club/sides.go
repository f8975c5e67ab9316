package club

import (
	"errors"

	"umpire/adjudicator"
	"umpire/adjudicator/bot"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/scenario"
	"umpire/store"
	"umpire/templates/letter"
)

// beginOffered starts the game, or the mirrored pair, of an offer that both parties have agreed to.
func (s *sitting) beginOffered(o store.Offer, add func(chair, *letter.Letter)) error {
	text, err := s.tx.Scenario(o.ID)
	if err != nil {
		return err
	}
	rules, err := s.rulesFor(text)
	if err != nil {
		return err
	}
	info := rules.Scenario()
	side, bonus := chooseSides(o, info)
	varied, err := scenario.Vary(string(text), scenario.Variation{Bonus: bonus})
	if err != nil {
		return refusal(err.Error())
	}
	if err := errors.Join(s.tx.DeleteOffer(o.ID), s.tx.PutScenario(o.ID, []byte(varied))); err != nil {
		return err
	}
	for n, secret := range o.Secrets {
		g := setUp{id: o.ID, terms: o.Terms, secret: secret, entrants: []Entrant{entrantOf(o.Challenger, side), entrantOf(o.Opponent, info.Enemy(side))}}
		if side = info.Enemy(side); n > 0 {
			g.id = 0
		}
		_, err := s.start(varied, g, func(reader chair, l *letter.Letter) {
			if about, told := explainSides(o, info, bonus); told {
				l.Notes = append(l.Notes, about)
			}
			add(reader, l)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func entrantOf(p store.Party, side adjudicator.SideID) Entrant {
	return Entrant{Side: string(side), Computer: bot.Player(p.Computer), player: p.Player, salt: p.Salt}
}

// chooseSides gives the challenger's side, and the points that a bid has cost.
func chooseSides(o store.Offer, info *adjudicator.Scenario) (adjudicator.SideID, map[adjudicator.SideID]int) {
	// The lot is drawn before there are seats, so the challenger's salt comes first.
	chance := dice.Committed{Secret: dice.Secret(o.Secrets[0]), Salts: []string{o.Challenger.Salt, o.Opponent.Salt}}
	lot := chance.Roll(dice.Label{Purpose: "sides"}, 2) - 1
	mine, theirs := o.Challenger.Bid, o.Opponent.Bid
	switch {
	case o.Side != "":
		return adjudicator.SideID(o.Side), nil
	case mine == nil:
		return info.SideAt(lot), nil
	case mine.Side != theirs.Side:
		return adjudicator.SideID(mine.Side), nil
	}
	wanted := adjudicator.SideID(mine.Side)
	bonus := map[adjudicator.SideID]int{info.Enemy(wanted): max(mine.Points, theirs.Points)}
	if mine.Points > theirs.Points || (mine.Points == theirs.Points && lot == 0) {
		return wanted, bonus
	}
	return info.Enemy(wanted), bonus
}

func explainSides(o store.Offer, info *adjudicator.Scenario, bonus map[adjudicator.SideID]int) (letter.Note, bool) {
	switch {
	case len(o.Secrets) > 1:
		return letter.Note{Topic: letter.SidesMirrored}, true
	case o.Challenger.Bid == nil:
		return letter.Note{Topic: letter.SidesByLot}, o.Side == ""
	}
	about := letter.About{}
	for _, bid := range []*store.Bid{o.Challenger.Bid, o.Opponent.Bid} {
		about.Bids = append(about.Bids, letter.Bid{Side: info.SideName(adjudicator.SideID(bid.Side)), Points: bid.Points})
	}
	for side, points := range bonus {
		about.Side, about.Number = info.SideName(side), points
	}
	return letter.Note{Topic: letter.SidesByBid, About: about}, true
}
