package game

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/vet"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/templates/letter"
)

// SendAhead keeps a set that has been vetted, in place of any that Displace drops. It gives what its player is to be told.
func (s Seat) SendAhead(set orders.Set) letter.About {
	if !s.Game.hasChits() {
		s.Queue = set.Only(orders.OfPlay, orders.Modifier).Commands()
		return letter.About{}
	}
	displaced, _ := s.Displace(set)
	about := s.queueForChits(set)
	about.Lines = displaced.Lines
	return about
}

// Displace drops what a new set takes the place of: all that was sent ahead or, in a game
// of chits, the sets for the same formations, which it lists. It reports whether there was any.
func (s Seat) Displace(set orders.Set) (_ letter.About, found bool) {
	if !s.Game.hasChits() {
		found, s.Queue = s.Queue != nil, nil
		return letter.About{}, found
	}
	r := vet.RosterOf(s.View())
	dropped := commandsOf(s.takeQueued(r, r.WaitsFor(set)))
	return letter.About{Lines: dropped}, dropped != nil
}

func (g *Game) hasChits() bool { return g.Rules.Scenario().HasChits() }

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
		if fates[s.Number] = follow(fates[s.Number], fate); len(fate.Refusals) > 0 {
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
		switch {
		case s.Queue == nil || !s.beginsTurn(events):
		case g.hasChits():
			set, fate = s.takeForOperation()
		default:
			reading := g.read(s.Queue)
			set = adjudicator.ForRules(reading.Set)
			fate, s.Queue = &letter.Queued{Commands: s.Queue, Playable: set.Commands(), Refusals: s.vetQueued(reading)}, nil
		}
		if fate != nil {
			return s, set, fate
		}
	}
	return Seat{}, nil, nil
}

// follow joins the fates of a seat's sets, as one mail can bring on several operations of a game of chits. The earlier may be nil.
func follow(earlier, later *letter.Queued) *letter.Queued {
	switch {
	case earlier == nil:
		return later
	case len(earlier.Refusals) == 0 && len(later.Refusals) == 0:
		earlier.Commands = append(earlier.Commands, later.Commands...)
	case len(earlier.Refusals) == 0:
		later.Played = earlier.Commands
		return later
	case len(later.Refusals) == 0:
		earlier.Played = append(earlier.Played, later.Commands...)
	default:
		for _, r := range later.Refusals {
			if r.Line > 0 {
				r.Line += len(earlier.Playable)
			}
			earlier.Refusals = append(earlier.Refusals, r)
		}
		earlier.Commands, earlier.Playable = append(earlier.Commands, later.Commands...), append(earlier.Playable, later.Playable...)
	}
	return earlier
}

// lapseQueues drops the sets that some events have left with no turn to wait for. After a new
// deal even a "pass" would cost a round that its writer has not seen.
func (g *Game) lapseQueues(fates map[int]*letter.Queued, events []adjudicator.Event) {
	isNewDeal := slices.ContainsFunc(events, func(e adjudicator.Event) bool { return e.Type == adjudicator.NewDeal })
	for _, s := range g.AllSeats() {
		switch {
		case s.Queue == nil:
		case isNewDeal:
			why := []adjudicator.Refusal{{Message: phrase.New("club:queue-lapsed")}}
			fates[s.Number], s.Queue = &letter.Queued{Commands: s.Queue, Playable: adjudicator.ForRules(g.read(s.Queue).Set).Commands(), Refusals: why}, nil
		case g.hasChits() && !g.Finished:
			if fate := s.takeLapsed(events); fate != nil {
				fates[s.Number] = follow(fates[s.Number], fate)
			}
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
