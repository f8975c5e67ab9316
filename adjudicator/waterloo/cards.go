package waterloo

import (
	"slices"
	"strconv"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/lists"
	"umpire/orders"
)

// A card is its number, or one of the two that sort after every number.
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

func (g *game) discard(side seat, cards []card) {
	if len(cards) > 0 {
		g.spend(side, cards)
		g.logSecretCards(side, adjudicator.Discarded, cards)
	}
}

// shuffle makes the deck anew from some cards (WH8). They are sorted first, so
// that the result depends on no hidden order of play.
func (g *game) shuffle(side seat, cards []card) {
	s := &g.Sides[side]
	s.Shuffles++
	label := dice.Label{Turn: g.Turn, Side: string(g.sideID(side)), Phase: "draw", Purpose: "shuffle", Subject: "deck", Occurrence: s.Shuffles}
	sorted := slices.Sorted(slices.Values(cards))
	s.Deck = lo.Map(g.chance.Shuffle(label, len(sorted)), func(i, _ int) card { return sorted[i] })
	g.log(side, adjudicator.Event{Type: adjudicator.Shuffled, Rule: "WH8", Count: len(s.Deck), Detail: label.String()})
}

// Redraw shuffles each side's undrawn cards. Hands and discards stay as they are.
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
	for len(s.Hand)+len(drawn) < g.armies[side].handSize && len(s.Deck)+len(s.Discards) > 0 {
		if len(s.Deck) == 0 {
			g.shuffle(side, s.Discards)
			s.Discards = nil
		}
		drawn, s.Deck = append(drawn, s.Deck[0]), s.Deck[1:]
	}
	if len(drawn) > 0 {
		s.Hand = append(s.Hand, drawn...)
		slices.Sort(s.Hand)
		g.logSecretCards(side, adjudicator.Drew, drawn)
	}
}

// logSecretCards tells a side which cards, and its enemy only how many.
func (g *game) logSecretCards(side seat, what adjudicator.EventType, cards []card) {
	e := adjudicator.Event{Type: what, Rule: "WH8", Count: len(cards)}
	g.log(side, e.OnlyFor(g.sideID(side.enemy())))
	e.Cards = spellCards(cards)
	g.log(side, e.Privately(g.sideID(side)))
}
