package composer

import (
	"slices"

	"umpire/adjudicator"
	"umpire/orders"
	"umpire/templates/pages"
)

// standingChoices has a row for each kind of standing order that a piece can be given.
func (c *composer) standingChoices(p adjudicator.Piece) (rows []pages.Setting) {
	given := c.standingOrders()
	for _, options := range standingOptions(p) {
		kind, _, _ := partsOf(options[0])
		row, governing := pages.Setting{Label: c.Word("desk:setting", "setting", kind)}, governingOrder(given, kind, holdersOf(p)...)
		_, _, inForce := partsOf(governing.Order)
		for _, o := range options {
			if c.accepts(o) {
				row.Choices = append(row.Choices, c.stateButton(o, inForce))
			}
		}
		if !slices.ContainsFunc(row.Choices, func(b pages.Choice) bool { return b.Chosen }) {
			row.Other = governing.Text
		}
		if row.Choices != nil {
			rows = append(rows, row)
		}
	}
	return rows
}

func (c *composer) stateButton(o orders.Order, inForce string) pages.Choice {
	_, _, state := partsOf(o)
	return pages.Choice{Value: o.String(), Label: c.Word("desk:state", "state", state), Chosen: state == inForce}
}

func standingOptions(p adjudicator.Piece) [][]orders.Order {
	unit := nameOf(p)
	options := [][]orders.Order{{
		orders.Defend{Unit: unit, How: orders.DefendAuto}, orders.Defend{Unit: unit, How: orders.DefendNone}, orders.Defend{Unit: unit, How: orders.DefendAsk},
	}}
	for _, setting := range []orders.Setting{orders.Support, orders.Air, orders.Hold, orders.Recover, orders.Overwatch, orders.Reserve} {
		if setting != orders.Reserve || !isStatic(p) {
			options = append(options, switches(setting, unit))
		}
	}
	return options
}

func switches(setting orders.Setting, holder orders.Name) []orders.Order {
	return []orders.Order{orders.Switch{Setting: setting, Unit: holder, On: true}, orders.Switch{Setting: setting, Unit: holder}}
}

// standingOrders are those that the judge has, and then those that the orders so far would give it.
func (c *composer) standingOrders() orders.Set {
	commands := slices.Clone(c.View.Own().Standing)
	for _, e := range c.events {
		if e.Type == adjudicator.StandingSet {
			commands = append(commands, e.Detail)
		}
	}
	return c.Rules.Verbs().ReadCommands(commands).Set
}

// holdersOf are a piece, and then its formation.
func holdersOf(p adjudicator.Piece) []orders.Name {
	if p.Troops == nil {
		return []orders.Name{nameOf(p)}
	}
	return []orders.Name{nameOf(p), orders.Name(p.Troops.Formation)}
}

// governingOrder is the latest of a kind for the first of some holders that has one, or else for all. There may be none.
func governingOrder(given orders.Set, kind string, holders ...orders.Name) (none orders.Line) {
	for _, holder := range append(holders, orders.All) {
		for _, line := range slices.Backward(given) {
			if its, unit, _ := partsOf(line.Order); its == kind && orders.Key(string(unit)) == orders.Key(string(holder)) {
				return line
			}
		}
	}
	return none
}

// partsOf takes a standing order apart. The state is empty for one that says more than a button can.
func partsOf(order orders.Order) (kind string, unit orders.Name, state string) {
	switch o := order.(type) {
	case orders.Defend:
		if o.Reckon == nil && o.Cards == nil && o.Uses == (orders.Uses{}) {
			state = string(o.How)
		}
		return "defend", o.Unit, state
	case orders.Switch:
		if o.Toward == "" {
			state = map[bool]string{true: "on", false: "off"}[o.On]
		}
		return string(o.Setting), o.Unit, state
	}
	return "", "", ""
}
