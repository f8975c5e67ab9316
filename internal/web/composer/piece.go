package composer

import (
	"cmp"
	"maps"
	"slices"
	"sort"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/templates/gamelog"
	"umpire/templates/pages"
)

// A Mode is what a click on an empty place does with the chosen piece.
type Mode string

// The modes, as the form posts them.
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

var modeLabels = map[Mode]phrase.ID{Moving: "desk:move", Travelling: "desk:travel", Withdrawing: "desk:withdraw", Retreating: "desk:retreat"}

func isStatic(p adjudicator.Piece) bool    { return p.Troops != nil && p.Troops.IsStatic }
func onlyDefends(p adjudicator.Piece) bool { return p.Troops != nil && p.Troops.OnlyDefends }

func (c *composer) mayMove(p adjudicator.Piece) bool { return !isStatic(p) && !c.View.SitsOut(p) }

// modesOf is empty for a piece that has no choice, as it can only move or never does.
func (c *composer) modesOf(p adjudicator.Piece) []Mode {
	if p.Kind == adjudicator.Commander || isStatic(p) {
		return nil
	}
	if c.View.SitsOut(p) {
		return []Mode{Retreating}
	}
	modes := []Mode{Moving}
	if p.Troops != nil {
		modes = append(modes, Travelling, Withdrawing)
	}
	return append(modes, Retreating)
}

// movers are the pieces that a click would send: the chosen one, and any that are chosen with it.
func (c *composer) movers(chosen adjudicator.Piece) []adjudicator.Piece {
	if !c.Together {
		return []adjudicator.Piece{chosen}
	}
	return slices.DeleteFunc(c.ownAt(chosen.At), func(p adjudicator.Piece) bool {
		if cmp.Or(c.Mode, Moving) == Moving {
			return p.ID != chosen.ID && !c.mayMove(p)
		}
		return p.ID != chosen.ID && !slices.Contains(c.modesOf(p), c.Mode)
	})
}

func (c *composer) movesTo(chosen adjudicator.Piece, to adjudicator.Place) []orders.Order {
	return lists.Map(c.movers(chosen), func(p adjudicator.Piece) orders.Order { return c.Mode.order(p, to) })
}

func idsOf(pieces []adjudicator.Piece) []string {
	return lists.Map(pieces, func(p adjudicator.Piece) string { return string(p.ID) })
}

func (c *composer) selection(p adjudicator.Piece) *pages.Selection {
	stack := c.ownAt(p.At)
	c.Together = c.Together && len(stack) > 1
	s := &pages.Selection{
		ID: string(p.ID), Title: c.Word("desk:chosen", "pieces", idsOf(c.movers(p))), At: gamelog.Place(c.Language, c.shown.Scenario, p.At),
		Mode: string(c.Mode), Together: c.Together,
	}
	if c.Target != "" {
		return s
	}
	for _, m := range c.modesOf(p) {
		s.Modes = append(s.Modes, pages.Choice{Value: string(m), Label: c.Word(modeLabels[m]), Chosen: m == cmp.Or(c.Mode, Moving)})
	}
	if len(stack) > 1 {
		s.Stack = c.listed(stack)
	}
	if c.Together {
		return s
	}
	s.Description, s.Standing = gamelog.Piece(c.Language, p), c.standingChoices(p)
	name := nameOf(p)
	for n, d := range []orders.Direction{orders.North, orders.East, orders.South, orders.West} {
		if p.Facing != "" && d != p.Facing {
			c.offerOrExplain(&s.Orders, c.Word("desk:face", "direction", n), orders.Face{Unit: name, To: d})
		}
	}
	if c.hasRounds() {
		s.Orders = append(s.Orders, c.actionsBy(p)...)
	}
	if p.Troops != nil && !c.View.SitsOut(p) {
		c.offerOrExplain(&s.Orders, c.Word("desk:resupply"), orders.Resupply{Unit: name})
		c.offerOrExplain(&s.Orders, c.Word("desk:airdrop"), orders.Airdrop{Unit: name})
		if slices.ContainsFunc(c.after.Formations, func(f adjudicator.Formation) bool { return f.ID == p.Troops.Formation && !f.Activated }) {
			c.offerOrExplain(&s.Orders, c.Word("desk:activate", "formation", p.Troops.Formation), orders.Activate{Formations: []orders.Name{orders.Name(p.Troops.Formation)}})
		}
	}
	return s
}

func (c *composer) listed(pieces []adjudicator.Piece) (list []pages.Choice) {
	for _, p := range pieces {
		list = append(list, pages.Choice{Value: string(p.ID), Label: string(p.ID), Chosen: p.ID == c.Piece && !c.Together})
	}
	return list
}

// destinations shades where a click would send a piece, and says so.
func (c *composer) destinations(p adjudicator.Piece) (shades []adjudicator.Shade, hint string) {
	switch {
	case c.Mode == Retreating:
		return nil, c.Word("desk:click-retreat")
	case c.View.SitsOut(p):
		return nil, c.whySitsOut(p)
	case isStatic(p):
		return nil, c.Word("desk:static", "defends", onlyDefends(p))
	case c.Mode == Travelling, c.Mode == Withdrawing:
		return c.tryOutward(p)
	}
	if c.hasRounds() {
		return c.paidDestinations(p)
	}
	reach := c.commonReach(c.after, p)
	places := cheapestFirst(reach)
	// Reach leaves out the side's own points, which pay for the cheaper places first.
	affordable := leading(places, func(at adjudicator.Place) bool { return c.accepts(c.movesTo(p, at)...) })
	switch {
	case affordable == 0 && c.desk.Added != "":
		return nil, ""
	case len(places) == 0:
		return nil, c.whyStuck(p)
	case affordable == 0:
		return nil, c.objection(c.movesTo(p, places[0])...)
	}
	for n, at := range places {
		shades = append(shades, adjudicator.Shade{At: at, Label: adjudicator.SpellPoints(reach[at].highest), Warning: n >= affordable})
	}
	return shades, c.Word("desk:click-move", "hatched", affordable < len(places), "defends", onlyDefends(p))
}

// A cost is what a move takes of all the movers together, and of the one that pays most.
type cost struct{ total, highest float64 }

func cheapestFirst(reach map[adjudicator.Place]cost) []adjudicator.Place {
	places := slices.Sorted(maps.Keys(reach))
	slices.SortStableFunc(places, func(a, b adjudicator.Place) int { return cmp.Compare(reach[a].total, reach[b].total) })
	return places
}

// leading counts the places that pass a test, where those that do all come first.
func leading(places []adjudicator.Place, passes func(adjudicator.Place) bool) int {
	return sort.Search(len(places), func(n int) bool { return !passes(places[n]) })
}

// commonReach has the places where all the movers could end.
func (c *composer) commonReach(v adjudicator.View, chosen adjudicator.Piece) map[adjudicator.Place]cost {
	reaches := lists.Map(c.movers(chosen), func(p adjudicator.Piece) map[adjudicator.Place]float64 { return c.Rules.Reach(v, p.ID) })
	common := map[adjudicator.Place]cost{}
	for _, at := range slices.Sorted(maps.Keys(reaches[0])) {
		sum, byAll := cost{}, true
		for _, reach := range reaches {
			points, isReached := reach[at]
			sum, byAll = cost{sum.total + points, max(sum.highest, points)}, byAll && isReached
		}
		// Beside friends there may be room for each, and not for all.
		if byAll && (!c.Together || len(c.ownAt(at)) == 0 || c.isPossible(c.movesTo(chosen, at)...)) {
			common[at] = sum
		}
	}
	return common
}

// tryOutward is for the moves that no Reach describes. A move goes step by step,
// through places where it could end or that friends have filled, so only the
// neighbours of those are tried. It checks each against the preview, which is far
// less work than checking it after the whole set.
func (c *composer) tryOutward(p adjudicator.Piece) (shades []adjudicator.Shade, hint string) {
	shape := c.View.Scenario.Board.Shape()
	start := shape.Parse(string(p.At))
	met := map[grid.Cell]bool{start: true, grid.Nowhere: true}
	for waiting := []grid.Cell{start}; len(waiting) > 0 && start != grid.Nowhere; waiting = waiting[1:] {
		at := adjudicator.Place(shape.Name(waiting[0]))
		if len(c.check(c.after, orders.SetOf(c.movesTo(p, at)...))) == 0 {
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
	// The preview knows nothing of the attack that the piece may be needed for.
	if len(c.unfinished) > 0 {
		if why := c.objection(c.movesTo(p, shades[0].At)...); why != "" {
			return nil, why
		}
	}
	return shades, c.Word("desk:click-march")
}

// whyStuck gives the rules' own reason against a step to an empty place.
func (c *composer) whyStuck(p adjudicator.Piece) string {
	for _, cell := range c.layers.Cells() {
		if at := cell.Place; c.areAdjacent(p.At, at) && len(c.ownAt(at))+len(c.enemiesAt(at)) == 0 {
			return c.hindrance(c.movesTo(p, at)...)
		}
	}
	return c.Word("desk:hemmed-in")
}
