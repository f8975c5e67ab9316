package desk

import (
	"math"

	"github.com/samber/lo"

	"umpire/adjudicator"
)

// CombatShares weigh cards against position, in the combats of a Simulation. Position is all that
// manoeuvre brings to one: flanks and rears, the ground, and the units that join the lead attacker.
type CombatShares struct {
	Count    int       `json:"count"`
	Cards    Influence `json:"cards"`
	Position Influence `json:"position"`
}

// An Influence is what the combats would have lacked without something, all else being the same.
type Influence struct {
	// Turned is the share that the other side would have won.
	Turned float64 `json:"turned"`
	// Points is the share of both sides' totals that would have been missing.
	Points float64 `json:"points"`
}

type combatTally struct {
	combats, points int
	cards, position influenceTally
}

type influenceTally struct{ turned, points int }

func (t *combatTally) add(other combatTally) {
	t.combats, t.points = t.combats+other.combats, t.points+other.points
	t.cards.turned, t.cards.points = t.cards.turned+other.cards.turned, t.cards.points+other.cards.points
	t.position.turned, t.position.points = t.position.turned+other.position.turned, t.position.points+other.position.points
}

func (t *combatTally) count(s *adjudicator.Scenario, events []adjudicator.Event) {
	// A charge takes a card only in a game of rounds, and is otherwise the unit's own.
	isOfCards := func(c adjudicator.Cause) bool {
		return c == "cards" || c == "elite" || c == "initiative" || c == "charge" && s.HasRounds()
	}
	isOfPosition := func(c adjudicator.Cause) bool { return c != "charge" && !isOfCards(c) }
	for n := range events {
		if e := &events[n]; e.Type == adjudicator.Combat {
			alone := *e.Fight
			alone.Attackers.Terms = alone.Attackers.Terms[:1]
			t.add(combatTally{1, e.Attack + e.Defence, without(*e.Fight, isOfCards), without(alone, isOfPosition)})
		}
	}
}

// without works a fight out again with some causes left out, and compares that with its totals.
func without(f adjudicator.Fight, isLeftOut func(adjudicator.Cause) bool) influenceTally {
	attack, defence := totalWithout(f.Attackers, isLeftOut), totalWithout(f.Defenders, isLeftOut)
	return influenceTally{lo.Ternary(attack > defence != f.Carried, 1, 0), f.Attack + f.Defence - attack - defence}
}

func totalWithout(tally adjudicator.Tally, isLeftOut func(adjudicator.Cause) bool) (total int) {
	for _, term := range tally.Terms {
		points := term.Strength
		for _, m := range term.Modifiers {
			if !isLeftOut(m.Cause) && m.Cause != "never-negative" {
				points = points*max(1, m.Times) + m.Plus
			}
		}
		total += max(0, points)
	}
	if m := tally.FromCards; m != nil && !isLeftOut(m.Cause) {
		total += m.Plus
	}
	return total
}

func (t combatTally) shares() *CombatShares {
	if t.combats == 0 {
		return nil
	}
	share := func(of influenceTally) Influence {
		return Influence{rateOf(of.turned, t.combats).Rate, math.Round(1e4*float64(of.points)/float64(max(1, t.points))) / 1e4}
	}
	return &CombatShares{t.combats, share(t.cards), share(t.position)}
}
