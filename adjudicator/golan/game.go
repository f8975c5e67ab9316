package golan

import (
	"slices"
	"strconv"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/grid"
	"umpire/orders"
)

// A game is a position being worked on, and the log of that work.
type game struct {
	*rules
	*position
	// chance is nil for a position made from a view, where nothing may be rolled.
	chance dice.Source
	adjudicator.Log
	stacks stacks
	// threats caches what each side's enemy holds and controls.
	threats [2]obstacles
	// changes counts the times that a unit of each side has changed its zone.
	changes [2]int
	// doubts is nil except after the first fight of a set that is being checked.
	doubts *doubts
	// fallen units have been eliminated, and have yet to cost Troop Quality.
	fallen []unitIndex
	// engaged units have made a Meeting Engagement in this phase, while rules are being noted.
	engaged []unitIndex
	paths   *grid.Paths
	lookout lookout
}

// open takes over a position.
func (r *rules) open(p *position, chance dice.Source) *game {
	r.budget.Spend(r.board.Len()/4 + 20*len(p.Units) + 4*len(p.Formations) + 3*len(p.Owners))
	g := &game{rules: r, position: p, chance: chance, stacks: newStacks(r.board.Len(), len(r.units), r.budget)}
	for i := range unitIndex(len(p.Units)) {
		if g.isOnMap(i) {
			g.stacks.add(i, g.at(i))
		}
	}
	return g
}

func (g *game) isReal() bool                          { return g.chance != nil }
func (g *game) placeOf(i unitIndex) adjudicator.Place { return g.board.place(g.at(i)) }

// state is how isOnMap and at look at a unit. Nearly every loop over units asks
// one of those, so the work of them all is counted here.
func (g *game) state(i unitIndex) *unitState {
	g.budget.Spend(1)
	return &g.Units[i]
}

func (g *game) isOnMap(i unitIndex) bool { return g.state(i).Status == adjudicator.OnMap }
func (g *game) at(i unitIndex) grid.Cell { return g.state(i).At }

func (g *game) formationOf(i unitIndex) *formationState { return &g.Formations[g.units[i].formation] }

func (g *game) onMap(units []unitIndex) []unitIndex {
	return slices.DeleteFunc(slices.Clone(units), func(i unitIndex) bool { return !g.isOnMap(i) })
}

func (g *game) unitsOf(side seat) []unitIndex { return g.onMap(g.armies[side].units) }

// stackOf lists a side's units in a hex. A set that is being checked may have
// put both sides in one.
func (g *game) stackOf(side seat, c grid.Cell) (stack []unitIndex) {
	for i := range g.stacks.in(c) {
		if g.units[i].side == side {
			stack = append(stack, i)
		}
	}
	return stack
}

func (g *game) holds(side seat, c grid.Cell) bool {
	return g.stacks.has(c, func(i unitIndex) bool { return g.units[i].side == side })
}

func (g *game) lift(i unitIndex) {
	g.stacks.remove(i, g.at(i))
	g.changed(i)
}

// put sets a unit in a hex, with no other effect.
func (g *game) put(i unitIndex, c grid.Cell) {
	g.lift(i)
	g.Units[i].At, g.Units[i].Status = c, adjudicator.OnMap
	g.stacks.add(i, c)
}

// changed follows anything that can alter a unit's zone.
func (g *game) changed(i unitIndex) {
	side := g.units[i].side
	g.threats[side.enemy()] = nil
	g.changes[side]++
}

func (g *game) search() *grid.Paths {
	if g.paths == nil {
		g.paths = grid.NewPaths(g.board.neighbours).ChargedTo(g.budget)
	}
	return g.paths
}

func (g *game) roll(purpose, subject string, occurrence int) adjudicator.Die {
	label := dice.Label{Turn: g.Turn, Side: string(g.sideID(g.Active)), Phase: string(g.Phase), Purpose: purpose, Subject: subject, Occurrence: occurrence}
	if g.drawsChits() {
		label.Phase += "-" + strconv.Itoa(g.Cup.Operation) // GP3: a hex can be fought over twice in a turn.
	}
	return adjudicator.Die{Roll: g.chance.Roll(label, dieFaces), Label: label.String()}
}

// logFor has room for what an order usually causes, and for the end of a turn.
func logFor(set orders.Set) adjudicator.Log { return adjudicator.NewLog(3*len(set) + 32) }

// log is for what both sides may know.
func (g *game) log(side seat, e adjudicator.Event) {
	e.Turn, e.Side = g.Turn, g.sideID(side)
	g.Log.Add(&e)
}

// logVeiled gives a side's enemy a lesser event under fog, or none if that is nil.
func (g *game) logVeiled(side seat, whole adjudicator.Event, lesser *adjudicator.Event) {
	if !g.Fog || !g.IsKept() {
		g.log(side, whole)
		return
	}
	g.log(side, whole.Privately(g.sideID(side)))
	if lesser != nil {
		g.log(side, lesser.OnlyFor(g.sideID(side.enemy())))
	}
}

func (g *game) about(i unitIndex, e adjudicator.Event) adjudicator.Event {
	e.Piece, e.At = g.units[i].id, g.placeOf(i)
	return e
}

// logOwn is for what GH11 never shows the enemy.
func (g *game) logOwn(i unitIndex, e adjudicator.Event) {
	g.logVeiled(g.units[i].side, g.about(i, e), nil)
}

// logSeen is for what the enemy learns of a unit that it sees.
func (g *game) logSeen(i unitIndex, e adjudicator.Event) {
	if g.Units[i].Seen {
		g.log(g.units[i].side, g.about(i, e))
	} else {
		g.logOwn(i, e)
	}
}
