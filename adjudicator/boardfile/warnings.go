package boardfile

import (
	"fmt"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/tomlfile"
)

// OutOfReach warns of each objective that a side does not hold and could not
// take in time, even on an empty map.
func OutOfReach(s *adjudicator.Scenario, objectives []Objective, reaches func(seat int, c grid.Cell) bool) (warnings []adjudicator.Fault) {
	for n, o := range objectives {
		for seat, side := range s.Sides {
			if o.Owner != seat && !reaches(seat, o.At) {
				warnings = append(warnings, adjudicator.Fault{
					Key:     tomlfile.Entry("objective", n, ""),
					Message: fmt.Sprintf("no unit of %s can reach %s by the end of turn %d, even with no enemy in the way", side.ID, s.Board.Shape().Name(o.At), s.Turns),
				})
			}
		}
	}
	return warnings
}
