package golan

import (
	"math"
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
)

// A suspect is an enemy out of sight, and where it may be.
type suspect struct {
	unit unitIndex
	at   grid.Cell
}

// findSuspects places the enemies that a view does not show, by where each was last
// seen or else by the scenario's set-up, which anyone may read. Doubt gives the
// hexes by which each place may be misjudged.
func (g *game) findSuspects(v adjudicator.View, doubt func() float64) (suspects []suspect) {
	side := g.seatOf(v.For)
	var hidden []grid.Cell
	watched := g.watchedBy(side)
	for c := range grid.Cell(g.board.Len()) {
		if !watched[c] && g.board.passable(c) {
			hidden = append(hidden, c)
		}
	}
	goals, stacked := g.goalsOf(side.enemy()), make([]load, g.board.Len())
	front := g.depthOfNearest(side.enemy(), g.troopsOf(side))
	for _, i := range g.armies[side.enemy()].units {
		u := &g.units[i]
		if g.Units[i].Status != adjudicator.Coming || u.arrives >= g.nextArrivals(side) {
			continue
		}
		from, hexes := u.start, (g.Turn-max(1, u.arrives))*u.points/2
		if n := slices.IndexFunc(v.Pieces, func(p adjudicator.Piece) bool { return p.ID == u.id }); n >= 0 {
			from, hexes = g.board.Parse(string(v.Pieces[n].At)), 0
		}
		if u.isStatic {
			if !watched[from] && g.fits(u, stacked[from], from) {
				suspects = append(suspects, suspect{i, from})
				stacked[from].add(u)
			}
			continue
		}
		if u.kind != adjudicator.CombatUnit {
			hexes /= 2 // It keeps behind its troops.
		}
		g.budget.Spend(2*len(hidden) + len(goals) + 4*len(v.Pieces))
		goal, _ := g.board.nearest(from, goals)
		best, least := grid.Nowhere, math.Inf(1)
		for _, c := range hidden {
			// A hex beyond its reach is less likely than one short of its goal.
			misfit := float64(3 * max(0, g.board.distance(from, c)-hexes))
			if goal != grid.Nowhere {
				misfit += float64(g.board.distance(c, goal))
			}
			if misfit < least && g.fits(u, stacked[c], c) {
				// It is unlikely to have slipped through the line unseen.
				if misfit += doubt() + 3*max(0, g.depth(side.enemy(), c)-front[c]); misfit < least {
					best, least = c, misfit
				}
			}
		}
		if best != grid.Nowhere {
			suspects = append(suspects, suspect{i, best})
			stacked[best].add(u)
		}
	}
	return suspects
}

// watchedBy marks the hexes in which a side would see an enemy (GH11).
func (g *game) watchedBy(side seat) []bool {
	watched := slices.Repeat([]bool{!g.Fog}, g.board.Len())
	for _, i := range g.unitsOf(side) {
		sight := 1
		if g.isAsset(i) {
			sight = max(sight, g.units[i].detect)
		}
		from := g.at(i)
		g.budget.Spend(len(watched))
		for c := range grid.Cell(len(watched)) {
			watched[c] = watched[c] || g.board.distance(from, c) <= sight
		}
	}
	return watched
}

// movesFirst guesses whether a side had the first operation of this turn, which
// a view does not say. It is wrong when the lead in Momentum has since changed.
func (g *game) movesFirst(side seat) bool {
	lead := g.Sides[side].Momentum - g.Sides[side.enemy()].Momentum
	return lead > 0 || (lead == 0 && side == g.first)
}

// hasEnemyToCome reports whether a side's enemy has an operation left in this turn.
func (g *game) hasEnemyToCome(side seat) bool {
	if g.drawsChits() {
		return slices.ContainsFunc(g.Cup.Left, func(c chitIndex) bool { return g.chits[c].side != side })
	}
	return g.movesFirst(side)
}

// nextArrivals is the first turn whose enemy reinforcements are not on the map yet.
func (g *game) nextArrivals(side seat) int {
	return g.Turn + int(btoi(g.drawsChits() || !g.movesFirst(side)))
}
