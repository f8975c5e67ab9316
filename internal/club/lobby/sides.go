package lobby

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/bot"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/scenario"
	"umpire/internal/club/game"
	"umpire/internal/club/play"
	"umpire/internal/club/session"
	"umpire/store"
	"umpire/templates/letter"
)

// begin starts the game, or the mirrored pair, of an offer that all parties have agreed to.
func begin(call *session.Call, o store.Offer) error {
	tx := call.Tx
	text, err := tx.Scenario(o.ID)
	if err != nil {
		return err
	}
	rules, err := tx.Env.Rules(string(text))
	if err != nil {
		return err
	}
	info := rules.Scenario()
	side, bonus := chooseSides(o, info)
	set := game.SetUp{ID: o.ID, Terms: o.Terms}
	if set.Scenario, err = scenario.Vary(string(text), scenario.Variation{Bonus: bonus}); err != nil {
		return session.Refusal(err)
	}
	if err := tx.DeleteOffer(o.ID); err != nil {
		return err
	}
	if err := tx.PutScenario(o.ID, []byte(set.Scenario)); err != nil {
		return err
	}
	for _, set.Secret = range o.Secrets {
		set.Entrants = nil
		for n, seat := range seatsOf(side, info.Sides) {
			set.Entrants = append(set.Entrants, entrantOf(o.Parties()[n], info.SideAt(seat)))
		}
		_, err := game.Start(tx, set, func(reader game.Seat, l *letter.Letter) {
			if note, told := explainSides(o, info, bonus); told {
				l.Notes = append(l.Notes, note)
			}
			play.AnsweringFirst(call)(reader, l)
			NoteEarlyTalk(reader, l)
		})
		if err != nil {
			return err
		}
		set.ID, side = 0, info.After(side)
	}
	return nil
}

// seatsOf gives the seat of each party. The challenger has a side, and the others take the rest in order.
func seatsOf(challengers adjudicator.SideID, sides []adjudicator.Side) []int {
	own := slices.IndexFunc(sides, func(side adjudicator.Side) bool { return side.ID == challengers })
	return append([]int{own}, lo.Without(lo.Range(len(sides)), own)...)
}

func entrantOf(p store.Party, side adjudicator.SideID) game.Entrant {
	return game.Entrant{Side: string(side), Computer: bot.Player(p.Computer), Player: p.Player, Salt: p.Salt}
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
	bonus := map[adjudicator.SideID]int{info.After(wanted): max(mine.Points, theirs.Points)}
	if mine.Points > theirs.Points || (mine.Points == theirs.Points && lot == 0) {
		return wanted, bonus
	}
	return info.After(wanted), bonus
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
