package golan

import (
	"slices"

	"umpire/adjudicator/grid"
)

// doubts are what the fights of a set that is being checked might change. Later
// orders are checked as if each had gone as well as it could, so that only what
// no result could mend is refused. A nil *doubts has none.
type doubts struct {
	gone   []bool // may have left its hex, or the game
	shaken []bool // may have lost its zone of control
	adrift []bool // may have pursued, and so be anywhere near
	fired  []bool // may have run out of ammunition
	// battles may be Breakthrus, and have beaten units three hexes from them.
	battles []grid.Cell
	// reserves may have moved any enemy.
	reserves bool
}

func (d *doubts) mayBeGone(i unitIndex) bool   { return d != nil && d.gone[i] }
func (d *doubts) mayBeShaken(i unitIndex) bool { return d != nil && d.shaken[i] }
func (d *doubts) isAdrift(i unitIndex) bool    { return d != nil && d.adrift[i] }
func (d *doubts) hasFired(i unitIndex) bool    { return d != nil && d.fired[i] }
func (d *doubts) afterReserves() bool          { return d != nil && d.reserves }

// mayBeAnywhere is set once a pursuer could be lending command or detection
// from an unknown hex.
func (d *doubts) mayBeAnywhere() bool { return d != nil && slices.Contains(d.adrift, true) }

func (g *game) doubting() *doubts {
	if n := len(g.units); g.doubts == nil {
		g.doubts = &doubts{gone: make([]bool, n), shaken: make([]bool, n), adrift: make([]bool, n), fired: make([]bool, n)}
	}
	g.threats = [2]obstacles{}
	return g.doubts
}

// mayHoldEnemy reports whether a result could put an enemy in a hex, or show one there.
func (g *game) mayHoldEnemy(c grid.Cell) bool {
	d := g.doubts
	return d != nil && (d.reserves || (g.Fog && d.mayBeAnywhere()) ||
		slices.ContainsFunc(d.battles, func(battle grid.Cell) bool { return g.board.distance(battle, c) == retreatLength }))
}

func (g *game) doubtBattle(b *battle) {
	d := g.doubting()
	d.battles = append(d.battles, b.at)
	for _, i := range b.defenders {
		d.gone[i] = true
	}
	for _, i := range b.attackers {
		d.adrift[i] = d.adrift[i] || b.pursue
		d.gone[i] = d.gone[i] || b.pursue || g.Units[i].Morale > normal
	}
	for _, i := range b.guns {
		d.fired[i] = true
	}
}

func (g *game) doubtStrike(targets []unitIndex, mostChecks int) {
	d := g.doubting()
	for _, i := range targets {
		worst := g.Units[i].Morale + morale(mostChecks)
		d.shaken[i], d.gone[i] = d.shaken[i] || !worst.canFight(), d.gone[i] || worst > cadre
	}
}

func (g *game) doubtEverything() {
	d := g.doubting()
	d.reserves, g.Breakthrus = true, append(g.Breakthrus, d.battles...)
	for _, i := range g.armies[g.Active.enemy()].units {
		d.gone[i] = true
	}
}
