package ladder

import "math/bits"

// A position is what decides which pairings are left, in a field of up to eight. It shares no code with the pairer.
type position struct {
	// in has a bit for each player, unmet for each pair, and rested for those who have had a bye.
	in, rested uint8
	unmet      uint64
	roundsLeft int
	// allowed is what may still be spent.
	allowed cost
}

func bitOf(p Player) uint8 { return 1 << (p - 1) }

func pairBit(a, b Player) uint64 { return 1 << (8*(min(a, b)-1) + max(a, b) - 1) }

// positionBefore is that of a round, for the players who were in it.
func positionBefore(t *Tournament, round int) position {
	at := position{roundsLeft: t.SwissRounds() - round + 1}
	for _, a := range t.Players() {
		at.in |= bitOf(a)
		for _, b := range t.Players() {
			if a != b {
				at.unmet |= pairBit(a, b)
			}
		}
	}
	for _, m := range t.Matches {
		if m.Round < round {
			at.unmet &^= pairBit(m.Players[0], m.Players[1])
		}
	}
	for _, r := range t.Rounds[:round-1] {
		for _, p := range r.Byes {
			at.rested |= bitOf(p)
		}
	}
	return at
}

type cost struct{ rematches, secondByes int }

func (at position) meet(a, b Player) position {
	if at.unmet&pairBit(a, b) == 0 {
		at.allowed.rematches--
	}
	at.unmet &^= pairBit(a, b)
	return at
}

func (at position) rest(p Player) position {
	at.allowed.secondByes -= bits.OnesCount8(at.rested & bitOf(p))
	at.rested |= bitOf(p)
	return at
}

// An oracle tries every way to play the rounds that are left, and remembers which positions have one.
type oracle map[position]bool

// least is the fewest rematches, and then second byes, in the rest of an event whose next round has these pairs.
func (o oracle) least(at position, made [][2]Player) (c cost) {
	allows := func(c cost) bool {
		at, free := at, at.in
		at.allowed = c
		for _, pair := range made {
			at, free = at.meet(pair[0], pair[1]), free&^bitOf(pair[0])&^bitOf(pair[1])
		}
		return o.canFinish(at, free)
	}
	for !allows(cost{c.rematches, at.roundsLeft}) {
		c.rematches++
	}
	for !allows(c) {
		c.secondByes++
	}
	return c
}

func (o oracle) canFinish(at position, free uint8) bool {
	if at.allowed.rematches < 0 || at.allowed.secondByes < 0 {
		return false
	}
	if free == 0 {
		return o.canGoOn(at)
	}
	first, odd := Player(bits.TrailingZeros8(free)+1), bits.OnesCount8(free)%2 == 1
	for p := first; p <= 8; p++ {
		rest := free &^ bitOf(p)
		if rest != free && (odd && o.canFinish(at.rest(p), rest) || !odd && p != first && o.canFinish(at.meet(first, p), rest&^bitOf(first))) {
			return true
		}
	}
	return false
}

func (o oracle) canGoOn(at position) bool {
	if at.roundsLeft--; at.roundsLeft == 0 || at.unmet == 0 {
		return true
	}
	// Each board of a round that is sure to be played needs a new pair or a rematch.
	boards, games := bits.OnesCount8(at.in)/2, bits.OnesCount64(at.unmet)
	if min(at.roundsLeft, (games+boards-1)/boards)*boards > games+at.allowed.rematches {
		return false
	}
	if _, known := o[at]; !known {
		o[at] = o.canFinish(at, at.in)
	}
	return o[at]
}
