package waterloo

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/draft"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/lists"
	"umpire/orders"
)

// A roundDrafter offers a round card by card, and plays each offer that is taken on its own copy
// of the position. There are far too many ways to spend a card to list, so Offers has the best
// way that it finds for each card and each target. It never offers "ask", which costs a mail.
type roundDrafter struct {
	*game
	side seat
	roundWeights
	// enemy is all that is public of the other side's cards. Only a draft that counts them has a count.
	enemy    *adjudicator.Cards
	count    *cardCount
	standing []string

	orders []orders.Order
	// isDone is set once the set is complete, and hasPlayed once it has an order of play.
	isDone, hasPlayed bool
	field             *field
}

func (r cardRounds) Draft(v adjudicator.View) draft.Draft {
	return r.newRoundDraft(v, hastyRoundWeights())
}

func (r *rules) newRoundDraft(v adjudicator.View, w roundWeights) *roundDrafter {
	d := &roundDrafter{game: r.open(r.positionFrom(v), nil), side: r.seatOf(v.For), roundWeights: w.scaled(r.meanStrength)}
	d.enemy, d.isDone = v.Forces[d.side.enemy()].Cards, d.toAct() != d.side
	return d
}

func (d *roundDrafter) hand() []card      { return d.Sides[d.side].Hand }
func (d *roundDrafter) face(c card) *face { return d.faceOf(d.side, c) }

// room is how many more cards the round takes.
func (d *roundDrafter) room() int { return d.roundCards - d.Round.Played }

// playable is the hand, unless the round is full.
func (d *roundDrafter) playable() []card {
	if d.room() > 0 {
		return d.hand()
	}
	return nil
}

// offer gives the orders that an act adds.
func (d *roundDrafter) offer(worth float64, act func()) draft.Offer {
	return draft.Offering(worth, func() []orders.Order {
		d.orders = nil
		act()
		return d.orders
	})
}

func (d *roundDrafter) add(o orders.Order) {
	d.orders, d.hasPlayed = append(d.orders, o), d.hasPlayed || orders.ClassOf(o) == orders.OfPlay
}

// ending is an offer that completes the set.
func (d *roundDrafter) ending(worth float64, last ...orders.Order) draft.Offer {
	return d.offer(worth, func() {
		for _, o := range last {
			d.add(o)
		}
		if d.isDone = true; !d.hasPlayed && d.Asked == nil {
			d.add(orders.Pass{})
		}
	})
}

func (d *roundDrafter) Offers() []draft.Offer {
	switch {
	case d.isDone:
		return nil
	case d.Asked != nil:
		return d.answers()
	}
	if !d.Round.MayFight && (d.room() == 0 || len(d.hand()) == 0) {
		return []draft.Offer{d.ending(0, d.lastWords()...)}
	}
	d.lookOver()
	return slices.Concat([]draft.Offer{d.ending(-d.costOfPassing(), d.lastWords()...)}, d.offerAssaults(), d.offerMarches(), d.offerActions())
}

// costOfPassing is a card's whole price when the enemy has no more rounds, as the game turn would end with the cards unplayed.
func (d *roundDrafter) costOfPassing() float64 {
	if d.Round.Played > 0 || len(d.hand()) == 0 {
		return 0
	}
	cheapest := slices.Min(lists.Map(d.hand(), d.price))
	if d.field.enemyActivity == 0 {
		return cheapest - slight
	}
	return cheapest * min(1, d.stallShare*float64(oneIf(d.field.thrift < 1 && d.Round.FollowsPass)))
}

// lastWords end a set. A draft that counts cards keeps its rounds, as the last to hold cards has the last blows.
// Any other gives them up when it runs out of things to do, which spares a mail.
func (d *roundDrafter) lastWords() []orders.Order {
	const fewCards = 2
	switch held := len(d.hand()); {
	case d.count != nil:
		return d.plannedStanding()
	case held > 0 && d.room() > 0 && (held <= fewCards || d.Round.Played <= fewCards):
		return []orders.Order{orders.LastRound{}}
	}
	return nil
}

func (d *roundDrafter) answers() []draft.Offer {
	a := d.Asked.Attacks[0]
	unit := d.pieces[a.Target].spelled()
	offers := []draft.Offer{d.ending(0, orders.Pass{}), d.ending(-1, orders.Defend{Unit: unit, How: orders.DefendNone})}
	if p := d.cheapestHold(a, d.cardsFor(a.Target), defaultReckoning); len(p.all()) > 0 {
		offers = append(offers, d.ending(slight, (&defence{How: orders.DefendWith, play: p}).order(unit)))
	}
	return offers
}

// openCard plays a card for movement.
func (d *roundDrafter) openCard(c card) {
	d.endMoves()
	d.playForMovement(c)
	d.Pool, d.Round.Paying = d.face(c).Move, d.face(c).army
	d.add(orders.Play{Card: c.spelled()})
}

// A stride is a move that a draft may make. Its cost has that of any new facing.
type stride struct {
	piece  pieceIndex
	to     grid.Cell
	facing grid.Direction
	cost   int
}

func (d *roundDrafter) makeStride(s stride) {
	name, made := d.pieces[s.piece].spelled(), march{piece: s.piece}
	if s.facing != d.Pieces[s.piece].Facing {
		made.facing = spellDirection(s.facing)
	}
	if s.to != d.Pieces[s.piece].At {
		// A drafter keeps no log, so only the end of the route matters.
		made.route = route{steps: []grid.Cell{s.to}, spent: []int{s.cost - d.turnCost(s.piece, made.facing)}}
		d.add(orders.Move{Piece: name, To: d.board.spelled(s.to), Face: made.facing})
	} else {
		d.add(orders.Face{Unit: name, To: made.facing})
	}
	d.budget.Spend(adjudicator.LoggedSteps * s.cost)
	drivesOff := d.hasPieceOf(d.side.enemy(), s.to)
	d.march(made)
	d.noteMove(s.piece, drivesOff)
}

// makeAttack goes on as if the combat had a result, which a check always allows.
func (d *roundDrafter) makeAttack(a attack, isCarried bool) {
	d.add(orders.Attack{
		At: d.board.spelled(d.Pieces[a.Target].At), Cards: spellCards(a.Cards), Uses: a.Uses.spelled(),
		With: lists.Map(a.Attackers, func(i pieceIndex) orders.Name { return d.pieces[i].spelled() }),
	})
	d.endMoves()
	end := standOff
	if lead := a.Attackers[0]; isCarried && !d.isWalledIn(a.Target) {
		end, d.field = result{lead, true, d.retreatSquare(a.Target, lead)}, nil
	}
	d.suppose(d.declareInRound(a), end)
}

// A deed is a card's action on a piece. Fire has a target too.
type deed struct {
	card          card
	piece, target pieceIndex
}

// deeds lists all that a card's action could do outside a combat.
func (d *roundDrafter) deeds(c card) (found []deed) {
	f := d.face(c)
	d.budget.Spend(5 * len(d.pieces))
	for i := range pieceIndex(len(d.pieces)) {
		p, isOwn := &d.pieces[i], d.pieces[i].side == d.side
		switch {
		case !d.isOnMap(i), isOwn && p.army != f.army:
		case f.Action == orders.Artillery && isOwn && d.hasGuns(i):
			for _, way := range grid.Directions() {
				if target := d.hitBy(i, way); target != noPiece {
					found = append(found, deed{c, i, target})
				}
			}
		case f.Action == orders.Rally && isOwn && d.couldRally(i), f.Action == orders.WildCharge && !isOwn && p.isCavalry(), f.Action == orders.Health && !isOwn && !p.isUnit():
			found = append(found, deed{c, i, noPiece})
		}
	}
	return found
}

func (d *roundDrafter) do(e deed) {
	o := orders.Play{Card: e.card.spelled(), Action: d.face(e.card).Action, Piece: d.pieces[e.piece].spelled()}
	d.endMoves()
	switch o.Action {
	case orders.Artillery:
		o.At = d.board.spelled(d.Pieces[e.target].At)
		d.spendInRound(e.card)
		d.fire(e.card, e.piece, e.target, adjudicator.Event{})
	case orders.Rally:
		d.rally(e.card, e.piece)
		d.noteMove(e.piece, false)
	case orders.WildCharge:
		d.chargeWildly(e.card, e.piece)
		d.field = nil
	case orders.Health:
		d.sicken(e.card, e.piece)
	}
	d.add(o)
}

func (d *roundDrafter) offerActions() (offers []draft.Offer) {
	for _, c := range d.playable() {
		if d.face(c).Action == "" {
			continue
		}
		for _, e := range d.deeds(c) {
			offers = append(offers, d.offer(d.deedWorth(e)-d.plainPrice(c), func() { d.do(e) }))
		}
	}
	return offers
}

func (d *roundDrafter) deedWorth(e deed) float64 {
	p, state := &d.pieces[e.piece], &d.Pieces[e.piece]
	switch d.face(e.card).Action {
	case orders.Artillery:
		return d.disorderWorth(e.target)
	case orders.WildCharge:
		return d.disorderWorth(e.piece) + d.strayShare*d.unitWorth(e.piece)*float64(d.straysAmong(e.piece))
	case orders.Health:
		return d.healthWorth * float64((p.attackBonus+p.defenceBonus)*oneIf(!state.Unwell)) * d.field.enemyActivity
	}
	if state.Disordered {
		return d.steadyShare * float64(d.strength(e.piece)) * d.field.timeLeft
	}
	return d.rallyShare * d.unitWorth(e.piece) * max(d.field.timeLeft, d.field.enemyActivity)
}

// straysAmong counts the units that a wild charge would bring enemy cavalry near to.
func (d *roundDrafter) straysAmong(i pieceIndex) int {
	const near = 2
	start := d.Pieces[i].At
	end := lo.LastOr(d.wildPath(i), start)
	return lo.CountBy(d.unitsOf(d.side), func(own pieceIndex) bool {
		return d.board.Distance(d.Pieces[own].At, end) <= near && d.board.Distance(d.Pieces[own].At, start) > near
	})
}

func (d *roundDrafter) disorderWorth(i pieceIndex) float64 {
	return d.disorderShare * float64(d.strength(i)*oneIf(!d.Pieces[i].Disordered)) * max(d.field.timeLeft, d.field.enemyActivity)
}

// price is what a card would be worth if it were kept.
func (d *roundDrafter) price(c card) float64 {
	return d.plainPrice(c) + d.pricePerAction*d.field.thrift*float64(oneIf(d.face(c).Action != ""))
}

// plainPrice leaves out what its action adds.
func (d *roundDrafter) plainPrice(c card) float64 {
	f, activity := d.face(c), d.field.enemyActivity
	lag := max(0, d.enemy.Held-len(d.hand())+1) * oneIf(activity > 0)
	return d.field.thrift * (d.pricePerCard + d.pricePerMove*float64(f.Move) + d.pricePerBattle*float64(f.Battle)*activity + d.pricePerLag*float64(lag))
}
