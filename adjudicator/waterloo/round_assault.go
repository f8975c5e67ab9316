package waterloo

import (
	"math"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/draft"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/lists"
	"umpire/orders"
)

// An approach is one unit's way to attack a target across one edge.
type approach struct {
	stride
	// points are what it brings with no card, and raised what each of laidActions would add.
	points int
	raised [3]int
	// stays and advances are what it gains by ending on its post, or in the target's square.
	stays, advances float64
}

// laidActions are those of an attack, in the order of the slots of uses.
var laidActions = combatActions[:3]

// An assault is some approaches, of which the first leads, with the cards that pay for them and those that are laid.
type assault struct {
	target     pieceIndex
	approaches []approach
	// movers has the card for each approach. It is noCard for one that needs none, or is paid for by the card before.
	movers [4]card
	// licence is played for nothing, if no other card would allow the combat (WP6).
	licence    card
	laid       play
	win, worth float64
}

// offerAssaults offers the best that it finds on each enemy.
func (d *roundDrafter) offerAssaults() (offers []draft.Offer) {
	purse := d.newPurse()
	able := lists.Where(d.unitsOf(d.side), func(i pieceIndex) bool {
		state := &d.Pieces[i]
		return !state.Disordered && !state.ThisTurn.Attacked && !state.ThisTurn.Rallied
	})
	for _, target := range d.unitsOf(d.side.enemy()) {
		if d.Pieces[target].ThisTurn.Defended || d.budget.Exhausted() {
			continue
		}
		var ways [4][]approach
		for heading := range ways {
			ways[heading] = d.approaches(able, target, grid.Direction(heading))
		}
		best := assault{worth: math.Inf(-1)}
		if d.combine(purse, target, ways[:], make([]approach, 0, len(ways)), &best); best.approaches != nil {
			offers = append(offers, d.offer(best.worth, func() { d.launch(best) }))
		}
	}
	return offers
}

// approaches gives those across one edge that are worth trying: the heaviest, and the cheapest.
func (d *roundDrafter) approaches(able []pieceIndex, target pieceIndex, heading grid.Direction) []approach {
	post := d.board.neighbours[d.Pieces[target].At][heading.Opposite()]
	if post == grid.Nowhere || d.hasUnitOf(d.side.enemy(), post) {
		return nil
	}
	d.budget.Spend(3 * len(able))
	var heaviest, cheapest approach
	for _, i := range able {
		s, ok := d.strideTo(i, post, heading)
		if !ok {
			continue
		}
		a := d.approachOf(s, target)
		if weight := 2*a.points + a.raised[0] - a.cost; heaviest.points == 0 || weight > 2*heaviest.points+heaviest.raised[0]-heaviest.cost {
			heaviest = a
		}
		if cheapest.points == 0 || 4*a.cost-a.points < 4*cheapest.cost-cheapest.points {
			cheapest = a
		}
	}
	ways := lists.Where(slices.Compact([]approach{heaviest, cheapest}), func(a approach) bool { return a.points > 0 })
	for n := range ways {
		a := &ways[n]
		now := d.presentWorth(a.piece)
		a.stays = d.postWorths(a.piece, post)[heading] - now
		a.advances = d.postWorths(a.piece, d.Pieces[target].At)[heading] - now - float64(d.field.stakes[d.Pieces[target].At])
	}
	return ways
}

// strideTo costs nothing for a unit that is in place.
func (d *roundDrafter) strideTo(i pieceIndex, post grid.Cell, heading grid.Direction) (stride, bool) {
	state := &d.Pieces[i]
	s := stride{i, post, heading, oneIf(heading != state.Facing)}
	if state.At == post && s.cost == 0 {
		return s, !d.hasWheeled(i)
	}
	if !d.mayStop(i, post) || d.board.Distance(state.At, post) > d.field.points || s.cost > 0 && state.At != post && !d.wheelAndAttack {
		return s, false
	}
	r := d.runnerOf(i)
	if r.squares == nil || r.costs[post] == 0 {
		return s, false
	}
	s.cost += int(r.costs[post]) - 1
	return s, s.cost <= min(d.field.points, d.pieces[i].allowance)
}

// approachOf is a quick reckoning of attackTerm, for a unit that is not yet on its post.
func (d *roundDrafter) approachOf(s stride, target pieceIndex) approach {
	p, side := &d.pieces[s.piece], d.aspectOf(target, s.facing)
	crossed, blow := d.board.squares[s.to].edges[s.facing], d.strength(s.piece)*aspectFactor(side)
	a := approach{stride: s, points: max(0, blow-oneIf(crossed.stream)-oneIf(crossed.ridge))}
	a.raised[0], a.raised[1] = blow*(chargeFactor(p.kind)-1)*oneIf(d.mayCharge(target, side)), blow*oneIf(p.elite)
	for _, c := range d.commanders {
		if d.pieces[c].side == d.side && d.isOnMap(c) && !d.Pieces[c].Unwell && d.board.Distance(d.Pieces[c].At, s.to) <= 1 {
			a.raised[2] = max(a.raised[2], d.pieces[c].attackBonus)
		}
	}
	return a
}

// combine tries each choice of one approach, or none, across each edge.
func (d *roundDrafter) combine(purse *purse, target pieceIndex, ways [][]approach, chosen []approach, best *assault) {
	if len(ways) == 0 || len(chosen) == d.mostAttackers {
		if len(chosen) > 0 {
			d.weighAssault(purse, target, chosen, best)
		}
		return
	}
	d.combine(purse, target, ways[1:], chosen, best)
	for _, a := range ways[0] {
		if !slices.ContainsFunc(chosen, func(other approach) bool { return other.piece == a.piece }) {
			d.combine(purse, target, ways[1:], append(chosen, a), best)
		}
	}
}

func (d *roundDrafter) weighAssault(purse *purse, target pieceIndex, chosen []approach, best *assault) {
	const stepsPerAssault = 150
	d.budget.Spend(stepsPerAssault)
	var room [4]approach
	a := assault{target: target, approaches: append(room[:0], chosen...)}
	// The one that gains most by advancing leads, unless a repulse would eliminate it.
	rank := func(x approach) float64 {
		return x.advances - x.stays - d.unitWorth(x.piece)*float64(oneIf(d.Pieces[x.piece].Weakened))
	}
	for n := range a.approaches {
		if rank(a.approaches[n]) > rank(a.approaches[0]) {
			a.approaches[0], a.approaches[n] = a.approaches[n], a.approaches[0]
		}
	}
	used, cost, ok := purse.payFor(&a)
	if !ok {
		return
	}
	prize, posts := d.prize(&a), 0.0
	for _, each := range a.approaches {
		posts += d.postShare * each.stays
	}
	if lead := a.approaches[0]; !d.isWalledIn(target) {
		prize += d.postShare * (lead.advances - lead.stays)
	}
	if max(0, prize)+posts-cost <= best.worth {
		return
	}
	if a.worth = d.bid(purse, &a, used, prize) + posts - cost; a.worth > best.worth {
		*best = assault{a.target, slices.Clone(a.approaches), a.movers, a.licence, a.laid, a.win, a.worth}
	}
}

// prize is what winning an assault is worth.
func (d *roundDrafter) prize(a *assault) float64 {
	at, prize := d.Pieces[a.target].At, d.lossWorth(a.target)
	objective := float64(d.field.stakes[at])
	if walls := lo.FromPtr(d.wallsOf(a.target)); walls > 0 {
		return d.wallShare * (d.unitWorth(a.target) + objective) * min(1, 2*d.field.timeLeft) * 2 / float64(1+walls)
	}
	isOpen := func(c grid.Cell) bool {
		return d.isRefuge(c) && !slices.ContainsFunc(a.approaches, func(each approach) bool { return each.to == c })
	}
	if !slices.ContainsFunc(d.board.neighbours[at], isOpen) {
		prize = d.unitWorth(a.target)
	}
	return prize + objective
}

// launch spends what the last card has left before the combat, as it would be lost. That may
// bring up a commander or cut off a retreat, so it then chooses the cards to lay again.
func (d *roundDrafter) launch(a assault) {
	attackers := lists.Map(a.approaches, func(each approach) pieceIndex { return each.piece })
	if a.licence != noCard {
		d.openCard(a.licence)
	}
	for n, each := range a.approaches {
		if a.movers[n] != noCard {
			d.openCard(a.movers[n])
		}
		if each.cost > 0 {
			d.makeStride(each.stride)
		}
	}
	d.bringCommander(a.approaches)
	d.spendPool(attackers)
	for n, each := range a.approaches {
		a.approaches[n].raised = d.approachOf(each.stride, a.target).raised
	}
	d.bid(d.newPurse(), &a, 0, d.prize(&a))
	d.makeAttack(attackOn(a.target, attackers, a.laid), a.win > 0.5)
}

// bringCommander moves the one who would add most to an assault, if there is an initiative card for him and points to spare.
func (d *roundDrafter) bringCommander(approaches []approach) {
	if !slices.ContainsFunc(d.hand(), func(c card) bool { return d.face(c).Action == orders.InitiativeAction }) {
		return
	}
	adds := func(i pieceIndex, at grid.Cell) int {
		return d.pieces[i].attackBonus * lo.CountBy(approaches, func(a approach) bool { return d.board.Distance(at, a.to) <= 1 })
	}
	best, most := stride{}, 0
	for _, i := range d.commanders {
		if d.pieces[i].army != d.Round.Paying || d.Pieces[i].Unwell {
			continue
		}
		for _, square := range d.runnerOf(i).squares {
			if points := adds(i, square.at); int(square.cost) <= d.Pool && points > most {
				best, most = stride{i, square.at, d.Pieces[i].Facing, int(square.cost)}, points
			}
		}
	}
	if best.cost > 0 {
		d.makeStride(best)
	}
}
