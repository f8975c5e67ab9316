package waterloo

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/orders"
)

// attack declares one, or gives nil if it is at fault (WP6).
func (p *roundSet) attack(o orders.Attack) *attack {
	if !p.isPlainAttack(o) {
		return nil
	}
	cards := playOf(o.Cards, o.Uses)
	target, targetOK := p.findTarget(o.At)
	attackers, attackersOK := p.findUnits(o.With)
	if !targetOK || !attackersOK {
		return nil
	}
	for n, i := range attackers {
		attackersOK = p.isFitToAttack(i, attackers[:n]) && p.mayAttack(i, target, nil) && attackersOK
	}
	if !p.mayFight() || !p.mayLay(cards, attackers) || !attackersOK {
		return nil
	}
	p.useCard()
	p.closeCard()
	return new(p.declareInRound(attackOn(target, attackers, cards)))
}

func (g *game) declareInRound(a attack) attack {
	g.used.Add("WP6", true)
	g.Round.MayFight = false
	return g.declare(a)
}

func (p *roundSet) isFitToAttack(i pieceIndex, namedBefore []pieceIndex) bool {
	switch id := p.pieces[i].id; {
	case p.Pieces[i].ThisTurn.Attacked || slices.Contains(namedBefore, i):
		return p.refuse("WP6", "rounds:attacks-twice", "piece", id)
	case p.Pieces[i].Disordered:
		return p.refuse("WP11", "rounds:disordered", "piece", id)
	}
	return p.hasNotRallied(i)
}

func (p *roundSet) mayFight() bool {
	return p.Round.MayFight || p.opened != noCard || p.isUnknown || p.refuse("WP6", "rounds:no-card-to-fight", "again", p.Round.Played > 0)
}

func (p *roundSet) mayLay(cards play, attackers []pieceIndex) bool {
	laid := cards.laid()
	isFree := func(c card) bool { return c != p.opened || p.refuse("WP4", "rounds:card-twice", "card", c.spelled()) }
	return p.isSoundPlay(cards) &&
		lo.EveryBy(laid, func(c card) bool { return isFree(c) && p.isAmong(p.Sides[p.side].Hand, c) && p.serves(c, attackers...) }) &&
		p.hasRoomFor(len(laid))
}

// fightInRound lets the defender fire, and then settles the combat if an attacker is left (WP7, WP10).
func (g *game) fightInRound(a attack, given answers) {
	defending := g.defendingPlay(a, given)
	reasons := g.playReasons(a, given, defending)
	if a = g.fireInDefence(a, defending.Uses.Fire); len(a.Attackers) == 0 {
		if side := g.pieces[a.Target].side; len(reasons) > 0 {
			g.log(side, adjudicator.Explain(g.sideID(side), "WH13", "", reasons...)) // There is no fight for them to go with.
		}
		return
	}
	a = g.withoutIdleCards(a)
	g.used.Add("WP7", true)
	g.used.Add("WP8", len(a.laid()) > len(a.Cards) || len(defending.laid()) > len(defending.Cards))
	g.Round.Played += a.FaceDown
	g.settle(a, defending, reasons)
}

// withoutIdleCards leaves in hand those whose army has no unit left in an attack, as fire comes before cards are laid (WP1, WP10).
func (g *game) withoutIdleCards(a attack) attack {
	takesPart := func(c card) bool {
		return slices.ContainsFunc(a.Attackers, func(i pieceIndex) bool { return g.pieces[i].army == g.faceOf(g.Active, c).army })
	}
	usable, idle := lo.FilterReject(a.laid(), func(c card, _ int) bool { return takesPart(c) })
	if len(idle) > 0 {
		g.logPrivately(g.Active, adjudicator.Event{Type: adjudicator.Kept, Rule: "WP10", Cards: spellCards(idle)})
	}
	return attackOn(a.Target, a.Attackers, a.only(usable))
}

// wallsOf is the points left to the chateau that a unit garrisons, or nil (WP13).
func (g *game) wallsOf(i pieceIndex) *int {
	if g.Round == nil || !g.garrisons(i) {
		return nil
	}
	return g.wallsAt(g.Pieces[i].At)
}

func (g *game) wallsAt(chateau grid.Cell) *int {
	n, _ := slices.BinarySearch(g.chateaux, chateau)
	return &g.Round.Chateaux[n]
}

// isWalledIn reports whether a chateau would take a unit's defeat.
func (g *game) isWalledIn(i pieceIndex) bool { return lo.FromPtr(g.wallsOf(i)) > 0 }

func (g *game) breach(garrison pieceIndex) {
	walls := g.wallsOf(garrison)
	*walls--
	g.logPiece(garrison, adjudicator.Event{Type: adjudicator.Withstood, Rule: "WP13", Points: *walls})
}
