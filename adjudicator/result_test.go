package adjudicator_test

import (
	"testing"

	"umpire/adjudicator"
)

func TestALeadIsOverTheBestOfTheOtherSeats(t *testing.T) {
	for _, c := range []struct {
		scores     []int
		seat, want int
	}{
		{nil, 0, 0}, {[]int{5, 3}, 0, 2}, {[]int{5, 3}, 1, -2}, {[]int{4, 1, 9}, 0, -5}, {[]int{4, 1, 9}, 2, 5},
	} {
		if got := (&adjudicator.Result{Scores: c.scores}).Lead(c.seat); got != c.want {
			t.Errorf("seat %d of %v leads by %d, want %d", c.seat, c.scores, got, c.want)
		}
	}
}
