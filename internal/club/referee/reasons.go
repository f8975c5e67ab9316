package referee

import (
	"umpire/internal/club/game"
	"umpire/internal/club/league"
	"umpire/internal/club/matter"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// giveReason puts it in the players' letters alone. A game's record holds nobody's words, so that they can be erased.
func (r referee) giveReason(o orders.Reasoned) error {
	readers, err := r.partiesTo(o.Ruling)
	if err != nil {
		return err
	}
	note := letter.Note{Topic: letter.Reason, About: letter.About{Text: o.Reason}}
	return r.tx.WithPostscript(note, readers, func() error { return r.do(o.Ruling) })
}

// partiesTo lists the players whom a ruling is about.
func (r referee) partiesTo(order orders.Order) ([]store.PlayerID, error) {
	switch o := order.(type) {
	case orders.Ruling:
		g, err := r.open(o.Game)
		if err != nil {
			return nil, err
		}
		return playersAt(g.AllSeats()), nil
	case orders.GrantVacation:
		return r.withOpponents(o.Who)
	case orders.ChangeAddress:
		return r.withOpponents(o.Who)
	case orders.Respond:
		return r.playersOf(o.To)
	case orders.Decide:
		return r.playersOf(o.On)
	case orders.ExtendMatch:
		return r.playersOf(o.Match)
	case orders.Record:
		claim, err := matter.ReadRecord(r.tx, o)
		return []store.PlayerID{claim.Winner, claim.Loser}, err
	}
	return nil, phrase.Refuse("referee:no-ruling")
}

func playersAt(seats []game.Seat) (players []store.PlayerID) {
	for _, s := range seats {
		players = append(players, s.Player, s.Owner)
	}
	return players
}

func (r referee) withOpponents(who string) ([]store.PlayerID, error) {
	p, err := r.player(who)
	if err != nil {
		return nil, err
	}
	players := []store.PlayerID{p.ID}
	err = game.EachRunning(r.tx, p.ID, func(s game.Seat) error {
		players = append(players, playersAt(s.Others())...)
		return nil
	})
	return players, err
}

// playersOf gives the two of a match, a report or a result.
func (r referee) playersOf(name orders.Matter) ([]store.PlayerID, error) {
	if name.IsResult() {
		claim, _, err := r.findResult(name)
		return []store.PlayerID{claim.Winner, claim.Loser}, err
	}
	_, m, err := league.OpenMatch(r.tx, name)
	if err != nil {
		return nil, err
	}
	return []store.PlayerID{store.PlayerID(m.Players[0]), store.PlayerID(m.Players[1])}, nil
}
