package waterloo

import (
	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/lists"
)

// showRound adds to a view what only rounds have.
func (g *game) showRound(v *adjudicator.View) {
	r := g.Round
	v.Round = &adjudicator.Round{
		Number: r.Number, First: g.sideID(r.First), Played: r.Played, Most: g.roundCards, CombatCards: g.combatCards,
		Paying: r.Paying, MayFight: r.MayFight, FollowsPass: r.FollowsPass, Chateaux: make(map[adjudicator.Place]int, len(g.chateaux)),
	}
	g.budget.Spend(10 * len(g.chateaux))
	for n, c := range g.chateaux {
		v.Round.Chateaux[g.board.place(c)] = r.Chateaux[n]
	}
	for side := range seat(2) {
		s, cards := &g.Sides[side], v.Forces[side].Cards
		cards.Played = spellCards(s.Discards)
		cards.IsResting = s.WasPassedOver || s.Rests && (v.For == g.sideID(side) || v.For == adjudicator.Umpire)
		cards.HeldOf = lists.Map(g.forces[side].Armies, func(a adjudicator.Army) int {
			return lo.CountBy(s.Hand, func(c card) bool { return g.faceOf(side, c).army == a.ID })
		})
	}
	for i := range v.Pieces {
		shown := &v.Pieces[i]
		shown.MarkIf(adjudicator.Rooted, shown.Allowance == 0)
		if shown.Army = g.pieces[i].army; shown.Allowance == noAllowance {
			shown.Allowance = 0
		}
		if g.Pieces[i].Unwell {
			shown.AttackBonus, shown.DefenceBonus = 0, 0
		}
	}
}

// restoreRound is the reverse of showRound.
func (r *rules) restoreRound(p *position, v adjudicator.View) {
	shown := v.Round
	p.Round = &round{
		Number: shown.Number, First: r.seatOf(shown.First), Played: shown.Played, Paying: shown.Paying, MayFight: shown.MayFight, FollowsPass: shown.FollowsPass,
		Chateaux: lists.Map(r.chateaux, func(c grid.Cell) int { return shown.Chateaux[r.board.place(c)] }),
	}
	for side, f := range v.Forces {
		s := &p.Sides[side]
		s.Discards, s.Rests, s.WasPassedOver = cardsOf(f.Cards.Played), f.Cards.IsResting, f.Cards.IsResting && f.Side != v.For
	}
}
