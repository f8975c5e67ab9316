package waterloo

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/review"
	"umpire/orders"
)

// roundPhase is the one phase that a round has, as its orders are carried out as written (WP6).
const roundPhase adjudicator.Phase = "round"

// A round is the one that the active side is playing. It is part of a stored position.
type round struct {
	Number int  `json:"number"`
	First  seat `json:"first"`
	Played int  `json:"played,omitempty"`
	// Paying is the army of the card whose points are in the pool, if there is one.
	Paying      adjudicator.ArmyID `json:"paying,omitempty"`
	MayFight    bool               `json:"may_fight,omitempty"`
	FollowsPass bool               `json:"follows_pass,omitempty"`
	// Chateaux are the points that each has left, in the order of the rules' own.
	Chateaux []int `json:"chateaux,omitempty"`
}

func (r cardRounds) FixedRules() []adjudicator.Rule {
	return append(review.Numbered("WA", 26), review.Numbered("WP", 15)...)
}

func (r cardRounds) Start(chance dice.Source) (adjudicator.State, []adjudicator.Event) {
	g := r.setUp(chance)
	g.Phase, g.Round = roundPhase, &round{Chateaux: slices.Repeat([]int{r.chateauPoints}, len(r.chateaux))}
	g.beginGameTurn()
	g.openRound()
	return g.position, g.Events
}

func (r cardRounds) Play(state adjudicator.State, side adjudicator.SideID, set orders.Set, chance dice.Source) (adjudicator.Outcome, error) {
	g := r.open(state.(*position).clone(), chance)
	g.Log = logFor(set)
	p := g.newRoundSet(r.seatOf(side), forReal{})
	turn, asked := g.Turn, g.Asked
	if p.read(set); len(p.refusals) == 0 && p.decides && asked != nil {
		p = g.resume(*asked, p.answers) // It is refused only if the work runs out.
	}
	if len(p.refusals) > 0 {
		return adjudicator.Outcome{}, p.refusals[0].Unchecked()
	}
	outcome := adjudicator.Outcome{State: g.position, Decided: p.decides}
	switch isOver := p.decides && g.toAct() == g.Active && g.Asked == nil; {
	case isOver && p.pauses && asked == nil:
		outcome.Pause(side)
	case isOver && !p.pauses:
		if g.endRound(); asked == nil && g.Turn == turn && g.toAct() == p.side {
			outcome.Told = []adjudicator.SideID{side} // WP2: its enemy is passed over with no mail.
		}
	}
	outcome.Events = g.Events
	return outcome, nil
}

// resume fights the combat that a defender was asked about, and goes on with the attacker's set.
func (g *game) resume(asked plan, given answers) *roundSet {
	p := g.newRoundSet(g.Active, forReal{})
	p.before, p.decides, p.pauses, p.hasFought = asked.Before, true, asked.Pause, true
	g.Asked = nil
	if g.fightInRound(asked.Attacks[0], given); g.Result == nil {
		p.carryOut(g.Verbs().ReadCommands(asked.Rest).Set)
	}
	return p
}

func (g *game) endRound() {
	if g.Round.Played == 0 {
		g.log(g.Active, adjudicator.Event{Type: adjudicator.Passed, Rule: "WP2"})
	}
	g.handOn()
	g.openRound()
}

// handOn goes to the next round, or after two with no card to the next game turn (WP2).
func (g *game) handOn() {
	for i := range g.Pieces {
		g.Pieces[i].ThisTurn = deeds{}
	}
	switch r := g.Round; {
	case r.Played > 0 || !r.FollowsPass:
		g.Active, *r = g.Active.enemy(), round{Number: r.Number + 1, First: r.First, FollowsPass: r.Played == 0, Chateaux: r.Chateaux}
	case g.Turn < g.scenario.Turns:
		g.beginGameTurn()
	default:
		g.used.Add("WP15", true)
		g.endOnPoints()
	}
}

// openRound passes over the rounds of a side that has no cards, or has had its last round.
func (g *game) openRound() {
	for g.Result == nil {
		s, e := &g.Sides[g.Active], adjudicator.Event{Type: adjudicator.PassedOver, Rule: "WP2", Count: g.Round.Number}
		switch {
		case len(s.Hand) == 0:
			e.Cause = adjudicator.NoCards
		case s.Rests:
			e.Cause, s.WasPassedOver = adjudicator.LastRound, true
		default:
			e.Type = adjudicator.TurnBegan
			g.log(g.Active, e)
			return
		}
		g.log(g.Active, e)
		g.handOn()
	}
}

func (g *game) beginGameTurn() {
	g.Turn++
	g.log(nobody, adjudicator.Event{Type: adjudicator.NewDeal, Rule: "WP1"})
	for i := range g.Pieces {
		g.Pieces[i].Unwell = false // WP14
	}
	for side := range seat(2) {
		g.lapseStanding(side)
		g.dealHands(side)
	}
	g.placeArrivals(0, 1)
	g.Active = g.bidForLead()
	*g.Round = round{Number: 1, First: g.Active, Chateaux: g.Round.Chateaux}
}

// dealHands shuffles each deck whole (WP1). One that deals nothing, or a given hand, needs no shuffle.
func (g *game) dealHands(side seat) {
	s := &g.Sides[side]
	s.Hand, s.Discards, s.Rests, s.WasPassedOver = nil, nil, false, false
	for n, d := range g.forces[side].decks {
		e, size := adjudicator.Event{Rule: "WP1", Army: g.forces[side].Armies[n].ID}, g.handSize(side, n, g.Turn)
		if size == 0 {
			continue
		}
		hand := d.deal
		if g.Turn > 1 || hand == nil {
			hand = g.inNewOrder(side, d.cards, e)[:size]
		}
		hand, e.Type = slices.Sorted(slices.Values(hand)), adjudicator.Drew
		s.Hand = append(s.Hand, hand...)
		g.logSecretCards(side, e, hand)
	}
}

// bidForLead finds who has the first round, and takes the card that won it (WP3).
func (g *game) bidForLead() seat {
	if g.Turn == 1 {
		return g.first
	}
	offers, values := [2]card{}, [2]int{}
	for side := range seat(2) {
		offers[side], values[side] = g.offerOf(side)
	}
	first, led := g.Round.First.enemy(), adjudicator.Event{Type: adjudicator.Led, Rule: "WP3"}
	if values[0] != values[1] {
		first = seat(oneIf(values[1] > values[0]))
		g.spend(first, []card{offers[first]})
		led.Cards, led.Points, offers[first] = []orders.Card{offers[first].spelled()}, values[first], noCard
	}
	g.log(first, led)
	for side := range seat(2) {
		if c := offers[side]; c != noCard {
			g.logPrivately(side, adjudicator.Event{Type: adjudicator.Offered, Rule: "WP3", Cards: []orders.Card{c.spelled()}, Points: values[side]})
		}
	}
	return first
}

// offerOf is the card that a side's "lead" offers, and its battle value. No card is worth less than any.
func (g *game) offerOf(side seat) (offer card, value int) {
	s, value := &g.Sides[side], -1
	for _, c := range s.Hand {
		if battle := g.faceOf(side, c).Battle; s.Lead != nil && value < battle && battle <= *s.Lead {
			offer, value = c, battle
		}
	}
	return offer, value
}

func (g *game) logPrivately(side seat, e adjudicator.Event) { g.log(side, e.Privately(g.sideID(side))) }
