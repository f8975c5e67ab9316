package ladder

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"
)

// A pairer makes as many pairs as it can, of players who stand as near to each
// other in a list as the barred pairs allow.
type pairer struct {
	barred pairs
	// byes counts those that each player has had.
	byes map[Player]int
	// arrange reorders the players once the bye is taken out. It may be nil.
	arrange func([]Player) []Player
	// hopeless keeps the search from trying the same remainder twice.
	hopeless map[string]bool
}

func (p pairer) pair(players []Player) [][2]Player {
	p.hopeless = map[string]bool{}
	// The lowest player with the fewest byes has the first claim to one.
	resting := []Player{Nobody}
	if len(players)%2 == 1 {
		resting = slices.Clone(players)
		slices.Reverse(resting)
		slices.SortStableFunc(resting, func(a, b Player) int { return cmp.Compare(p.byes[a], p.byes[b]) })
	}
	for spare := 0; ; spare += 2 {
		for _, bye := range resting {
			rest := without(players, bye)
			if p.arrange != nil {
				rest = p.arrange(rest)
			}
			if made, ok := p.search(rest, spare); ok {
				return made
			}
		}
	}
}

// search may leave spare players out.
func (p pairer) search(players []Player, spare int) ([][2]Player, bool) {
	if len(players) == 0 {
		return nil, true
	}
	key := fmt.Sprint(spare, players)
	if p.hopeless[key] {
		return nil, false
	}
	first, rest := players[0], players[1:]
	for _, other := range rest {
		if p.barred.has(first, other) {
			continue
		}
		if made, ok := p.search(without(rest, other), spare); ok {
			return slices.Insert(made, 0, [2]Player{first, other}), true
		}
	}
	if spare > 0 {
		if made, ok := p.search(rest, spare-1); ok {
			return made, true
		}
	}
	p.hopeless[key] = true
	return nil, false
}

func unpaired(players []Player, made [][2]Player) []Player {
	return without(players, lo.FlatMap(made, func(pair [2]Player, _ int) []Player { return pair[:] })...)
}
