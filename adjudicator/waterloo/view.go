package waterloo

import (
	"slices"

	"umpire/adjudicator"
)

func (r *rules) View(state adjudicator.State, side adjudicator.SideID) adjudicator.View {
	return r.open(state.(*position), nil).view(side)
}

// view leaves out the decks, face-down cards, and the other side's hand, discards
// and standing orders.
func (g *game) view(viewer adjudicator.SideID) adjudicator.View {
	g.budget.Spend(60*len(g.pieces) + 8*len(g.objectives))
	v := adjudicator.View{
		Scenario: g.scenario, For: viewer, Turn: g.Turn, Phase: g.Phase,
		Active: g.sideID(g.Active), Result: g.Result,
		Pieces: make([]adjudicator.Piece, len(g.pieces)),
	}
	if side := g.sideID(g.toAct()); side != "" && g.Asked != nil {
		v.Await(adjudicator.AskOrPass(side, adjudicator.ForAnswer))
	} else if side != "" {
		v.Await(adjudicator.AskOrPass(side, adjudicator.ForTurn))
	}
	for side := range seat(2) {
		v.Forces = append(v.Forces, g.viewForce(side, viewer))
	}
	for i := range g.pieces {
		g.show(pieceIndex(i), &v.Pieces[i])
	}
	v.Objectives = slices.Grow(v.Objectives, len(g.objectives))
	for n, o := range g.objectives {
		v.Objectives = append(v.Objectives, adjudicator.Objective{At: g.board.place(o.At), Points: o.Points, Owner: g.sideID(g.Owners[n])})
	}
	if g.Round != nil {
		g.showRound(&v)
	}
	if g.Asked != nil {
		for _, a := range g.Asked.Attacks {
			v.Threats = append(v.Threats, adjudicator.Threat{
				At: g.placeOf(a.Target), Target: g.pieces[a.Target].id, Attackers: g.ids(a.Attackers), FaceDown: a.FaceDown,
				Attack: g.attackPoints(a.Target, a.Attackers, stake{}), Defence: g.defencePoints(a.Target, a.Attackers, stake{}),
			})
		}
	}
	return v
}

func (g *game) viewForce(side seat, viewer adjudicator.SideID) adjudicator.Force {
	lost, _, _ := g.casualties(side)
	f := adjudicator.Force{
		Side: g.sideID(side), Score: g.score(side), UnitsLost: lost,
		Cards: &adjudicator.Cards{Held: len(g.Sides[side].Hand), Points: g.forces[side].movePoints, PointsPerValue: g.pointsPerValue},
	}
	if side == g.Active {
		f.Cards.Points = g.Pool
	}
	seesSecrets := viewer == f.Side || viewer == adjudicator.Umpire
	if seesSecrets {
		f.Cards.Hand, f.Standing = spellCards(g.Sides[side].Hand), g.listStanding(side)
	}
	if g.sequence == armySequence {
		f.Cards.Gone = g.Sides[side].gone(seesSecrets)
	}
	return f
}

func (g *game) show(i pieceIndex, shown *adjudicator.Piece) {
	p, state := &g.pieces[i], &g.Pieces[i]
	shown.ID, shown.Name, shown.Side, shown.Kind, shown.Colour = p.id, p.name, g.sideID(p.side), p.kind, p.colour
	shown.Status, shown.At, shown.Arrives = state.Status, g.placeOf(i), p.arrives
	shown.Strength, shown.FullStrength, shown.AttackBonus, shown.DefenceBonus = g.strength(i), p.strength, p.attackBonus, p.defenceBonus
	shown.Allowance, shown.Spent = p.allowance, state.ThisTurn.Spent
	if p.isUnit() {
		shown.Facing = spellDirection(state.Facing)
	}
	shown.MarkIf(adjudicator.Elite, p.elite)
	if !state.Weakened && !state.Disordered && !state.Unwell && state.ThisTurn == (deeds{}) {
		return
	}
	for _, m := range state.marks() {
		shown.MarkIf(m.mark, *m.set)
	}
}

type markedFlag struct {
	mark adjudicator.Mark
	set  *bool
}

// marks pairs a piece's flags with the marks that carry them in a view.
func (p *pieceState) marks() [11]markedFlag {
	done := &p.ThisTurn
	return [...]markedFlag{
		{adjudicator.Weakened, &p.Weakened}, {adjudicator.Moved, &done.Moved}, {"stepped", &done.Stepped},
		{"faced", &done.Faced}, {"turned", &done.Turned}, {adjudicator.HasAttacked, &done.Attacked}, {"defended", &done.Defended},
		{adjudicator.Disordered, &p.Disordered}, {adjudicator.Unwell, &p.Unwell}, {adjudicator.HasFired, &done.Fired}, {adjudicator.HasRallied, &done.Rallied},
	}
}
