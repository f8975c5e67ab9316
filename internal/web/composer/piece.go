package composer

import (
	"cmp"
	"maps"
	"slices"
	"sort"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/orders"
	"umpire/templates/catalog"
	"umpire/templates/gamelog"
	"umpire/templates/pages"
)

// A Mode is what a click on an empty place does with the chosen piece.
type Mode string

// The modes, by the words on their buttons.
const (
	Moving      Mode = "Move"
	Travelling  Mode = "Travel"
	Withdrawing Mode = "Withdraw"
	Retreating  Mode = "If beaten"
)

func (m Mode) order(p adjudicator.Piece, to adjudicator.Place) orders.Order {
	move := orders.Move{Piece: nameOf(p), To: orders.Place(to)}
	switch m {
	case Travelling:
		return orders.Travel(move)
	case Withdrawing:
		return orders.Withdraw(move)
	case Retreating:
		return orders.Retreat{Unit: move.Piece, Toward: move.To}
	}
	return move
}

func modesOf(p adjudicator.Piece) []Mode {
	switch {
	case p.Troops != nil:
		return []Mode{Moving, Travelling, Withdrawing, Retreating}
	case p.Kind != adjudicator.Commander:
		return []Mode{Moving, Retreating}
	}
	return nil
}

func (c *composer) selection(p adjudicator.Piece) *pages.Selection {
	s := &pages.Selection{ID: string(p.ID), At: gamelog.Place(catalog.English(), c.View.Scenario, p.At), Description: gamelog.Piece(catalog.English(), p), Mode: string(c.Mode)}
	if c.Target != "" {
		return s
	}
	for _, m := range modesOf(p) {
		s.Modes = append(s.Modes, pages.Choice{Value: string(m), Label: string(m), Chosen: m == cmp.Or(c.Mode, Moving)})
	}
	if stack := c.ownAt(p.At); len(stack) > 1 {
		s.Stack = c.listed(stack)
	}
	name := nameOf(p)
	for _, d := range []orders.Direction{orders.North, orders.East, orders.South, orders.West} {
		if p.Facing != "" && d != p.Facing {
			c.offer(&s.Orders, "Face "+string(d), orders.Face{Unit: name, To: d})
		}
	}
	if p.Troops != nil {
		c.offer(&s.Orders, "Resupply", orders.Resupply{Unit: name})
		c.offer(&s.Orders, "Airdrop", orders.Airdrop{Unit: name})
		if slices.ContainsFunc(c.after.Formations, func(f adjudicator.Formation) bool { return f.ID == p.Troops.Formation && !f.Activated }) {
			c.offer(&s.Orders, "Activate "+string(p.Troops.Formation), orders.Activate{Formations: []orders.Name{orders.Name(p.Troops.Formation)}})
		}
	}
	for _, o := range standingOrders(name) {
		c.offer(&s.Standing, o.String(), o)
	}
	return s
}

func standingOrders(unit orders.Name) (list []orders.Order) {
	for _, how := range []orders.Defence{orders.DefendAuto, orders.DefendNone, orders.DefendAsk} {
		list = append(list, orders.Defend{Unit: unit, How: how})
	}
	for _, setting := range []orders.Setting{orders.Support, orders.Air, orders.Hold, orders.Overwatch, orders.Reserve} {
		list = append(list, orders.Switch{Setting: setting, Unit: unit, On: true}, orders.Switch{Setting: setting, Unit: unit})
	}
	return list
}

func (c *composer) listed(pieces []adjudicator.Piece) (list []pages.Choice) {
	for _, p := range pieces {
		list = append(list, pages.Choice{Value: string(p.ID), Label: string(p.ID), Chosen: p.ID == c.Piece})
	}
	return list
}

// destinations shades where a click would send a piece, and says so.
func (c *composer) destinations(p adjudicator.Piece) (shades []adjudicator.Shade, hint []pages.Span) {
	switch c.Mode {
	case Retreating:
		return nil, plain("Click the place that it should fall back toward.")
	case Travelling, Withdrawing:
		return c.tryOutward(p)
	}
	reach := c.Rules.Reach(c.after, p.ID)
	places := slices.Sorted(maps.Keys(reach))
	slices.SortStableFunc(places, func(a, b adjudicator.Place) int { return cmp.Compare(reach[a], reach[b]) })
	// Reach leaves out the side's own points, which pay for the cheaper places first.
	affordable := sort.Search(len(places), func(n int) bool { return !c.accepts(Moving.order(p, places[n])) })
	switch {
	case affordable == 0 && c.desk.Added != "":
		return nil, nil
	case len(places) == 0:
		return nil, c.whyStuck(p)
	case affordable == 0:
		return nil, c.objection(Moving.order(p, places[0]))
	}
	for n, at := range places {
		shades = append(shades, adjudicator.Shade{At: at, Label: adjudicator.SpellPoints(reach[at]), Warning: n >= affordable})
	}
	if affordable < len(places) {
		return shades, plain("Click a tinted place to move there, or an enemy to attack it. The hatched ones cost more points than your side has left.")
	}
	return shades, plain("Click a tinted place to move there, or an enemy to attack it.")
}

// tryOutward is for the moves that no Reach describes. A move goes step by step,
// through places where it could end or that friends have filled, so only the
// neighbours of those are tried. It checks each against the preview, which is far
// less work than checking it after the whole set.
func (c *composer) tryOutward(p adjudicator.Piece) (shades []adjudicator.Shade, hint []pages.Span) {
	shape := c.View.Scenario.Board.Shape()
	start := shape.Parse(string(p.At))
	met := map[grid.Cell]bool{start: true, grid.Nowhere: true}
	for waiting := []grid.Cell{start}; len(waiting) > 0 && start != grid.Nowhere; waiting = waiting[1:] {
		at := adjudicator.Place(shape.Name(waiting[0]))
		if len(c.check(c.after, orders.SetOf(c.Mode.order(p, at)))) == 0 {
			shades = append(shades, adjudicator.Shade{At: at})
		} else if len(c.ownAt(at)) == 0 {
			continue
		}
		for side := range grid.Direction(shape.Sides()) {
			if next := shape.Step(waiting[0], side); !met[next] {
				met[next], waiting = true, append(waiting, next)
			}
		}
	}
	if len(shades) == 0 {
		return nil, c.whyStuck(p)
	}
	return shades, plain("Click a tinted place. A morale check follows the move.")
}

// whyStuck gives the rules' own reason against a step to an empty place.
func (c *composer) whyStuck(p adjudicator.Piece) []pages.Span {
	for _, cell := range c.layers.Cells() {
		if at := cell.Place; c.areAdjacent(p.At, at) && len(c.ownAt(at))+len(c.enemiesAt(at)) == 0 {
			return c.objection(c.Mode.order(p, at))
		}
	}
	return plain("It is hemmed in.")
}
