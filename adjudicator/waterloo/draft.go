package waterloo

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/draft"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/lists"
	"umpire/orders"
)

// A drafter offers a turn's choices stage by stage, and plays each one taken on
// its own copy of the position. It never offers "ask", which costs a mail.
type drafter struct {
	*game
	side seat
	weights
	draft.Stages
	commandIsOpen bool
	played        bool
	outlook       *outlook
	// counter is nil for a draft that does not count cards.
	counter  *cardCounter
	standing []string
}

func (r wholeTurns) Draft(v adjudicator.View) draft.Draft { return r.newDraft(v, hastyWeights()) }

func (r *rules) newDraft(v adjudicator.View, w weights) *drafter {
	d := &drafter{game: r.open(r.positionFrom(v), nil), side: r.seatOf(v.For), weights: w}
	switch {
	case d.toAct() != d.side:
	case d.Asked != nil:
		d.ThenList(d.offerAnswers)
	default:
		d.commandIsOpen = d.Phase == commandPhase
		d.ThenList(d.offerStanding)
		d.Then(&moveStage{drafter: d})
		d.ThenList(d.offerAttacks, d.offerDiscards)
	}
	return d
}

func (d *drafter) hand() []card { return d.Sides[d.side].Hand }

func (d *drafter) defences(unit orders.Name) []draft.Offer {
	offers := []draft.Offer{
		d.Closing(0, orders.Defend{Unit: unit, How: orders.DefendAuto}),
		d.Closing(-1, orders.Defend{Unit: unit, How: orders.DefendNone}),
	}
	if hand := d.hand(); len(hand) > 0 && d.combatCards > 0 {
		best, wary := spellCards(hand[len(hand)-1:]), defaultReckoning+1
		offers = append(offers,
			d.Closing(-1, orders.Defend{Unit: unit, How: orders.DefendWith, Cards: best}),
			d.Closing(-1, orders.Defend{Unit: unit, How: orders.DefendAuto, Reckon: &wary, Cards: best}))
	}
	return offers
}

func (d *drafter) offerAnswers() []draft.Offer {
	first := d.pieces[d.Asked.Attacks[0].Target].spelled()
	return slices.Concat([]draft.Offer{d.Closing(0, orders.Pass{})}, d.defences(orders.All), d.defences(first))
}

func (d *drafter) offerStanding() []draft.Offer {
	if d.counter != nil {
		if o := d.counter.plannedDefence(); !slices.Contains(d.standing, o.String()) {
			return []draft.Offer{d.Closing(0, o)}
		}
		return []draft.Offer{d.Closing(0)}
	}
	offers := append([]draft.Offer{d.Closing(slight)}, d.defences(orders.All)...)
	if units := d.unitsOf(d.side); len(units) > 0 {
		p := &d.pieces[units[d.Turn%len(units)]]
		offers = append(offers, d.Closing(-1, orders.Retreat{Unit: p.spelled(), Toward: d.board.spelled(p.start)}))
	}
	return offers
}

func (d *drafter) offerAttacks() []draft.Offer {
	offers := []draft.Offer{d.Closing(0)}
	for _, target := range d.unitsOf(d.side.enemy()) {
		attackers := d.attackersOf(target)
		if len(attackers) == 0 || d.budget.Exhausted() {
			continue
		}
		for _, b := range d.bids(target, attackers) {
			offers = append(offers, draft.Offering(b.worth, func() []orders.Order {
				return []orders.Order{d.takeAttack(target, attackers, b.cards)}
			}))
		}
	}
	return offers
}

// attackersOf lists the units able to attack a target. The strongest fresh one
// leads, since a repulse would eliminate a weakened leader.
func (d *drafter) attackersOf(target pieceIndex) []pieceIndex {
	var attackers []pieceIndex
	for _, direction := range grid.Directions() {
		if c := d.board.Step(d.Pieces[target].At, direction); c != grid.Nowhere && d.hasUnitOf(d.side, c) && d.frontalTarget(d.unitAt[c]) == target {
			attackers = append(attackers, d.unitAt[c])
		}
	}
	rank := func(i pieceIndex) int { return d.strength(i) * oneIf(!d.Pieces[i].Weakened) }
	slices.SortStableFunc(attackers, func(a, b pieceIndex) int { return rank(b) - rank(a) })
	return attackers
}

// cardChoices gives no cards, the best one, the best two, and so on.
func (d *drafter) cardChoices(target pieceIndex, attackers []pieceIndex) [][]card {
	const stepsPerCard = 3
	choices := [][]card{nil}
	var chosen []card
	for rest := d.hand(); len(chosen) < d.combatCards; {
		best, most := card(0), d.attackPoints(target, attackers, stakeOf(chosen))
		for _, c := range worthTrying(rest) {
			if total := d.attackPoints(target, attackers, stakeOf(append(chosen, c))); total > most {
				best, most = c, total
			}
		}
		if best == 0 {
			break
		}
		chosen = append(chosen, best)
		d.budget.Spend(stepsPerCard * len(d.hand()))
		_, _, rest = take(rest, []card{best})
		choices = append(choices, slices.Clone(chosen))
	}
	return choices
}

// worthTrying leaves out every number card but the highest, which adds more than they could.
func worthTrying(sortedHand []card) []card {
	specials, _ := slices.BinarySearch(sortedHand, eliteCard)
	return slices.Compact(slices.Clone(sortedHand[max(0, specials-1):]))
}

func (d *drafter) takeAttack(target pieceIndex, attackers []pieceIndex, cards []card) orders.Order {
	d.declare(attack{Target: target, Attackers: attackers})
	d.spend(d.side, cards)
	d.counter.noteAttack()
	d.played = true
	names := lists.Map(attackers, func(i pieceIndex) orders.Name { return d.pieces[i].spelled() })
	return orders.Attack{At: d.board.spelled(d.Pieces[target].At), With: names, Cards: spellCards(cards)}
}

func (d *drafter) offerDiscards() []draft.Offer {
	keep := d.Closing(0)
	if !d.played {
		keep = d.Closing(0, orders.Pass{})
	}
	// Low numbers hold no square, and a second elite or initiative card only clogs the hand.
	var poor []card
	for n, c := range d.hand() {
		if c < d.leastKept || (!c.isNumber() && n > 0 && d.hand()[n-1] == c) || (d.counter != nil && d.isIdle(c)) {
			poor = append(poor, c)
		}
	}
	if len(poor) == 0 {
		return []draft.Offer{keep}
	}
	return []draft.Offer{keep, d.Closing(slight, orders.Discard{Cards: spellCards(poor)})}
}
