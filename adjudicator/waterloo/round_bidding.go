package waterloo

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
)

// A purse is a hand, sorted for choosing cards quickly.
type purse struct {
	*roundDrafter
	// cards are by rising price, and byBattle has their indexes by falling battle value.
	cards    []pricedCard
	byBattle []int
}

type pricedCard struct {
	*face
	price float64
}

// A cardMask has a bit for each index of a purse's cards. No hand has more than 60.
type cardMask uint64

func (m cardMask) has(n int) bool { return m>>n&1 != 0 }

func (d *roundDrafter) newPurse() *purse {
	p := &purse{roundDrafter: d, cards: lists.Map(d.hand(), func(c card) pricedCard { return pricedCard{d.face(c), d.price(c)} })}
	slices.SortStableFunc(p.cards, func(a, b pricedCard) int { return cmp.Compare(a.price, b.price) })
	p.byBattle = lo.Range(len(p.cards))
	slices.SortStableFunc(p.byBattle, func(a, b int) int { return p.cards[b].Battle - p.cards[a].Battle })
	return p
}

// cheapest is the index of an unused card of an army with some movement points, or -1.
func (p *purse) cheapest(used cardMask, army adjudicator.ArmyID, points int) int {
	for n, c := range p.cards {
		if c.Move >= points && !used.has(n) && c.army == army {
			return n
		}
	}
	return -1
}

// payFor chooses the cards for an assault's moves: for each, one that also pays for as many of the next as it can.
func (p *purse) payFor(a *assault) (used cardMask, price float64, ok bool) {
	paying, pool := p.Round.Paying, p.Pool
	for n, each := range a.approaches {
		army := p.pieces[each.piece].army
		if each.cost == 0 || army == paying && each.cost <= pool {
			pool -= each.cost
			continue
		}
		chosen, points := -1, 0
		for _, next := range a.approaches[n:] {
			points += next.cost
			found := p.cheapest(used, army, points)
			if found < 0 || p.pieces[next.piece].army != army {
				break
			}
			chosen = found
		}
		if chosen < 0 {
			return 0, 0, false
		}
		c := p.cards[chosen]
		used, price, paying, pool, a.movers[n] = used|1<<chosen, price+c.price, army, c.Move-each.cost, card(c.Number)
	}
	if used == 0 && !p.Round.MayFight {
		if len(p.cards) == 0 {
			return 0, 0, false
		}
		used, price, a.licence = 1, p.cards[0].price, card(p.cards[0].Number)
	}
	return used, price, bits.OnesCount64(uint64(used)) <= p.room()
}

// A clash is an assault's totals, as far as a draft needs them.
type clash struct {
	army            adjudicator.ArmyID // the defender's
	attack, defence int
	// hit is the points of the attacker that the defender could fire on, if any.
	hit int
	// elite is what an elite card would add to the defence.
	elite int
}

func (d *roundDrafter) clashOf(a *assault) clash {
	target, ground := &d.pieces[a.target], d.groundOf(a.target)
	c, isUphill := clash{army: target.army}, ground.hill
	for _, each := range a.approaches {
		c.attack, isUphill = c.attack+each.points, isUphill && !d.board.squares[each.to].hill
		if c.hit == 0 && d.hasGuns(a.target) && d.aspectOf(a.target, each.facing) == front {
			c.hit = each.points
		}
	}
	c.defence = d.strength(a.target) * (1 + oneIf(isUphill)) * (1 + oneIf(ground.terrain != adjudicator.Clear))
	c.elite = c.defence * oneIf(target.elite)
	return c
}

// bid chooses the cards to lay, and returns what the attack is then worth. With each choice of
// actions it tries the best battle values, and if it counts cards the cheapest too, as a bluff.
func (d *roundDrafter) bid(p *purse, a *assault, used cardMask, prize float64) float64 {
	room, c := min(d.combatCards, d.room()-bits.OnesCount64(uint64(used))), d.clashOf(a)
	for n := range p.cards {
		if !slices.ContainsFunc(a.approaches, func(each approach) bool { return d.pieces[each.piece].army == p.cards[n].army }) {
			used |= 1 << n // WP1
		}
	}
	best, most := wager{}, math.Inf(-1)
	weigh := func(w wager) {
		w.win = d.chanceToCarry(c, w.adds, w.count)
		worth := w.win*prize - w.price
		if c.defence >= 2*(c.attack+w.adds) {
			worth -= d.lossWorth(a.approaches[0].piece)
		}
		if worth > most {
			best, most = w, worth
		}
	}
	var ways [1 << 3]wager
	for _, w := range p.actionWagers(ways[:1], a, used) {
		if w.count > room {
			continue
		}
		weigh(w)
		high, low := w, w
		for rank, n := range p.byBattle {
			if high.count < room && !(used | high.points | high.actions).has(n) {
				high = high.with(p, n)
				weigh(high)
			}
			if d.count != nil && low.count < room && !(used | low.points | low.actions).has(rank) {
				low = low.with(p, rank)
				weigh(low)
			}
		}
	}
	a.win, a.laid = best.win, play{Uses: best.uses}
	for n := range p.cards {
		if best.points.has(n) {
			a.laid.Cards = append(a.laid.Cards, card(p.cards[n].Number))
		}
	}
	return most
}

// A wager is some cards to lay, for points and for actions, and what they add to an attack.
type wager struct {
	points, actions cardMask
	uses            uses
	count, adds     int
	price, win      float64
}

func (w wager) with(p *purse, n int) wager {
	w.points, w.count, w.adds, w.price = w.points|1<<n, w.count+1, w.adds+p.cards[n].Battle, w.price+p.cards[n].price
	return w
}

// actionWagers adds to the empty wager each choice among the actions that would raise an assault.
func (p *purse) actionWagers(ways []wager, a *assault, used cardMask) []wager {
	for slot, action := range laidActions {
		raised := lo.SumBy(a.approaches, func(each approach) int { return each.raised[slot] })
		for n := 0; n < len(p.cards) && raised > 0; n++ {
			if c := p.cards[n]; c.Action == action && !used.has(n) {
				for _, w := range ways {
					w.actions, w.count, w.adds, w.price = w.actions|1<<n, w.count+1, w.adds+raised, w.price+c.price
					*w.uses.slots()[slot] = card(c.Number)
					ways = append(ways, w)
				}
				break
			}
		}
	}
	return ways
}

// chanceToCarry assumes a defender on "auto", who matches the total that it fears when it can and otherwise plays nothing.
func (d *roundDrafter) chanceToCarry(c clash, adds, laid int) float64 {
	margin := c.attack + adds - c.defence
	switch feared := c.attack + defaultReckoning*laid - c.defence; {
	case margin <= 0:
		return 0
	case d.enemy.Held == 0:
		return 1
	case d.count != nil:
		return d.count.chanceToCarry(c, margin, laid)
	case feared <= 0:
		return 0.9
	default:
		usual := max(1, min(d.enemy.Held, d.combatCards)*defaultReckoning)
		matched := 1 - likelihood(feared-usual/2, usual)
		return 0.9 * (1 - matched*(1-likelihood(margin-feared, 2)))
	}
}
