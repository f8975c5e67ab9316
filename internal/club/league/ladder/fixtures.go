package ladder

import (
	"cmp"
	"slices"
	"time"

	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
)

// Fixtures are a competition's matches, oldest first.
type Fixtures struct {
	Matches   []Match `json:"matches,omitempty"`
	LastMatch MatchID `json:"last_match,omitempty"`
	// Sides is how many more times each player has taken the first side than the second.
	Sides map[Player]int `json:"sides,omitempty"`
}

// Match is nil for one that is unknown, or too old to be kept.
func (f *Fixtures) Match(id MatchID) *Match {
	n, found := slices.BinarySearchFunc(f.Matches, id, func(m Match, id MatchID) int { return cmp.Compare(m.ID, id) })
	if !found {
		return nil
	}
	return &f.Matches[n]
}

// OpenMatches lists copies of those that have yet to end.
func (f *Fixtures) OpenMatches() []Match { return f.where(Match.Open) }

// CancelOpen ends them all with no outcome.
func (f *Fixtures) CancelOpen(now time.Time) {
	for n := range f.Matches {
		if m := &f.Matches[n]; m.Open() {
			m.State, m.Ended = Cancelled, now
		}
	}
}

func (f *Fixtures) where(wanted func(Match) bool) []Match { return lists.Where(f.Matches, wanted) }

func (f *Fixtures) add(m Match) *Match {
	f.LastMatch++
	m.ID = f.LastMatch
	f.Matches = append(f.Matches, m)
	return &f.Matches[len(f.Matches)-1]
}

func (f *Fixtures) begin(m *Match, due time.Time) Event {
	if f.Sides == nil {
		f.Sides = map[Player]int{}
	}
	f.Sides[m.Players[0]]++
	f.Sides[m.Players[1]]--
	m.State, m.Due = Playing, due
	return Event{Kind: Paired, Match: m.ID}
}

// evenSides gives the first side to whoever has had it less, and else to a.
func (f *Fixtures) evenSides(a, b Player) [2]Player {
	if f.Sides[b] < f.Sides[a] {
		return [2]Player{b, a}
	}
	return [2]Player{a, b}
}

// settle reports whether it has corrected an earlier outcome.
func (f *Fixtures) settle(id MatchID, o Outcome, now time.Time) (corrected bool, err error) {
	m := f.Match(id)
	switch {
	case m == nil:
		return false, phrase.Refuse("ladder:no-such-match", "match", id)
	case m.State == Offered || m.State == Cancelled:
		return false, phrase.Refuse("ladder:not-played", "match", id)
	case o.Winner != Nobody && (o.Void || !m.Has(o.Winner)):
		return false, phrase.Refuse("ladder:odd-winner", "match", id)
	}
	if corrected = m.State == Settled; !corrected {
		m.Ended = now
	}
	m.State, m.Outcome = Settled, o
	return corrected, nil
}

// pairs is a set of pairs of players, in either order.
type pairs map[[2]Player]bool

func pairsOf(matches []Match) pairs {
	set := pairs{}
	for _, m := range matches {
		set[m.Players], set[[2]Player{m.Players[1], m.Players[0]}] = true, true
	}
	return set
}

func (set pairs) has(a, b Player) bool { return set[[2]Player{a, b}] }
