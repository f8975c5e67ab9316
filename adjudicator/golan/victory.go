package golan

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/boardfile"
	"umpire/adjudicator/grid"
)

// takeObjectives follows a move of any kind along a path.
func (g *game) takeObjectives(i unitIndex, path []grid.Cell, kind adjudicator.Cause) {
	if !g.onlyCombatTakes() {
		for _, c := range path {
			g.takeObjective(i, c)
		}
		return
	}
	switch n := g.objectiveAt(g.at(i)); {
	case n < 0 || g.Owners[n] == g.units[i].side || kind == adjudicator.Retreat:
	case g.canTake(i):
		g.takeObjective(i, g.at(i))
	default:
		why := lo.Ternary[adjudicator.Cause](g.units[i].kind == adjudicator.CombatUnit, "takes-none-unsupplied", "takes-none")
		g.logOwn(i, adjudicator.Event{Type: adjudicator.StateChanged, Rule: "GH27", Cause: why})
	}
}

// canTake reports whether a unit takes an objective by moving into it (GH27).
func (g *game) canTake(i unitIndex) bool {
	return !g.onlyCombatTakes() || g.units[i].kind == adjudicator.CombatUnit && g.Units[i].Supplied
}

// takeObjective follows a unit's entering a hex (GH25). That it has changed
// hands is public, and by which unit is not.
func (g *game) takeObjective(i unitIndex, c grid.Cell) {
	side := g.units[i].side
	if n := g.objectiveAt(c); n >= 0 && g.Owners[n] != side {
		g.Owners[n] = side
		public := adjudicator.Event{Type: adjudicator.ObjectiveTaken, Rule: "GH25", At: g.board.place(c), Points: g.objectives[n].Points}
		own := public
		own.Piece = g.units[i].id
		g.logVeiled(side, own, &public)
	}
}

func (r *rules) indexObjectives() {
	r.objectiveIn = slices.Repeat([]int16{-1}, r.board.Len())
	for n, o := range r.objectives {
		r.objectiveIn[o.At] = int16(n)
	}
}

// objectiveAt is the index of a hex's objective, or -1.
func (r *rules) objectiveAt(c grid.Cell) int { return int(r.objectiveIn[c]) }

// goalsOf are the objectives that a side does not hold.
func (g *game) goalsOf(side seat) []grid.Cell {
	return lo.FilterMap(g.objectives, func(o boardfile.Objective, n int) (grid.Cell, bool) { return o.At, g.Owners[n] != side })
}

func (g *game) worth(i unitIndex) int {
	if g.units[i].isHQ() {
		return g.HQScore
	}
	return g.UnitScore
}

func (g *game) score(side seat) (score int) {
	for _, i := range g.armies[side.enemy()].units {
		// An HQ that returns has still been eliminated, or the score would tell of its return.
		if score += g.Units[i].Returns * g.worth(i); g.Units[i].Status == adjudicator.Eliminated {
			score += g.worth(i)
		}
	}
	for n, o := range g.objectives {
		if g.Owners[n] == side {
			score += o.Points
		}
	}
	return score + g.scenario.Sides[side].Bonus
}

func (g *game) isDestroyed(side seat) bool {
	return !slices.ContainsFunc(g.armies[side].units, func(i unitIndex) bool { return g.Units[i].Status != adjudicator.Eliminated })
}

func (g *game) endIfDestroyed() {
	switch first, second := g.isDestroyed(0), g.isDestroyed(1); {
	case first && second:
		g.end(nobody, adjudicator.Broken)
	case first:
		g.end(1, adjudicator.Broken)
	case second:
		g.end(0, adjudicator.Broken)
	}
}

func (g *game) endOnPoints() {
	lead, how := cmp.Compare(g.score(0), g.score(1)), adjudicator.OnPoints
	if lead == 0 {
		lead, how = cmp.Compare(g.Sides[0].Momentum, g.Sides[1].Momentum), adjudicator.OnMomentum
	}
	g.end([...]seat{1, nobody, 0}[lead+1], how)
}

func (g *game) end(winner seat, how adjudicator.Ending) {
	g.Result = &adjudicator.Result{Winner: g.sideID(winner), Ending: how, Scores: []int{g.score(0), g.score(1)}}
	g.log(winner, g.Result.Event("GH25"))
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
