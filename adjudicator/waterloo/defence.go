package waterloo

import (
	"cmp"
	"slices"

	"umpire/adjudicator/lists"
	"umpire/orders"
)

// What "auto" takes a face-down card to be worth unless told, and what it takes
// its own elite and initiative cards to cost (WH13).
const (
	defaultReckoning = 3
	specialCardCost  = 3
)

// defendingCards applies WH13. It reads how many cards the attacker laid, and
// never which.
func (g *game) defendingCards(a attack, given answers) []card {
	d, hand := g.defenceAgainst(a, given), g.Sides[g.pieces[a.Target].side].Hand
	switch d.How {
	case orders.DefendNone:
		return nil
	case orders.DefendWith:
		found, _, _ := take(hand, d.Cards)
		return found
	}
	// An "ask" that the answer passed over is played as "auto".
	_, _, playable := take(hand, d.Cards)
	return g.justHolding(a, playable, g.feared(a, d.reckoning()))
}

func (g *game) defenceAgainst(a attack, given answers) *defence {
	return cmp.Or(given[a.Target], g.ordersFor(a.Target).Defend)
}

// reckoning is what "auto" takes each face-down card to be worth.
func (d *defence) reckoning() int {
	if d.Reckon != nil {
		return *d.Reckon
	}
	return defaultReckoning
}

// feared is what "auto" takes an attack to come to.
func (g *game) feared(a attack, reckoning int) int {
	return g.attackPoints(a.Target, a.Attackers, stake{}) + reckoning*a.FaceDown
}

// justHolding finds the cheapest cards that bring the defence up to a total, or
// none if no set does.
func (g *game) justHolding(a attack, playable []card, total int) (best []card) {
	type option struct {
		specials []card
		short    int
	}
	// Fewest cards comes first, so no larger set need be looked at.
	var options []option
	fewest := g.combatCards
	for _, specials := range [][]card{nil, {eliteCard}, {initiativeCard}, {eliteCard, initiativeCard}} {
		if _, missing, _ := take(playable, specials); len(missing) > 0 {
			continue
		}
		short := total - g.defencePoints(a.Target, a.Attackers, stakeOf(specials))
		if count, enough := fewestNumbers(playable, short); enough && count+len(specials) <= fewest {
			options, fewest = append(options, option{specials, short}), count+len(specials)
		}
	}
	if len(options) == 0 || fewest == 0 {
		return nil
	}
	for _, set := range g.numberSets(g.pieces[a.Target].side, playable, fewest) {
		for _, o := range options {
			if set.count+len(o.specials) != fewest || set.sum < o.short {
				continue
			}
			if cards := append(set.cards(), o.specials...); best == nil || compareCost(cards, best) < 0 {
				best = cards
			}
		}
	}
	return best
}

// compareCost orders sets by WH13: fewest cards, lowest sum, lowest card. What
// is still tied goes to the set of numbers, then to elite before initiative.
func compareCost(a, b []card) int {
	costsA, costsB := costs(a), costs(b)
	return cmp.Or(
		cmp.Compare(len(a), len(b)),
		cmp.Compare(sumOfNumbers(costsA), sumOfNumbers(costsB)),
		slices.Compare(costsA, costsB),
		slices.Compare(a, b))
}

func costs(cards []card) []card {
	costs := lists.Map(cards, card.cost)
	slices.Sort(costs)
	return costs
}

// cost is the number card that a card is as good as.
func (c card) cost() card {
	if c.isNumber() {
		return c
	}
	return specialCardCost
}
