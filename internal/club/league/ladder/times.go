package ladder

import (
	"errors"
	"time"

	"umpire/internal/text/phrase"
)

// warningTime is how long before its end a match's players are reminded, unless it is a short one.
const warningTime = 7 * day

// nextDue is when a match next needs the judge: for its reminder, and then at its end.
func (m Match) nextDue() time.Time {
	switch {
	case m.Due.IsZero(), m.State != Offered && m.State != Playing:
		return time.Time{}
	case m.State == Offered || m.Reminded:
		return m.Due
	}
	return m.Due.Add(-min(warningTime, m.Due.Sub(m.Made)/4))
}

func (f *Fixtures) due() (first time.Time) {
	for _, m := range f.Matches {
		first = earliest(first, m.nextDue())
	}
	return first
}

// keepTime reminds the players of each game that is near its end, and asks once for a ruling on each that is past it.
func (f *Fixtures) keepTime(now time.Time) (events []Event) {
	for n := range f.Matches {
		switch m := &f.Matches[n]; {
		case m.State != Playing || m.Due.IsZero() || now.Before(m.nextDue()):
		case now.Before(m.Due):
			m.Reminded = true
			events = append(events, Event{Kind: Nearing, Match: m.ID})
		default:
			m.State = Overdue
			events = append(events, Event{Kind: NeedsRuling, Match: m.ID})
		}
	}
	return events
}

// Extend adds days to a match. For one that is overdue they count from now.
func (m *Match) Extend(more int, now time.Time) (Event, error) {
	switch {
	case !m.Open():
		return Event{}, phrase.Refuse("ladder:match-over")
	case m.Due.IsZero():
		return Event{}, phrase.Refuse("ladder:no-time-limit")
	}
	return m.retime(latest(m.Due, now).Add(days(more))), nil
}

func (m *Match) retime(due time.Time) Event {
	if m.Due, m.Reminded = due, false; m.State == Overdue {
		m.State = Playing
	}
	return Event{Kind: Retimed, Match: m.ID}
}

func latest(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}

// Replan changes a tournament that has not ended. What has been paired stays as it is, but for its time.
func (t *Tournament) Replan(plan Plan, now time.Time) (events []Event, err error) {
	was := t.Plan
	switch begun := t.Stage != SigningUp; {
	case t.Ended():
		return nil, errEnded
	case begun && (!plan.Starts.Equal(was.Starts) || plan.Places != was.Places):
		return nil, errors.New("it has begun, so its start and its places can't be changed")
	case t.Stage == InKnockout && (plan.Rounds != was.Rounds || plan.Playoff != was.Playoff):
		return nil, errors.New("its knockout has begun, so its rounds and its playoff can't be changed")
	case plan.Rounds != was.Rounds && plan.Rounds != 0 && plan.Rounds < len(t.Rounds):
		return nil, errors.New("it has had more rounds than that already")
	case plan.Places > 0 && plan.Places < len(t.Entrants):
		return nil, errors.New("it has more entrants than that already")
	}
	if err := plan.Check(); err != nil {
		return nil, err
	}
	if t.Plan = plan; plan.RoundDays == was.RoundDays {
		return nil, nil
	}
	for n := range t.Matches {
		m := &t.Matches[n]
		if due := m.dueUnder(was.RoundDays, plan.RoundDays, now); m.Open() && !due.Equal(m.Due) && (due.IsZero() || due.After(now)) {
			events = append(events, m.retime(due))
		}
	}
	return events, nil
}

// dueUnder keeps any extension, and cuts no match to under a week from now.
func (m Match) dueUnder(oldDays, newDays int, now time.Time) time.Time {
	soonest := earliest(m.Due, now.Add(warningTime))
	switch {
	case newDays == 0:
		return time.Time{}
	case m.Due.IsZero():
		return latest(m.Made.Add(days(newDays)), soonest)
	}
	return latest(m.Due.Add(days(newDays-oldDays)), soonest)
}
