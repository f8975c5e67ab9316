package ladder

import (
	"slices"
	"time"
)

// ReplayOff cancels a knockout's second game, as a correction has given the first a winner.
const ReplayOff EventKind = "replay-off"

// CancelReplay comes before a match is given an outcome. If that decides a tie whose replay is
// open, the replay could decide nothing.
func (t *Tournament) CancelReplay(m Match, o Outcome, now time.Time) (events []Event) {
	if o.Winner == Nobody || t.Rounds[m.Round-1].Bracket == nil {
		return nil
	}
	if at := slices.IndexFunc(t.Matches, func(r Match) bool { return r.ID > m.ID && r.Round == m.Round && r.Has(o.Winner) && r.Open() }); at >= 0 {
		replay := &t.Matches[at]
		replay.State, replay.Ended = Cancelled, now
		events = append(events, Event{Kind: ReplayOff, Match: replay.ID})
	}
	return events
}
