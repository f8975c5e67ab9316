package golan

import (
	"math"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
)

const (
	slight         = 0.01
	enemyStrikeArc = 5 // hexes from which an enemy can come and fight
)

// An outlook is what a draft has worked out about the ground.
type outlook struct {
	isSupplied supplyTest
	// menace is the enemy strength that could fall on each hex, and nearest is
	// the distance to the enemy.
	menace  []float64
	nearest []int
	// suspected is the distance to an enemy that is thought to be out of sight.
	suspected []int
	// enemyDepth is the depth of the enemy's troops that are nearest to each hex.
	enemyDepth []float64
	// The rest is for the unit whose moves are being weighed.
	unit    unitIndex
	pulls   []float64
	staying float64
	line
}

func (d *drafter) survey(i unitIndex) *outlook {
	if d.outlook == nil {
		n := d.board.Len()
		d.outlook = &outlook{isSupplied: d.supplyOf(d.side), menace: make([]float64, n), nearest: slices.Repeat([]int{n}, n), unit: noUnit}
		d.outlook.suspected = slices.Clone(d.outlook.nearest)
		for _, enemy := range d.unitsOf(d.side.enemy()) {
			d.surveyMenace(d.at(enemy), float64(d.attackTerm(enemy).Total), d.outlook.nearest)
		}
		if d.careful {
			d.outlook.enemyDepth = d.surveyEnemyDepth()
		}
		for _, s := range d.suspects {
			if u := &d.units[s.unit]; u.kind == adjudicator.CombatUnit && !u.onlyDefends {
				d.surveyMenace(s.at, d.suspicion*float64(u.strength[0]), d.outlook.suspected)
			}
		}
	}
	if o := d.outlook; o.unit != i {
		if d.careful {
			o.line = d.surveyLine(i)
		}
		o.unit, o.pulls = i, d.pulls(i)
		o.staying = d.postWorth(i) + d.restWorth(i)
	}
	return d.outlook
}

func (d *drafter) surveyMenace(from grid.Cell, strength float64, nearest []int) {
	d.budget.Spend(len(nearest))
	for c := range grid.Cell(len(nearest)) {
		distance := d.board.distance(c, from)
		if nearest[c] = min(nearest[c], distance); distance <= enemyStrikeArc {
			d.outlook.menace[c] += strength * (1 - float64(distance-1)/enemyStrikeArc + d.closeMenace*btoi(distance == 1))
		}
	}
}

// isExposed reports whether an enemy, seen or suspected, is near enough to come for a hex.
func (d *drafter) isExposed(c grid.Cell, margin int) bool {
	if d.careful && d.outlook.inroad[c] != barred {
		return true
	}
	return float64(min(d.outlook.nearest[c], d.outlook.suspected[c])-margin) <= d.raidRange
}

// pulls says how much the objective of each approach wants this unit, given who is there already.
func (d *drafter) pulls(i unitIndex) (pulls []float64) {
	for _, a := range d.approaches() {
		n, o := a.objective, d.objectives[a.objective]
		pull := d.pullPerPoint * float64(o.Points)
		if d.Owners[n] == d.side {
			pull = pull*d.heldPull - 4*btoi(!d.isExposed(o.At, 0))
		}
		for _, other := range d.armies[d.side].units {
			if other != i && d.isOnMap(other) && d.units[other].kind == adjudicator.CombatUnit && d.board.distance(d.at(other), o.At) <= 1 {
				pull -= d.crowding
				if d.Owners[n] == d.side {
					pull -= d.heldCrowding / (1 + d.outlook.menace[o.At]/8)
				}
			}
		}
		pulls = append(pulls, pull)
	}
	return pulls
}

// Worth tries the move, and puts everything back.
func (m *moveOffer) Worth() float64 {
	i, staying := m.unit, m.survey(m.unit).staying
	was, threats := m.Units[i], m.threats
	m.put(i, m.to)
	done := &m.Units[i].ThisPhase
	done.Spent, done.Done = done.Spent+m.cost, moveKinds[m.kind] != plainMove
	worth := m.postWorth(i) - staying - slight*m.cost.float()
	if moveKinds[m.kind] != plainMove {
		worth -= m.expectedLoss(i, 1)
	}
	m.put(i, was.At)
	m.Units[i], m.threats = was, threats
	return worth
}

// restWorth is what a unit gains by not moving at all.
func (d *drafter) restWorth(i unitIndex) float64 {
	if u := &d.Units[i]; u.Reorganizing || !d.drawsChits() && u.Morale > normal && u.Supplied && !d.inEnemyZone(i) {
		return d.restShare * d.levelWorth(&d.units[i])
	}
	return 0
}

// postWorth is what a unit is worth to its side where it stands.
func (d *drafter) postWorth(i unitIndex) float64 {
	o, c := d.outlook, d.at(i)
	worth := 0.0
	if d.Turn < d.scenario.Turns {
		worth -= d.cutOffPenalty * d.supplyRisk(i)
		if d.drawsChits() && d.units[i].isHQ() {
			worth += d.commandWorth(i)
		}
	}
	if n := d.objectiveAt(c); n >= 0 {
		worth += d.objectiveShare(i, n) * float64(d.objectives[n].Points)
	}
	if d.careful && d.isTroops(i) {
		worth += d.lineWorth(i)
	} else if d.careful {
		worth += d.shelterWorth(i)
	}
	if !d.canAttack(i) {
		return worth + d.rearWorth(i) - d.rearDanger*d.danger(i)
	}
	lure := d.enemyPull - d.lurePerHex*float64(o.nearest[c])
	d.budget.Spend(2 * len(o.pulls))
	for n, a := range d.approaches() {
		if cost := a.costs[d.units[i].gait()][c]; cost != barred {
			lure = max(lure, o.pulls[n]-d.lurePerPoint*cost.float())
		}
	}
	if o.nearest[c] == 1 {
		worth += d.engagementShare*d.engagementGain(i) + d.siegeWorth(i)
	}
	return worth + lure - d.danger(i)
}

// objectiveShare is how much of an objective's points a unit earns by standing in it.
func (d *drafter) objectiveShare(i unitIndex, objective int) float64 {
	c, isCombat := d.at(i), d.units[i].kind == adjudicator.CombatUnit
	switch {
	case !isCombat && (d.careful && d.Turn < d.scenario.Turns || d.onlyCombatTakes() && !d.careful):
		return 0 // Its place is behind the line.
	case d.Owners[objective] != d.side:
		return d.takenShare * btoi(d.canTake(i))
	case d.careful && d.isExposed(c, 1):
		without, with := d.holdChances(i)
		return d.guardedShare * (with - without)
	case d.stacks.height(c) > 1 || !d.isExposed(c, 1):
		return 0
	case d.canAttack(i):
		return d.guardedShare
	}
	return d.blockedShare
}

// holdChances are roughly those of keeping a unit's hex through the enemy's next operation, without the unit and with it.
func (d *drafter) holdChances(i unitIndex) (without, with float64) {
	const evenOdds, perDoubling = 0.6, 0.2 // as the usual tables give them
	c, defence := d.at(i), 0
	attack := 1 + d.stormShare*d.outlook.menace[c]
	cover := -float64(d.Modifiers.terrain(d.board.hexes[c].terrain)) / dieFaces
	chance := func() float64 {
		if defence == 0 {
			return 0
		}
		return min(1, max(0.1, evenOdds+cover+perDoubling*math.Log2(float64(defence)/attack)))
	}
	for other := range d.stacks.in(c) {
		if other != i {
			defence += d.byMorale(other).Total
		}
	}
	without = chance()
	defence += d.byMorale(i).Total
	return without, chance()
}

// siegeWorth is what a unit gains by standing next to the enemy: a Set-Piece
// Battle next turn and, with a friend on the far side, a cut supply line and a
// costly retreat.
func (d *drafter) siegeWorth(i unitIndex) (best float64) {
	if d.contactWorth == 0 {
		return 0
	}
	for direction, c := range d.board.neighbours[d.at(i)] {
		if c == grid.Nowhere || !d.holds(d.side.enemy(), c) {
			continue
		}
		worth := d.contactWorth
		for turn := -1; turn <= 1; turn++ {
			if beyond := d.board.neighbours[c][(direction+turn+6)%6]; beyond != grid.Nowhere && d.holds(d.side, beyond) && d.stacks.height(d.at(i)) == 1 {
				worth = d.contactWorth + d.pincerWorth
			}
		}
		if n := d.objectiveAt(c); n >= 0 {
			worth += d.siegeShare * float64(d.objectives[n].Points)
		}
		best = max(best, worth)
	}
	return best
}

// rearWorth keeps guns, HQs and the broken a little behind their formation.
func (d *drafter) rearWorth(i unitIndex) float64 {
	total, count := 0, 0
	for _, other := range d.formations[d.units[i].formation].units {
		if other != i && d.isOnMap(other) && d.canAttack(other) {
			total, count = total+max(2, d.board.distance(d.at(i), d.at(other))), count+1
		}
	}
	if d.careful && count == 0 { // It has none left that move, so any troops will do.
		_, distance := d.board.nearest(d.at(i), d.outlook.posts)
		total = max(3, distance)
	}
	return -d.rearPull * float64(total) / float64(max(1, count))
}

func (d *drafter) danger(i unitIndex) float64 {
	c, defence := d.at(i), 1
	if d.outlook.menace[c] == 0 {
		return 0
	}
	for other := range d.stacks.in(c) {
		defence += d.defenceTerm(other).Total
	}
	cover := 1 + d.coverShare*float64(d.Modifiers.terrain(d.board.hexes[c].terrain))
	return d.dangerShare * min(3, d.outlook.menace[c]/float64(defence)) * max(cover, 0.1) * d.expectedLoss(i, 2)
}

func (w *weights) levelWorth(u *unit) float64 {
	return w.perLevel + w.perLevelStrength*float64(u.strength[0]+u.fire/2)
}

// expectedLoss is what some morale checks cost a unit's side, on average.
func (d *drafter) expectedLoss(i unitIndex, checks int) float64 {
	d.budget.Spend(6)
	fail, toEliminate := 1-min(1, float64(d.formationOf(i).Quality)/dieFaces), int(cadre-d.Units[i].Morale)+1
	loss := fail * float64(checks) * d.levelWorth(&d.units[i])
	if checks >= toEliminate {
		loss += min(1, float64(checks-toEliminate+1)*math.Pow(fail, float64(toEliminate))) * (float64(d.worth(i)) + d.lossOfQuality)
	}
	return loss
}

func (d *drafter) expectedLosses(units []unitIndex, checks int) float64 {
	return lo.SumBy(units, func(i unitIndex) float64 { return d.expectedLoss(i, checks) })
}

func btoi(b bool) float64 {
	if b {
		return 1
	}
	return 0
}
