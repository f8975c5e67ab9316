package waterloo

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
)

// fight is a combat of a whole turn.
func (g *game) fight(a attack, given answers) {
	defending := g.defendingCards(a, given)
	g.settle(a, play{Cards: defending}, g.defenceReasons(a, given, defending))
}

// settle shows both sides' cards (WH10) and applies the result (WH11).
func (g *game) settle(a attack, defending play, reasons []adjudicator.Reason) {
	g.spendFaceUp(g.Active, a.laid())
	g.spendFaceUp(g.Active.enemy(), defending.laid())
	f, lead := g.reckon(a, defending), a.Attackers[0]
	g.log(g.Active, adjudicator.Event{Type: adjudicator.Combat, Rule: "WH11", At: g.placeOf(a.Target), Fight: f})
	g.explain(a.Target, "WH13", reasons...)
	g.used.Add("WA13", slices.ContainsFunc(f.Attackers.Terms, multipliesAndAdds) || multipliesAndAdds(f.Defenders.Terms[0]))
	switch {
	case f.Carried:
		g.carry(a.Target, lead, g.retreatSquare(a.Target, lead))
	case f.Defence >= 2*f.Attack:
		g.weaken(lead, adjudicator.Repulsed)
	}
	g.endIfBroken()
}

// carry is an attack that has won. The defender's refuge may be Nowhere.
func (g *game) carry(defender, lead pieceIndex, refuge grid.Cell) {
	contested := g.Pieces[defender].At
	if g.isWalledIn(defender) {
		g.breach(defender)
		return
	}
	g.driveOut(defender, lead, refuge)
	g.shift(lead, contested, adjudicator.Event{Type: adjudicator.Advanced, Rule: "WH11"})
}

func (g *game) driveOut(defender, lead pieceIndex, refuge grid.Cell) {
	if refuge == grid.Nowhere && !g.Pieces[defender].Weakened {
		g.eliminate(defender, adjudicator.NoRetreat)
		return
	}
	if g.weaken(defender, adjudicator.Beaten); g.isOnMap(defender) {
		g.explain(defender, "WH12", g.retreatReasons(defender, lead, refuge)...)
		g.shift(defender, refuge, adjudicator.Event{Type: adjudicator.Retreated, Rule: "WH12"})
	}
}

// weaken eliminates a unit that was weakened already.
func (g *game) weaken(i pieceIndex, cause adjudicator.Cause) {
	if g.Pieces[i].Weakened {
		g.eliminate(i, cause)
		return
	}
	g.Pieces[i].Weakened = true
	g.logPiece(i, adjudicator.Event{Type: adjudicator.PieceWeakened, Rule: "WH11", Points: g.strength(i), Cause: cause})
}

func (g *game) eliminate(i pieceIndex, cause adjudicator.Cause) {
	g.unitAt[g.Pieces[i].At] = noPiece
	g.Pieces[i].Status = adjudicator.Eliminated
	g.logPiece(i, adjudicator.Event{Type: adjudicator.PieceLost, Rule: "WH11", Points: g.pieces[i].strength, Cause: cause})
}

// shift retreats or advances a unit, with the commanders in its square (WH3).
func (g *game) shift(i pieceIndex, to grid.Cell, e adjudicator.Event) {
	escort := g.commandersAt(g.pieces[i].side, g.Pieces[i].At)
	e.From, e.Others = g.placeOf(i), g.ids(escort)
	for _, moving := range append(escort, i) {
		g.put(moving, to)
	}
	g.logPiece(i, e)
	g.occupy(i)
}
