package waterloo

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/lists"
	"umpire/orders"
)

// A card is what an order calls it. In whole turns that is its value, or one of
// the two that sort after every value. In rounds it is its number, and it has a face.
type card int

const (
	eliteCard card = 1000 + iota
	initiativeCard
)

func (c card) isNumber() bool { return c < eliteCard }

func (c card) spelled() orders.Card {
	switch c {
	case eliteCard:
		return orders.Elite
	case initiativeCard:
		return orders.Initiative
	}
	return orders.Card(strconv.Itoa(int(c)))
}

func cardOf(spelled orders.Card) card {
	switch spelled {
	case orders.Elite:
		return eliteCard
	case orders.Initiative:
		return initiativeCard
	}
	n, _ := strconv.Atoi(string(spelled)) // The grammar lets nothing else through.
	return card(n)
}

func cardsOf(spelled []orders.Card) []card  { return lists.Map(spelled, cardOf) }
func spellCards(cards []card) []orders.Card { return lists.Map(cards, card.spelled) }

func sumOfNumbers(cards []card) int {
	sum := 0
	for _, c := range cards {
		if c.isNumber() {
			sum += int(c)
		}
	}
	return sum
}

// stakeOf is for whole turns, where a card is its own value.
func stakeOf(cards []card) stake {
	return stake{points: sumOfNumbers(cards), elite: slices.Contains(cards, eliteCard), initiative: slices.Contains(cards, initiativeCard)}
}

// A play is the cards that one side puts into a combat. Only rounds have Uses, and their Cards are then for battle points.
type play struct {
	Cards []card `json:"cards,omitempty"`
	Uses  uses   `json:"uses,omitzero"`
}

func (r *rules) stakeOn(side seat, p play) stake {
	if r.sequence == armySequence {
		return stakeOf(p.Cards)
	}
	return stake{r.battlePoints(side, p.Cards), p.Uses.Elite != noCard, p.Uses.Initiative != noCard, p.Uses.Charge != noCard}
}

// valueOf is what a card adds when it is laid for points, or 0.
func (r *rules) valueOf(side seat, c card) int {
	if r.sequence == cardSequence {
		return r.faceOf(side, c).Battle
	}
	return int(c) * oneIf(c.isNumber())
}

// take looks for each wanted card in a hand, which it leaves as it is.
func take(hand, wanted []card) (found, missing, rest []card) {
	rest = slices.Clone(hand)
	for _, c := range wanted {
		if i := slices.Index(rest, c); i >= 0 {
			found, rest = append(found, c), slices.Delete(rest, i, i+1)
		} else {
			missing = append(missing, c)
		}
	}
	return found, missing, rest
}

// defaultDeck is the deck of WH8.
func defaultDeck() []card {
	return slices.Concat(
		slices.Repeat([]card{1}, 4), slices.Repeat([]card{2}, 6), slices.Repeat([]card{3}, 6),
		slices.Repeat([]card{4}, 5), slices.Repeat([]card{5}, 3),
		slices.Repeat([]card{eliteCard}, 3), slices.Repeat([]card{initiativeCard}, 3))
}

// spend moves cards from a hand to the discards.
func (g *game) spend(side seat, cards []card) {
	s := &g.Sides[side]
	_, _, s.Hand = take(s.Hand, cards)
	s.Discards = append(s.Discards, cards...)
}

// spendFaceUp spends cards that both sides see (WH8). In rounds every card that is spent is seen.
func (g *game) spendFaceUp(side seat, cards []card) {
	if g.spend(side, cards); g.sequence == armySequence {
		g.Sides[side].Shown = append(g.Sides[side].Shown, cards...)
	}
}

func (g *game) discard(side seat, cards []card) {
	if len(cards) > 0 {
		g.spend(side, cards)
		g.logSecretCards(side, adjudicator.Event{Type: adjudicator.Discarded, Rule: "WH8"}, cards)
	}
}

// shuffle makes the deck anew from some cards (WH8).
func (g *game) shuffle(side seat, cards []card) {
	g.Sides[side].Deck = g.inNewOrder(side, cards, adjudicator.Event{Rule: "WH8"})
}

// inNewOrder completes and logs the event of a shuffle. The cards are sorted first, so
// that the result depends on no hidden order of play.
func (g *game) inNewOrder(side seat, cards []card, e adjudicator.Event) []card {
	g.Sides[side].Shuffles++
	label := dice.Label{Turn: g.Turn, Side: string(g.sideID(side)), Phase: "draw", Purpose: "shuffle", Subject: cmp.Or(string(e.Army), "deck"), Occurrence: g.Sides[side].Shuffles}
	sorted := slices.Sorted(slices.Values(cards))
	e.Type, e.Count, e.Detail = adjudicator.Shuffled, len(sorted), label.String()
	g.log(side, e)
	return lo.Map(g.chance.Shuffle(label, len(sorted)), func(i, _ int) card { return sorted[i] })
}

// Redraw shuffles each side's undrawn cards. Hands and discards stay as they are.
// In rounds there are none to shuffle, as what is not dealt is never drawn.
func (r *rules) Redraw(state adjudicator.State, chance dice.Source) adjudicator.Outcome {
	g := r.open(state.(*position).clone(), chance)
	g.Log = logFor(nil)
	for side := range seat(2) {
		if deck := g.Sides[side].Deck; len(deck) > 0 {
			g.shuffle(side, deck)
		}
	}
	return adjudicator.Outcome{State: g.position, Events: g.Events}
}

// drawUp fills a hand from the top of the deck (WH7).
func (g *game) drawUp(side seat) {
	s := &g.Sides[side]
	var drawn []card
	for len(s.Hand)+len(drawn) < g.forces[side].handSize && len(s.Deck)+len(s.Discards) > 0 {
		if len(s.Deck) == 0 {
			g.shuffle(side, s.Discards)
			s.Discards, s.Shown = nil, nil
		}
		drawn, s.Deck = append(drawn, s.Deck[0]), s.Deck[1:]
	}
	if len(drawn) > 0 {
		s.Hand = append(s.Hand, drawn...)
		slices.Sort(s.Hand)
		g.logSecretCards(side, adjudicator.Event{Type: adjudicator.Drew, Rule: "WH8"}, drawn)
	}
}

// logSecretCards tells a side which cards, and its enemy only how many.
func (g *game) logSecretCards(side seat, e adjudicator.Event, cards []card) {
	e.Count = len(cards)
	g.log(side, e.OnlyFor(g.sideID(side.enemy())))
	e.Cards = spellCards(cards)
	g.log(side, e.Privately(g.sideID(side)))
}
