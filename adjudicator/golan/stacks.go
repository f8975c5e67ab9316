package golan

import (
	"iter"
	"slices"

	"github.com/samber/lo"
	"github.com/samber/lo/it"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/work"
)

// stacks says which units are in each hex, in scenario order. Each stack is a
// chain of indexes, so that opening a position and moving a unit make no lists.
type stacks struct {
	first []unitIndex // by hex
	next  []unitIndex // by unit
	// budget is charged for each link followed, as a hex may hold any number of HQs.
	budget *work.Budget
}

func newStacks(hexes, units int, budget *work.Budget) stacks {
	all := slices.Repeat([]unitIndex{noUnit}, hexes+units)
	return stacks{first: all[:hexes], next: all[hexes:], budget: budget}
}

// in yields the units in a hex, which must not change meanwhile.
func (s *stacks) in(c grid.Cell) iter.Seq[unitIndex] {
	return func(yield func(unitIndex) bool) {
		for i := s.first[c]; i != noUnit && yield(i); i = s.next[i] {
			s.budget.Spend(2)
		}
	}
}

func (s *stacks) list(c grid.Cell) []unitIndex { return slices.Collect(s.in(c)) }

func (s *stacks) has(c grid.Cell, wanted func(unitIndex) bool) bool {
	for i := range s.in(c) {
		if wanted(i) {
			return true
		}
	}
	return false
}

func (s *stacks) height(c grid.Cell) int { return it.Length(s.in(c)) }

// linkTo is the link that leads to a unit in a hex, or that would if it were there.
func (s *stacks) linkTo(i unitIndex, c grid.Cell) *unitIndex {
	link := &s.first[c]
	for *link != noUnit && *link < i {
		s.budget.Spend(1)
		link = &s.next[*link]
	}
	return link
}

func (s *stacks) add(i unitIndex, c grid.Cell) {
	link := s.linkTo(i, c)
	s.next[i], *link = *link, i
}

func (s *stacks) remove(i unitIndex, c grid.Cell) {
	if link := s.linkTo(i, c); *link == i {
		*link = s.next[i]
	}
}

// A load is the sizes of some units in a hex.
type load struct{ all, vehicles int }

func (l *load) add(u *unit) {
	if l.all += u.size; u.gait() == byVehicle {
		l.vehicles += u.size
	}
}

// fits is GH5, or GP9 in a game of chits, for a unit that joins a load.
func (r *rules) fits(u *unit, l load, c grid.Cell) bool {
	switch l.add(u); {
	case u.isHQ():
		return true
	case !r.drawsChits():
		return l.all <= r.Stacking
	}
	terrain := r.board.hexes[c].terrain
	return l.all <= r.Battalions && (l.vehicles <= r.RoughBattalions || terrain != adjudicator.Hill && terrain != adjudicator.Mountain)
}

func (g *game) hasRoom(i unitIndex, c grid.Cell) bool {
	var others load
	for other := range g.stacks.in(c) {
		if u := &g.units[other]; other != i && u.side == g.units[i].side && !g.doubts.mayBeGone(other) {
			others.add(u)
		}
	}
	g.used.Add("GP9", others.all > 0 && g.drawsChits())
	return g.fits(&g.units[i], others, c)
}

// stackingRule is the one that hasRoom goes by.
func (t *tables) stackingRule() adjudicator.Rule {
	return lo.Ternary[adjudicator.Rule](t.drawsChits(), "GP9", "GH5")
}
