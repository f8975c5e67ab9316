package composer

import (
	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/orders"
	"umpire/templates/pages"
)

// One attack may oblige another, so a set that ends well may be refused half-way. The page builds
// on such a set as on a sound one, says what it still owes, and gives no way to send it.

func isUnfinished(r adjudicator.Refusal) bool { return len(r.Debts) > 0 }

// debtsOf gives each place once, though several attacks may owe it.
func debtsOf(refusals []adjudicator.Refusal) []adjudicator.Debt {
	all := lo.FlatMap(refusals, func(r adjudicator.Refusal, _ int) []adjudicator.Debt { return r.Debts })
	return lo.UniqBy(all, func(d adjudicator.Debt) adjudicator.Place { return d.At })
}

func placesOf(debts []adjudicator.Debt) []adjudicator.Place {
	return lists.Map(debts, func(d adjudicator.Debt) adjudicator.Place { return d.At })
}

// describeDebts leaves out the place whose attack is being put together.
func (c *composer) describeDebts() {
	for _, d := range debtsOf(c.unfinished) {
		if d.At != c.Target {
			c.desk.Debts = append(c.desk.Debts, pages.Debt{
				Text:   c.Word("desk:debt", "at", d.At, "pieces", d.Pieces, "leave", d.MayLeave, "rule", c.unfinished[0].Rule),
				Target: pages.Choice{Value: string(d.At), Label: c.Word("desk:pay-debt", "at", d.At)},
			})
		}
	}
}

// obligations says what would be owed after one more fight, if anything.
func (c *composer) obligations(fight orders.Order) string {
	if !c.hasChits() {
		return ""
	}
	refusals := lists.Where(c.checkWhole(c.View, c.with(fight)), isUnfinished)
	if len(refusals) == 0 {
		return ""
	}
	return c.Word("desk:obliges", "places", placesOf(debtsOf(refusals)), "rule", refusals[0].Rule)
}
