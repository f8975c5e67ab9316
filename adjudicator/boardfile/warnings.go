package boardfile

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/tomlfile"
)

// A Range has the cells that some unit of each seat could reach in the whole game.
type Range map[reach]bool

type reach struct {
	seat int
	cell grid.Cell
}

// Add takes in the cells that one unit could reach.
func (r Range) Add(seat int, cells []grid.Cell) {
	for _, c := range cells {
		r[reach{seat, c}] = true
	}
}

// Lacks reports whether a seat has yet to reach an objective that it does not
// hold. Until then it is worth searching the map for one more of its units.
func (r Range) Lacks(seat int, objectives []Objective) bool {
	return slices.ContainsFunc(objectives, func(o Objective) bool { return o.Owner != seat && !r[reach{seat, o.At}] })
}

// WarnOutOfReach warns of each objective that a side does not hold and could
// not take in time, even on an empty map.
func (r Range) WarnOutOfReach(warnings *tomlfile.Checker, s *adjudicator.Scenario, objectives []Objective) {
	for n, o := range objectives {
		for seat, side := range s.Sides {
			if o.Owner != seat && !r[reach{seat, o.At}] {
				warnings.Fail(tomlfile.Entry("objective", n, ""), "scenario:out-of-reach", "side", side.ID, "place", s.Board.Shape().Name(o.At), "turn", s.Turns)
			}
		}
	}
}
