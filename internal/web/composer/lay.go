package composer

import (
	"math"
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/orders"
	"umpire/templates/pages"
)

// A combat gives the attack or the defence that has some cards for their points, and some for their actions.
type combat func(points []orders.Card, uses orders.Uses) orders.Order

// The ways to lay a card, as the form posts them.
const (
	forPoints = "points"
	forAction = "action"
)

// lay puts the ticked cards into a combat of a game of rounds, and gives the page a choice for each that has an
// action to lay. Until the player has chosen, it goes in for whichever the forecast shows to be worth more.
func (c *composer) lay(order combat, actions ...orders.Action) (points []orders.Card, uses orders.Uses) {
	for _, card := range c.tickedCards() {
		face := c.faceOf(card)
		if slices.Contains(actions, face.Action) && *uses.For(face.Action) == "" && c.laysForAction(order, card) {
			*uses.For(face.Action) = card
		} else {
			points = append(points, card)
		}
	}
	return points, uses
}

func (c *composer) laysForAction(order combat, card orders.Card) bool {
	face, alone := c.faceOf(card), orders.Uses{}
	*alone.For(face.Action) = card
	label := c.Word("desk:card-action", "card", card, "action", face.ActionName)
	if !c.allows(label, order(nil, alone)) {
		return false
	}
	withAction, isForecast := c.worth(order(nil, alone))
	if bare, _ := c.worth(order(nil, orders.Uses{})); isForecast && withAction <= bare {
		c.miss(label, c.Word("desk:adds-nothing", "fire", face.Action == orders.Artillery))
		return false
	}
	name := "lay-" + string(card)
	isForAction := c.action.Get(name) == forAction
	if !c.action.Has(name) {
		withPoints, _ := c.worth(order([]orders.Card{card}, orders.Uses{}))
		isForAction = withAction > withPoints
	}
	c.desk.Lays = append(c.desk.Lays, pages.Lay{Name: name, Label: c.Word("desk:lay", "card", card), Ways: []pages.Choice{
		{Value: forAction, Label: c.Word("desk:for-action", "action", c.Word("page:laid-for", "fire", face.Action == orders.Artillery, "action", face.ActionName)), Chosen: isForAction},
		{Value: forPoints, Label: c.Word("desk:for-points", "points", face.Battle), Chosen: !isForAction},
	}})
	return isForAction
}

// outlook is what one more attack, or an answer to one, comes to in the preview: any fire, and then the forecast.
func (c *composer) outlook(order orders.Order) []adjudicator.Event {
	if _, isAttack := order.(orders.Attack); isAttack {
		return c.forecastOf(order)
	}
	if !c.isAsked() {
		return nil
	}
	_, events := c.Rules.Preview(c.View, c.with(order))
	return lists.Where(events, func(e adjudicator.Event) bool { return e.Type == adjudicator.Fired || e.Type == adjudicator.Forecast })
}

// worth is how far the side's total would be above its enemy's. A standing order has no forecast.
func (c *composer) worth(order orders.Order) (margin int, isForecast bool) {
	events := c.outlook(order)
	if len(events) == 0 {
		return 0, false
	}
	switch f := events[len(events)-1].Fight; {
	case f == nil: // Fire has left no attacker.
		return math.MaxInt, true
	case c.isAsked():
		return f.Defence - f.Attack, true
	default:
		return f.Attack - f.Defence, true
	}
}

// layInAttack gives a fight the ticked cards.
func (c *composer) layInAttack(f fight) fight {
	in := func(points []orders.Card, uses orders.Uses) orders.Order {
		f.Cards, f.Uses = points, uses
		return f.order()
	}
	if len(f.With) > 0 {
		in(c.lay(in, orders.Charge, orders.EliteAction, orders.InitiativeAction))
	}
	return f
}

// offerDefence offers the ticked cards for a unit's defence, and returns that order.
func (c *composer) offerDefence(unit adjudicator.PieceID) orders.Order {
	in := func(points []orders.Card, uses orders.Uses) orders.Order {
		if len(points) == 0 && uses == (orders.Uses{}) {
			return orders.Defend{Unit: orders.Name(unit), How: orders.DefendNone}
		}
		return orders.Defend{Unit: orders.Name(unit), How: orders.DefendWith, Cards: points, Uses: uses}
	}
	defence := in(c.lay(in, orders.EliteAction, orders.InitiativeAction, orders.Artillery))
	c.offerOrExplain(&c.desk.CardOffers, c.Word("desk:defend-by-number", "piece", unit, "cards", c.tickedCards(), "now", c.isAsked()), defence)
	return defence
}
