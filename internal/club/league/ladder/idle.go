package ladder

import (
	"slices"
	"time"

	"umpire/adjudicator/lists"
)

// countFrom starts the member's idle days again.
func (m *Member) countFrom(now time.Time, played bool) {
	m.Active = now
	if played {
		m.Played = now
	}
}

// takesPart reports whether a match shows that one of its players is active. To be
// challenged shows nothing, and nor does a loss with no game.
func takesPart(m Match, p Player) bool {
	switch {
	case m.State == Offered || m.State == Cancelled:
		return p == m.Challenger
	case m.Walkover:
		return p == m.Winner
	}
	return true
}

// RecallPlay fills in Played from the matches that are kept, for a ladder that was stored before format 5.
func (l *Ladder) RecallPlay() {
	for _, m := range l.Matches {
		for _, p := range m.Players {
			// A challenge that its maker took back did not move Active.
			if member := l.Members[p]; member != nil && takesPart(m, p) && m.Ended.After(member.Played) && !m.Ended.After(member.Active) {
				member.Played = m.Ended
			}
		}
	}
}

// activeMembers take part in an open match, or have played within the idle days.
func (l *Ladder) activeMembers(now time.Time) []Player {
	open := l.OpenMatches()
	return lists.Where(l.Rungs, func(p Player) bool {
		return now.Before(l.Members[p].Played.Add(days(l.Rules.IdleDays))) ||
			slices.ContainsFunc(open, func(m Match) bool { return m.Has(p) && takesPart(m, p) })
	})
}

// FallsAt is when a member is due to fall for being idle. It is zero while the member has an open match.
func (l *Ladder) FallsAt(p Player) time.Time {
	if l.Rules.Kind != ByChallenge || l.Rules.IdleDays == 0 || slices.ContainsFunc(l.Matches, func(m Match) bool { return m.Open() && m.Has(p) }) {
		return time.Time{}
	}
	return l.Members[p].Active.Add(days(l.Rules.IdleDays))
}

// dropIdle lets the idle fall past active members only, so nobody climbs by doing nothing.
func (l *Ladder) dropIdle(now time.Time, roster Roster) (events []Event) {
	idle := l.takeIdle(now, roster)
	if len(idle) == 0 {
		return nil
	}
	before := l.Rungs
	if active := l.activeMembers(now); len(active) > 0 {
		l.move(move{At: now, Idle: idle, Fall: l.Rules.IdleRungs, Past: active})
	}
	for _, p := range slices.Backward(idle) {
		if from, to := slices.Index(before, p)+1, l.Rung(p); from != to {
			events = append(events, Event{Kind: Idled, Player: p, From: from, To: to})
		} else if to < len(l.Rungs) {
			l.fallWith(p, l.Rungs[to], now)
		}
	}
	slices.Reverse(events)
	return events
}

// takeIdle lists those who are due to fall, from the top, and starts their idle days again.
// It gives a member who is on vacation as long after it as there is to answer a challenge.
func (l *Ladder) takeIdle(now time.Time, roster Roster) (idle []Player) {
	for _, p := range l.Rungs {
		if falls := l.FallsAt(p); falls.IsZero() || now.Before(falls) {
			continue
		}
		switch grace := roster[p].AwayUntil.Add(days(l.Rules.AnswerDays)); {
		case roster[p].Absent:
			l.Members[p].Active = now
		case grace.After(now):
			l.Members[p].Active = grace.Add(-days(l.Rules.IdleDays))
		default:
			l.Members[p].Active, idle = now, append(idle, p)
		}
	}
	return idle
}

// fallWith makes a member who could not pass the one below due when that one is, if that is
// sooner. Otherwise idle members whose days differ would shelter each other for months.
func (l *Ladder) fallWith(p, below Player, now time.Time) {
	if falls := l.FallsAt(below); falls.After(now) && falls.Before(l.FallsAt(p)) {
		l.Members[p].Active = l.Members[below].Active
	}
}
