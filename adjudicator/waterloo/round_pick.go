package waterloo

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/draft"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/lists"
	"umpire/orders"
)

// Pick takes any legal choice, and not only one of Offers. It chooses the sort of order first,
// or moves, which are many, would leave no room for the rest.
func (d *roundDrafter) Pick(choose func(count int) int) draft.Offer {
	if d.isDone || d.Asked != nil {
		return draft.Listing(d.Offers).Pick(choose)
	}
	sorts := []func(picker) draft.Offer{
		d.anyStride, d.anyStride, d.anyStride, d.anyStride, d.anyAttack, d.anyAttack, d.anyAttack,
		d.anyCard, d.anyCard, d.anyCard, d.anyCard, d.anyCard, d.anyDeed, d.anyDeed, d.anyEnding,
	}
	for {
		if offer := pick(choose, sorts)(choose); offer != nil {
			return offer
		}
	}
}

// A picker gives an index for a count.
type picker func(count int) int

func pick[T any](choose picker, from []T) T { return from[choose(len(from))] }

func (d *roundDrafter) anyEnding(choose picker) draft.Offer {
	const rarely = 16
	endings := [rarely]orders.Order{
		orders.LastRound{}, orders.Lead{Most: new(choose(defaultReckoning + 2))}, orders.Lead{},
		orders.Defend{Unit: orders.All, How: orders.DefendAuto}, orders.Defend{Unit: orders.All, How: orders.DefendNone},
	}
	if last := len(endings) - 1; len(d.hand()) > 0 && d.combatCards > 0 {
		cards := []orders.Card{pick(choose, d.hand()).spelled()}
		endings[last] = orders.Defend{Unit: orders.All, How: pick(choose, []orders.Defence{orders.DefendWith, orders.DefendAuto}), Cards: cards}
	}
	return d.ending(0, lo.Compact([]orders.Order{pick(choose, endings[:])})...)
}

func (d *roundDrafter) anyCard(choose picker) draft.Offer {
	if d.room() == 0 || len(d.hand()) == 0 {
		return nil
	}
	return d.offer(0, func() { d.openCard(pick(choose, d.hand())) })
}

func (d *roundDrafter) anyDeed(choose picker) draft.Offer {
	deeds := lo.FlatMap(d.hand(), func(c card, _ int) []deed { return d.deeds(c) })
	if d.room() == 0 || len(deeds) == 0 {
		return nil
	}
	return d.offer(0, func() { d.do(pick(choose, deeds)) })
}

func (d *roundDrafter) anyStride(choose picker) draft.Offer {
	pieces := lists.Where(d.piecesOf(d.side), func(i pieceIndex) bool { return d.pieces[i].army == d.Round.Paying && d.isFreeToMove(i) })
	if d.Pool == 0 || len(pieces) == 0 {
		return nil
	}
	i := pick(choose, pieces)
	points, state := min(d.Pool, d.pieces[i].allowance), &d.Pieces[i]
	square := pick(choose, d.reach(i, points))
	s := stride{i, square.at, state.Facing, int(square.cost)}
	if s.cost < points && d.pieces[i].isUnit() {
		s.facing = grid.Direction(choose(d.board.Sides()))
		s.cost += oneIf(s.facing != state.Facing)
	}
	if s.cost == 0 || !d.mayStop(i, s.to) {
		return nil
	}
	return d.offer(0, func() { d.makeStride(s) })
}

func (d *roundDrafter) anyAttack(choose picker) draft.Offer {
	able := lists.Where(d.unitsOf(d.side), func(i pieceIndex) bool { return d.frontalTarget(i) != noPiece && !d.Pieces[i].ThisTurn.Rallied })
	if !d.Round.MayFight || len(able) == 0 {
		return nil
	}
	lead := pick(choose, able)
	target := d.frontalTarget(lead)
	others := lists.Where(able, func(i pieceIndex) bool { return i != lead && d.frontalTarget(i) == target })
	var p play
	for usable, count := d.cardsFor(lead), choose(1+min(d.combatCards, d.room())); count > 0 && len(usable) > 0; count-- {
		c := pick(choose, usable)
		usable = lo.Without(usable, c)
		if n := slices.Index(laidActions, d.face(c).Action); n >= 0 && *p.Uses.slots()[n] == noCard {
			*p.Uses.slots()[n] = c
		} else {
			p.Cards = append(p.Cards, c)
		}
	}
	return d.offer(0, func() { d.makeAttack(attackOn(target, append([]pieceIndex{lead}, others...), p), choose(2) == 0) })
}
