package ladder

import (
	"slices"
	"time"

	"umpire/internal/text/dates"
	"umpire/internal/text/phrase"
)

// MayChallenge says why a challenge can't be made, if it can't.
func (l *Ladder) MayChallenge(challenger, defender Player, now time.Time, roster Roster) error {
	above := l.Rung(challenger) - l.Rung(defender)
	switch {
	case l.Rules.Kind != ByChallenge:
		return phrase.Refuse("ladder:no-challenges")
	case l.Members[challenger] == nil:
		return errNotOnLadder
	case challenger == defender:
		return phrase.Refuse("ladder:against-yourself")
	case l.Members[defender] == nil:
		return phrase.Refuse("ladder:not-a-member")
	case l.Members[challenger].SittingOut:
		return phrase.Refuse("ladder:you-sit-out")
	case above < 0 || above > l.Rules.Reach:
		return phrase.Refuse("ladder:out-of-reach", "yours", l.Rung(challenger), "theirs", l.Rung(defender), "reach", l.Rules.Reach)
	case l.Members[defender].SittingOut:
		return phrase.Refuse("ladder:sits-out")
	case roster[defender].AwayUntil.After(now):
		return phrase.Refuse("ladder:on-vacation")
	}
	return l.checkMatches(challenger, defender, now)
}

func (l *Ladder) checkMatches(challenger, defender Player, now time.Time) error {
	outgoing, incoming := 0, 0
	for _, m := range l.Matches {
		rematch, between := m.Ended.Add(days(l.Rules.RematchDays)), m.Has(challenger) && m.Has(defender)
		switch {
		case between && m.Open():
			return phrase.Refuse("ladder:open-already")
		case between && m.Counts() && now.Before(rematch):
			return phrase.Refuse("ladder:rematch", "days", l.Rules.RematchDays, "day", dates.Of(rematch.In(now.Location())).AddDays(1).Long())
		case m.Open() && m.Challenger == challenger:
			outgoing++
		case m.Open() && m.Opponent(m.Challenger) == defender:
			incoming++
		}
	}
	switch {
	case outgoing >= l.Rules.Outgoing:
		return phrase.Refuse("ladder:enough-challenges", "most", l.Rules.Outgoing)
	case incoming >= l.Rules.Incoming:
		return phrase.Refuse("ladder:busy")
	}
	return nil
}

// InReach lists those who are near enough above a player, the highest first.
func (l *Ladder) InReach(p Player) []Player {
	index := max(0, l.Rung(p)-1)
	return slices.Clone(l.Rungs[max(0, index-l.Rules.Reach):index])
}

// Targets lists those in reach whom a player may challenge now.
func (l *Ladder) Targets(p Player, now time.Time, roster Roster) []Player {
	return slices.DeleteFunc(l.InReach(p), func(other Player) bool { return l.MayChallenge(p, other, now, roster) != nil })
}

// Challenge offers a match.
func (l *Ladder) Challenge(challenger, defender Player, now time.Time, roster Roster) (*Match, error) {
	if err := l.MayChallenge(challenger, defender, now, roster); err != nil {
		return nil, err
	}
	return l.add(Match{Players: l.evenSides(challenger, defender), Challenger: challenger, State: Offered, Made: now, Due: now.Add(days(l.Rules.AnswerDays))}), nil
}

// Answer accepts or refuses a challenge. Accepting clears the defender's refusals.
func (l *Ladder) Answer(id MatchID, defender Player, accept bool, now time.Time, roster Roster) ([]Event, error) {
	m := l.Match(id)
	if m == nil || m.State != Offered || m.Opponent(m.Challenger) != defender {
		return nil, phrase.Refuse("ladder:not-waiting")
	}
	if !accept {
		return []Event{l.turnDown(id, now, roster)}, nil
	}
	l.Members[defender].Refusals = 0
	return []Event{l.begin(m, time.Time{})}, nil
}

// turnDown excuses a defender who has been on vacation since the challenge was made.
func (l *Ladder) turnDown(id MatchID, now time.Time, roster Roster) Event {
	m := l.Match(id)
	defender := m.Opponent(m.Challenger)
	event, member := Event{Kind: Excused, Match: id, Player: defender}, l.Members[defender]
	l.cancel(id, now)
	l.Members[m.Challenger].countFrom(now, true)
	if roster[defender].AwayUntil.After(m.Made) {
		return event
	}
	event.Kind = Refused
	if member.Refusals++; l.Rules.Refusals > 0 && member.Refusals >= l.Rules.Refusals {
		event.Kind, member.Refusals = Forfeited, 0
		m.State, m.Outcome = Settled, Outcome{Winner: m.Challenger, Walkover: true}
		l.move(move{At: now, Match: id})
	}
	return event
}

// lapse takes silence for a refusal.
func (l *Ladder) lapse(now time.Time, roster Roster) (events []Event) {
	for _, m := range l.where(func(m Match) bool { return m.State == Offered && !now.Before(m.Due) }) {
		events = append(events, l.turnDown(m.ID, now, roster))
	}
	return events
}
