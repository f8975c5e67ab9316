// Package ahead keeps the sets that a seat has sent with "queue", and says when each is due or has lapsed.
package ahead

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/vet"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/templates/letter"
)

// A Queue is one seat's. Its methods change the Commands in place.
type Queue struct {
	Commands *[]string
	Rules    adjudicator.Ruleset
	View     func() adjudicator.View
}

func (q Queue) hasChits() bool { return q.Rules.Scenario().HasChits() }

func (q Queue) read(commands ...string) orders.Reading { return q.Rules.Verbs().ReadCommands(commands) }

// Add keeps a set that has been vetted, in place of any that Displace drops. It gives what its player is to be told.
func (q Queue) Add(set orders.Set) letter.About {
	if q.hasChits() {
		return q.addForChits(set)
	}
	*q.Commands = set.Only(orders.OfPlay, orders.Modifier).Commands()
	return letter.About{}
}

// Displace drops what a new set takes the place of: all that was sent ahead or, in a game
// of chits, the sets for the same formations, which it lists. It reports whether there was any.
func (q Queue) Displace(set orders.Set) (_ letter.About, found bool) {
	if !q.hasChits() {
		found, *q.Commands = *q.Commands != nil, nil
		return letter.About{}, found
	}
	r := vet.RosterOf(q.View())
	dropped := commandsOf(q.take(r, r.WaitsFor(set)))
	return letter.About{Lines: dropped}, dropped != nil
}

// TakeDue removes and vets the set for a turn that has just begun. The fate is nil if none waits for it.
func (q Queue) TakeDue() (set orders.Set, fate *letter.Queued) {
	if q.hasChits() {
		return q.takeForOperation()
	}
	reading := q.read(*q.Commands...)
	set = adjudicator.ForRules(reading.Set)
	fate, *q.Commands = &letter.Queued{Commands: *q.Commands, Playable: set.Commands(), Refusals: q.vet(q.View(), reading)}, nil
	return set, fate
}

// TakeLapsed removes the sets that some events have left with no turn to wait for, or gives nil.
// After a new deal even a "pass" would cost a round that its writer has not seen.
func (q Queue) TakeLapsed(events []adjudicator.Event) (fate *letter.Queued) {
	switch {
	case *q.Commands == nil:
	case slices.ContainsFunc(events, func(e adjudicator.Event) bool { return e.Type == adjudicator.NewDeal }):
		why := []adjudicator.Refusal{{Message: phrase.New("club:queue-lapsed")}}
		fate, *q.Commands = &letter.Queued{Commands: *q.Commands, Playable: adjudicator.ForRules(q.read(*q.Commands...).Set).Commands(), Refusals: why}, nil
	case q.hasChits():
		return q.takeSatOut(events)
	}
	return fate
}

func (q Queue) vet(view adjudicator.View, reading orders.Reading) (refusals []adjudicator.Refusal) {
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
	return vet.Set(q.Rules, view, reading)
}

// Follow joins the fates of a seat's sets, as one mail can bring on several operations of a game of chits. The earlier may be nil.
func Follow(earlier, later *letter.Queued) *letter.Queued {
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
