package waterloo

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/draft"
	"umpire/adjudicator/lists"
	"umpire/orders"
)

func (r cardRounds) Plan(v adjudicator.View, t draft.Temper) draft.Draft {
	return r.planWith(v, carefulRoundWeights(), t)
}

func (r *rules) planWith(v adjudicator.View, w roundWeights, t draft.Temper) *roundDrafter {
	w.menaceLikelihood, w.pricePerLag, w.pricePerBattle = w.menaceLikelihood*t.Caution, w.pricePerLag*t.Caution, w.pricePerBattle*t.Caution
	w.takenShare, w.closingShare, w.guardedShare = w.takenShare*t.Ambition, w.closingShare*t.Ambition, w.guardedShare*t.Ambition
	w.lurePerStep, w.pricePerCard = w.lurePerStep*t.Haste, w.pricePerCard/t.Haste
	d := r.newRoundDraft(v, w)
	d.standing, d.count = v.Own().Standing, d.countCards()
	return d
}

// Prepare gives the standing orders that a Plan would end with.
func (r cardRounds) Prepare(v adjudicator.View) orders.Set {
	return orders.SetOf(r.planWith(v, carefulRoundWeights(), draft.Steady()).plannedStanding()...)
}

// unseen are the cards of a side's nth deck that it has not shown in this game turn.
func (g *game) unseen(side seat, n int) []card {
	return lo.Without(g.forces[side].decks[n].cards, g.Sides[side].Discards...)
}

// A cardCount judges attacks by the hands that the enemy could hold, given the cards that have gone.
type cardCount struct {
	hands map[adjudicator.ArmyID][]reply
	// meanBattle is that of the cards that it may hold.
	meanBattle float64
}

// A reply is what one hand could do in a defence.
type reply struct {
	// most is what it can add with all its cards for points, and lessOne with one of them for an action.
	most, lessOne     int
	hasGuns, hasElite bool
}

func (d *roundDrafter) countCards() *cardCount {
	const hands = 10
	// Any fair sample will do, and a fixed one makes a Plan depend on its view alone.
	count, luck, enemy := &cardCount{hands: map[adjudicator.ArmyID][]reply{}}, rand.New(rand.NewPCG(0, 0)), d.side.enemy()
	for n, held := range d.enemy.HeldOf {
		unseen, army := d.unseen(enemy, n), d.forces[enemy].Armies[n].ID
		if held == 0 {
			continue
		}
		d.budget.Spend(hands * 10 * len(unseen))
		count.meanBattle += float64(held*d.battlePoints(enemy, unseen)) / float64(d.enemy.Held*len(unseen))
		for range hands {
			count.hands[army] = append(count.hands[army], d.replyOf(enemy, shuffled(unseen, luck)[:held]))
		}
	}
	return count
}

func (r *rules) replyOf(side seat, hand []card) (best reply) {
	slices.SortFunc(hand, func(a, b card) int { return r.faceOf(side, b).Battle - r.faceOf(side, a).Battle })
	for _, c := range hand {
		action := r.faceOf(side, c).Action
		best.hasGuns, best.hasElite = best.hasGuns || action == orders.Artillery, best.hasElite || action == orders.EliteAction
	}
	laid := min(len(hand), r.combatCards)
	best.most, best.lessOne = r.battlePoints(side, hand[:laid]), r.battlePoints(side, hand[:max(0, laid-1)])
	return best
}

// chanceToCarry is for an attack that is higher than the bare defence by a margin. Most defenders reckon a
// face-down card as the default does, and some one lower.
func (count *cardCount) chanceToCarry(c clash, margin, laid int) float64 {
	const boldShare = 0.3
	hands := count.hands[c.army]
	if len(hands) == 0 {
		return 1
	}
	against := func(reckoning int) (won float64) {
		feared := c.attack + reckoning*laid - c.defence
		if feared <= 0 {
			return 1
		}
		// A hand that can match what it fears often has to overshoot by a little.
		fooled := [...]float64{0, 0.6, 0.85, 1}[min(3, max(0, margin-feared))]
		for _, h := range hands {
			switch {
			case h.hasGuns && c.hit > 0 && (c.hit == c.attack || feared-c.hit <= h.lessOne):
				won += fooled * float64(oneIf(c.hit < c.attack))
			case feared <= h.most, h.hasElite && feared <= c.elite+h.lessOne:
				won += fooled
			default:
				won++
			}
		}
		return won / float64(len(hands))
	}
	return (1-boldShare)*against(defaultReckoning) + boldShare*against(defaultReckoning-1)
}

// plannedStanding reckons the enemy's face-down cards by those that it may still hold.
func (d *roundDrafter) plannedStanding() []orders.Order {
	wanted := []orders.Order{orders.Lead{Most: new(int(math.Round(d.leadsWith)))}}
	if d.enemy.Held > 0 {
		wanted = append(wanted, orders.Defend{Unit: orders.All, How: orders.DefendAuto, Reckon: new(int(math.Round(d.count.meanBattle + d.reckonsBy)))})
	}
	return lists.Where(wanted, func(o orders.Order) bool { return !slices.Contains(d.standing, o.String()) })
}

// Guess deals the enemy its hands from the cards that have not gone. It leaves the enemy the default standing orders.
func (r cardRounds) Guess(v adjudicator.View, luck *rand.Rand) adjudicator.State {
	g, enemy := r.open(r.positionFrom(v), nil), r.seatOf(v.For).enemy()
	r.restoreStanding(g.position, v)
	s := &g.Sides[enemy]
	for n, held := range v.Forces[enemy].Cards.HeldOf {
		s.Hand = append(s.Hand, shuffled(g.unseen(enemy, n), luck)[:held]...)
	}
	if g.Asked != nil && g.Active == enemy {
		a := &g.Asked.Attacks[0]
		a.Cards = slices.Clone(s.Hand[:a.FaceDown])
	}
	slices.Sort(s.Hand)
	return g.position
}

// Appraise counts the cards that each side has left to play, the harm that its units have suffered, and how far they have come.
func (r cardRounds) Appraise(s adjudicator.State, side adjudicator.SideID) float64 {
	g, own := r.open(s.(*position), nil), r.seatOf(side)
	if g.Result != nil {
		const aboveAnyFortune = 5 // times a unit's strength, for each point of the lead
		return draft.Lead(g.Result, r.scenario, side) * aboveAnyFortune * r.meanStrength
	}
	w := carefulRoundWeights().scaled(r.meanStrength)
	if g.Turn == r.scenario.Turns {
		w.perUnit, w.lurePerStep = 0, 0 // Only the score counts now.
	}
	return g.fortune(own, &w) - g.fortune(own.enemy(), &w)
}

func (g *game) fortune(side seat, w *roundWeights) float64 {
	const cardsToPrice = 2 // A card that is played gains more than the least that it would be played for.
	s, cards := &g.Sides[side], 0
	if !s.Rests {
		cards = len(s.Hand)
	}
	for turn := g.Turn + 1; turn <= g.scenario.Turns; turn++ {
		for n := range g.forces[side].decks {
			cards += g.handSize(side, n, turn)
		}
	}
	lost, _, _ := g.casualties(side)
	fortune := float64(g.score(side)) - w.perUnit*float64(lost) + cardsToPrice*(w.pricePerCard+w.pricePerMove*float64(g.forces[side].usualMove))*float64(cards)
	lure := g.lureFor(side, w, nil)
	for _, i := range g.unitsOf(side) {
		state, worth := &g.Pieces[i], float64(g.pieces[i].strength)+w.perUnit
		fortune += float64(lure[state.At]) * g.keenness(i) / 2
		fortune -= w.weakenedShare*worth*float64(oneIf(state.Weakened)) + w.disorderShare*float64(g.strength(i)*oneIf(state.Disordered))
		fortune += w.wallShare * worth * float64(lo.FromPtr(g.wallsOf(i)))
	}
	return fortune
}
