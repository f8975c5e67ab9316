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
	Cards     []card       `json:"cards,omitempty"`
	// FaceDown is len(Cards), which is all that the defender knows (WH10).
	FaceDown int `json:"face_down"`
}

func (s *submission) attack(o orders.Attack) {
	s.hasAttacked = true
	a, ok := s.readAttack(o)
	if !ok {
		return
	}
	if s.declare(a.Target, a.Attackers, a.Cards); len(s.plan.Later) > 0 {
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
	return attack{target, attackers, cards, len(cards)}, attackersOK && cardsOK
}

func (s *submission) isPlainAttack(o orders.Attack) bool {
	if len(o.Support) > 0 || o.Air || o.Engineers || o.Pursue {
		return s.refuse("WH9", "this game has no support, air, engineers or pursuit. Name only the attackers and any cards")
	}
	return true
}

func (g *game) declare(target pieceIndex, attackers []pieceIndex, cards []card) attack {
	g.Pieces[target].ThisTurn.Defended = true
	for _, i := range attackers {
		g.Pieces[i].ThisTurn.Attacked = true
	}
	return attack{target, attackers, cards, len(cards)}
}

func (s *submission) findTarget(place orders.Place) (pieceIndex, bool) {
	c, ok := s.findSquare(place)
	if !ok {
		return noPiece, false
	}
	target, enemy := s.unitAt[c], s.side.enemy()
	switch {
	case !s.hasUnitOf(enemy, c) && s.hasPieceOf(enemy, c):
		return target, s.refuse("WH3", "%s holds only a commander, who cannot be attacked. Move a unit into his square to drive him off", s.board.place(c))
	case !s.hasUnitOf(enemy, c):
		return target, s.refuse("WH9", "there is no enemy unit at %s. Name the square of the unit that you are attacking", s.board.place(c))
	case s.Pieces[target].ThisTurn.Defended:
		return target, s.refuse("WH9", "%s is already attacked this turn, and a unit is attacked only once. Name all its attackers in one line", s.pieces[target].id)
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
		return s.refuse("WH9", "%s is already named in an attack, and a unit attacks once a turn. Name it only once", id)
	case !adjacent:
		return s.refuse("WH9", "%s at %s is not next to %s; corners don't count (WH1). Move it beside its target, or leave it out", id, s.placeOf(i), at)
	case p.ThisTurn.Stepped && p.ThisTurn.Turned:
		return s.refuse("WH9", "%s both stepped and changed facing this turn, so it may not attack. Keep its old facing, or attack next turn", id)
	case p.Facing != toward && p.ThisTurn.Moved:
		return s.refuse("WH9", "%s faces %s, and %s is to its %s. A unit that steps must already face the right way; bring it to the square %s of its target, or attack next turn",
			id, p.Facing, at, toward, p.Facing.Opposite())
	case p.Facing != toward:
		return s.refuse("WH9", `%s faces %s, and %s is to its %s. Add "face %s %s"`, id, p.Facing, at, toward, id, toward)
	}
	return true
}

// frontalTarget is the enemy unit that a unit is able to attack now, if any.
func (g *game) frontalTarget(i pieceIndex) pieceIndex {
	p := &g.Pieces[i]
	ahead := g.board.Step(p.At, p.Facing)
	if ahead == grid.Nowhere || !g.hasUnitOf(g.pieces[i].side.enemy(), ahead) {
		return noPiece
	}
	if p.ThisTurn.Attacked || (p.ThisTurn.Stepped && p.ThisTurn.Turned) || g.Pieces[g.unitAt[ahead]].ThisTurn.Defended {
		return noPiece
	}
	return g.unitAt[ahead]
}

// fitOneCombat refuses a list of cards that no combat could take.
func (s *submission) fitOneCombat(cards []card) bool {
	if len(cards) > s.combatCards {
		return s.refuse("WH10", "that is %d cards, and a combat takes at most %d. Name fewer", len(cards), s.combatCards)
	}
	for _, limit := range []struct {
		card card
		rule adjudicator.Rule
	}{{eliteCard, "WA20"}, {initiativeCard, "WA23"}} {
		if _, missing, _ := take(cards, []card{limit.card, limit.card}); len(missing) == 0 {
			return s.refuse(limit.rule, "a side plays only one %s card in a combat. Name it once", limit.card.spelled())
		}
	}
	return true
}

func (g *game) forecastAttacks(attacks []attack) {
	for _, a := range attacks {
		g.forecast(a, nil, g.combatCards)
	}
}

func (g *game) forecast(a attack, defending []card, unseen int) {
	g.log(g.Active, adjudicator.Event{Type: adjudicator.Forecast, Rule: "WH10", At: g.placeOf(a.Target), Fight: g.reckon(a, defending), Count: unseen})
}
