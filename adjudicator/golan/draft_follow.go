package golan

import (
	"slices"

	"umpire/adjudicator/draft"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/lists"
	"umpire/orders"
)

// This file has a Plan's conditional orders: what it does next if a battle of its set is won or
// lost, or if an enemy that it only suspects turns out to be there.

// mostConditions keeps a set within the mostCourses that a check follows, so that every branch is checked where it was planned.
const mostConditions = 4

// leastHope is the chance of winning below which nothing is planned on a battle.
const leastHope = 0.3

// A hope is a battle that the set has ordered, and the chance that it is won.
type hope struct {
	battle
	chance float64
}

// onceWon is the condition that shows a battle to have been won. There is none for a pursuit that may end anywhere.
func (d *drafter) onceWon(h hope) (_ orders.Condition, isTold bool) {
	c := orders.Condition{At: d.board.spelled(h.at), Is: orders.Empty}
	if h.pursue {
		c.Is = orders.Mine
	}
	return c, h.pursueTo == grid.Nowhere && h.chance >= leastHope && d.conditions < mostConditions
}

// supposing runs a function with a battle's defenders off the map.
func (d *drafter) supposing(won hope, weigh func()) {
	was, threats := lists.Map(won.defenders, d.at), d.threats
	for _, i := range won.defenders {
		d.lift(i)
		d.Units[i].Status = ""
	}
	weigh()
	for n, i := range won.defenders {
		d.put(i, was[n])
	}
	d.threats = threats
}

// offerFollowUps sends units that have points left through the gap that a battle may open.
func (d *drafter) offerFollowUps() []draft.Offer {
	const near = 4
	offers := []draft.Offer{d.Closing(0)}
	for _, h := range d.hopes {
		condition, isTold := d.onceWon(h)
		for _, i := range d.armies[d.side].units {
			if !isTold || d.budget.Exhausted() {
				break
			}
			if d.isOnMap(i) && d.board.distance(d.at(i), h.at) <= near && d.canAttack(i) && d.pointsLeft(i) > 0 && d.mayAct(i) && d.mayStart(i, plainMove) {
				offers = d.appendFollowUp(offers, h, condition, i)
			}
		}
	}
	return offers
}

// appendFollowUp offers a unit's best move of those that only a win allows, with its best move otherwise.
func (d *drafter) appendFollowUp(offers []draft.Offer, h hope, condition orders.Condition, i unitIndex) []draft.Offer {
	stage := &moveStage{drafter: d, unit: i}
	var usual, opened []destination
	d.reach(i, plainMove, func(c grid.Cell, cost points) { usual = append(usual, destination{to: c, cost: cost}) })
	if len(usual) == 0 {
		return offers
	}
	stage.survey(i) // It goes by the position as it is, so that the two moves are weighed alike.
	var ifWon *moveOffer
	var worthIfWon float64
	d.supposing(h, func() {
		d.reach(i, plainMove, func(c grid.Cell, cost points) {
			if (c != h.at || !h.pursue) && !slices.ContainsFunc(usual, func(u destination) bool { return u.to == c }) {
				opened = append(opened, destination{to: c, cost: cost})
			}
		})
		ifWon, worthIfWon = stage.bestOf(opened)
	})
	if ifWon == nil {
		return offers
	}
	ifHeld, worthIfHeld := stage.bestOf(usual)
	return append(offers, draft.Offering(h.chance*(worthIfWon-worthIfHeld)-d.conditionPrice, func() []orders.Order {
		var spelled []orders.Order
		o := orders.If{Condition: condition, Then: ifWon.spelled()}
		if ifHeld != nil {
			o.Else = ifHeld.make()
		} else if f := d.units[i].formation; !d.Formations[f].Activated {
			spelled = d.takeActivation(f) // Later orders count on it, whichever way the battle goes.
		}
		d.Units[i].ThisPhase.Done, d.conditions = true, d.conditions+1 // Where it ends up is not known.
		return append(spelled, o)
	}))
}

// bestOf is nil unless some move is better than staying.
func (s *moveStage) bestOf(found []destination) (best *moveOffer, most float64) {
	for _, to := range found {
		offer := moveOffer{s, to}
		if worth := offer.Worth(); worth > most {
			best, most = new(offer), worth
		}
	}
	return best, most
}

// offerProbes is a Meeting Engagement with a suspected enemy that the troops have moved up to.
func (d *drafter) offerProbes() []draft.Offer {
	offers := []draft.Offer{d.Closing(0)}
	for _, enemy := range d.unitsOf(d.side.enemy()) {
		c := d.at(enemy)
		if d.conditions == mostConditions || d.Units[enemy].Seen || d.stacks.first[c] != enemy || slices.Contains(d.Fought, c) {
			continue
		}
		for _, offer := range d.appendEngagements(nil, c) {
			b := offer.(*battleOffer)
			offers = append(offers, draft.Offering(b.Worth()-d.conditionPrice, func() []orders.Order {
				d.Units[enemy].Seen = true // for this one order
				engagement := b.Take()[0]
				d.Units[enemy].Seen, d.hopes, d.conditions = false, d.hopes[:len(d.hopes)-1], d.conditions+1
				return []orders.Order{orders.If{Condition: orders.Condition{At: d.board.spelled(c), Is: orders.Enemy}, Then: engagement}}
			}))
		}
	}
	return offers
}

// offerParting has guns that no battle has used fire on a hex that has held.
func (d *drafter) offerParting() []draft.Offer {
	offers := []draft.Offer{d.Closing(0)}
	for _, h := range d.hopes {
		if d.conditions == mostConditions || slices.Contains(d.Shelled, h.at) {
			continue
		}
		for _, offer := range d.appendStrikes(nil, h.at) {
			s := offer.(*strikeOffer)
			if !d.formationOf(s.spotter).Activated || d.Units[s.spotter].ThisPhase.Done && !slices.Contains(h.attackers, s.spotter) {
				continue
			}
			offers = append(offers, draft.Offering((1-h.chance)*s.Worth()-d.conditionPrice, func() []orders.Order {
				d.conditions++
				return []orders.Order{orders.If{Condition: orders.Condition{At: d.board.spelled(h.at), Is: orders.Enemy}, Then: s.Take()[0]}}
			}))
		}
	}
	return offers
}

// offerPressingOn is a second Meeting Engagement, by units that have won one and pursued. It comes last, so that no order depends on it.
func (d *drafter) offerPressingOn() []draft.Offer {
	offers := []draft.Offer{d.Closing(0)}
	for n, h := range d.hopes {
		if _, isTold := d.onceWon(h); isTold && h.kind == meeting && h.pursue && !slices.ContainsFunc(h.attackers, func(i unitIndex) bool { return d.units[i].isStatic }) {
			offers = d.appendPressingOn(offers, &d.hopes[n])
		}
	}
	return offers
}

func (d *drafter) appendPressingOn(offers []draft.Offer, h *hope) []draft.Offer {
	was := slices.Clone(d.Units)
	d.supposing(*h, func() {
		for _, i := range h.attackers {
			d.put(i, h.at)
			d.Units[i].ThisPhase.Done = false
		}
		for _, c := range d.targets(d.Fought) {
			if d.board.distance(c, h.at) != 1 {
				continue
			}
			b := d.battleOn(c, meeting, h.attackers)
			if b.pursue = true; len(b.attackers) == 0 {
				continue
			}
			worth, _ := d.battleWorth(&b)
			offers = append(offers, draft.Offering(h.chance*worth-d.conditionPrice, func() []orders.Order {
				d.Fought, d.conditions, h.attackers = append(d.Fought, c), d.conditions+1, nil
				condition := orders.Condition{Unit: d.units[b.attackers[0]].spelled(), At: d.board.spelled(h.at)}
				return []orders.Order{orders.If{Condition: condition, Then: d.spellBattle(b)}}
			}))
		}
		for _, i := range h.attackers {
			d.put(i, was[i].At)
			d.Units[i] = was[i]
		}
	})
	return offers
}
