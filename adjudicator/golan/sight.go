package golan

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
)

// isAsset is GA23, and GA22 for a disrupted HQ.
func (g *game) isAsset(i unitIndex) bool {
	return g.isOnMap(i) && g.Units[i].Morale.canFight() && !(g.units[i].isHQ() && g.formationOf(i).Disrupted)
}

// isScreened is GA24.
func (g *game) isScreened(i unitIndex) bool {
	return g.units[i].side == g.Active && slices.ContainsFunc(g.Screens, func(c grid.Cell) bool { return g.board.distance(c, g.at(i)) <= 1 })
}

func (g *game) detects(asset unitIndex, c grid.Cell) bool {
	return g.isAsset(asset) && g.board.distance(g.at(asset), c) <= g.units[asset].detect
}

// isDetected is GH10.
func (g *game) isDetected(i unitIndex) bool {
	enemies := g.armies[g.units[i].side.enemy()].units
	return !g.isScreened(i) && slices.ContainsFunc(enemies, func(asset unitIndex) bool { return g.detects(asset, g.at(i)) })
}

// spots is the halved detection that a Set-Piece Strike needs (GA25).
func (g *game) spots(asset unitIndex, c grid.Cell) bool {
	return g.isAsset(asset) && g.board.distance(g.at(asset), c) <= g.units[asset].detect/2
}

// sees is GH11 for one pair. Units in a battle are adjacent, so it covers them.
func (g *game) sees(watcher, i unitIndex) bool {
	d := g.board.distance(g.at(watcher), g.at(i))
	return g.isOnMap(watcher) && (d <= 1 || (d <= g.units[watcher].detect && g.isAsset(watcher) && !g.isScreened(i)))
}

func (g *game) isInSight(i unitIndex) bool {
	return !g.Fog || slices.ContainsFunc(g.armies[g.units[i].side.enemy()].units, func(watcher unitIndex) bool { return g.sees(watcher, i) })
}

// look brings up to date what each side sees, and tells it what has changed.
// Glimpsed units were seen from along a path, and may be out of sight again.
func (g *game) look(glimpsed ...unitIndex) {
	if !g.isReal() {
		return
	}
	for side := range seat(2) {
		var found, lost []unitIndex
		for _, i := range g.armies[side.enemy()].units {
			u := &g.Units[i]
			if !g.isOnMap(i) {
				continue
			}
			now := g.isInSight(i)
			ever := now || slices.Contains(glimpsed, i)
			if ever && !u.Seen {
				found = append(found, i)
			}
			if (ever || u.Seen) && !now {
				lost = append(lost, i)
			}
			if u.Seen = now; ever {
				u.LastSeen = u.At
			}
		}
		g.logSight(side, adjudicator.Sighted, found)
		g.logSight(side, adjudicator.LostSight, lost)
	}
}

func (g *game) logSight(side seat, what adjudicator.EventType, units []unitIndex) {
	if len(units) == 0 || !g.Fog {
		return
	}
	e := adjudicator.Event{Type: what, Rule: "GH11", Others: g.ids(units)}
	for _, i := range units {
		e.Path = append(e.Path, g.board.place(g.Units[i].LastSeen))
	}
	g.log(side, e.OnlyFor(g.sideID(side)))
}
