package composer

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/orders"
	"umpire/templates/pages"
)

func (c *composer) hasChits() bool { return c.View.Cup != nil }

// describeCup says who may act and who is still to come, and has the standing orders that bear on the draw.
func (c *composer) describeCup() {
	v, s := c.View, c.shown.Scenario
	acting, more := pages.Abridged(v.ActivatedFormations())
	panel := &pages.CupPanel{Facts: []string{c.Word("desk:acting", "formations", acting, "more", more, "own", v.Active == v.For)}}
	for _, side := range s.Sides {
		left, more := pages.Abridged(lists.Where(v.Cup.Left, func(id adjudicator.ChitID) bool { return s.ChitCalled(id).Side == side.ID }))
		if len(left) > 0 {
			panel.Facts = append(panel.Facts, c.Word("desk:in-cup", "side", side.Name, "chits", left, "more", more))
		}
	}
	if len(v.Cup.Left) == 0 {
		panel.Facts = append(panel.Facts, c.Word("desk:cup-empty", "last", v.Turn == s.Turns))
	}
	given := c.standingOrders()
	if v.Turn < s.Turns {
		panel.Lead = c.leadChits(given)
	}
	for _, f := range v.Formations {
		if f.Side == v.For {
			panel.Rests = append(panel.Rests, c.restSetting(given, orders.Name(f.ID)))
		}
	}
	c.desk.Cup = panel
}

// leadChits has a button for each of the side's chits. Like those of restSetting
// they are always legal, and there may be hundreds, so they are not checked.
func (c *composer) leadChits(given orders.Set) *pages.Setting {
	var inForce orders.Lead
	for _, line := range given {
		if o, isLead := line.Order.(orders.Lead); isLead {
			inForce = o
		}
	}
	isLed := func(f adjudicator.FormationID) bool {
		return orders.Key(string(f)) == orders.Key(string(inForce.Formation))
	}
	row := &pages.Setting{Label: c.Word("desk:lead-chit"), Choices: []pages.Choice{
		{Value: orders.Lead{}.String(), Label: c.Word("desk:state", "state", orders.DefendNone), Chosen: inForce.Formation == ""},
	}}
	for _, chit := range c.View.Scenario.Chits {
		if chit.Side == c.View.For {
			lead := orders.Lead{Formation: orders.Name(chit.Formations[0])}
			row.Choices = append(row.Choices, pages.Choice{Value: lead.String(), Label: string(chit.ID), Chosen: slices.ContainsFunc(chit.Formations, isLed)})
		}
	}
	return row
}

func (c *composer) restSetting(given orders.Set, formation orders.Name) pages.Setting {
	row := pages.Setting{Label: string(formation)}
	_, _, inForce := partsOf(governingOrder(given, string(orders.Rest), formation).Order)
	for _, o := range switches(orders.Rest, formation) {
		row.Choices = append(row.Choices, c.stateButton(o, inForce))
	}
	return row
}

// whySitsOut is for a piece whose formation is not activated.
func (c *composer) whySitsOut(p adjudicator.Piece) string {
	isItsChit := func(id adjudicator.ChitID) bool {
		return slices.Contains(c.View.Scenario.ChitCalled(id).Formations, p.Troops.Formation)
	}
	return c.Word("desk:sits-out", "formation", p.Troops.Formation, "comes", slices.ContainsFunc(c.View.Cup.Left, isItsChit), "played", slices.ContainsFunc(c.View.Cup.Played, isItsChit))
}

// hasBreakthru reports whether an earlier operation of this turn has left the side one to exploit.
func (c *composer) hasBreakthru() bool {
	return slices.ContainsFunc(c.View.Markers, func(m adjudicator.Marker) bool { return m.Mark == adjudicator.Breakthru && m.Side == c.View.For })
}

// undoneBy is the line, if any, whose place a new "lead" or "rest" takes. A mail with both would be asked about.
func (c *composer) undoneBy(order orders.Order) string {
	_, isLead := order.(orders.Lead)
	if o, _ := order.(orders.Switch); !c.hasChits() || !isLead && o.Setting != orders.Rest {
		return ""
	}
	line, _ := lo.Find(c.reading.Set, func(line orders.Line) bool { return orders.Subject(line.Order) == orders.Subject(order) })
	return strings.TrimSpace(line.Text)
}
