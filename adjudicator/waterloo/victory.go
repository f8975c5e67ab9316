package waterloo

import "umpire/adjudicator"

// takeObjective gives a unit's side the objective that it stands in (WH15).
func (g *game) takeObjective(i pieceIndex) {
	side := g.pieces[i].side
	for n, o := range g.objectives {
		if o.At == g.Pieces[i].At && g.Owners[n] != side {
			g.Owners[n] = side
			g.logPiece(i, adjudicator.Event{Type: adjudicator.ObjectiveTaken, Rule: "WH15", Points: o.Points})
		}
	}
}

// casualties counts a side's units lost, their full strength, and the units
// that it has left or to come.
func (g *game) casualties(side seat) (lost, strength, left int) {
	for i := range g.pieces {
		switch p := &g.pieces[i]; {
		case p.side != side || !p.isUnit():
		case g.Pieces[i].Status == adjudicator.Eliminated:
			lost, strength = lost+1, strength+p.strength
		default:
			left++
		}
	}
	return lost, strength, left
}

func (g *game) score(side seat) int {
	_, score, _ := g.casualties(side.enemy())
	for n, o := range g.objectives {
		if g.Owners[n] == side {
			score += o.Points
		}
	}
	return score + g.scenario.Sides[side].Bonus
}

func (g *game) endIfBroken() {
	for side := range seat(2) {
		lost, _, left := g.casualties(side)
		if limit := g.forces[side].BreaksAt; left == 0 || (limit > 0 && lost >= limit) {
			g.end(side.enemy(), adjudicator.Broken)
			return
		}
	}
}

func (g *game) endOnPoints() {
	winner := nobody
	for side := range seat(2) {
		if g.score(side) > g.score(side.enemy()) {
			winner = side
		}
	}
	g.end(winner, adjudicator.OnPoints)
}

func (g *game) end(winner seat, how adjudicator.Ending) {
	g.Asked = nil
	g.Result = &adjudicator.Result{Winner: g.sideID(winner), Ending: how, Scores: []int{g.score(0), g.score(1)}}
	g.log(winner, g.Result.Event("WH15"))
}

func (r *rules) End(state adjudicator.State, winner adjudicator.SideID, how adjudicator.Ending) adjudicator.Outcome {
	g := r.open(state.(*position).clone(), nil)
	g.Log = adjudicator.NewLog(1)
	g.end(r.seatOf(winner), how)
	return adjudicator.Outcome{State: g.position, Events: g.Events, Decided: true}
}

func (r *rules) Concede(state adjudicator.State, side adjudicator.SideID, how adjudicator.Ending) adjudicator.Outcome {
	return r.End(state, r.sideID(r.seatOf(side).enemy()), how)
}
