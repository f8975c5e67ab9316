package golan

import (
	"math"
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/lists"
)

// This file is how a computer player holds a line, and keeps its HQs and guns behind it.

// A line is the front as it stands without the unit whose moves are being weighed.
type line struct {
	// posts are the hexes of the side's other troops that have a zone of control.
	posts []grid.Cell
	// inroad is what it costs the enemy's troops to get to each hex past those posts, and
	// onward what it costs to go on from there to something that the side must keep. Either may be barred.
	inroad, onward []points
}

// depth counts the hexes by which a place is nearer to the enemy's supply than halfway.
func (r *rules) depth(side seat, c grid.Cell) float64 {
	return float64(r.armies[side].toSupply()[c]-r.armies[side.enemy()].toSupply()[c]) / 2
}

// isTroops is for the units that make a line.
func (g *game) isTroops(i unitIndex) bool {
	return g.isOnMap(i) && g.units[i].kind == adjudicator.CombatUnit && g.Units[i].Morale.canFight()
}

// troopsOf gives the hex of each of a side's troops.
func (g *game) troopsOf(side seat) []grid.Cell {
	return lists.Map(lists.Where(g.armies[side].units, g.isTroops), g.at)
}

// surveyEnemyDepth has no limit where no enemy is known or suspected.
func (d *drafter) surveyEnemyDepth() []float64 {
	troops := d.troopsOf(d.side.enemy())
	for _, s := range d.suspects {
		troops = append(troops, s.at)
	}
	return d.depthOfNearest(d.side, troops)
}

// depthOfNearest gives for each hex the depth of the nearest of some, or no limit if there is none.
func (g *game) depthOfNearest(side seat, cells []grid.Cell) []float64 {
	depths := slices.Repeat([]float64{math.Inf(1)}, g.board.Len())
	g.search().SearchFromAll(g.board.anywhere, cells, g.board.Len(), grid.AnyStep)
	for _, c := range g.paths.Reached() {
		depths[c] = g.depth(side, c)
		for _, next := range g.board.neighbours[c] {
			if next != grid.Nowhere && g.paths.Cost(next) == g.paths.Cost(c)-1 && g.paths.Cost(c) > 0 {
				depths[c] = depths[next]
			}
		}
	}
	return depths
}

// horizon is how far ahead an enemy's inroads are followed: two phases of moving.
func (t *tables) horizon() points { return 2 * points(t.Vehicle.Points) * onePoint }

func (d *drafter) surveyLine(mover unitIndex) (l line) {
	var keeps, raiders []grid.Cell
	for _, i := range d.armies[d.side].units {
		switch {
		case i == mover || !d.isOnMap(i):
		case d.isTroops(i):
			l.posts = append(l.posts, d.at(i))
		default:
			keeps = append(keeps, d.at(i))
		}
	}
	for n, o := range d.objectives {
		if d.Owners[n] == d.side {
			keeps = append(keeps, o.At)
		}
	}
	for _, i := range d.armies[d.side.enemy()].units {
		if d.isOnMap(i) && d.canAttack(i) && !d.units[i].isStatic {
			raiders = append(raiders, d.at(i))
		}
	}
	for _, s := range d.suspects {
		if u := &d.units[s.unit]; u.kind == adjudicator.CombatUnit && !u.isStatic {
			raiders = append(raiders, s.at)
		}
	}
	walls := d.obstaclesFrom(d.side.enemy(), func(i unitIndex) bool { return i != mover && d.isTroops(i) })
	if l.inroad = d.costsPast(walls, raiders); d.isTroops(mover) {
		l.onward = d.costsPast(walls, keeps)
	}
	return l
}

// costsPast is what it costs a vehicle to reach each hex from the nearest of some, within the horizon.
func (d *drafter) costsPast(walls obstacles, starts []grid.Cell) []points {
	vehicle, hexes := going{gait: byVehicle}, d.board.hexes
	d.search().SearchFromAll(d.board.moves[byVehicle], starts, int(d.horizon()), func(from, to grid.Cell, way grid.Direction) int {
		return int(vehicle.stepCost(walls[from], walls[to], &hexes[from].sides[way]))
	})
	d.budget.Spend(d.board.Len() / 10)
	costs := slices.Repeat([]points{barred}, d.board.Len())
	for _, c := range d.paths.Reached() {
		costs[c] = points(d.paths.Cost(c))
	}
	return costs
}

// lineWorth is for troops that close a gap, abreast of their neighbours, and have not run ahead alone.
func (d *drafter) lineWorth(i unitIndex) float64 {
	const linkRange, mostLinks, mostStray, nearEnemy = 3, 2, 3, 7
	o, c := d.outlook, d.at(i)
	d.budget.Spend(12 + 2*len(o.posts))
	gap := d.openness(c)
	for next := range d.zone(i) {
		gap += d.openness(next)
	}
	links, neighbour, depth := 0, math.MaxInt, d.depth(d.side, c)
	for _, post := range o.posts {
		distance := d.board.distance(c, post)
		if neighbour = min(neighbour, distance); distance > 1 && distance <= linkRange && math.Abs(d.depth(d.side, post)-depth) <= 1 {
			links++
		}
	}
	worth := d.gapWorth*gap - d.deepPenalty*max(0, depth-o.enemyDepth[c]) - d.flankedPenalty*float64(d.flanking(c))
	if min(o.nearest[c], o.suspected[c]) <= nearEnemy {
		worth += d.linkWorth*float64(min(links, mostLinks)) - d.strayPenalty*float64(min(mostStray, max(0, neighbour-linkRange+1)))
	}
	return worth
}

// openness is 1 for a hex on a short and open way from the enemy to what the side must keep, and falls to 0.
func (d *drafter) openness(c grid.Cell) float64 {
	in, on := d.outlook.inroad[c], d.outlook.onward[c]
	if in == barred || on == barred {
		return 0
	}
	return max(0, 1-float64(in+on)/float64(d.horizon()+onePoint))
}

// flanking counts the ways out of a hex that the enemy has closed, beyond the three that face it.
func (d *drafter) flanking(c grid.Cell) int {
	const facing = 3
	closed, o := 0, d.against(d.side)
	for _, next := range d.board.neighbours[c] {
		if next != grid.Nowhere && (o[next].held || o[next].zoned) {
			closed++
		}
	}
	return max(0, closed-facing)
}

// shelterWorth is for a unit that can't attack: it should have troops between it and the enemy.
func (d *drafter) shelterWorth(i unitIndex) (worth float64) {
	o, c, u := d.outlook, d.at(i), &d.units[i]
	d.budget.Spend(6 + 2*len(o.posts))
	post, _ := d.board.nearest(c, o.posts)
	if post != grid.Nowhere {
		worth -= d.aheadPenalty * max(0, d.depth(d.side, c)-d.depth(d.side, post)+1)
	}
	isEscorted := post == c && o.nearest[c] > 1
	worth -= d.exposedPenalty * d.exposure(c) * (1 - btoi(isEscorted)/2)
	return worth + d.inRangeWorth*btoi(o.nearest[c] > 1 && o.nearest[c] <= u.gunRange)
}

// exposure is over 1 for a hex that the enemy can come up to in one move, and falls to 0 at the horizon.
func (d *drafter) exposure(c grid.Cell) float64 {
	least := d.horizon()
	for _, next := range d.board.neighbours[c] {
		if next != grid.Nowhere && d.outlook.inroad[next] != barred {
			least = min(least, d.outlook.inroad[next])
		}
	}
	return 1 - float64(least)/float64(d.horizon()) + btoi(2*least <= d.horizon())/2
}
