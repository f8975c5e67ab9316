package waterloo

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
)

// positionFrom rebuilds what a view shows of a position. What it hides is left empty.
func (r *rules) positionFrom(v adjudicator.View) *position {
	p := &position{Turn: v.Turn, Active: r.seatOf(v.Active), Phase: v.Phase, Result: v.Result, Pieces: make([]pieceState, len(v.Pieces))}
	p.Pool = v.Forces[p.Active].Cards.Points
	for side, force := range v.Forces {
		p.Sides[side].Hand = cardsOf(force.Cards.Hand)
	}
	for i := range v.Pieces {
		shown, state := &v.Pieces[i], &p.Pieces[i]
		state.Status, state.At, state.Facing = shown.Status, r.board.Parse(string(shown.At)), directionOf(shown.Facing)
		state.ThisTurn.Spent = shown.Spent
		if len(shown.Marks) == 0 {
			continue
		}
		for _, m := range state.marks() {
			*m.set = slices.Contains(shown.Marks, m.mark)
		}
	}
	p.Owners = lists.Map(v.Objectives, func(o adjudicator.Objective) seat { return r.seatOf(o.Owner) })
	if v.Round != nil {
		r.restoreRound(p, v)
	}
	if len(v.Threats) > 0 {
		r.restoreThreats(p, v)
	}
	return p
}

func (r *rules) restoreThreats(p *position, v adjudicator.View) {
	p.Asked = &plan{Attacks: lists.Map(v.Threats, func(t adjudicator.Threat) attack {
		return attack{Target: r.pieceCalled(t.Target), Attackers: lists.Map(t.Attackers, r.pieceCalled), FaceDown: t.FaceDown}
	})}
	// Only a defender's forecast depends on its standing orders.
	r.restoreStanding(p, v)
}

func (r *rules) restoreStanding(p *position, v adjudicator.View) {
	if own := v.Own(); own != nil {
		s, set := &submission{game: r.open(p, nil), side: r.seatOf(v.For)}, r.Verbs().ReadCommands(own.Standing).Set
		each(s, set, s.standingDefend)
		each(s, set, s.standingRetreat)
		each(s, set, s.standingLead)
	}
}
