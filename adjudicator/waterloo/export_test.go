package waterloo

import (
	"math/rand/v2"
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/orders"
)

// ChangeSecrets deals the viewer's enemy another hand, deck and unseen discards, and
// gives it other standing orders and face-down cards.
func ChangeSecrets(ruleset adjudicator.Ruleset, state adjudicator.State, viewer adjudicator.SideID, luck *rand.Rand) adjudicator.State {
	r, p := rulesOf(ruleset), state.(*position).clone()
	enemy := r.seatOf(viewer).enemy()
	s := &p.Sides[enemy]
	_, _, faceDown := take(s.Discards, s.Shown)
	cards := slices.Concat(s.Hand, s.Deck, faceDown)
	luck.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
	hand, deck := len(s.Hand), len(s.Deck)
	s.Hand, s.Deck, s.Discards = slices.Sorted(slices.Values(cards[:hand])), slices.Clone(cards[hand:hand+deck]), slices.Concat(s.Shown, cards[hand+deck:])

	if p.Asked != nil && p.Active == enemy {
		asked, unplayed := *p.Asked, s.Hand
		asked.Attacks = slices.Clone(asked.Attacks)
		for n := range asked.Attacks {
			a := &asked.Attacks[n]
			a.Cards, unplayed = unplayed[:a.FaceDown], unplayed[a.FaceDown:]
		}
		asked.Discards, p.Asked = unplayed[:len(asked.Discards)], &asked
	}
	r.open(p, nil).changeStanding(enemy, luck)
	return p
}

func (g *game) changeStanding(side seat, luck *rand.Rand) {
	anyOrders := func() standing {
		how := []orders.Defence{orders.DefendAuto, orders.DefendNone, orders.DefendAsk}[luck.IntN(3)]
		return standing{Defend: &defence{How: how}, Retreat: new(grid.Cell(luck.IntN(g.board.Len())))}
	}
	g.Sides[side].ForAll = anyOrders()
	for _, i := range g.unitsOf(side) {
		g.Pieces[i].Standing = anyOrders()
	}
}

func rulesOf(loaded adjudicator.Ruleset) *rules {
	if r, is := loaded.(cardRounds); is {
		return r.rules
	}
	return loaded.(wholeTurns).rules
}
