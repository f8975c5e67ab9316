package club

import (
	"umpire/adjudicator"
	"umpire/adjudicator/record"
	"umpire/orders"
	"umpire/templates/letter"
)

// obey does what an authenticated mail asks.
func (v *visit) obey(c chair) error {
	reading, view := v.mail.Reading, c.view()
	set := reading.Set
	refusals := append(adjudicator.Vet(c.rules, view, reading), vetResignation(view, set)...)
	switch {
	case len(refusals) > 0:
		return v.refuse(c, refusals)
	case orders.Has[orders.Resign](set):
		return v.hold(c, letter.ConfirmResign)
	case orders.Has[orders.Preview](set):
		return v.preview(c)
	case len(set.Only(orders.OfPlay, orders.Standing)) > 0:
		return v.play(c)
	case orders.Has[orders.Say](set):
		return v.acknowledge(c)
	case wantsPosition(set), orders.Has[orders.Help](set):
		return v.inform(c)
	}
	return v.replyWithView(c, letter.NoOrders, nil)
}

func (v *visit) refuse(c chair, refusals []adjudicator.Refusal) error {
	return v.replyWithView(c, letter.Refused, func(l *letter.Letter) { l.Answer = &letter.Answer{Refusals: refusals} })
}

func wantsPosition(set orders.Set) bool {
	return orders.Has[orders.Status](set) || orders.Has[orders.Map](set)
}

// inform answers "status", "map" and "help".
func (v *visit) inform(c chair) error {
	if wantsPosition(v.mail.Reading.Set) {
		return v.replyWithView(c, letter.Status, nil)
	}
	return v.replyWithView(c, letter.Help, nil)
}

func (v *visit) preview(c chair) error {
	set := adjudicator.ForRules(v.mail.Reading.Set)
	return v.replyWithView(c, letter.Preview, func(l *letter.Letter) {
		after, events := c.rules.Preview(*l.View, set)
		l.Events, l.View = append([]adjudicator.Event{turnHeading(after)}, events...), &after
	})
}

// stale answers a reply to an old step with what was played, and the present letter.
func (v *visit) stale(c chair, number int) error {
	if onlyAsks(v.mail.Reading) {
		return v.inform(c)
	}
	step, err := v.tx.Step(c.ref(), number)
	var taken record.Record
	if err == nil && step.TakenBy > 0 {
		taken, err = c.readRecord(step.TakenBy)
	}
	if err != nil {
		return err
	}
	return v.replyWithView(c, letter.Stale, func(l *letter.Letter) { l.Answer = &letter.Answer{PlayedBefore: taken.Commands} })
}
