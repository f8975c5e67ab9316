package golan

import (
	"slices"

	"umpire/adjudicator/grid"
)

// A supplyTest says whether a unit would be in supply in a hex, were that judged now.
type supplyTest func(unitIndex, grid.Cell) bool

// supplyOf is GH7, or GP5 in a game of chits.
func (g *game) supplyOf(side seat) supplyTest {
	if g.drawsChits() {
		return g.chainOfCommand(side).supplies
	}
	hasLine := g.supplyLines(side)
	return func(_ unitIndex, c grid.Cell) bool { return hasLine(c) }
}

// A chainOfCommand is what a side's HQs reach from where they stand, for GP5 and GP7.
type chainOfCommand struct {
	*rules
	hasLine func(grid.Cell) bool
	hqs     []commandArea
}

type commandArea struct {
	hq      unitIndex
	hasLine bool
	covers  []bool // by hex
}

func (g *game) chainOfCommand(side seat) *chainOfCommand {
	chain := &chainOfCommand{rules: g.rules, hasLine: g.supplyLines(side)}
	for _, i := range g.armies[side].units {
		if g.units[i].isHQ() && g.isOnMap(i) {
			chain.hqs = append(chain.hqs, commandArea{i, chain.hasLine(g.at(i)), g.coveredBy(i)})
		}
	}
	return chain
}

// coveredBy marks the hexes in which a unit would be in command of an HQ (GH8). The last step is
// judged apart, as the unit itself would open a zone there (GA20).
func (g *game) coveredBy(hq unitIndex) []bool {
	u, covers := &g.units[hq], make([]bool, g.board.Len())
	g.budget.Spend(len(covers) / 10)
	if covers[g.at(hq)] = true; u.radius == 0 {
		return covers
	}
	o := g.against(u.side)
	g.search().Search(g.board.traced, g.at(hq), u.radius-1, g.commandPrices(u.side, o))
	for _, c := range g.paths.Reached() {
		for d, next := range g.board.neighbours[c] {
			if g.board.hexes[c].sides[d].traced && !o[next].held {
				covers[next] = true
			}
		}
	}
	return covers
}

// serves reports whether an HQ is a unit's own, or a higher one.
func (r *rules) serves(hq, i unitIndex) bool {
	return r.units[hq].isHigher || r.units[hq].formation == r.units[i].formation
}

func (chain *chainOfCommand) commands(i unitIndex, c grid.Cell) bool {
	chain.budget.Spend(len(chain.hqs))
	return slices.ContainsFunc(chain.hqs, func(a commandArea) bool { return a.covers[c] && chain.serves(a.hq, i) })
}

func (chain *chainOfCommand) supplies(i unitIndex, c grid.Cell) bool {
	if chain.budget.Spend(len(chain.hqs)); chain.units[i].isHQ() {
		return chain.hasLine(c)
	}
	return slices.ContainsFunc(chain.hqs, func(a commandArea) bool { return a.hasLine && a.covers[c] && chain.serves(a.hq, i) })
}
