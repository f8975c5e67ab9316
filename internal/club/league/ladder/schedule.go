package ladder

import (
	"math/rand/v2"
	"slices"

	"umpire/adjudicator/work"
)

// A seat is a player's index in a schedule.
type seat int

// vacant is the partner of a seat that has none in a round.
const vacant seat = -1

// A schedule pairs an even number of seats for some rounds, with no pair twice. Round 0 is the
// one to be played, and the others only show that it leaves a way to go on.
//
// To find the best is to colour a graph's edges, for which no quick and sure method is known. But a
// walk among schedules, as in Dinitz and Stinson's hill climbing, soon finds it in a field of this size.
type schedule struct {
	// worth says how good each pair is. One worth 0 is no better than two vacancies.
	worth [][]int
	// choices are those with whom each seat makes a pair of some worth.
	choices [][]seat
	// partners has a row of all the seats for each round.
	partners []seat
	// pinned seats keep their partners in round 0.
	pinned []bool
	// total is the worth of all the pairs.
	total int
}

func newSchedule(worth [][]int, rounds int) *schedule {
	size := len(worth)
	s := &schedule{worth: worth, choices: make([][]seat, size), partners: slices.Repeat([]seat{vacant}, size*rounds), pinned: make([]bool, size)}
	for a := range size {
		for b := range seat(size) {
			if worth[a][b] > 0 {
				s.choices[a] = append(s.choices[a], b)
			}
		}
	}
	return s
}

func (s *schedule) clone() *schedule {
	return &schedule{s.worth, s.choices, slices.Clone(s.partners), slices.Clone(s.pinned), s.total}
}

func (s *schedule) size() int   { return len(s.worth) }
func (s *schedule) rounds() int { return len(s.partners) / s.size() }

func (s *schedule) round(n int) []seat { return s.partners[n*s.size() : (n+1)*s.size()] }

// roundOf is -1 for a pair that is in none.
func (s *schedule) roundOf(a, b seat) int {
	for at := int(a); at < len(s.partners); at += s.size() {
		if s.partners[at] == b {
			return at / s.size()
		}
	}
	return -1
}

// A merit ranks schedules by their total worth, and then by that of round 0, as later rounds may never be played.
type merit struct{ total, first int }

func (m merit) below(other merit) bool {
	return m.total < other.total || m.total == other.total && m.first < other.first
}

func (s *schedule) merit() merit {
	m := merit{total: s.total}
	for a, b := range s.round(0) {
		if b > seat(a) {
			m.first += s.worth[a][b]
		}
	}
	return m
}

// part leaves a seat and its partner vacant in a round.
func (s *schedule) part(round int, a seat) {
	row := s.round(round)
	if b := row[a]; b != vacant {
		row[a], row[b] = vacant, vacant
		s.total -= s.worth[a][b]
	}
}

// join pairs two seats in a round, in place of any partners that they had in it.
func (s *schedule) join(round int, a, b seat) {
	s.part(round, a)
	s.part(round, b)
	row := s.round(round)
	row[a], row[b] = b, a
	s.total += s.worth[a][b]
}

// pin pairs two seats in round 0 for good.
func (s *schedule) pin(a, b seat) {
	if round := s.roundOf(a, b); round >= 0 {
		s.part(round, a)
	}
	s.join(0, a, b)
	s.pinned[a], s.pinned[b] = true, true
}

func (s *schedule) isPinned(round int, a seat) bool { return round == 0 && s.pinned[a] }

// exchange swaps two rounds' pairs along the chain that starts at a seat which is vacant in
// the first round (a Kempe chain). That moves the vacancy, and keeps every pair.
func (s *schedule) exchange(first, second int, start seat) {
	rows := [2][]seat{s.round(first), s.round(second)}
	for a, n := start, 1; a != vacant; a, n = rows[n][a], 1-n {
		if s.isPinned(min(first, second), a) {
			return
		}
	}
	for a, n := start, 0; a != vacant; a, n = rows[n][a], 1-n {
		rows[0][a], rows[1][a] = rows[1][a], rows[0][a]
	}
}

// A walk improves schedules. Its numbers have a fixed seed, so one position always gives one pairing.
type walk struct {
	numbers *rand.Rand
	budget  *work.Budget
}

// mostWalkSteps limits all the walking for one round's pairing.
const mostWalkSteps = 3_000_000

func newWalk() walk { return walk{rand.New(rand.NewPCG(1, 1)), work.NewBudget(mostWalkSteps)} }

// improve gives the best schedule on the way from s, which it spoils. It stops at one
// with the goal's merit, or after a number of steps that grows with the effort.
func (w walk) improve(s *schedule, goal merit, effort int) *schedule {
	best, reached := s.clone(), s.merit()
	const leastStepsForEffort = 250
	steps := min(effort*max(leastStepsForEffort, s.size()*len(s.partners)), mostWalkSteps/4)
	for n := 1; n <= steps && reached.below(goal) && !w.budget.Exhausted(); n++ {
		w.budget.Spend(1)
		// Now and then a pair is parted, to get out of a dead end.
		if n%(4*len(s.partners)) == 0 || !w.fillVacancy(s) {
			w.partAny(s)
		}
		if s.total >= best.total && reached.below(s.merit()) {
			best, reached = s.clone(), s.merit()
		}
	}
	return best
}

func (w walk) partAny(s *schedule) {
	if round, a := w.numbers.IntN(s.rounds()), seat(w.numbers.IntN(s.size())); !s.isPinned(round, a) {
		s.part(round, a)
	}
}

// fillVacancy offers some vacant seat a partner, and reports whether there was such a seat.
func (w walk) fillVacancy(s *schedule) bool {
	from := w.numbers.IntN(len(s.partners))
	at := from + slices.Index(s.partners[from:], vacant)
	if at < from {
		at = slices.Index(s.partners, vacant)
	}
	if at < 0 {
		return false
	}
	round, a := at/s.size(), seat(at%s.size())
	if len(s.choices[a]) == 0 {
		return true
	}
	b := s.choices[a][w.numbers.IntN(len(s.choices[a]))]
	// A pair seldom takes the place of a better one.
	const seldom = 16
	switch other, rival := s.roundOf(a, b), s.round(round)[b]; {
	case other >= 0:
		s.exchange(round, other, a)
	case s.isPinned(round, b):
	case rival == vacant || s.worth[a][b] >= s.worth[rival][b] || w.numbers.IntN(seldom) == 0:
		s.join(round, a, b)
	}
	return true
}
