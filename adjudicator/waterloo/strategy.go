package waterloo

import (
	"math/rand/v2"
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/draft"
)

func (r wholeTurns) Plan(v adjudicator.View, t draft.Temper) draft.Draft {
	w := carefulWeights()
	w.menaceLikelihood *= t.Caution
	w.takenShare, w.stormedShare, w.guardedShare = w.takenShare*t.Ambition, w.stormedShare*t.Ambition, w.guardedShare*t.Ambition
	w.lurePerStep *= t.Haste
	if t.Caution < 1 {
		w.reckoning-- // A defence that never varies can be bluffed.
	}
	d := r.newDraft(v, w)
	d.standing = v.Own().Standing
	d.counter = d.newCardCounter(v.Forces[d.side.enemy()].Cards.Held)
	if d.hasLastWord() {
		// Only the score counts now, and an objective taken from the enemy counts twice.
		d.weights = weights{pricePerPoint: w.pricePerPoint * t.Caution, pricePerCard: slight, reckoning: w.reckoning,
			takenShare: 2 * t.Ambition, stormedShare: 2 * t.Ambition, finishingShare: 1, attackShare: 1}
	}
	return d
}

// Guess deals the enemy a hand, and both sides their decks. It leaves the enemy
// the default standing orders.
func (r wholeTurns) Guess(v adjudicator.View, luck *rand.Rand) adjudicator.State {
	g, own := r.open(r.positionFrom(v), nil), r.seatOf(v.For)
	r.restoreStanding(g.position, v)
	enemy, held := &g.Sides[own.enemy()], v.Forces[own.enemy()].Cards.Held
	theirs := shuffled(slices.Concat(r.forces[own.enemy()].deck, r.forces[own.enemy()].hand), luck)
	held = min(held, len(theirs))
	enemy.Hand, enemy.Deck = slices.Sorted(slices.Values(theirs[:held])), theirs[held:]
	_, _, unseen := take(r.forces[own].deck, g.Sides[own].Hand)
	g.Sides[own].Deck = shuffled(unseen, luck)
	if g.Asked != nil {
		unlaid := theirs[:held]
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
