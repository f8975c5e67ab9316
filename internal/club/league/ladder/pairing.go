package ladder

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/lists"
)

// A pairer pairs all the players but an odd one. In order, it wants the fewest pairs that have met, the fewest
// stale ones and the fewest second byes in all the rounds to come; then in this one; then neighbours in a list.
type pairer struct {
	met, stale pairs
	// byes counts those that each player has had.
	byes map[Player]int
	// arrange reorders the players once the bye is taken out. It may be nil.
	arrange func([]Player) []Player
	// fixed pairs are in this round, whatever that costs.
	fixed [][2]Player
	// later is how many rounds to plan after this one. Only a small field may have any.
	later int
}

// What pairs are worth to a schedule. No number of lesser gains makes up for a greater.
const (
	newPairWorth   = 1 << 20
	stalePairWorth = newPairWorth - 1<<10
	firstByeWorth  = 1
)

// The effort to find the best schedule, and to find one as good that has a wanted pair.
const (
	planningEffort = 200
	tryingEffort   = 10
)

// pair gives the pairs that are not fixed.
func (p pairer) pair(players []Player) [][2]Player {
	if p.later > 0 {
		return p.plan(players)
	}
	players, p.fixed = unpaired(players, p.fixed), nil
	// By Dirac's theorem, players can all be paired if each may meet half of them. So while
	// so many will be left, any choice is safe, and only the last few need a search.
	safe := 2*(p.met.mostOfOne()+p.stale.mostOfOne()) + 2
	if len(players) <= safe {
		return p.plan(players)
	}
	if len(players)%2 == 1 {
		players = without(players, p.claimsToBye(players)[0])
	}
	players, p.arrange = p.arranged(players), nil
	var made [][2]Player
	for len(players) > safe {
		first := players[0]
		other, _ := lo.Find(players[1:], func(other Player) bool { return p.worth(first, other) == newPairWorth })
		made, players = append(made, [2]Player{first, other}), without(players, first, other)
	}
	return append(made, p.plan(players)...)
}

// pairUnmet is pair for where players rest rather than meet again.
func (p pairer) pairUnmet(players []Player) [][2]Player {
	return slices.DeleteFunc(p.pair(players), func(pair [2]Player) bool { return p.met[pair] })
}

// plan finds the best schedule. Then each player in turn gets the nearest opponent that leaves one as good.
func (p pairer) plan(players []Player) (made [][2]Player) {
	free := unpaired(players, p.fixed)
	if len(free) < 2 {
		return nil
	}
	f := field{p, slices.Clone(players), newWalk(), nil}
	if len(players)%2 == 1 {
		f.seats = append(f.seats, Nobody)
	}
	f.findBest()
	if len(players)%2 == 1 {
		free = without(free, f.choose(Nobody, p.claimsToBye(free)))
	}
	for free = p.arranged(free); len(free) > 0; {
		first := free[0]
		met, unmet := lo.FilterReject(free[1:], func(other Player, _ int) bool { return p.met.has(first, other) })
		other := f.choose(first, append(unmet, met...))
		made, free = append(made, [2]Player{first, other}), without(free, first, other)
	}
	return made
}

func (p pairer) arranged(players []Player) []Player {
	if p.arrange == nil {
		return players
	}
	return p.arrange(players)
}

// claimsToBye puts the lowest player with the fewest byes first.
func (p pairer) claimsToBye(players []Player) []Player {
	claims := slices.Clone(players)
	slices.Reverse(claims)
	slices.SortStableFunc(claims, func(a, b Player) int { return cmp.Compare(p.byes[a], p.byes[b]) })
	return claims
}

// worth takes a bye for a pair with Nobody.
func (p pairer) worth(a, b Player) int {
	bye := a == Nobody || b == Nobody
	switch {
	case a == b, p.met.has(a, b), bye && p.byes[cmp.Or(a, b)] > 0:
		return 0
	case bye:
		return firstByeWorth
	case p.stale.has(a, b):
		return stalePairWorth
	}
	return newPairWorth
}

// A field is the players of one search, and the best schedule that has the pairs chosen so far.
type field struct {
	pairer
	// seats end with Nobody if the players are odd.
	seats []Player
	walk  walk
	best  *schedule
}

func (f *field) seatOf(p Player) seat { return seat(slices.Index(f.seats, p)) }

// findBest plans no more rounds than it takes for all to meet, as play stops then.
func (f *field) findBest() {
	worth := lists.Map(f.seats, func(a Player) []int {
		return lists.Map(f.seats, func(b Player) int { return f.worth(a, b) })
	})
	opponents := lists.Map(worth, func(row []int) int { return lo.Count(row, newPairWorth) + lo.Count(row, stalePairWorth) })
	games, boards, byes := lo.Sum(opponents)/2, len(without(f.seats, Nobody))/2, lo.Count(slices.Concat(worth...), firstByeWorth)/2
	fewest := max(1, slices.Max(opponents), (games+boards-1)/boards)
	for rounds := min(fewest, f.later+1); ; rounds++ {
		s := newSchedule(worth, rounds)
		for _, pair := range f.fixed {
			s.pin(f.seatOf(pair[0]), f.seatOf(pair[1]))
		}
		flawless := merit{min(rounds*boards, games)*newPairWorth + min(rounds, byes)*firstByeWorth, min(boards, games)*newPairWorth + min(1, byes)*firstByeWorth}
		f.best = f.walk.improve(s, flawless, planningEffort)
		if rounds > f.later || f.best.total/newPairWorth == games || f.walk.budget.Exhausted() {
			return
		}
	}
}

// choose pairs a player with the first of the others that costs nothing. The
// partner in the best schedule never does, so there is always one.
func (f *field) choose(p Player, others []Player) Player {
	goal := f.best.merit()
	chosen, _ := lo.Find(others, func(other Player) bool {
		s := f.best.clone()
		s.pin(f.seatOf(p), f.seatOf(other))
		if s = f.walk.improve(s, goal, tryingEffort); s.merit().below(goal) {
			return false
		}
		f.best = s
		return true
	})
	return chosen
}

// mostOfOne is the most pairs that any one player is in.
func (set pairs) mostOfOne() int {
	return lo.Max(lo.Values(lo.CountValuesBy(lo.Keys(set), func(pair [2]Player) Player { return pair[0] })))
}

func playersOf(made [][2]Player) []Player {
	return lo.FlatMap(made, func(pair [2]Player, _ int) []Player { return pair[:] })
}

func unpaired(players []Player, made [][2]Player) []Player {
	return without(players, playersOf(made)...)
}
