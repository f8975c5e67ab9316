package waterloo

import (
	"slices"

	"umpire/adjudicator"
)

// A step is a line that waits for a combat: a conditional order, or an attack
// below one, which has no Test (WH16).
type step struct {
	Test *adjudicator.Test `json:"test,omitempty"`
	Then branch            `json:"then"`
	Else branch            `json:"else,omitzero"`
}

// A branch is a checked order that may never be carried out.
type branch struct {
	Order    string  `json:"order"`
	Attack   *attack `json:"attack,omitempty"`
	Discards []card  `json:"discards,omitempty"`
}

func (b branch) cards() []card {
	if b.Attack != nil {
		return b.Attack.Cards
	}
	return b.Discards
}

// attacksOf lists all that some steps might make.
func attacksOf(steps ...step) (attacks []attack) {
	for _, s := range steps {
		for _, b := range []branch{s.Then, s.Else} {
			if b.Attack != nil {
				attacks = append(attacks, *b.Attack)
			}
		}
	}
	return attacks
}

// withhold clears the marks that checking has left on the units of later steps.
// They would show a defender who is asked what is still to come.
func (g *game) withhold(later []step) {
	for _, a := range attacksOf(later...) {
		g.Pieces[a.Target].ThisTurn.Defended = false
		for _, i := range a.Attackers {
			g.Pieces[i].ThisTurn.Attacked = false
		}
	}
}

// nextWave judges a plan's next condition, and declares the attacks from there
// to the condition after it.
func (g *game) nextWave(p plan) plan {
	next := plan{Discards: slices.Clone(p.Discards), Pause: p.Pause}
	hand, side := g.Sides[g.Active].Hand, g.sideID(g.Active)
	for n, s := range p.Later {
		chosen := s.Then
		if s.Test != nil {
			if n > 0 {
				next.Later = p.Later[n:]
				break
			}
			holds := s.Test.Holds(g.view(side))
			if g.log(g.Active, s.Test.Event(side, "WH16", adjudicator.Verdict(holds))); !holds {
				chosen = s.Else
			}
		}
		next.Discards = append(next.Discards, chosen.Discards...)
		if a, ok := g.whatIsLeftOf(chosen, hand); ok {
			next.Attacks = append(next.Attacks, g.declare(attackOn(a.Target, a.Attackers, a.play)))
			_, _, hand = take(hand, a.Cards)
		}
	}
	return next
}

// whatIsLeftOf is a branch's attack, less what conditional orders above it have used.
func (g *game) whatIsLeftOf(b branch, hand []card) (left attack, ok bool) {
	if b.Attack == nil {
		return left, false
	}
	fallShort := func(i pieceIndex, rule adjudicator.Rule, why adjudicator.Cause, cards ...card) {
		e := adjudicator.Event{Type: adjudicator.Stopped, Rule: rule, Piece: g.pieces[i].id, Cause: why, Cards: spellCards(cards), Detail: b.Order}
		g.log(g.Active, e.Privately(g.sideID(g.Active)))
	}
	if left.Target = b.Attack.Target; g.Pieces[left.Target].ThisTurn.Defended {
		fallShort(left.Target, "WH9", "was-attacked")
		return left, false
	}
	for _, i := range b.Attack.Attackers {
		if g.Pieces[i].ThisTurn.Attacked {
			fallShort(i, "WH9", "has-attacked")
		} else {
			left.Attackers = append(left.Attackers, i)
		}
	}
	if len(left.Attackers) == 0 {
		return left, false
	}
	var played []card
	if left.Cards, played, _ = take(hand, b.Attack.Cards); len(played) > 0 {
		fallShort(left.Attackers[0], "WH8", "cards-played", played...)
	}
	return left, true
}

// forecastLater shows the attacks of both branches, as neither is known to be taken.
func (g *game) forecastLater(later []step) {
	for _, s := range later {
		if s.Test != nil {
			g.log(g.Active, s.Test.Event(g.sideID(g.Active), "WH16", adjudicator.ConditionOpen))
		}
		g.forecastAttacks(attacksOf(s))
	}
}
