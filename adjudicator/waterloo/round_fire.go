package waterloo

import (
	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/orders"
)

// hasGuns is true of the units that may fire at all (WP9, WP11).
func (g *game) hasGuns(i pieceIndex) bool {
	state := &g.Pieces[i]
	return g.pieces[i].kind == adjudicator.Infantry && !state.Disordered && (!state.ThisTurn.Fired || g.garrisons(i))
}

// lineOfFire is where a shot from a square ends: at the first unit, at ground that
// stops it, at its range, or Nowhere off the map (WP9).
func (g *game) lineOfFire(from grid.Cell, way grid.Direction) grid.Cell {
	c := from
	for range g.artilleryRange {
		if c = g.board.Step(c, way); c == grid.Nowhere || g.unitAt[c] != noPiece || g.board.squares[c].stopsFire() {
			break
		}
	}
	return c
}

func (s *square) stopsFire() bool {
	return s.hill || s.terrain != adjudicator.Clear && s.terrain != adjudicator.Pond
}

// hitBy is the enemy that a unit with guns would disorder by firing one way, or noPiece.
func (g *game) hitBy(i pieceIndex, way grid.Direction) pieceIndex {
	if way != g.Pieces[i].Facing && !g.garrisons(i) {
		return noPiece
	}
	c := g.lineOfFire(g.Pieces[i].At, way)
	if c == grid.Nowhere || !g.hasUnitOf(g.pieces[i].side.enemy(), c) || g.Pieces[g.unitAt[c]].Disordered || g.garrisons(g.unitAt[c]) {
		return noPiece
	}
	return g.unitAt[c]
}

// mayFire says why hasGuns or hitBy rules a shot out.
func (p *roundSet) mayFire(i pieceIndex, at grid.Cell) bool {
	id, state, place, target := p.pieces[i].id, &p.Pieces[i], p.board.place(at), p.unitAt[at]
	way, isInLine := p.board.wayTo(state.At, at)
	switch {
	case isInLine && p.hasGuns(i) && target != noPiece && p.hitBy(i, way) == target:
		return true
	case p.pieces[i].kind != adjudicator.Infantry:
		return p.refuse("WP9", "rounds:not-infantry", "piece", id)
	case state.Disordered:
		return p.refuse("WP11", "rounds:disordered", "piece", id)
	case !p.hasGuns(i):
		return p.refuse("WP9", "rounds:has-fired", "piece", id)
	case target == noPiece:
		return p.refuse("WP9", "rounds:nothing-there", "piece", id, "at", place)
	case p.pieces[target].side == p.side:
		return p.refuse("WP9", "rounds:fire-at-friend", "piece", id, "friend", p.pieces[target].id)
	case !isInLine || way != state.Facing && !p.garrisons(i):
		return p.refuse("WP9", "rounds:not-in-line", "piece", id, "at", place, "facing", int(state.Facing), "anyWay", p.garrisons(i))
	case p.board.Distance(state.At, at) > p.artilleryRange:
		return p.refuse("WP9", "rounds:out-of-range", "piece", id, "at", place, "distance", p.board.Distance(state.At, at), "range", p.artilleryRange)
	}
	switch end := p.lineOfFire(state.At, way); {
	case end != at && p.unitAt[end] != noPiece:
		return p.refuse("WP9", "rounds:other-in-line", "piece", id, "other", p.pieces[p.unitAt[end]].id, "at", p.board.place(end))
	case end != at:
		return p.refuse("WP9", "rounds:shot-blocked", "piece", id, "at", p.board.place(end))
	case p.garrisons(target):
		return p.refuse("WP9", "rounds:fire-at-garrison", "piece", id, "target", p.pieces[target].id)
	}
	return p.refuse("WP9", "rounds:disordered-already", "piece", id, "target", p.pieces[target].id)
}

// wayTo is the direction of another square in the same row or column.
func (b *board) wayTo(from, to grid.Cell) (_ grid.Direction, isInLine bool) {
	column, row := b.Position(from)
	for _, way := range grid.Directions() {
		right, down := way.Offset()
		if n := b.Distance(from, to); n > 0 && b.At(column+n*right, row+n*down) == to {
			return way, true
		}
	}
	return 0, false
}

// fire disorders a target, and completes and logs the event. The caller spends the card.
func (g *game) fire(c card, i, target pieceIndex, e adjudicator.Event) {
	g.Pieces[i].ThisTurn.Fired = true
	g.disorder(target)
	e.Type, e.Cards, e.Piece, e.Others = adjudicator.Fired, []orders.Card{c.spelled()}, g.pieces[i].id, g.ids([]pieceIndex{target})
	e.From, e.At = g.placeOf(i), g.placeOf(target)
	g.log(g.pieces[i].side, e)
}

// firstHit is the first attacker named that the defender's guns could hit, or noPiece (WP10).
func (g *game) firstHit(a attack) pieceIndex {
	for _, i := range a.Attackers {
		if g.hasGuns(a.Target) && g.hitBy(a.Target, g.Pieces[i].Facing.Opposite()) == i {
			return i
		}
	}
	return noPiece
}

// without is an attack less a unit that has been hit. The next named then leads.
func (a attack) without(hit pieceIndex) attack {
	a.Attackers = lo.Without(a.Attackers, hit)
	return a
}

// fireInDefence returns what is left of the attack (WP10).
func (g *game) fireInDefence(a attack, c card) attack {
	if c == noCard {
		return a
	}
	hit, e := g.firstHit(a), adjudicator.Event{Rule: "WP10", Cause: adjudicator.InDefence}
	if len(a.Attackers) == 1 {
		e.Cause = adjudicator.StopsAttack
	}
	g.spend(g.Active.enemy(), []card{c})
	g.fire(c, a.Target, hit, e)
	return a.without(hit)
}
