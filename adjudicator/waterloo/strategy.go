package waterloo

import (
	"math/rand/v2"

	"umpire/adjudicator"
	"umpire/adjudicator/draft"
	"umpire/orders"
)

func (r wholeTurns) Plan(v adjudicator.View, t draft.Temper) draft.Draft {
	w := carefulWeights()
	w.menaceLikelihood *= t.Caution
	w.takenShare, w.stormedShare, w.guardedShare = w.takenShare*t.Ambition, w.stormedShare*t.Ambition, w.guardedShare*t.Ambition
	w.lurePerStep *= t.Haste
	d := r.newDraft(v, w)
	d.standing = v.Own().Standing
	d.counter = newCardCounter(r.countCards(v, d.side.enemy()))
	if d.hasLastWord() {
		// Only the score counts now, and an objective taken from the enemy counts twice.
		d.weights = weights{pricePerPoint: w.pricePerPoint * t.Caution, pricePerCard: slight,
			takenShare: 2 * t.Ambition, stormedShare: 2 * t.Ambition, finishingShare: 1, attackShare: 1}
	}
	return d
}

// Prepare guards against the first side's first attacks, which would otherwise
// meet a defence that any 4 or 5 surprises.
func (r wholeTurns) Prepare(v adjudicator.View) orders.Set {
	return orders.SetOf(newCardCounter(r.countCards(v, r.seatOf(v.For).enemy())).plannedDefence())
}

// Guess deals the enemy a hand, and both sides their decks, from the cards that
// have not been seen to go. It leaves the enemy the default standing orders.
func (r wholeTurns) Guess(v adjudicator.View, luck *rand.Rand) adjudicator.State {
	g := r.open(r.positionFrom(v), nil)
	r.restoreStanding(g.position, v)
	for side := range seat(2) {
		r.countCards(v, side).deal(&g.Sides[side], luck)
	}
	if g.Asked != nil {
		unlaid := shuffled(g.Sides[r.seatOf(v.For).enemy()].Hand, luck)
		for n := range g.Asked.Attacks {
			a := &g.Asked.Attacks[n]
			laid := min(a.FaceDown, len(unlaid))
			a.Cards, unlaid = unlaid[:laid], unlaid[laid:]
		}
	}
	return g.position
}

// Appraise counts a weakened unit as partly lost, while there is time to finish it.
func (r wholeTurns) Appraise(s adjudicator.State, side adjudicator.SideID) float64 {
	const perUnit, weakenedShare = 2, 0.5
	g := &game{rules: r.rules, position: s.(*position)}
	if g.Result != nil {
		return draft.Lead(g.Result, r.scenario, side)
	}
	own := r.seatOf(side)
	lead := float64(g.score(own) - g.score(own.enemy()))
	for i, p := range g.Pieces {
		loss := 0.0
		if p.Status == adjudicator.Eliminated {
			loss = perUnit
		} else if p.Weakened {
			loss = weakenedShare * float64(r.pieces[i].strength+perUnit)
		}
		if r.pieces[i].side == own {
			loss = -loss
		}
		lead += loss
	}
	return lead
}
