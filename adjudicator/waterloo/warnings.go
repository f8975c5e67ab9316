package waterloo

import (
	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/boardfile"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/tomlfile"
)

func (r *rules) Warnings() adjudicator.Faults {
	var warnings tomlfile.Checker
	r.warnOfFords(&warnings)
	r.warnOfUnbreakable(&warnings)
	r.warnOfDistances(&warnings)
	return warnings.Faults
}

func (r *rules) warnOfFords(warnings *tomlfile.Checker) {
	for c := range grid.Cell(r.board.Len()) {
		for d, e := range r.board.squares[c].edges {
			if to := r.board.neighbours[c][d]; c < to && e.road && e.stream && !e.bridge {
				warnings.Fail("map.bridges", "scenario:ford", "from", r.board.place(c), "to", r.board.place(to))
			}
		}
	}
}

func (r *rules) warnOfUnbreakable(warnings *tomlfile.Checker) {
	for side, a := range r.forces {
		units := lo.CountBy(r.pieces, func(p piece) bool { return p.isUnit() && p.side == seat(side) })
		if a.BreaksAt > units {
			warnings.Fail(tomlfile.Entry("side", side, string(a.ID))+".breaks_at", "scenario:unbreakable", "losses", a.BreaksAt, "units", units)
		}
	}
}

// warnOfDistances passes over units whose allowance is 0, which are meant to stay.
func (r *rules) warnOfDistances(warnings *tomlfile.Checker) {
	inTime := boardfile.Range{}
	paths := grid.NewPaths(r.board.neighbours)
	for n, p := range r.pieces {
		if !p.isUnit() {
			continue
		}
		reached := r.marchesOf(&p, paths, inTime.Lacks(int(p.side), r.objectives))
		if inTime.Add(int(p.side), reached); p.allowance > 0 && len(reached) == 1 {
			warnings.Fail(tomlfile.Entry("unit", n, string(p.id))+".at", "scenario:stuck", "place", r.board.place(p.start))
		}
	}
	inTime.WarnOutOfReach(warnings, r.scenario, r.objectives)
}

// marchesOf is where a unit could get in the whole game, on an empty map. Unless
// all are wanted, it stops at the first step.
func (r *rules) marchesOf(p *piece, paths *grid.Paths, all bool) []grid.Cell {
	inOneMove, inOneTurn := p.allowance, p.allowance
	if r.sequence == cardSequence {
		inOneMove, inOneTurn = r.pointsOnCards(p)
	}
	paths.Search(r.board.unitSteps, p.start, inOneTurn*(r.scenario.Turns+1-max(1, p.arrives)), func(from, to grid.Cell, d grid.Direction) int {
		if cost := r.board.unitStepCost(from, to, d, nil); !r.board.isPond(to) && cost <= inOneMove && (all || from == p.start) {
			return cost
		}
		return grid.Barred
	})
	return paths.Reached()
}
