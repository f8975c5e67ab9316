package golan

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/lists"
	"umpire/orders"
)

// This file is GP10: a unit that attacks out of a zone leaves no enemy beside it unfought.

// A front is an enemy hex, and the activated units that began the phase able to attack it
// and have not been excused. A list of fronts is replaced and never altered.
type front struct {
	At    grid.Cell   `json:"at"`
	Units []unitIndex `json:"units"`
}

// findFronts is for the start of a phase. In a set that is being checked it leaves out all that is in doubt.
func (g *game) findFronts() (fronts []front) {
	for _, i := range g.armies[g.Active].units {
		isSure := !g.doubts.isAdrift(i) && !g.doubts.mayBeShaken(i)
		if !g.isOnMap(i) || !g.formationOf(i).Activated || !isSure || !g.canAttack(i) || g.Phase == exploitationPhase && !g.mayExploit(i) {
			continue
		}
		for d, c := range g.board.neighbours[g.at(i)] {
			if g.board.hexes[g.at(i)].sides[d].cost[g.units[i].gait()] == barred || !g.against(g.Active)[c].held {
				continue
			}
			g.budget.Spend(len(fronts))
			if n := slices.IndexFunc(fronts, func(f front) bool { return f.At == c }); n >= 0 {
				fronts[n].Units = append(fronts[n].Units, i)
			} else {
				fronts = append(fronts, front{c, []unitIndex{i}})
			}
		}
	}
	return fronts
}

// excuse is for a unit that has withdrawn, attacked alone or been eliminated.
func (g *game) excuse(i unitIndex) {
	var kept []front
	for _, f := range g.Fronts {
		g.budget.Spend(5 + len(f.Units))
		if f.Units = lo.Without(f.Units, i); len(f.Units) > 0 {
			kept = append(kept, f)
		}
	}
	g.Fronts = kept
}

// duties are the fronts in whose zones each unit stands.
type duties map[unitIndex][]front

// findDuties leaves out the hexes that have been attacked.
func (g *game) findDuties() duties {
	found := duties{}
	for _, f := range g.Fronts {
		var zone []grid.Cell
		for _, enemy := range g.stackOf(g.Active.enemy(), f.At) {
			if !g.doubts.mayBeGone(enemy) && !g.doubts.mayBeShaken(enemy) && !slices.Contains(g.Fought, f.At) {
				zone = slices.AppendSeq(zone, g.zone(enemy))
			}
		}
		for _, c := range lo.Uniq(zone) {
			for _, i := range g.stackOf(g.Active, c) {
				if g.Units[i].ThisPhase.BeganInZone {
					found[i] = append(found[i], f)
				}
			}
		}
	}
	return found
}

// owed gives the fronts that a battle leaves unmet, each with the units that could meet it. Others
// are the battles that are sure to be fought as well, and withdrawn the units that are sure to withdraw.
func (d duties) owed(b battle, others []battle, withdrawn []unitIndex) (unmet []front) {
	all := append(slices.Clip(others), b)
	isExcused := func(i unitIndex) bool {
		return slices.Contains(withdrawn, i) || slices.ContainsFunc(all, func(b battle) bool { return len(b.attackers) == 1 && b.attackers[0] == i })
	}
	for _, i := range b.attackers {
		for _, f := range d[i] {
			isMet := slices.ContainsFunc(all, func(b battle) bool { return b.at == f.At }) || slices.ContainsFunc(unmet, func(other front) bool { return other.At == f.At })
			if !isMet {
				if f.Units = lists.Where(f.Units, func(i unitIndex) bool { return !isExcused(i) }); len(f.Units) > 0 {
					unmet = append(unmet, f)
				}
			}
		}
	}
	return unmet
}

// readPhase reads the orders of one phase, and then holds them together to GP10. A
// faulty line may be the very battle that is owed, so it waits until there is none.
func (s *reader) readPhase(lines []orders.Line) {
	owing, from, phase := s.findDuties(), len(s.plan), s.Phase
	for _, line := range lines {
		s.read(line)
	}
	if len(owing) > 0 && len(s.refusals) == 0 {
		s.checkDuties(owing, s.plan[from:], s.Phase == phase)
	}
}

// checkDuties is told whether the phase is still open, so that more orders could be added to it.
func (s *reader) checkDuties(owing duties, plan []planned, isOpen bool) {
	var sure []battle
	var withdrawn, mayNotCome []unitIndex
	for _, p := range plan {
		switch a := p.action.(type) {
		case battle:
			// One whose attackers all come up under an "if" hangs on that too.
			if s.budget.Spend(len(a.attackers) + len(mayNotCome)); !lo.Every(mayNotCome, a.attackers) {
				sure = append(sure, a)
			}
		case movement:
			if a.kind == withdrawal {
				withdrawn = append(withdrawn, a.unit)
			}
		case conditional:
			for _, branch := range a.branches {
				if m, isMove := branch.(movement); isMove {
					mayNotCome = append(mayNotCome, m.unit)
				}
			}
		}
	}
	for _, p := range plan {
		actions := []action{p.action}
		if c, isIf := p.action.(conditional); isIf {
			actions = []action{c.branches[true], c.branches[false]}
		}
		for _, a := range actions {
			b, _ := a.(battle)
			s.budget.Spend(10 * len(b.attackers) * len(plan))
			if unmet := owing.owed(b, sure, withdrawn); len(unmet) > 0 {
				if s.refuseUnmet(p.line, unmet); isOpen {
					s.refusals[len(s.refusals)-1].Debts = s.debts(unmet)
				}
				break
			}
		}
	}
}

func (s *reader) refuseUnmet(line orders.Line, unmet []front) {
	s.line = line
	s.fail("GP10", "chits:must-attack",
		"hexes", lists.Map(unmet, func(f front) adjudicator.Place { return s.board.place(f.At) }),
		"pieces", s.ids(lo.Uniq(lo.FlatMap(unmet, func(f front, _ int) []unitIndex { return f.Units }))))
}

// debts are nil if a front has no unit left that is free to attack it.
func (g *game) debts(unmet []front) (debts []adjudicator.Debt) {
	for _, f := range unmet {
		free := lists.Where(f.Units, func(i unitIndex) bool { return !g.Units[i].ThisPhase.Done })
		if len(free) == 0 {
			return nil
		}
		debts = append(debts, adjudicator.Debt{At: g.board.place(f.At), Pieces: g.ids(free), MayLeave: len(free) == len(f.Units)})
	}
	return debts
}
