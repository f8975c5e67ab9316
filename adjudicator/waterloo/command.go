package waterloo

import (
	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/orders"
)

func (s *submission) command(o orders.Command) {
	cards := cardsOf(o.Cards)
	if c, found := lo.Find(cards, func(c card) bool { return !c.isNumber() }); found {
		s.refuse("WH6", "waterloo:not-a-number", "card", c.spelled())
	} else if s.enter(commandPhase) && s.promise(cards) {
		s.playCommand(cards)
	}
}

// playCommand turns number cards into movement points (WH6).
func (g *game) playCommand(cards []card) {
	points := g.pointsPerValue * sumOfNumbers(cards)
	g.Pool += points
	g.spendFaceUp(g.Active, cards)
	g.log(g.Active, adjudicator.Event{Type: adjudicator.Commanded, Rule: "WH6", Cards: spellCards(cards), Points: points})
}
