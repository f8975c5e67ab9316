package pages

import (
	"umpire/adjudicator"
	"umpire/orders"
	"umpire/templates/catalog"
	"umpire/templates/gamelog"
)

// A RoundPanel is what a seat's page shows of the round that is being played.
type RoundPanel struct {
	// Facts say what the side may still do, and Depends names its orders that hang on how a combat goes.
	Facts   []string
	Depends []Line
	// Faces has what is on each card of the desk's Hand, by its value.
	Faces map[string]gamelog.Card
	// Forecast is that of the ticked cards in an answer. Advice says what to do with them when nothing is offered.
	Forecast []Line
	Advice   string
	Gone     []Pile
	// Lead is nil in the last game turn.
	Lead *Setting
}

// A Payment asks which card is to be played above some Orders.
type Payment struct {
	Orders, Prompt string
	Cards          []Payer
}

// A Payer is one answer to that, and all the orders that it adds.
type Payer struct {
	gamelog.Card
	Orders string
}

// A Lay is the choice between a card's action and its battle points. Name is that of its field.
type Lay struct {
	Name, Label string
	Ways        []Choice
}

// A Pile is some numbered cards of one side.
type Pile struct {
	Side  string
	Cards []gamelog.Card
}

// A Holding is how many cards of one deck a side has in hand.
type Holding struct {
	Army  string
	Cards int
}

// CardName is a number, or the word for a card that has none.
func CardName(lang *catalog.Language, card orders.Card) string {
	return lang.Word("code:action", "code", card)
}

// CardsGone are those that each side has shown in this game turn.
func CardsGone(lang *catalog.Language, v adjudicator.View) []Pile {
	return pilesOf(lang, v, func(c *adjudicator.Cards) []orders.Card { return c.Played })
}

// handsOf are the hands of numbered cards that a view knows.
func handsOf(lang *catalog.Language, v adjudicator.View) []Pile {
	return pilesOf(lang, v, func(c *adjudicator.Cards) []orders.Card { return c.Hand })
}

func pilesOf(lang *catalog.Language, v adjudicator.View, pick func(*adjudicator.Cards) []orders.Card) (piles []Pile) {
	for _, f := range v.Forces {
		if v.Round == nil || f.Cards == nil || len(pick(f.Cards)) == 0 {
			continue
		}
		piles = append(piles, Pile{v.Scenario.SideName(f.Side), gamelog.CardsOf(lang, v.Scenario, f.Side, pick(f.Cards))})
	}
	return piles
}

// holdingsOf names no army for a side that has only one.
func holdingsOf(s *adjudicator.Scenario, f adjudicator.Force) (holdings []Holding) {
	armies := s.ArmiesOf(f.Side)
	if len(armies) == 1 {
		return []Holding{{Cards: f.Cards.Held}}
	}
	for n, army := range armies {
		holdings = append(holdings, Holding{army.Name, f.Cards.HeldOf[n]})
	}
	return holdings
}
