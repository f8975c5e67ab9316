package waterloo

import (
	"math"
	"math/rand/v2"
	"slices"

	"umpire/adjudicator/lists"
	"umpire/orders"
)

// A cardCounter judges attacks by the hands that the enemy could hold.
type cardCounter struct {
	hands   [][]card
	attacks int
	// most is what each hand could add to one defence, in rising order.
	most []int
	// choices are the number cards worth laying from a hand of held cards.
	choices []*numberSet
	held    int
}

func newCardCounter(enemy whereabouts) *cardCounter {
	const hands = 16
	// Any fair sample will do, and a fixed one makes a Plan depend on its view alone.
	c, luck := &cardCounter{held: -1}, rand.New(rand.NewPCG(0, 0))
	for range hands {
		c.hands = append(c.hands, shuffled(enemy.unseen, luck)[:enemy.held])
	}
	return c
}

func shuffled(cards []card, luck *rand.Rand) []card {
	cards = slices.Clone(cards)
	luck.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
	return cards
}

// noteAttack allows for the defender's drawing nothing between combats (WH7).
func (c *cardCounter) noteAttack() {
	if c != nil {
		c.attacks, c.most = c.attacks+1, nil
	}
}

// mostNumbersBid keeps the sets of cards that are weighed to a few thousand.
const mostNumbersBid = 8

func (d *drafter) refreshCounter() *cardCounter {
	const spentOnEach = 2
	c := d.counter
	if c.held != len(d.hand()) {
		c.choices, c.held = d.numberSets(d.side, d.hand(), min(d.combatCards, mostNumbersBid)), len(d.hand())
	}
	if c.most == nil {
		for _, hand := range c.hands {
			numbers := slices.DeleteFunc(slices.Clone(hand[min(len(hand), spentOnEach*c.attacks):]), func(c card) bool { return !c.isNumber() })
			slices.Sort(numbers)
			c.most = append(c.most, sumOfNumbers(numbers[max(0, len(numbers)-d.combatCards):]))
		}
		slices.Sort(c.most)
	}
	return c
}

// chanceToCarry is for an attack that is higher than the bare defence by a
// margin, against a defender on "auto" who fears that it is higher by another.
func (c *cardCounter) chanceToCarry(margin, feared int) float64 {
	switch {
	case margin <= 0:
		return 0
	case feared <= 0:
		return 1
	}
	unable, _ := slices.BinarySearch(c.most, feared)
	// A hand that can match what it fears often has to overshoot by a little.
	fooled := [...]float64{0, 0.6, 0.85, 0.95}[min(3, max(0, margin-feared))]
	return 1 - (1-float64(unable)/float64(len(c.most)))*(1-fooled)
}

// waryShares are those of defenders who reckon a face-down card as "auto" does, one higher, and two.
var waryShares = [...]float64{0.4, 0.2, 0.4}

// bestBid tries every set of cards, bluffs included.
func (d *drafter) bestBid(target pieceIndex, attackers []pieceIndex) bid {
	const stepsPerBid = 10
	c, prize, defence := d.refreshCounter(), d.prize(target, attackers[0]), d.defencePoints(target, attackers, stake{})
	bare := d.attackPoints(target, attackers, stake{})
	bestNumbers, bestSpecials := c.choices[0], []card(nil)
	most := math.Inf(-1)
	for _, specials := range [][]card{nil, {eliteCard}, {initiativeCard}, {eliteCard, initiativeCard}} {
		if slices.ContainsFunc(specials, func(s card) bool { return !slices.Contains(d.hand(), s) }) {
			continue
		}
		raised := d.attackPoints(target, attackers, stakeOf(specials))
		d.budget.Spend(stepsPerBid * len(c.choices))
		for _, numbers := range c.choices {
			laid, sum := numbers.count+len(specials), numbers.sum
			if laid > d.combatCards {
				continue
			}
			margin, feared := raised+sum-defence, bare+defaultReckoning*laid-defence
			win := 0.0
			for higher, share := range waryShares {
				win += share * c.chanceToCarry(margin, feared+higher*laid)
			}
			worth := win*prize - d.pricePerCard*float64(laid) - d.pricePerValue*float64(max(0, sum-2*numbers.count))
			if defence >= 2*(raised+sum) {
				worth -= d.lossWorth(attackers[0])
			}
			if worth > most {
				bestNumbers, bestSpecials, most = numbers, specials, worth
			}
		}
	}
	return bid{slices.Concat(bestNumbers.cards(), bestSpecials), most}
}

// plannedDefence expects the enemy to lay the best cards that it may well hold. To
// reckon one too low loses the square and the cards, and one too high seldom more than a card.
func (c *cardCounter) plannedDefence() orders.Defend {
	const unlikelyShare = 8 // The best card of one hand in so many is not worth guarding against.
	best := lists.Map(c.hands, func(hand []card) card { return slices.Max(append(costs(hand), 1)) })
	slices.Sort(best)
	return orders.Defend{Unit: orders.All, How: orders.DefendAuto, Reckon: new(int(best[len(best)-1-len(best)/unlikelyShare]))}
}

// isIdle reports an elite or initiative card that no piece on the map could use.
func (d *drafter) isIdle(c card) bool {
	return !c.isNumber() && !slices.ContainsFunc(d.piecesOf(d.side), func(i pieceIndex) bool {
		if c == eliteCard {
			return d.pieces[i].elite && d.survey().threatened[d.Pieces[i].At]
		}
		return !d.pieces[i].isUnit()
	})
}
