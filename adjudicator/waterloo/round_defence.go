package waterloo

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/orders"
)

// defendingPlay applies WH13 in a round. It reads how many cards the attacker laid, and never which.
func (g *game) defendingPlay(a attack, given answers) play {
	d, usable := g.defenceAgainst(a, given), g.cardsFor(a.Target)
	switch d.How {
	case orders.DefendNone:
		return play{}
	case orders.DefendWith:
		return g.namedPlay(a, d.play, usable)
	}
	// An "ask" that the answer passed over is played as "auto".
	return g.cheapestHold(a, lo.Without(usable, d.Cards...), d.reckoning())
}

// namedPlay is as much of a "with" order as can be played. A card with nobody to hit is kept,
// and so are the rest when no attacker is left (WP10).
func (g *game) namedPlay(a attack, named play, usable []card) play {
	named = named.only(usable)
	if g.firstHit(a) == noPiece {
		named.Uses.Fire = noCard
	}
	if named.Uses.Fire != noCard && len(a.Attackers) == 1 {
		return play{Uses: uses{Fire: named.Uses.Fire}}
	}
	return named
}

// margin is how far a defence is above the attack that is feared. It is unlimited if fire leaves no attacker.
func (g *game) margin(a attack, p play, reckoning int) int {
	feared, held := g.weigh(a, p, reckoning)
	if p.Uses.Fire != noCard && len(a.Attackers) == 1 {
		return unlimited
	}
	return held - feared
}

// weigh gives the totals that "auto" goes by.
func (g *game) weigh(a attack, p play, reckoning int) (feared, held int) {
	if p.Uses.Fire != noCard {
		a = a.without(g.firstHit(a))
	}
	if len(a.Attackers) > 0 {
		feared = g.feared(a, reckoning)
	}
	return feared, g.defencePoints(a.Target, a.Attackers, g.stakeOn(g.pieces[a.Target].side, p))
}

// cheapestHold is the play of "auto", which is none if none would hold.
func (g *game) cheapestHold(a attack, playable []card, reckoning int) (best play) {
	side, found := g.pieces[a.Target].side, false
	if g.margin(a, best, reckoning) >= 0 {
		return best
	}
	for _, actions := range g.defenceUses(a, playable) {
		p := play{Uses: actions}
		points, enough := g.cheapestPoints(side, lo.Without(playable, p.all()...), -g.margin(a, p, reckoning), g.combatCards-len(p.laid()))
		if p.Cards = points; enough && (!found || g.comparePlays(a, p, best, reckoning) < 0) {
			best, found = p, true
		}
	}
	return best
}

// defenceUses lists each way of choosing among the actions that a hand has for a defence. The
// cheapest card does for each: a dearer one that is in the set anyway is better laid for points.
func (g *game) defenceUses(a attack, playable []card) []uses {
	side, ways := g.pieces[a.Target].side, []uses{{}}
	for n, action := range combatActions {
		cheapest := noCard
		for _, c := range playable {
			if f := g.faceOf(side, c); f.Action == action && (cheapest == noCard || f.Battle < g.faceOf(side, cheapest).Battle) {
				cheapest = c
			}
		}
		if cheapest == noCard || action == orders.Charge || action == orders.Artillery && g.firstHit(a) == noPiece {
			continue
		}
		for _, way := range ways {
			*way.slots()[n] = cheapest
			ways = append(ways, way)
		}
	}
	return ways
}

// cheapestPoints makes up some points with the fewest cards, then the lowest sum, then the lowest numbers.
func (g *game) cheapestPoints(side seat, sortedHand []card, short, most int) (_ []card, enough bool) {
	values := lists.Map(sortedHand, func(c card) card { return card(g.valueOf(side, c)) })
	slices.Sort(values)
	count, enough := fewestNumbers(values, short)
	if !enough || count > most || count == 0 {
		return nil, enough && count <= most
	}
	sets := lists.Where(g.numberSets(side, sortedHand, count), func(s *numberSet) bool { return s.sum >= short })
	return slices.MinFunc(sets, func(a, b *numberSet) int { return a.sum - b.sum }).cards(), true
}

// comparePlays is WP7: fewest cards, lowest battle values, lowest numbers. Of two uses of
// the same cards the safer comes first.
func (g *game) comparePlays(a attack, x, y play, reckoning int) int {
	side, xs, ys := g.pieces[a.Target].side, slices.Sorted(slices.Values(x.all())), slices.Sorted(slices.Values(y.all()))
	return cmp.Or(len(xs)-len(ys), g.battlePoints(side, xs)-g.battlePoints(side, ys), slices.Compare(xs, ys), g.margin(a, y, reckoning)-g.margin(a, x, reckoning))
}

// playReasons explain what defendingPlay has chosen, while the cards are still in hand.
func (g *game) playReasons(a attack, given answers, played play) []adjudicator.Reason {
	if !g.IsKept() {
		return nil
	}
	d := g.defenceAgainst(a, given)
	r := g.startReason(a, given, played.all())
	if played.Uses.Fire != noCard {
		r.Enemy = g.pieces[g.firstHit(a)].id
	}
	switch unplayed := lo.Without(d.all(), played.all()...); {
	case r.For == "" && (d.How == orders.DefendNone || d.How == orders.DefendWith && len(unplayed) == 0):
		return nil
	case d.How == orders.DefendNone:
		r.Kind = adjudicator.CardsOff
	case d.How == orders.DefendWith:
		r.Kind, r.Unplayed = adjudicator.CardsNamed, spellCards(unplayed)
	default:
		r.Attack, r.Defence = g.weigh(a, played, d.reckoning())
		r.Kind, r.Hidden, r.Reckoned, r.Keep = autoKind(r), a.FaceDown, d.reckoning(), spellCards(d.Cards)
		if len(d.Cards) > 0 {
			kept, _, _ := take(d.Cards, g.cheapestHold(a, g.cardsFor(a.Target), d.reckoning()).all())
			r.Unplayed = spellCards(kept)
		}
	}
	return []adjudicator.Reason{r}
}
