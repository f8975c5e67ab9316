package golan

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
)

// doubts are what the fights of a set that is being checked might change. Later
// orders are checked as if each had gone as well as it could, so that only what
// no result could mend is refused. A nil *doubts has none.
type doubts struct {
	gone   []bool // may have left its hex, or the game
	shaken []bool // may have lost its zone of control
	fired  []bool // may have run out of ammunition
	adrift map[unitIndex]drift
	// battles may be Breakthrus, and have beaten units three hexes from them.
	battles []grid.Cell
	// reserves may have brought an enemy to any hex.
	reserves bool
	// suspected hexes are taken to hold an enemy, as a condition says they may.
	suspected []grid.Cell
}

// A drift says that a unit is within so many hexes of one.
type drift struct {
	from  grid.Cell
	hexes int
}

func (d *doubts) mayBeGone(i unitIndex) bool   { return d != nil && d.gone[i] }
func (d *doubts) mayBeShaken(i unitIndex) bool { return d != nil && d.shaken[i] }
func (d *doubts) hasFired(i unitIndex) bool    { return d != nil && d.fired[i] }
func (d *doubts) afterReserves() bool          { return d != nil && d.reserves }

func (d *doubts) isAdrift(i unitIndex) bool { return d != nil && lo.HasKey(d.adrift, i) }

func (g *game) doubting() *doubts {
	if n := len(g.units); g.doubts == nil {
		g.doubts = &doubts{gone: make([]bool, n), shaken: make([]bool, n), fired: make([]bool, n), adrift: map[unitIndex]drift{}}
	}
	g.threats = [2]obstacles{}
	return g.doubts
}

// leastDistance is how near a unit can be to a hex.
func (g *game) leastDistance(i unitIndex, c grid.Cell) int {
	if g.doubts.isAdrift(i) {
		d := g.doubts.adrift[i]
		return max(0, g.board.distance(d.from, c)-d.hexes)
	}
	return g.board.distance(g.at(i), c)
}

// mayBeWatched reports whether a unit adrift could have a hex within its
// detection range, divided as given.
func (g *game) mayBeWatched(c grid.Cell, divisor int) bool {
	g.budget.Spend(4 * len(g.armies[g.Active].units))
	return slices.ContainsFunc(g.armies[g.Active].units, func(i unitIndex) bool {
		return g.doubts.isAdrift(i) && g.leastDistance(i, c) <= max(1, g.units[i].detect/divisor)
	})
}

// mayHoldEnemy reports whether a result could put an enemy in a hex, or show one there.
func (g *game) mayHoldEnemy(c grid.Cell) bool {
	d := g.doubts
	if d == nil || !g.board.passable(c) {
		return false
	}
	inSight := slices.ContainsFunc(g.unitsOf(g.Active), func(i unitIndex) bool { return !d.isAdrift(i) && (g.detects(i, c) || g.leastDistance(i, c) <= 1) })
	return d.reserves || slices.Contains(d.suspected, c) || (g.Fog && !inSight && g.mayBeWatched(c, 1)) ||
		slices.ContainsFunc(d.battles, func(battle grid.Cell) bool { return g.board.distance(battle, c) == retreatLength })
}

func (g *game) doubtBattle(b *battle) {
	d := g.doubting()
	d.battles = append(d.battles, b.at)
	for _, i := range b.defenders {
		d.gone[i] = true
	}
	for _, i := range b.attackers {
		pursues := b.pursue && !g.units[i].isStatic
		d.shaken[i], d.gone[i] = true, d.gone[i] || pursues || g.Units[i].Morale > normal
		if pursues && b.pursueTo != grid.Nowhere {
			d.adrift[i] = drift{b.at, max(1, g.pursuitLength(i, b)-1)}
		} else if pursues {
			d.adrift[i] = drift{b.at, 1}
		}
	}
	for _, i := range b.guns {
		if d.fired[i] = b.kind == setPiece; d.fired[i] && g.units[i].kind == adjudicator.MRL {
			g.runOut(i, "GA33")
		}
	}
}

func (g *game) doubtStrike(targets []unitIndex, mostChecks int) {
	d := g.doubting()
	for _, i := range targets {
		worst := g.Units[i].Morale + morale(mostChecks)
		d.shaken[i], d.gone[i] = d.shaken[i] || !worst.canFight(), d.gone[i] || worst > cadre
	}
}

// doubtReserves is for the start of Exploitation. An enemy that is pinned in a
// zone of control makes no Reserve move (GA29).
func (g *game) doubtReserves() {
	d := g.doubting()
	d.reserves, g.Breakthrus = true, append(g.Breakthrus, d.battles...)
	for _, i := range g.unitsOf(g.Active.enemy()) {
		d.gone[i] = d.gone[i] || !g.inEnemyZone(i) && !g.units[i].isStatic
	}
	g.threats = [2]obstacles{}
}
