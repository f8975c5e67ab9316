package ladder

import (
	"slices"
	"time"
)

// CorrectionDays is how long after a match a correction still moves the rungs.
// Older moves are forgotten, so a ladder doesn't grow with its age.
const CorrectionDays = 180

// A move is one change to the rungs: a Match, a player who has Left, one who is
// Placed on a Rung, or those who fall by Fall for being Idle, Past the active members.
type move struct {
	At     time.Time `json:"at"`
	Match  MatchID   `json:"match,omitempty"`
	Left   Player    `json:"left,omitempty"`
	Placed Player    `json:"placed,omitempty"`
	Rung   int       `json:"rung,omitempty"`
	Idle   []Player  `json:"idle,omitempty"`
	Fall   int       `json:"fall,omitempty"`
	// Past is empty only in a fall that was stored before format 5, which passed anyone.
	Past []Player `json:"past,omitempty"`
}

func (l *Ladder) move(m move) {
	l.Rungs, l.Moves = l.after(l.Rungs, m), append(l.Moves, m)
	l.forget(m.At)
}

func (l *Ladder) replay() {
	l.Rungs = l.Base
	for _, m := range l.Moves {
		l.Rungs = l.after(l.Rungs, m)
	}
}

func (l *Ladder) forget(now time.Time) {
	for len(l.Moves) > 0 && now.Sub(l.Moves[0].At) > days(CorrectionDays) {
		l.Base, l.Moves = l.after(l.Base, l.Moves[0]), l.Moves[1:]
	}
	needed := map[MatchID]bool{}
	for _, m := range l.Moves {
		needed[m.Match] = true
	}
	l.Matches = slices.DeleteFunc(l.Matches, func(m Match) bool {
		inLastRound := m.Round > 0 && m.Round == l.Round
		return !m.Open() && !needed[m.ID] && !inLastRound && now.Sub(m.Ended) > days(max(CorrectionDays, l.Rules.RematchDays))
	})
}

// after leaves the rungs that it is given as they are.
func (l *Ladder) after(rungs []Player, m move) []Player {
	switch {
	case m.Left != Nobody:
		return without(rungs, m.Left)
	case m.Placed != Nobody:
		return placed(rungs, m.Placed, m.Rung-1)
	case len(m.Idle) > 0:
		return fallen(rungs, m)
	}
	match := l.Match(m.Match)
	if match.Winner == Nobody {
		return rungs
	}
	winner, loser := slices.Index(rungs, match.Winner), slices.Index(rungs, match.Opponent(match.Winner))
	switch {
	case l.Rules.Kind == ByRounds:
		return halfway(rungs, winner, loser)
	case match.Winner == match.Challenger && winner > loser:
		return placed(rungs, match.Winner, loser)
	}
	return rungs
}

// placed puts a player at an index, and shifts the others to make room.
func placed(rungs []Player, p Player, index int) []Player {
	rungs = without(rungs, p)
	return slices.Insert(rungs, max(0, min(index, len(rungs))), p)
}

// fallen stops each idle player above the first whom they may not pass, so those who fall together keep their order.
func fallen(rungs []Player, m move) []Player {
	mayPass := func(p Player) bool {
		return slices.Contains(m.Past, p) || len(m.Past) == 0 && !slices.Contains(m.Idle, p)
	}
	rungs = slices.Clone(rungs)
	for index := len(rungs) - 1; index >= 0; index-- {
		if !slices.Contains(m.Idle, rungs[index]) {
			continue
		}
		for at := index; at < min(index+m.Fall, len(rungs)-1) && mayPass(rungs[at+1]); at++ {
			rungs[at], rungs[at+1] = rungs[at+1], rungs[at]
		}
	}
	return rungs
}

// halfway rounds away from the middle, so that second place can reach the top.
// If both would land on one rung, the winner has it.
func halfway(rungs []Player, winner, loser int) []Player {
	up, down := winner/2, (loser+len(rungs))/2
	if up == down {
		down++
	}
	rest := without(rungs, rungs[winner], rungs[loser])
	if up < down {
		return placed(placed(rest, rungs[winner], up), rungs[loser], down)
	}
	return placed(placed(rest, rungs[loser], down), rungs[winner], up)
}
