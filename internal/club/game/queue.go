package game

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/vet"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/templates/letter"
)

// playQueued plays the sets of the seats whose turns an outcome has begun, and so on.
// It returns what became of each seat's.
func (g *Game) playQueued(outcome adjudicator.Outcome) (map[int]*letter.Queued, error) {
	fates, events := map[int]*letter.Queued{}, outcome.Events
	for {
		seats := g.AllSeats()
		if slices.ContainsFunc(events, func(e adjudicator.Event) bool { return e.Type == adjudicator.NewDeal }) {
			g.lapseQueues(fates)
		}
		next := slices.IndexFunc(seats, func(s Seat) bool { return s.Queue != nil && s.beginsTurn(events) })
		if next < 0 {
			return fates, nil
		}
		s := seats[next]
		reading := g.read(s.Queue)
		set := adjudicator.ForRules(reading.Set)
		fate := &letter.Queued{Commands: s.Queue, Playable: set.Commands(), Refusals: s.vetQueued(reading)}
		if s.Queue, fates[next] = nil, fate; len(fate.Refusals) > 0 {
			continue
		}
		played, err := Submit(s, Submission{Set: set, At: g.tx.Now, wasQueued: true})
		if err != nil {
			return nil, err
		}
		events = slices.Concat(events, played.Events)
	}
}

// lapseQueues drops the sets that were written for a hand that has gone. Even a "pass" would cost a round that its writer has not seen.
func (g *Game) lapseQueues(fates map[int]*letter.Queued) {
	for _, s := range g.AllSeats() {
		if s.Queue != nil {
			why := []adjudicator.Refusal{{Message: phrase.New("club:queue-lapsed")}}
			fates[s.Number], s.Queue = &letter.Queued{Commands: s.Queue, Playable: adjudicator.ForRules(g.read(s.Queue).Set).Commands(), Refusals: why}, nil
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

func (s Seat) vetQueued(reading orders.Reading) (refusals []adjudicator.Refusal) {
	view := s.View()
	for _, line := range reading.Set {
		if o, isCondition := line.Order.(orders.OnlyIf); isCondition {
			if holds, _ := adjudicator.Holds(view, o.Condition); !holds {
				refusals = append(refusals, adjudicator.Refuse(line, "", phrase.New("club:does-not-hold")))
			}
		}
	}
	if len(refusals) > 0 {
		return refusals
	}
	return vet.Set(s.Game.Rules, view, reading)
}
