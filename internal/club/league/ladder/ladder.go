package ladder

import (
	"slices"
	"time"

	"umpire/internal/text/phrase"
)

// A Member is a player's state on one ladder.
type Member struct {
	// Active is when the player's idle days are counted from. Joining, an invitation,
	// a vacation and a fall all move it, so it is no sign of play.
	Active time.Time `json:"active"`
	// Played is when the player last had a match, or tried to and was turned down.
	Played     time.Time `json:"played,omitzero"`
	Refusals   int       `json:"refusals,omitempty"`
	SittingOut bool      `json:"sitting_out,omitempty"`
}

// A Ladder ranks its members by their matches with each other.
type Ladder struct {
	Rules Rules `json:"rules"`
	// Rungs has each member once, the top first.
	Rungs   []Player           `json:"rungs"`
	Members map[Player]*Member `json:"members"`
	Fixtures
	// Moves lead from Base to Rungs, and are played again after a correction.
	Base  []Player `json:"base,omitempty"`
	Moves []move   `json:"moves,omitempty"`
	// Round counts those begun.
	Round     int            `json:"round,omitempty"`
	NextRound time.Time      `json:"next_round,omitzero"`
	Byes      map[Player]int `json:"byes"`
}

// New makes an empty ladder. Only a ladder by rounds has a use for firstRound.
func New(rules Rules, firstRound time.Time) (*Ladder, error) {
	l := &Ladder{Rules: rules, Members: map[Player]*Member{}, Byes: map[Player]int{}}
	if rules.Kind == ByRounds {
		l.NextRound = firstRound
	}
	return l, rules.Check()
}

// Players lists the members from the top.
func (l *Ladder) Players() []Player { return slices.Clone(l.Rungs) }

// Rung counts from 1 at the top, and is 0 for a player who is not on the ladder.
func (l *Ladder) Rung(p Player) int { return slices.Index(l.Rungs, p) + 1 }

var errNotOnLadder = phrase.Refuse("ladder:join-first")

// Join puts a newcomer at the bottom, or ends a member's sitting out.
func (l *Ladder) Join(p Player, now time.Time) error {
	switch member := l.Members[p]; {
	case member == nil:
		l.Place(p, len(l.Rungs)+1, now)
	case member.SittingOut:
		member.SittingOut = false
	default:
		return phrase.Refuse("ladder:joined-already", "rung", l.Rung(p))
	}
	return nil
}

// Place puts a player on a rung, or on the nearest that there is, by the organiser's word.
func (l *Ladder) Place(p Player, rung int, now time.Time) {
	if l.Members[p] == nil {
		l.Members[p] = &Member{Active: now}
	}
	l.move(move{At: now, Placed: p, Rung: rung})
}

// Leave takes a player off, and cancels the player's open matches.
func (l *Ladder) Leave(p Player, now time.Time) (events []Event, err error) {
	if l.Members[p] == nil {
		return nil, phrase.Refuse("ladder:not-on")
	}
	for _, m := range l.OpenMatches() {
		if m.Has(p) {
			l.cancel(m.ID, now)
			l.Members[m.Opponent(p)].countFrom(now, takesPart(m, m.Opponent(p)))
			events = append(events, Event{Kind: Abandoned, Match: m.ID, Player: p})
		}
	}
	delete(l.Members, p)
	l.move(move{At: now, Left: p})
	return events, nil
}

func (l *Ladder) cancel(id MatchID, now time.Time) {
	m := l.Match(id)
	m.State, m.Ended = Cancelled, now
}

// SitOut keeps a member from new matches until the next Join. It is no way round
// a challenge that has been made, which it refuses.
func (l *Ladder) SitOut(p Player, now time.Time, roster Roster) (events []Event, err error) {
	switch member := l.Members[p]; {
	case member == nil:
		return nil, errNotOnLadder
	case member.SittingOut:
		return nil, phrase.Refuse("ladder:sitting-out-already")
	}
	l.Members[p].SittingOut = true
	for _, m := range l.where(func(m Match) bool { return m.State == Offered && m.Has(p) }) {
		if m.Challenger != p {
			events = append(events, l.turnDown(m.ID, now, roster))
			continue
		}
		l.cancel(m.ID, now)
		events = append(events, Event{Kind: Abandoned, Match: m.ID, Player: p})
	}
	return events, nil
}

// Settle moves the players. After a correction, the rungs are as they would have
// been had the match ended so in the first place.
func (l *Ladder) Settle(id MatchID, o Outcome, now time.Time) ([]Event, error) {
	corrected, err := l.settle(id, o, now)
	if err != nil {
		return nil, err
	}
	if corrected {
		l.replay()
		return nil, nil
	}
	m := *l.Match(id)
	for _, p := range m.Players {
		l.Members[p].countFrom(now, takesPart(m, p))
	}
	l.move(move{At: now, Match: id})
	return nil, nil
}

// Due is when Tick next has work.
func (l *Ladder) Due() time.Time {
	first := earliest(l.due(), l.NextRound)
	for _, p := range l.Rungs {
		first = earliest(first, l.FallsAt(p))
	}
	return first
}

// Tick does all that is due.
func (l *Ladder) Tick(now time.Time, roster Roster) []Event {
	return slices.Concat(l.lapse(now, roster), l.dropIdle(now, roster), l.keepTime(now), l.startRound(now, roster))
}
