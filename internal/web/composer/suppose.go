package composer

import (
	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/orders"
)

// In a game of rounds the rules accept an order that any result of the combats above it would allow.
// The page shows the position in which each defender holds, and offers what can be done there.

func depends(e adjudicator.Event) bool { return e.Cause == adjudicator.Depends }

// doubt is objection, and also objects to orders that would be skipped in that position.
func (c *composer) doubt(more ...orders.Order) string {
	if why := c.objection(more...); why != "" || !c.hasRounds() || !orders.Has[orders.Attack](c.sound) {
		return why
	}
	if _, events := adjudicator.Preview(c.Rules.Within(c.budget), c.View, c.with(more...)); lo.CountBy(events, depends) > lo.CountBy(c.events, depends) {
		return c.Word("desk:not-if-they-hold")
	}
	return ""
}

// worksAsShown is for orders that start with a card. It asks of the position on the page
// first, which is far less work than following each result of the combats above.
func (c *composer) worksAsShown(more ...orders.Order) bool {
	return len(c.check(c.after, orders.SetOf(more...))) == 0 && c.accepts(more...)
}
