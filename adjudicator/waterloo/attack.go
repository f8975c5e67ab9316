package waterloo

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/orders"
)

// An attack is declared and not yet fought. Its cards stay in the hand until it is.
type attack struct {
	Target    pieceIndex   `json:"target"`
	Attackers []pieceIndex `json:"attackers"` // the first leads
	play
	// FaceDown counts the cards laid, which is all that the defender knows (WH10).
	FaceDown int `json:"face_down"`
}

func (s *submission) attack(o orders.Attack) {
	s.hasAttacked = true
	a, ok := s.readAttack(o)
	if !ok {
		return
	}
	if s.declare(a); len(s.plan.Later) > 0 {
		s.plan.Later = append(s.plan.Later, step{Then: branch{Order: o.String(), Attack: &a}})
	} else {
		s.plan.Attacks = append(s.plan.Attacks, a)
	}
}

// readAttack checks an attack under WH9 and WH10. No earlier combat can make it
// illegal, since a combat moves only its own target and its own leader.
func (s *submission) readAttack(o orders.Attack) (a attack, ok bool) {
	if !s.isPlainAttack(o) {
		return a, false
	}
	s.enter(combatPhase)
	target, targetOK := s.findTarget(o.At)
	attackers, attackersOK := s.findUnits(o.With)
	cards := cardsOf(o.Cards)
	cardsOK := s.fitOneCombat(cards) && s.promise(cards)
	if !targetOK || !attackersOK {
		return a, false
	}
	for n, i := range attackers {
		attackersOK = s.mayAttack(i, target, attackers[:n]) && attackersOK
	}
	return attackOn(target, attackers, play{Cards: cards}), attackersOK && cardsOK
}

func (s *submission) isPlainAttack(o orders.Attack) bool {
	return len(o.Support) == 0 && !o.Air && !o.Engineers && !o.Pursue || s.refuse("WH9", "waterloo:plain-attacks-only")
}

func attackOn(target pieceIndex, attackers []pieceIndex, p play) attack {
	return attack{target, attackers, p, len(p.laid())}
}

func (g *game) declare(a attack) attack {
	g.Pieces[a.Target].ThisTurn.Defended = true
	for _, i := range a.Attackers {
		g.Pieces[i].ThisTurn.Attacked = true
	}
	return a
}

func (s *submission) findTarget(place orders.Place) (pieceIndex, bool) {
	c, ok := s.findSquare(place)
	if !ok {
		return noPiece, false
	}
	target, enemy := s.unitAt[c], s.side.enemy()
	switch {
	case !s.hasUnitOf(enemy, c) && s.hasPieceOf(enemy, c):
		return target, s.refuse("WH3", "waterloo:only-commander", "at", s.board.place(c))
	case !s.hasUnitOf(enemy, c):
		return target, s.refuse("WH9", "waterloo:no-target", "at", s.board.place(c))
	case s.Pieces[target].ThisTurn.Defended && s.Round != nil:
		return target, s.refuse("WP6", "rounds:attacked-twice", "piece", s.pieces[target].id)
	case s.Pieces[target].ThisTurn.Defended:
		return target, s.refuse("WH9", "waterloo:attacked-twice", "piece", s.pieces[target].id)
	}
	return target, true
}

func (s *submission) mayAttack(i, target pieceIndex, namedBefore []pieceIndex) bool {
	id, p, at := s.pieces[i].id, &s.Pieces[i], s.placeOf(target)
	toward, adjacent := grid.Toward(s.board.Squares, p.At, s.Pieces[target].At)
	switch {
	case slices.Contains(s.adrift, i):
		return false
	case p.ThisTurn.Attacked || slices.Contains(namedBefore, i):
		return s.refuse("WH9", "waterloo:attacks-twice", "piece", id)
	case !adjacent:
		return s.refuse("WH9", "waterloo:not-adjacent", "piece", id, "from", s.placeOf(i), "at", at)
	case s.hasWheeled(i):
		return s.refuse("WH9", "waterloo:stepped-and-turned", "piece", id)
	case p.Facing != toward && p.ThisTurn.Moved && s.wheelAndAttack:
		return s.refuse("WH9", "waterloo:moved-facing-away", "piece", id, "facing", int(p.Facing), "at", at, "toward", int(toward))
	case p.Facing != toward && p.ThisTurn.Moved:
		return s.refuse("WH9", "waterloo:stepped-facing-away", "piece", id, "facing", int(p.Facing), "at", at, "toward", int(toward), "behind", int(p.Facing.Opposite()))
	case p.Facing != toward:
		return s.refuse("WH9", "waterloo:facing-away", "piece", id, "facing", int(p.Facing), "at", at, "toward", int(toward), "order", orders.Face{Unit: orders.Name(id), To: spellDirection(toward)})
	}
	return true
}

// hasWheeled is the ban of WH9 on a unit that has both stepped and turned, where it holds (WP5).
func (g *game) hasWheeled(i pieceIndex) bool {
	done := &g.Pieces[i].ThisTurn
	return done.Stepped && done.Turned && !g.wheelAndAttack
}

// frontalTarget is the enemy unit that a unit is able to attack now, if any.
func (g *game) frontalTarget(i pieceIndex) pieceIndex {
	p := &g.Pieces[i]
	ahead := g.board.Step(p.At, p.Facing)
	if ahead == grid.Nowhere || !g.hasUnitOf(g.pieces[i].side.enemy(), ahead) {
		return noPiece
	}
	if p.ThisTurn.Attacked || p.Disordered || g.hasWheeled(i) || g.Pieces[g.unitAt[ahead]].ThisTurn.Defended {
		return noPiece
	}
	return g.unitAt[ahead]
}

// fitOneCombat refuses a list of cards that no combat could take.
func (s *submission) fitOneCombat(cards []card) bool {
	if len(cards) > s.combatCards {
		return s.refuse("WH10", "waterloo:too-many-cards", "cards", len(cards), "most", s.combatCards)
	}
	isOnce := func(c card, rule adjudicator.Rule) bool {
		_, missing, _ := take(cards, []card{c, c})
		return len(missing) > 0 || s.refuse(rule, "waterloo:card-twice", "card", c.spelled())
	}
	return isOnce(eliteCard, "WA20") && isOnce(initiativeCard, "WA23")
}

func (g *game) forecastAttacks(attacks []attack) {
	for _, a := range attacks {
		g.log(g.Active, g.forecast(a, play{}, g.combatCards))
	}
}

func (g *game) forecast(a attack, defending play, unseen int) adjudicator.Event {
	return adjudicator.Event{Type: adjudicator.Forecast, Rule: "WH10", At: g.placeOf(a.Target), Fight: g.reckon(a, defending), Count: unseen}
}
