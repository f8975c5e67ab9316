package golan

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
)

const retreatLength = 3

// retreat is GA30, and step 9 of GA33.
func (g *game) retreat(i unitIndex, battle grid.Cell, why *reasons) {
	if g.units[i].isStatic {
		g.changeMorale(i, -1, "standing-fast", "GP12", true)
		return
	}
	path := g.retreatPath(i, battle)
	if path == nil {
		g.eliminate(i, adjudicator.NoRetreat, "GA30")
		return
	}
	kind := adjudicator.RetreatToSupply
	if g.setting(i, retreatSetting).On {
		kind = adjudicator.RetreatOrdered
	}
	why.add(g, i, retreatSetting, adjudicator.Reason{Kind: kind})
	o, losses := g.against(g.units[i].side), 0
	for n, c := range path {
		if o[c].zoned {
			losses++
		}
		if g.moraleAfter(i, losses) == "" {
			path = path[:n+1]
			break
		}
	}
	g.march(i, path, adjudicator.Event{Rule: "GA30", Cause: adjudicator.Retreat})
	if losses > 0 {
		g.changeMorale(i, -losses, "retreat-through-zones", "GA30", true)
	}
	if g.isOnMap(i) && g.units[i].isHQ() {
		g.formationOf(i).Disrupted = true
		g.logSeen(i, adjudicator.Event{Type: adjudicator.StateChanged, Rule: "GA22", Cause: "disrupted"})
	}
}

// retreatPath ranks every path by its hexes in enemy zones, then by how near its
// goal it ends, then by its hex numbers, last hex first.
func (g *game) retreatPath(i unitIndex, battle grid.Cell) (best []grid.Cell) {
	side := g.units[i].side
	o, order := g.against(side), g.setting(i, retreatSetting)
	var bestRank []int
	var extend func(path []grid.Cell, from grid.Cell, zones int)
	extend = func(path []grid.Cell, from grid.Cell, zones int) {
		if len(path) == retreatLength {
			distance := int(g.armies[side].toSupply()[from])
			if order.On {
				distance = g.board.distance(from, order.Toward)
			}
			if rank := []int{zones, distance, int(path[2]), int(path[1]), int(path[0])}; g.hasRoom(i, from) && (best == nil || slices.Compare(rank, bestRank) < 0) {
				best, bestRank = slices.Clone(path), rank
			}
			return
		}
		for _, c := range g.board.neighbours[from] {
			if g.board.passable(c) && !o[c].held && g.board.distance(battle, c) == len(path)+1 {
				extend(append(path, c), c, zones+int(btoi(o[c].zoned)))
			}
		}
	}
	extend(nil, battle, 0)
	return best
}
