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
	return append(slices.Clone(t.Fixed), t.swissPairings()...)
}

// largestReplanned is the largest round robin that is planned anew once it has left its circle.
const largestReplanned = 24

// roundRobinPairings keep as near to the circle as they can without needless byes or rounds. Nobody
// has a rematch: a bye scores nothing here, and a second game would count twice.
func (t *Tournament) roundRobinPairings() [][2]Player {
	made, players := t.circlePairings(), t.Players()
	if len(players) > largestReplanned || t.keepsToCircle() {
		return made
	}
	wanted := append(playersOf(made), unpaired(players, made)...)
	made = slices.Clone(t.Fixed)
	for _, pair := range (pairer{met: pairsOf(t.Matches), fixed: t.Fixed, later: len(players)}).pairUnmet(wanted) {
		made = append(made, t.alternatingSides(pair[0], pair[1]))
	}
	return made
}

// keepsToCircle reports whether no withdrawal or fixed pairing has upset the circle.
func (t *Tournament) keepsToCircle() bool {
	strays := func(m Match) bool {
		return !slices.ContainsFunc(t.circle(m.Round-1), func(pair [2]Player) bool { return m.Has(pair[0]) && m.Has(pair[1]) })
	}
	return len(t.Withdrawn) == 0 && len(t.Fixed) == 0 && !slices.ContainsFunc(t.Matches, strays)
}

// circle gives a round by the circle method, counting from 0. One place stays still,
// and has Nobody if the number is odd. The others turn past it.
func (t *Tournament) circle(round int) [][2]Player {
	places, turning := append(slices.Clone(t.Entrants), Nobody), (len(t.Entrants)-1)|1
	made := [][2]Player{{places[round%turning], places[turning]}}
	for step := 1; step <= turning/2; step++ {
		made = append(made, [2]Player{places[(round+step)%turning], places[(round+turning-step)%turning]})
	}
	return made
}

// circlePairings are the fixed ones and the circle's. Those whose opponent is not to
// be had, after a withdrawal or a fixed pairing, play another game that they owe.
func (t *Tournament) circlePairings() [][2]Player {
	made, met := slices.Clone(t.Fixed), pairsOf(t.Matches)
	free := unpaired(t.Players(), made)
	try := func(a, b Player) {
		if a != b && !met.has(a, b) && slices.Contains(free, a) && slices.Contains(free, b) {
			made, free = append(made, t.alternatingSides(a, b)), without(free, a, b)
		}
	}
	for _, pair := range t.circle(len(t.Rounds)) {
		try(pair[0], pair[1])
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

// swissPairings are those that are not fixed. They leave out one player at most, as a bye is
// worth a win, so they may have a rematch after a withdrawal or a fixed pairing.
func (t *Tournament) swissPairings() [][2]Player {
	players, points := t.Players(), t.points()
	byes := lo.CountValues(lo.FlatMap(t.Rounds, func(r Round, _ int) []Player { return r.Byes }))
	slices.SortStableFunc(players, func(a, b Player) int { return cmp.Compare(points[b], points[a]) })
	p := pairer{met: pairsOf(t.Matches), byes: byes, fixed: t.Fixed, arrange: func(ranked []Player) []Player { return foldByScore(ranked, points) }}
	// In a larger field each player has yet to meet half of it even in the last round, so no round can spoil another.
	if len(players) < 2*t.SwissRounds() {
		p.later = t.SwissRounds() - len(t.Rounds) - 1
	}
	made := p.pair(players)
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
