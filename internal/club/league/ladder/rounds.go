package ladder

import (
	"slices"
	"time"

	"umpire/internal/text/dates"
)

// startRound pairs neighbours. Two who are still playing each other are never
// paired, and two who met in the last round only if more would rest otherwise.
func (l *Ladder) startRound(now time.Time, roster Roster) (events []Event) {
	if l.NextRound.IsZero() || now.Before(l.NextRound) {
		return nil
	}
	players := slices.DeleteFunc(l.Players(), func(p Player) bool { return l.Members[p].SittingOut || roster[p].Absent })
	if len(players) < 2 {
		// A new ladder should not wait a whole round for its first players.
		l.NextRound = (dates.Of(now).InMonth() + 1).First().Start(now.Location())
		return nil
	}
	l.NextRound = l.roundAfter(now)
	last := l.where(func(m Match) bool { return m.Round == l.Round })
	made := pairer{met: pairsOf(l.OpenMatches()), stale: pairsOf(last), byes: l.Byes}.pairUnmet(players)
	l.Round++
	for _, pair := range made {
		m := l.add(Match{Players: l.evenSides(pair[0], pair[1]), Round: l.Round, Made: now})
		events = append(events, l.begin(m, l.NextRound))
	}
	for _, p := range unpaired(players, made) {
		l.Byes[p]++
		events = append(events, Event{Kind: Bye, Player: p})
	}
	return events
}

// roundAfter counts from the day on which a round really starts, so that one
// that an outage has delayed is no shorter for it.
func (l *Ladder) roundAfter(start time.Time) time.Time {
	return dates.Of(start).AddMonths(l.Rules.RoundMonths).Start(start.Location())
}
