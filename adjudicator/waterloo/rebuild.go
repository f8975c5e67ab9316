package waterloo

import (
	"slices"

	"umpire/adjudicator"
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
	p.Owners = slices.Grow(p.Owners, len(v.Objectives))
	for _, o := range v.Objectives {
		p.Owners = append(p.Owners, r.seatOf(o.Owner))
	}
	if len(v.Threats) > 0 {
		r.restoreThreats(p, v)
	}
	return p
}

func (r *rules) restoreThreats(p *position, v adjudicator.View) {
	index := func(id adjudicator.PieceID) pieceIndex {
		return pieceIndex(slices.IndexFunc(r.pieces, func(p piece) bool { return p.id == id }))
	}
	p.Asked = &plan{}
	for _, t := range v.Threats {
		a := attack{Target: index(t.Target), FaceDown: t.FaceDown}
		for _, id := range t.Attackers {
			a.Attackers = append(a.Attackers, index(id))
		}
		p.Asked.Attacks = append(p.Asked.Attacks, a)
	}
	// Only a defender's forecast depends on its standing orders.
	r.restoreStanding(p, v)
}

func (r *rules) restoreStanding(p *position, v adjudicator.View) {
	if own := v.Own(); own != nil {
		s, set := &submission{game: r.open(p, nil), side: r.seatOf(v.For)}, verbs.ReadCommands(own.Standing).Set
		each(s, set, s.standingDefend)
		each(s, set, s.standingRetreat)
	}
}
