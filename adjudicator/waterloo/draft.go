package waterloo

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/orders"
)

// A draft offers a turn's choices stage by stage, and plays each one taken on
// its own copy of the position. It never offers "ask", which costs a mail.
type draft struct {
	*game
	side seat
	weights
	adjudicator.Stages
	commandIsOpen bool
	played        bool
	outlook       *outlook
	// counter is nil for a draft that does not count cards.
	counter  *cardCounter
	standing []string
}

func (r *rules) Draft(v adjudicator.View) adjudicator.Draft { return r.newDraft(v, hastyWeights()) }

func (r *rules) newDraft(v adjudicator.View, w weights) *draft {
	d := &draft{game: r.open(r.positionFrom(v), nil), side: r.seatOf(v.For), weights: w}
	switch {
	case d.toAct() != d.side:
	case d.Asked != nil:
		d.Then(d.offerAnswers)
	default:
		d.commandIsOpen = d.Phase == commandPhase
		d.Then(d.offerStanding, d.offerMoves, d.offerAttacks, d.offerDiscards)
	}
	return d
}

func (d *draft) hand() []card { return d.Sides[d.side].Hand }

func (d *draft) defences(unit orders.Name) []adjudicator.Offer {
	offers := []adjudicator.Offer{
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

func (d *draft) offerAnswers() []adjudicator.Offer {
	first := d.pieces[d.Asked.Attacks[0].Target].spelled()
	return slices.Concat([]adjudicator.Offer{d.Closing(0, orders.Pass{})}, d.defences(orders.All), d.defences(first))
}

func (d *draft) offerStanding() []adjudicator.Offer {
	if d.counter != nil {
		return []adjudicator.Offer{d.Closing(0, d.plannedDefence()...)}
	}
	offers := append([]adjudicator.Offer{d.Closing(slight)}, d.defences(orders.All)...)
	if units := d.unitsOf(d.side); len(units) > 0 {
		p := &d.pieces[units[d.Turn%len(units)]]
		offers = append(offers, d.Closing(-1, orders.Retreat{Unit: p.spelled(), Toward: d.board.spelled(p.start)}))
	}
	return offers
}

// A moveOffer is worked out only if it is weighed or taken, as there are many.
type moveOffer struct {
	*draft
	piece  pieceIndex
	to     grid.Cell
	facing grid.Direction
	cost   int
}

func (d *draft) offerMoves() []adjudicator.Offer {
	var moves []moveOffer
	funds := d.Pool
	if d.commandIsOpen {
		funds += d.pointsPerValue * sumOfNumbers(d.hand())
	}
	for _, i := range d.piecesOf(d.side) {
		if p := d.Pieces[i]; !p.ThisTurn.Moved && d.Phase != combatPhase {
			moves = d.appendMoves(moves, i, min(funds, d.pieces[i].allowance))
		}
	}
	offers := append(make([]adjudicator.Offer, 0, len(moves)+1), d.Closing(0))
	for n := range moves {
		offers = append(offers, &moves[n])
	}
	return offers
}

func (d *draft) appendMoves(moves []moveOffer, i pieceIndex, budget int) []moveOffer {
	p := d.Pieces[i]
	paths := d.search(i, p.At, budget)
	for _, c := range paths.Reached() {
		if !d.mayStop(i, c) {
			continue
		}
		for _, facing := range grid.Directions() {
			switch cost := paths.Cost(c); {
			case facing == p.Facing && c != p.At:
				moves = append(moves, moveOffer{d, i, c, facing, cost})
			case facing != p.Facing && cost < budget && d.pieces[i].isUnit():
				moves = append(moves, moveOffer{d, i, c, facing, cost + 1})
			}
		}
	}
	return moves
}

func (m *moveOffer) Take() []orders.Order {
	var list []orders.Order
	if m.cost > m.Pool {
		cards := m.cheapestCommand(m.hand(), m.cost-m.Pool)
		m.playCommand(cards)
		list = append(list, orders.Command{Cards: spellCards(cards)})
	}
	name, made := m.pieces[m.piece].spelled(), march{piece: m.piece}
	if m.facing != m.Pieces[m.piece].Facing {
		made.facing = spellDirection(m.facing)
	}
	if made.route, _ = m.findRoute(m.piece, []grid.Cell{m.to}, m.cost); len(made.route.steps) > 0 {
		list = append(list, orders.Move{Piece: name, To: m.board.spelled(m.to), Face: made.facing})
	} else {
		list = append(list, orders.Face{Unit: name, To: made.facing})
	}
	m.march(made)
	m.played = true
	m.outlook.forgetPieces()
	return list
}

func (d *draft) offerAttacks() []adjudicator.Offer {
	offers := []adjudicator.Offer{d.Closing(0)}
	for _, target := range d.unitsOf(d.side.enemy()) {
		attackers := d.attackersOf(target)
		if len(attackers) == 0 {
			continue
		}
		for _, b := range d.bids(target, attackers) {
			offers = append(offers, adjudicator.Offering(b.worth, func() []orders.Order {
				return []orders.Order{d.takeAttack(target, attackers, b.cards)}
			}))
		}
	}
	return offers
}

// attackersOf lists the units able to attack a target. The strongest fresh one
// leads, since a repulse would eliminate a weakened leader.
func (d *draft) attackersOf(target pieceIndex) []pieceIndex {
	var attackers []pieceIndex
	for _, direction := range grid.Directions() {
		if c := d.board.Step(d.Pieces[target].At, direction); c != grid.Nowhere && d.hasUnitOf(d.side, c) && d.frontalTarget(d.unitAt[c]) == target {
			attackers = append(attackers, d.unitAt[c])
		}
	}
	rank := func(i pieceIndex) int {
		if d.Pieces[i].Weakened {
			return 0
		}
		return d.strength(i)
	}
	slices.SortStableFunc(attackers, func(a, b pieceIndex) int { return rank(b) - rank(a) })
	return attackers
}

// cardChoices gives no cards, the best one, the best two, and so on.
func (d *draft) cardChoices(target pieceIndex, attackers []pieceIndex) [][]card {
	choices := [][]card{nil}
	var chosen []card
	for rest := d.hand(); len(chosen) < d.combatCards; {
		best, most := card(0), d.attackPoints(target, attackers, chosen)
		for _, c := range slices.Compact(slices.Clone(rest)) {
			if total := d.attackPoints(target, attackers, append(chosen, c)); total > most {
				best, most = c, total
			}
		}
		if best == 0 {
			break
		}
		chosen = append(chosen, best)
		_, _, rest = take(rest, []card{best})
		choices = append(choices, slices.Clone(chosen))
	}
	return choices
}

func (d *draft) takeAttack(target pieceIndex, attackers []pieceIndex, cards []card) orders.Order {
	d.declare(target, attackers, cards)
	d.spend(d.side, cards)
	d.counter.noteAttack()
	d.played = true
	o := orders.Attack{At: d.board.spelled(d.Pieces[target].At), Cards: spellCards(cards)}
	for _, i := range attackers {
		o.With = append(o.With, d.pieces[i].spelled())
	}
	return o
}

func (d *draft) offerDiscards() []adjudicator.Offer {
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
		return []adjudicator.Offer{keep}
	}
	return []adjudicator.Offer{keep, d.Closing(slight, orders.Discard{Cards: spellCards(poor)})}
}
