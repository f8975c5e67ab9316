package game

import (
	"slices"

	"umpire/adjudicator"
	"umpire/internal/club/game/ahead"
	"umpire/orders"
	"umpire/templates/letter"
)

// Ahead is the sets that the seat has sent for later.
func (s Seat) Ahead() ahead.Queue {
	return ahead.Queue{Commands: &s.Queue, Rules: s.Game.Rules, View: s.View}
}

// playQueued plays the sets of the seats whose turns an outcome has begun, and so on.
// It returns what became of each seat's.
func (g *Game) playQueued(outcome adjudicator.Outcome) (map[int]*letter.Queued, error) {
	fates, events := map[int]*letter.Queued{}, outcome.Events
	for {
		g.lapseQueues(fates, events)
		s, set, fate := g.takeDue(events)
		if fate == nil {
			return fates, nil
		}
		if fates[s.Number] = ahead.Follow(fates[s.Number], fate); len(fate.Refusals) > 0 {
			continue
		}
		played, err := Submit(s, Submission{Set: set, At: g.tx.Now, wasQueued: true})
		if err != nil {
			return nil, err
		}
		events = slices.Concat(events, played.Events)
	}
}

// takeDue takes from some seat the set whose turn has come, and vets it. The fate is nil if there is none.
func (g *Game) takeDue(events []adjudicator.Event) (_ Seat, set orders.Set, fate *letter.Queued) {
	for _, s := range g.AllSeats() {
		if s.Queue == nil || !s.beginsTurn(events) {
			continue
		}
		if set, fate = s.Ahead().TakeDue(); fate != nil {
			return s, set, fate
		}
	}
	return Seat{}, nil, nil
}

// lapseQueues drops the sets that some events have left with no turn to wait for.
func (g *Game) lapseQueues(fates map[int]*letter.Queued, events []adjudicator.Event) {
	for _, s := range g.AllSeats() {
		if fate := s.Ahead().TakeLapsed(events); fate != nil {
			fates[s.Number] = ahead.Follow(fates[s.Number], fate)
		}
	}
}

// beginsTurn reports whether the seat is asked for a turn that began in some events, and
// has gone no further. A turn with no side is everyone's.
func (s Seat) beginsTurn(events []adjudicator.Event) bool {
	began := slices.ContainsFunc(events, func(e adjudicator.Event) bool {
		return e.Type == adjudicator.TurnBegan && (e.Side == s.SideID() || e.Side == "")
	})
	return began && s.View().AskOf(s.SideID()).Kind == adjudicator.ForTurn
}
