package ladder

import (
	"cmp"
	"math/bits"
	"slices"
	"time"

	"github.com/samber/lo"
)

// SwissRounds is how many rounds a Swiss has, once its entrants are known.
func (t *Tournament) SwissRounds() int {
	return cmp.Or(t.Plan.Rounds, bits.Len(uint(len(t.Entrants)-1)))
}

// groupGoesOn reports whether the round robin or the Swiss may have another round.
func (t *Tournament) groupGoesOn() bool {
	players, met := t.Players(), pairsOf(t.Matches)
	unmet := slices.ContainsFunc(players, func(a Player) bool {
		return slices.ContainsFunc(players, func(b Player) bool { return a != b && !met.has(a, b) })
	})
	return t.Stage == InGroup && unmet && (t.Plan.Format == RoundRobin || t.Plan.Format == Swiss && len(t.Rounds) < t.SwissRounds())
}

// groupPairings are those of the next round, in the order of their sides.
func (t *Tournament) groupPairings() [][2]Player {
	switch {
	case !t.groupGoesOn():
		return nil
	case t.Plan.Format == RoundRobin:
		return t.roundRobinPairings()
	}
	return append(slices.Clone(t.Fixed), t.swissPairings(unpaired(t.Players(), t.Fixed))...)
}

// roundRobinPairings follow the circle method. Those whose opponent is not to
// be had, after a withdrawal or a fixed pairing, play another game that they owe.
func (t *Tournament) roundRobinPairings() [][2]Player {
	made, met := slices.Clone(t.Fixed), pairsOf(t.Matches)
	free := unpaired(t.Players(), made)
	try := func(a, b Player) {
		if a != b && !met.has(a, b) && slices.Contains(free, a) && slices.Contains(free, b) {
			made, free = append(made, t.alternatingSides(a, b)), without(free, a, b)
		}
	}
	// One place stays still, and is empty if the number is odd. The others turn past it.
	circle := append(slices.Clone(t.Entrants), Nobody)
	turning, round := (len(t.Entrants)-1)|1, len(t.Rounds)
	try(circle[round%turning], circle[turning])
	for step := 1; step <= turning/2; step++ {
		try(circle[(round+step)%turning], circle[(round+turning-step)%turning])
	}
	left := free
	for _, a := range left {
		for _, b := range left {
			try(a, b)
		}
	}
	return made
}

// alternatingSides gives each player of a round robin the first side against every second opponent.
func (t *Tournament) alternatingSides(a, b Player) [2]Player {
	i, j := slices.Index(t.Entrants, a), slices.Index(t.Entrants, b)
	if (i < j) == ((i+j)%2 == 1) {
		return [2]Player{a, b}
	}
	return [2]Player{b, a}
}

// concedeTheRest gives a walkover to all who have yet to meet a player, so that
// none gains or loses by the order of the rounds.
func (t *Tournament) concedeTheRest(p Player, now time.Time) {
	met := pairsOf(t.Matches)
	for _, other := range t.Players() {
		if !met.has(p, other) {
			t.add(Match{Players: [2]Player{other, p}, Round: len(t.Rounds), State: Settled, Made: now, Ended: now, Outcome: Outcome{Winner: other, Walkover: true}})
		}
	}
}

func (t *Tournament) swissPairings(players []Player) [][2]Player {
	points := t.points()
	byes := lo.CountValues(lo.FlatMap(t.Rounds, func(r Round, _ int) []Player { return r.Byes }))
	slices.SortStableFunc(players, func(a, b Player) int { return cmp.Compare(points[b], points[a]) })
	made := pairer{barred: pairsOf(t.Matches), byes: byes, arrange: func(ranked []Player) []Player { return foldByScore(ranked, points) }}.pair(players)
	for n, pair := range made {
		// Where nothing else decides, the higher player's side alternates down the list.
		made[n] = t.evenSides(pair[n%2], pair[1-n%2])
	}
	return made
}

// foldByScore sets the top half of those with one score beside the bottom half.
// An odd one out meets the best with the next score.
func foldByScore(ranked []Player, points map[Player]Score) (folded []Player) {
	for len(ranked) > 1 {
		size := 2
		for size+1 < len(ranked) && points[ranked[size+1]] == points[ranked[0]] {
			size += 2
		}
		for n := range size / 2 {
			folded = append(folded, ranked[n], ranked[size/2+n])
		}
		ranked = ranked[size:]
	}
	return append(folded, ranked...)
}
