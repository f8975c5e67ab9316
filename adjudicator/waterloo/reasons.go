package waterloo

import (
	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/orders"
)

// explain tells a defender's side what its standing orders decided in the fight at its square.
func (g *game) explain(defender pieceIndex, rule adjudicator.Rule, reasons ...adjudicator.Reason) {
	if side := g.pieces[defender].side; len(reasons) > 0 {
		g.log(side, adjudicator.Explain(g.sideID(side), rule, g.placeOf(defender), reasons...))
	}
}

// scopeOf is the name in the order that governs a unit, given whether it has one of its own.
func (g *game) scopeOf(i pieceIndex, hasOwn bool) orders.Name {
	if hasOwn {
		return g.pieces[i].spelled()
	}
	return orders.All
}

// defenceReasons explain the cards that defendingCards has chosen, while they
// are still in hand. A player who was asked, and chose them, needs none.
func (g *game) defenceReasons(a attack, given answers, played []card) []adjudicator.Reason {
	d, hand := g.defenceAgainst(a, given), g.Sides[g.pieces[a.Target].side].Hand
	r := g.startReason(a, given, played)
	switch {
	case r.For == "" && (d.How == orders.DefendNone || d.How == orders.DefendWith && len(played) == len(d.Cards)):
		return nil
	case d.How == orders.DefendNone:
		r.Kind = adjudicator.CardsOff
	case d.How == orders.DefendWith:
		_, missing, _ := take(hand, d.Cards)
		r.Kind, r.Unplayed = adjudicator.CardsNamed, spellCards(missing)
	default:
		r.Attack, r.Defence = g.feared(a, d.reckoning()), g.defencePoints(a.Target, a.Attackers, stakeOf(played))
		r.Kind, r.Hidden, r.Reckoned = autoKind(r), a.FaceDown, d.reckoning()
		r.Unplayed, r.Keep = spellCards(g.keptBack(a, d, hand)), spellCards(d.Cards)
	}
	return []adjudicator.Reason{r}
}

// startReason has what every reason for a defence's cards has. It names no order for an answer to an "ask".
func (g *game) startReason(a attack, given answers, played []card) adjudicator.Reason {
	r := adjudicator.Reason{Pieces: g.ids([]pieceIndex{a.Target}), Played: spellCards(played)}
	if d := g.defenceAgainst(a, given); given[a.Target] == nil && d.How != orders.DefendAsk {
		r.For = g.scopeOf(a.Target, g.Pieces[a.Target].Standing.Defend != nil)
		r.Order = d.order(r.For).String()
	}
	return r
}

func autoKind(r adjudicator.Reason) adjudicator.ReasonKind {
	switch {
	case len(r.Played) > 0:
		return adjudicator.CardsMatched
	case r.Defence >= r.Attack:
		return adjudicator.CardsNeedless
	}
	return adjudicator.CardsHopeless
}

// keptBack lists the cards that "auto" would have played, but for "keep".
func (g *game) keptBack(a attack, d *defence, hand []card) []card {
	if len(d.Cards) == 0 {
		return nil
	}
	_, _, playable := take(hand, d.Cards)
	_, kept, _ := take(playable, g.justHolding(a, hand, g.feared(a, d.reckoning())))
	return kept
}

// retreatReasons explain the square that retreatSquare has chosen, before the unit
// goes there. With no order and no choice there is nothing to explain.
func (g *game) retreatReasons(i, lead pieceIndex, refuge grid.Cell) []adjudicator.Reason {
	from, toward, ways := g.Pieces[i].At, g.ordersFor(i).Retreat, 0
	for _, d := range grid.Directions() {
		ways += oneIf(g.isRefuge(g.board.Step(from, d)))
	}
	r := adjudicator.Reason{For: g.scopeOf(i, g.Pieces[i].Standing.Retreat != nil), Pieces: g.ids([]pieceIndex{i})}
	if toward != nil {
		r.Order = orders.Retreat{Unit: r.For, Toward: g.board.spelled(*toward)}.String()
	}
	switch {
	case toward == nil && ways == 1:
		return nil
	case ways == 1:
		r.Kind, r.At = adjudicator.RetreatForced, g.board.place(refuge)
	case toward != nil:
		r.Kind = adjudicator.RetreatOrdered
	case refuge == g.board.Step(from, g.Pieces[lead].Facing):
		r.Kind = adjudicator.RetreatStraight
	default:
		r.Kind = adjudicator.RetreatHomeward
	}
	return []adjudicator.Reason{r}
}
