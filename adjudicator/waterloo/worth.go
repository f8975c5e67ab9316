package waterloo

import (
	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/lists"
)

const (
	slight       = 0.01
	usualDefence = 9 // what a hand can usually add to a defence
)

// An outlook is what a draft has worked out about the ground.
type outlook struct {
	// lure rises toward objectives and the enemy.
	lure []float64
	// menace is the strongest attack that could come at each square next turn,
	// by the attacker's heading.
	menace     [][4]menace
	threatened []bool
	// staying caches the worth of leaving each piece where it is.
	staying map[pieceIndex]float64
}

type menace struct {
	plain, charging int
	by              pieceIndex
}

func (o *outlook) forgetPieces() {
	if o != nil {
		clear(o.staying)
	}
}

func (d *drafter) survey() *outlook {
	if d.outlook != nil {
		return d.outlook
	}
	n := d.board.Len()
	o := &outlook{lure: make([]float64, n), menace: make([][4]menace, n), threatened: make([]bool, n), staying: map[pieceIndex]float64{}}
	for c := range o.lure {
		o.lure[c] = -float64(n)
	}
	attract := func(goal grid.Cell, pull float64) {
		if d.budget.Exhausted() {
			return
		}
		d.budget.Spend(3 * n)
		for c := range grid.Cell(n) {
			o.lure[c] = max(o.lure[c], pull-d.lurePerStep*float64(d.board.Distance(c, goal)))
		}
	}
	for _, enemy := range d.unitsOf(d.side.enemy()) {
		attract(d.Pieces[enemy].At, 0)
		d.surveyMenace(o, enemy)
	}
	for i, p := range d.pieces {
		if d.counter != nil && p.side != d.side && p.isUnit() && d.Pieces[i].Status == adjudicator.Coming && p.arrives <= d.enemysNextTurn() {
			d.surveyMenace(o, pieceIndex(i))
		}
	}
	for n, objective := range d.objectives {
		if d.Owners[n] != d.side || o.threatened[objective.At] {
			attract(objective.At, d.lurePerStep*min(float64(objective.Points), 8)*d.objectivePull)
		}
	}
	d.outlook = o
	return o
}

func (d *drafter) surveyMenace(o *outlook, enemy pieceIndex) {
	p, strength := d.Pieces[enemy], d.strength(enemy)
	charging := strength * map[adjudicator.PieceKind]int{adjudicator.Infantry: 1, adjudicator.LightCavalry: 2, adjudicator.HeavyCavalry: 3}[d.pieces[enemy].kind]
	reached := d.search(enemy, p.At, d.pieces[enemy].allowance).Reached()
	d.budget.Spend(10 * len(reached))
	for _, from := range reached {
		o.threatened[from] = true
		for _, heading := range grid.Directions() {
			// WH9: only a unit that stays put may turn and attack.
			if c := d.board.Step(from, heading); c != grid.Nowhere && (heading == p.Facing || from == p.At) {
				m := &o.menace[c][heading]
				if charging > m.charging {
					m.by = enemy
				}
				m.plain, m.charging, o.threatened[c] = max(m.plain, strength), max(m.charging, charging), true
			}
		}
	}
}

// Worth tries the move, and puts everything back.
func (m *moveOffer) Worth() float64 {
	o, i := m.survey(), m.piece
	staying, known := o.staying[i]
	if !known {
		staying = m.postWorth(i)
		o.staying[i] = staying
	}
	was := m.Pieces[i]
	m.put(i, m.to)
	p := &m.Pieces[i]
	p.Facing, p.ThisTurn.Stepped, p.ThisTurn.Turned = m.facing, m.to != was.At, m.facing != was.Facing
	worth := m.postWorth(i) - staying
	m.put(i, was.At)
	*p = was
	return worth - m.pricePerPoint*float64(m.cost) - m.pricePerBought*float64(max(0, m.cost-m.Pool))
}

// postWorth is what a piece is worth to its side where it stands.
func (d *drafter) postWorth(i pieceIndex) float64 {
	at := d.Pieces[i].At
	if !d.pieces[i].isUnit() {
		return d.commanderWorth(i)
	}
	d.budget.Spend(len(d.objectives) / 2)
	eagerness := 0.5 + float64(d.strength(i))/10
	if d.Pieces[i].Weakened {
		eagerness *= 1 - d.weakenedShyness
	}
	worth := d.outlook.lure[at]*eagerness - d.danger(i)
	for n, o := range d.objectives {
		switch {
		case o.At != at:
		case d.Owners[n] != d.side:
			worth += d.takenShare * float64(o.Points)
		case d.outlook.threatened[at]:
			worth += d.guardedShare * float64(o.Points)
		}
	}
	if target := d.frontalTarget(i); target != noPiece {
		with := d.bestAttack(target)
		d.Pieces[i].ThisTurn.Attacked = true
		worth += d.attackShare * (with - d.bestAttack(target))
		d.Pieces[i].ThisTurn.Attacked = false
	}
	if d.counter != nil && d.outlook.threatened[at] {
		worth += d.footingWorth(i)
	}
	return worth
}

// footingWorth is what a unit near the enemy gains for the turns to come: by
// cover, by friends at its sides, and by standing where it could turn and attack.
func (d *drafter) footingWorth(i pieceIndex) float64 {
	p := &d.Pieces[i]
	worth := d.coverWorth * float64(d.defencePoints(i, nil, stake{})-d.strength(i))
	for _, direction := range grid.Directions() {
		switch c := d.board.Step(p.At, direction); {
		case c == grid.Nowhere || d.unitAt[c] == noPiece:
		case d.hasUnitOf(d.side, c):
			worth += d.friendWorth
		default:
			enemy := d.unitAt[c]
			worth += d.contactWorth * d.lossWorth(enemy) * float64(d.strength(i)*aspectFactor(d.aspectOf(enemy, direction))) / float64(d.strength(i)+d.defencePoints(enemy, nil, stake{}))
		}
	}
	return worth
}

func aspectFactor(a aspect) int { return [...]int{front: 1, flank: 2, rear: 3}[a] }

// commanderWorth counts the units in the thick of it that he could inspire (WA23).
func (d *drafter) commanderWorth(i pieceIndex) float64 {
	at, p := d.Pieces[i].At, &d.pieces[i]
	worth := d.outlook.lure[at] / 10
	count := func(c grid.Cell) {
		if c != grid.Nowhere && d.hasUnitOf(d.side, c) && d.outlook.threatened[c] {
			worth += float64(p.attackBonus+p.defenceBonus) * d.bonusWorth
		}
	}
	count(at)
	for _, direction := range grid.Directions() {
		count(d.board.Step(at, direction))
	}
	return worth
}

// danger is the loss that a unit may expect in the enemy's next turn.
func (d *drafter) danger(i pieceIndex) float64 {
	at, worst, second, leader := d.Pieces[i].At, 0, 0, noPiece
	if !d.outlook.threatened[at] || d.hasLastWord() {
		return 0
	}
	for _, heading := range grid.Directions() {
		from := d.board.Step(at, heading.Opposite())
		if from == grid.Nowhere || d.hasUnitOf(d.side, from) {
			continue
		}
		m, side := d.outlook.menace[at][heading], d.aspectOf(i, heading)
		points := m.plain
		if d.mayCharge(i, side) {
			points = m.charging
		}
		if points *= aspectFactor(side); m.by != leader {
			second = max(second, min(worst, points))
		}
		if points > worst {
			worst, leader = points, m.by
		}
	}
	if worst == 0 {
		return 0
	}
	margin := float64(worst-d.defencePoints(i, nil, stake{})) + d.secondAttacker*float64(second)
	loss := d.lossWorth(i) + d.yieldedShare*d.pointsAt(at)
	return d.menaceLikelihood * min(1, max(0, (margin+d.fearedCards)/d.fearSpan)) * loss
}

// pointsAt is what the objective in a square scores, or 0.
func (d *drafter) pointsAt(c grid.Cell) (points float64) {
	for _, o := range d.objectives {
		if o.At == c {
			points += float64(o.Points)
		}
	}
	return points
}

// hasLastWord is true in the turn that the enemy can't answer.
func (d *drafter) hasLastWord() bool { return d.enemysNextTurn() > d.scenario.Turns }

func (d *drafter) enemysNextTurn() int { return d.Turn + oneIf(d.side != d.first) }

func likelihood(margin, span int) float64 { return min(1, max(0, float64(margin)/float64(span))) }

// lossWorth is what one defeat costs a unit's side.
func (d *drafter) lossWorth(i pieceIndex) float64 {
	if d.Pieces[i].Weakened {
		return d.finishingShare * d.unitWorth(i)
	}
	return d.weakenedShare * d.unitWorth(i)
}

func (d *drafter) unitWorth(i pieceIndex) float64 { return float64(d.pieces[i].strength) + d.perUnit }

// A bid is the cards laid for an attack, and what the attack is then worth.
type bid struct {
	cards []card
	worth float64
}

func (d *drafter) bids(target pieceIndex, attackers []pieceIndex) []bid {
	if d.counter != nil {
		return []bid{d.bestBid(target, attackers)}
	}
	return lists.Map(d.cardChoices(target, attackers), func(cards []card) bid { return bid{cards, d.attackWorth(target, attackers, cards)} })
}

func (d *drafter) bestAttack(target pieceIndex) (best float64) {
	if attackers := d.attackersOf(target); len(attackers) > 0 {
		for _, b := range d.bids(target, attackers) {
			best = max(best, b.worth)
		}
	}
	return best
}

// attackWorth assumes a defender on "auto", who matches the total that it fears
// when it can and otherwise plays nothing.
func (d *drafter) attackWorth(target pieceIndex, attackers []pieceIndex, cards []card) float64 {
	attack, defence := d.attackPoints(target, attackers, stakeOf(cards)), d.defencePoints(target, attackers, stake{})
	feared := d.attackPoints(target, attackers, stake{}) + defaultReckoning*len(cards)
	win := 0.0
	if attack > defence {
		matched := 1 - likelihood(feared-defence-usualDefence/2, usualDefence)
		win = 1 - matched*(1-0.9*likelihood(attack-max(feared, defence), 2))
		if feared <= defence {
			win = 0.9
		}
	}
	worth := win*d.prize(target, attackers[0]) - d.pricePerCard*float64(len(cards))
	if defence >= 2*attack {
		worth -= d.lossWorth(attackers[0])
	}
	return worth
}

// prize is what winning an attack is worth.
func (d *drafter) prize(target, lead pieceIndex) float64 {
	d.budget.Spend(30 + len(d.objectives)/2)
	prize := d.lossWorth(target)
	if d.retreatSquare(target, lead) == grid.Nowhere {
		prize = max(prize, d.unitWorth(target))
	}
	return prize + d.stormedShare*d.pointsAt(d.Pieces[target].At)
}
