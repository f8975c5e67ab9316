package waterloo

import (
	"umpire/adjudicator"
	"umpire/adjudicator/grid"
)

// These weights turn a position into a guess in victory points. They are no
// part of the rules, and look no further than the enemy's next turn.
const (
	slight           = 0.01
	lurePerStep      = 0.3
	pricePerPoint    = 0.04
	pricePerBought   = 0.09
	pricePerCard     = 0.15
	takenShare       = 0.9  // of an objective's points, for taking it
	guardedShare     = 0.6  // and for standing on one that is threatened
	weakenedShare    = 0.55 // of a unit's strength, for weakening it
	menaceLikelihood = 0.35 // the enemy can't afford every attack that is open to it
	usualDefence     = 9    // what a hand can usually add to a defence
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

type menace struct{ plain, charging int }

func (o *outlook) forgetPieces() {
	if o != nil {
		clear(o.staying)
	}
}

func (d *draft) survey() *outlook {
	if d.outlook != nil {
		return d.outlook
	}
	n := d.board.Len()
	o := &outlook{lure: make([]float64, n), menace: make([][4]menace, n), threatened: make([]bool, n), staying: map[pieceIndex]float64{}}
	for c := range o.lure {
		o.lure[c] = -float64(n)
	}
	attract := func(goal grid.Cell, pull float64) {
		for c := range grid.Cell(n) {
			o.lure[c] = max(o.lure[c], pull-lurePerStep*float64(d.board.Distance(c, goal)))
		}
	}
	for _, enemy := range d.unitsOf(d.side.enemy()) {
		attract(d.Pieces[enemy].At, 0)
		d.surveyMenace(o, enemy)
	}
	for n, objective := range d.objectives {
		if d.Owners[n] != d.side || o.threatened[objective.At] {
			attract(objective.At, lurePerStep*min(float64(objective.Points), 8)/2)
		}
	}
	d.outlook = o
	return o
}

func (d *draft) surveyMenace(o *outlook, enemy pieceIndex) {
	p, strength := d.Pieces[enemy], d.strength(enemy)
	charging := strength * map[adjudicator.PieceKind]int{adjudicator.Infantry: 1, adjudicator.LightCavalry: 2, adjudicator.HeavyCavalry: 3}[d.pieces[enemy].kind]
	for _, from := range d.search(enemy, p.At, d.pieces[enemy].allowance).Reached() {
		o.threatened[from] = true
		for _, heading := range grid.Directions() {
			// WH9: only a unit that stays put may turn and attack.
			if c := d.board.Step(from, heading); c != grid.Nowhere && (heading == p.Facing || from == p.At) {
				m := &o.menace[c][heading]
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
	return worth - pricePerPoint*float64(m.cost) - pricePerBought*float64(max(0, m.cost-m.Pool))
}

// postWorth is what a piece is worth to its side where it stands.
func (d *draft) postWorth(i pieceIndex) float64 {
	at := d.Pieces[i].At
	if !d.pieces[i].isUnit() {
		return d.commanderWorth(i)
	}
	worth := d.outlook.lure[at]*(0.5+float64(d.strength(i))/10) - d.danger(i)
	for n, o := range d.objectives {
		switch {
		case o.At != at:
		case d.Owners[n] != d.side:
			worth += takenShare * float64(o.Points)
		case d.outlook.threatened[at]:
			worth += guardedShare * float64(o.Points)
		}
	}
	if target := d.frontalTarget(i); target != noPiece {
		with := d.bestAttack(target)
		d.Pieces[i].ThisTurn.Attacked = true
		worth += with - d.bestAttack(target)
		d.Pieces[i].ThisTurn.Attacked = false
	}
	return worth
}

// commanderWorth counts the units in the thick of it that he could inspire (WA23).
func (d *draft) commanderWorth(i pieceIndex) float64 {
	at, p := d.Pieces[i].At, &d.pieces[i]
	worth := d.outlook.lure[at] / 10
	count := func(c grid.Cell) {
		if c != grid.Nowhere && d.hasUnitOf(d.side, c) && d.outlook.threatened[c] {
			worth += float64(p.attackBonus+p.defenceBonus) / 25
		}
	}
	count(at)
	for _, direction := range grid.Directions() {
		count(d.board.Step(at, direction))
	}
	return worth
}

// danger is the loss that a unit may expect in the enemy's next turn.
func (d *draft) danger(i pieceIndex) float64 {
	at, worst := d.Pieces[i].At, 0
	if !d.outlook.threatened[at] || (d.Turn == d.scenario.Turns && d.side != d.first) {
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
		worst = max(worst, points*[...]int{front: 1, flank: 2, rear: 3}[side])
	}
	if worst == 0 {
		return 0
	}
	margin := worst - d.defencePoints(i, nil, nil)
	return menaceLikelihood * likelihood(margin+usualDefence/2, 2*usualDefence) * d.lossWorth(i)
}

func likelihood(margin, span int) float64 { return min(1, max(0, float64(margin)/float64(span))) }

// lossWorth is what one defeat costs a unit's side.
func (d *draft) lossWorth(i pieceIndex) float64 {
	if d.Pieces[i].Weakened {
		return float64(d.pieces[i].strength)
	}
	return weakenedShare * float64(d.pieces[i].strength)
}

func (d *draft) bestAttack(target pieceIndex) float64 {
	best := 0.0
	if attackers := d.attackersOf(target); len(attackers) > 0 {
		for _, cards := range d.cardChoices(target, attackers) {
			best = max(best, d.attackWorth(target, attackers, cards))
		}
	}
	return best
}

// attackWorth assumes a defender on "auto", who matches the total that it fears
// when it can and otherwise plays nothing.
func (d *draft) attackWorth(target pieceIndex, attackers []pieceIndex, cards []card) float64 {
	attack, defence := d.attackPoints(target, attackers, cards), d.defencePoints(target, attackers, nil)
	feared := d.attackPoints(target, attackers, nil) + defaultReckoning*len(cards)
	win := 0.0
	if attack > defence {
		matched := 1 - likelihood(feared-defence-usualDefence/2, usualDefence)
		win = 1 - matched*(1-0.9*likelihood(attack-max(feared, defence), 2))
		if feared <= defence {
			win = 0.9
		}
	}
	prize := d.lossWorth(target)
	if d.retreatSquare(target, attackers[0]) == grid.Nowhere {
		prize = float64(d.pieces[target].strength)
	}
	for _, o := range d.objectives {
		if o.At == d.Pieces[target].At {
			prize += float64(o.Points)
		}
	}
	worth := win*prize - pricePerCard*float64(len(cards))
	if defence >= 2*attack {
		worth -= d.lossWorth(attackers[0])
	}
	return worth
}
