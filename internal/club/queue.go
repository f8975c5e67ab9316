package club

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/record"
	"umpire/adjudicator/vet"
	"umpire/orders"
	"umpire/templates/letter"
)

// queue replaces the set that was sent ahead. The other side learns nothing of it.
func (v *visit) queue(c chair) {
	c.Queue = v.mail.Reading.Set.Only(orders.OfPlay, orders.Modifier).Commands()
	v.note(letter.QueueKept, letter.About{})
}

func (v *visit) unqueue(c chair) error {
	if c.Queue == nil {
		return refusal("no orders of yours are waiting")
	}
	c.Queue = nil
	v.note(letter.QueueDropped, letter.About{})
	return nil
}

// playQueued plays the set of a seat whose turn an outcome has begun, and so on.
// It returns what became of each seat's.
func (t *table) playQueued(outcome adjudicator.Outcome) (fates [2]*letter.Queued, err error) {
	for !t.game.Finished {
		view := t.chair(0).view()
		c := t.chair(view.Scenario.Seat(view.FirstAsked))
		began := slices.ContainsFunc(outcome.Events, func(e adjudicator.Event) bool { return e.Type == adjudicator.TurnBegan && e.Side == c.side() })
		if c.Queue == nil || !began || len(view.Threats) > 0 {
			break
		}
		reading := orders.ReadCommands(c.Queue)
		fate := &letter.Queued{Commands: c.Queue, Playable: adjudicator.ForRules(reading.Set).Commands()}
		c.Queue, fates[c.number] = nil, fate
		if fate.Refusals = c.vetQueued(reading); len(fate.Refusals) > 0 {
			break
		}
		// Orders that were written before an offer of a draw are no answer to it.
		offered := c.opposite().OffersDraw
		outcome, err = c.play(record.Change{Side: c.side(), Commands: fate.Playable}, t.now)
		if c.opposite().OffersDraw = offered; err != nil {
			break
		}
	}
	return fates, err
}

func (c chair) vetQueued(reading orders.Reading) (refusals []adjudicator.Refusal) {
	view := c.view()
	for _, line := range reading.Set {
		if o, isCondition := line.Order.(orders.OnlyIf); isCondition {
			if holds, _ := adjudicator.Holds(view, o.Condition); !holds {
				refusals = append(refusals, adjudicator.Refusef(line, "", "this does not hold"))
			}
		}
	}
	if len(refusals) > 0 {
		return refusals
	}
	return vet.Set(c.rules, view, reading)
}
