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
	// The rest is for the unit whose moves are being weighed.
	unit    unitIndex
	pulls   []float64
	staying float64
}

func (d *drafter) survey(i unitIndex) *outlook {
	if d.outlook == nil {
		n := d.board.Len()
		d.outlook = &outlook{isSupplied: d.supplyOf(d.side), menace: make([]float64, n), nearest: slices.Repeat([]int{n}, n), unit: noUnit}
		d.outlook.suspected = slices.Clone(d.outlook.nearest)
		for _, enemy := range d.unitsOf(d.side.enemy()) {
			d.surveyMenace(d.at(enemy), float64(d.attackTerm(enemy).Total), d.outlook.nearest)
		}
		for _, s := range d.suspects {
			if u := &d.units[s.unit]; u.kind == adjudicator.CombatUnit {
				d.surveyMenace(s.at, d.suspicion*float64(u.strength[0]), d.outlook.suspected)
			}
		}
	}
	if o := d.outlook; o.unit != i {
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
			d.outlook.menace[c] += strength * (1 - float64(distance-1)/enemyStrikeArc)
		}
	}
}

// isExposed reports whether an enemy, seen or suspected, is near enough to come for a hex.
func (d *drafter) isExposed(c grid.Cell, margin int) bool {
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
	if u := &d.Units[i]; u.Morale > normal && u.Supplied && !d.inEnemyZone(i) {
		return d.restShare * d.levelWorth(&d.units[i])
	}
	return 0
}

// postWorth is what a unit is worth to its side where it stands.
func (d *drafter) postWorth(i unitIndex) float64 {
	o, c := d.outlook, d.at(i)
	worth := 0.0
	if !o.isSupplied(i, c) && d.Turn < d.scenario.Turns {
		worth -= d.cutOffPenalty
	}
	if n := d.objectiveAt(c); n >= 0 && d.Owners[n] != d.side {
		worth += d.takenShare * float64(d.objectives[n].Points)
	} else if n >= 0 && d.stacks.height(c) == 1 && d.isExposed(c, 1) {
		share := d.guardedShare
		if !d.canAttack(i) {
			share = d.blockedShare
		}
		worth += share * float64(d.objectives[n].Points)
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

// engagementGain is what a unit adds to the best Meeting Engagement from its hex.
func (d *drafter) engagementGain(i unitIndex) (gain float64) {
	stack := d.stackOf(d.side, d.at(i))
	worth := func(c grid.Cell, units []unitIndex) float64 {
		b := d.battleOn(c, meeting, units)
		if b.pursue = true; len(b.attackers) == 0 {
			return 0
		}
		worth, _ := d.battleWorth(&b)
		return max(0, worth)
	}
	for _, c := range d.board.neighbours[d.at(i)] {
		if c != grid.Nowhere && d.holds(d.side.enemy(), c) && !slices.Contains(d.Fought, c) {
			gain = max(gain, worth(c, stack)-worth(c, slices.DeleteFunc(slices.Clone(stack), func(other unitIndex) bool { return other == i })))
		}
	}
	return gain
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

// battleWorth also gives the chance of a Breakthru.
func (d *drafter) battleWorth(b *battle) (worth, breakthru float64) {
	d.budget.Spend(600 + len(d.Odds) + 3*len(d.Results) + len(d.armies[d.side.enemy()].units))
	f, prize := d.reckon(b), d.winBonus
	if n := d.objectiveAt(b.at); n >= 0 && b.pursue && d.Owners[n] != d.side {
		prize += d.stormedShare * float64(d.objectives[n].Points) / (1 + btoi(d.board.hexes[b.at].terrain == adjudicator.City))
	} else if b.pursue && slices.ContainsFunc(b.attackers, func(i unitIndex) bool { return d.objectiveAt(d.at(i)) >= 0 }) {
		prize -= 1 // The garrison would leave its post.
	} else if b.pursue {
		prize += d.pursuitWorth
	}
	for _, c := range d.battleChances(d.battleModifiers(b, f.Attack, f.Defence+d.likelySupport(b)).sum()) {
		share := float64(c.Percent) / 100
		worth += share * (d.expectedLosses(b.defenders, c.DefenderChecks) - d.ownLossShare*d.expectedLosses(b.attackers, c.AttackerChecks) + prize*btoi(c.Wins) - d.winBonus/2*btoi(!c.Wins))
		breakthru += share * btoi(c.Breakthru)
	}
	return worth - d.airPrice*btoi(b.air) - slight*btoi(b.engineers) + d.breakthruWorth*breakthru, breakthru
}

// likelySupport is the fire that a defence may be expected to find.
func (d *drafter) likelySupport(b *battle) int {
	fire := 0
	for _, i := range d.armies[d.side.enemy()].units {
		u := &d.units[i]
		if u.isArtillery() && d.isOnMap(i) && d.Units[i].Morale == normal && d.at(i) != b.at && d.board.distance(d.at(i), b.at) <= u.gunRange && d.sharesHQ(i, b.defenders) {
			fire += u.fire
		}
	}
	return int(math.Round(d.unseenSupport + d.gunShare*float64(fire)))
}

func (d *drafter) strikeWorth(s strike) (worth float64) {
	d.budget.Spend(300 + 3*len(d.StrikeResults))
	_, m := d.strikeEvent(setPieceStrike, s)
	for _, c := range d.strikeChances(m.sum()) {
		worth += float64(c.Percent) / 100 * d.expectedLosses(d.stacks.list(s.at), c.DefenderChecks)
	}
	return worth - d.airPrice/2*btoi(s.air)
}

// pursuitGoal is an enemy objective close behind a Set-Piece Battle, or Nowhere.
func (d *drafter) pursuitGoal(b *battle) grid.Cell {
	d.budget.Spend(2 * len(d.objectives))
	for n, o := range d.objectives {
		if distance := d.board.distance(b.at, o.At); b.kind == setPiece && d.Owners[n] != d.side && distance <= 2 && d.objectiveAt(b.at) < 0 {
			return o.At
		}
	}
	return grid.Nowhere
}

// readyToExploit is 1 when a Breakthru in a hex would open the way to an
// objective, and less when it would only allow more fighting.
func (d *drafter) readyToExploit(c grid.Cell) float64 {
	for n, o := range d.objectives {
		if d.Owners[n] != d.side && o.At != c && d.board.distance(c, o.At) <= 3 {
			return 1
		}
	}
	return 0.4
}

func btoi(b bool) float64 {
	if b {
		return 1
	}
	return 0
}
