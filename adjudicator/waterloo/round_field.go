package waterloo

import (
	"math"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
)

// A field is what a draft has worked out about the ground. It holds until an enemy is moved.
type field struct {
	// lure rises toward objectives and the enemy, and stakes are what standing in each square gains.
	lure, stakes []float32
	// menace is the strongest attack that could come at each square, by the attacker's heading.
	menace     [][4]threat
	threatened []bool
	// enemyActivity is 0 when the enemy has no more rounds in this game turn, and 1 when it has cards enough.
	// timeLeft is 1 until late in the game, and fear is how likely an attack is that could come.
	enemyActivity, timeLeft, fear float64
	// thrift is 1 for a side that can afford to wait, and less for one that can't.
	thrift float64
	// runners are in the order of the pieces, and points the most that one of them could be given.
	runners []runner
	points  int
}

type threat struct {
	plain, charging float32
	by              pieceIndex
}

// mostPointsPlanned is the dearest move that a draft weighs.
const mostPointsPlanned = 12

func (d *roundDrafter) lookOver() {
	if d.field != nil {
		return
	}
	const fullHand, turnsToMatter = 8, 1.5
	n, later := d.board.Len(), d.scenario.Turns-d.Turn
	d.budget.Spend(4 * n)
	f := &field{menace: make([][4]threat, n), threatened: make([]bool, n), stakes: make([]float32, n), runners: make([]runner, len(d.pieces))}
	d.field, f.points = f, min(d.Pool, mostPointsPlanned)
	for _, c := range d.hand() {
		f.points = max(f.points, min(d.face(c).Move, mostPointsPlanned))
	}
	f.timeLeft = min(1, (float64(later)+float64(len(d.hand()))/(2*fullHand))/turnsToMatter)
	behind := max(0, float64(d.score(d.side.enemy())-d.score(d.side)+1)) / d.meanStrength
	if f.thrift = 1 / (1 + d.urgency*min(behind, 1)*turnsToMatter/(float64(later)+0.5)); f.thrift < 1 {
		f.timeLeft = 1
	}
	if !d.enemy.IsResting {
		f.enemyActivity = min(1, float64(d.enemy.Held)/fullHand)
	}
	f.fear = d.menaceLikelihood * max(math.Sqrt(f.enemyActivity), d.lullShare*float64(oneIf(later > 0)))
	for i := range pieceIndex(len(d.pieces)) {
		p, state := &d.pieces[i], &d.Pieces[i]
		isDue := d.count != nil && state.Status == adjudicator.Coming && p.arrives == d.Turn+1 && f.enemyActivity < 1
		if p.side != d.side && p.isUnit() && !state.Disordered && (d.isOnMap(i) || isDue) && !d.budget.Exhausted() {
			d.surveyMenace(i)
		}
	}
	for n, o := range d.objectives {
		taken, guarded := d.takenShare, d.guardedShare
		if later == 0 {
			taken, guarded = d.closingShare, d.closingShare*float64(oneIf(f.enemyActivity > 0))
		}
		if d.Owners[n] != d.side {
			f.stakes[o.At] = float32(taken * float64(o.Points))
		} else if f.threatened[o.At] {
			f.stakes[o.At] = float32(guarded * float64(o.Points))
		}
	}
	f.lure = d.lureFor(d.side, &d.roundWeights, f.threatened)
}

func (d *roundDrafter) surveyMenace(enemy pieceIndex) {
	f, p, state := d.field, &d.pieces[enemy], &d.Pieces[enemy]
	points := min(p.allowance, d.forces[p.side].usualMove, mostPointsPlanned)
	strength := float32(d.strength(enemy))
	charging := strength * (1 + float32(d.chargeLikelihood)*float32(chargeFactor(p.kind)-1))
	squares := d.reach(enemy, points)
	d.budget.Spend(10 * len(squares))
	for _, from := range squares {
		if !d.mayStop(enemy, from.at) {
			continue
		}
		f.threatened[from.at] = true
		for heading, c := range d.board.neighbours[from.at] {
			turns := grid.Direction(heading) != state.Facing
			cost := int(from.cost) + oneIf(turns)
			if c == grid.Nowhere || cost > points || turns && from.cost > 0 && !d.wheelAndAttack {
				continue
			}
			m, fade := &f.menace[c][heading], 1-float32(d.menaceFade)*float32(cost)
			if strength*fade > m.plain {
				m.plain, m.by = strength*fade, enemy
			}
			m.charging, f.threatened[c] = max(m.charging, charging*fade), true
		}
	}
}

func chargeFactor(kind adjudicator.PieceKind) int {
	return 1 + oneIf(kind == adjudicator.LightCavalry) + 2*oneIf(kind == adjudicator.HeavyCavalry)
}

// lureFor falls with the steps from the nearest thing that draws a side on. With no threats, none of its own objectives does.
func (g *game) lureFor(side seat, w *roundWeights, threatened []bool) []float32 {
	const mostPull = 8 // steps
	step := float32(w.lurePerStep)
	if g.score(side) > g.score(side.enemy()) {
		step *= float32(w.aheadShare)
	}
	columns, n := g.board.Columns, g.board.Len()
	g.budget.Spend(4 * n)
	lure := slices.Repeat([]float32{-float32(n) * step}, n)
	for _, enemy := range g.unitsOf(side.enemy()) {
		lure[g.Pieces[enemy].At] = 0
	}
	for k, o := range g.objectives {
		pull := step * float32(min(mostPull, w.objectivePull*float64(o.Points)))
		if g.Owners[k] != side {
			lure[o.At] = max(lure[o.At], pull)
		} else if threatened != nil && threatened[o.At] {
			lure[o.At] = max(lure[o.At], pull*float32(w.guardPull))
		}
	}
	// Two sweeps carry each pull to every square, as distance is counted along rows and columns.
	sweep := func(c, along, across int) {
		if column := c%columns + along; 0 <= column && column < columns {
			lure[c] = max(lure[c], lure[c+along]-step)
		}
		if 0 <= c+across && c+across < n {
			lure[c] = max(lure[c], lure[c+across]-step)
		}
	}
	for c := range n {
		sweep(c, -1, -columns)
	}
	for c := n - 1; c >= 0; c-- {
		sweep(c, 1, columns)
	}
	return lure
}

// keenness is how much of the lure a unit feels.
func (g *game) keenness(i pieceIndex) float64 {
	if state := &g.Pieces[i]; state.Disordered || state.Weakened {
		return 0.2
	}
	return 0.5 + float64(g.strength(i))/(2*g.meanStrength)
}

// postWorths is what a piece would be worth to its side in a square, by its facing.
func (d *roundDrafter) postWorths(i pieceIndex, at grid.Cell) (worths [4]float64) {
	f, p := d.field, &d.pieces[i]
	worth := float64(f.lure[at]) * f.timeLeft
	if !p.isUnit() {
		worth = worth/10 + d.inspiration(i, at)
		return [...]float64{worth, worth, worth, worth}
	}
	if worth = worth*d.keenness(i) + float64(f.stakes[at]); !f.threatened[at] {
		return [...]float64{worth, worth, worth, worth}
	}
	ground, strength := &d.board.squares[at], float64(d.strength(i))
	isFoot, isClear := p.kind == adjudicator.Infantry, ground.terrain == adjudicator.Clear
	isGarrison := isFoot && ground.terrain == adjudicator.Chateau
	held, loss := strength*float64(1+oneIf(!isClear)), d.lossWorth(i)
	if isGarrison && *d.wallsAt(at) > 0 {
		loss *= d.wallShare
	}
	worth += d.coverWorth * f.timeLeft * (held*float64(1+oneIf(ground.hill)) - strength)
	// blows are by heading: at its front, and at any other edge before the multiplier for that.
	var frontal, other [4]float64
	var by [4]pieceIndex
	for heading := range grid.Direction(4) {
		from := d.board.neighbours[at][heading.Opposite()]
		if from == grid.Nowhere || d.unitAt[from] != i && d.hasUnitOf(d.side, from) {
			continue
		}
		m, uphill := &f.menace[at][heading], float64(1+oneIf(ground.hill && !d.board.squares[from].hill))
		frontal[heading], other[heading], by[heading] = float64(m.plain)/uphill, float64(m.plain)/uphill, m.by
		if isClear {
			if other[heading] = float64(m.charging) / uphill; !isFoot {
				frontal[heading] = other[heading]
			}
		}
	}
	for facing := range grid.Direction(4) {
		worst, second, leader := 0.0, 0.0, noPiece
		for heading := range grid.Direction(4) {
			points := frontal[heading]
			if !isGarrison && heading != facing.Opposite() {
				points = other[heading] * float64(2+oneIf(heading == facing))
			}
			if by[heading] != leader {
				second = max(second, min(worst, points))
			}
			if points > worst {
				worst, leader = points, by[heading]
			}
		}
		if worths[facing] += worth; worst > 0 {
			worths[facing] -= f.fear * loss * min(1, max(0, (worst+d.secondAttacker*second-held+d.fearedCards)/d.fearSpan))
		}
	}
	return worths
}

// inspiration counts the units in the thick of it that a commander would reach from a square (WA23).
func (d *roundDrafter) inspiration(i pieceIndex, at grid.Cell) float64 {
	reaches := func(c grid.Cell) bool { return c != grid.Nowhere && d.hasUnitOf(d.side, c) && d.field.threatened[c] }
	units := oneIf(reaches(at)) + lo.CountBy(d.board.neighbours[at], reaches)
	return d.bonusWorth * float64(units*(d.pieces[i].attackBonus+d.pieces[i].defenceBonus))
}

func (d *roundDrafter) unitWorth(i pieceIndex) float64 {
	return float64(d.pieces[i].strength) + d.perUnit
}

// lossWorth is what one defeat costs a unit's side.
func (d *roundDrafter) lossWorth(i pieceIndex) float64 {
	switch f := d.field; {
	case d.Pieces[i].Weakened:
		return d.unitWorth(i)
	case d.pieces[i].side != d.side && f.enemyActivity == 0:
		return d.helplessShare * d.unitWorth(i)
	}
	return d.weakenedShare * d.unitWorth(i)
}
