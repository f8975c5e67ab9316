package club

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/vet"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// obey does what an authenticated mail asks. A confirmed set has had its "ok".
func (v *visit) obey(c chair, confirmed bool) error {
	if v.undone {
		return v.refuse(c, v.refusals)
	}
	view := c.view()
	p := v.propose(c, view, confirmed)
	set := v.mail.Reading.Set
	ahead := orders.Has[orders.Queue](set)
	plays := len(set.Only(orders.OfPlay)) > 0 && !ahead
	resigns := orders.Has[orders.Resign](set)
	switch {
	case len(p.refusals) > 0:
		return v.refuseSet(c, p)
	case orders.Has[orders.Preview](p.set) && !resigns:
		return v.preview(c, p)
	case len(v.refusalsAsBefore()) > 0:
		return v.refuse(c, v.refusalsAsBefore())
	case resigns && !confirmed:
		return v.hold(c, letter.ConfirmResign, proposal{set: set})
	case v.waitsForOK(plays, p.isSure()) && !confirmed:
		v.muted = false // Nothing can be played without this letter.
		return v.hold(c, p.topic(plays && v.player.Previews), p)
	}
	if may, err := v.mayChangeGame(c); err != nil {
		return err
	} else if !may {
		return v.keepUnmatched(gameDiffers)
	}
	if overdue, err := c.isOverdue(v.mail.Arrived); err != nil {
		return err
	} else if overdue && !v.was(store.Obeyed) && (plays || len(view.Threats) > 0 && len(set.Only(orders.Standing)) > 0) {
		return v.reply(c, c.letter(letter.Late))
	}
	if v.handling.Fate = store.Obeyed; resigns {
		return v.commit(c, []string{orders.Resign{}.String()})
	}
	if err := v.each(set.Only(orders.Account), v.clubCommand); err != nil {
		return err
	}
	if err := v.each(set.Only(orders.Request), func(o orders.Order) error { return v.tableCommand(c, o) }); err != nil {
		return err
	}
	commands := adjudicator.ForRules(set)
	if ahead {
		v.queue(c)
		c.Held, c.Kept = nil, nil
		commands = set.Only(orders.Standing)
	}
	switch {
	case v.receipt.Answer != "":
		return v.passOnChat(c)
	case len(commands.Only(orders.OfPlay, orders.Standing)) > 0:
		return v.commit(c, commands.Commands())
	case orders.Has[orders.Say](set), len(v.notes) > 0:
		return v.acknowledge(c)
	case asksAboutGame(set):
		return v.inform(c)
	}
	return v.offerChat(c)
}

func (c chair) vet(view adjudicator.View, reading orders.Reading) []adjudicator.Refusal {
	if orders.Has[orders.Queue](reading.Set) {
		return vet.Ahead(c.rules, view, reading)
	}
	return vet.Set(c.rules, view, reading)
}

// tableCommand does those requests that change something in a game.
func (v *visit) tableCommand(c chair, order orders.Order) error {
	switch o := order.(type) {
	case orders.Unqueue:
		return v.unqueue(c)
	case orders.OfferDraw:
		return v.offerDraw(c)
	case orders.Takeback:
		return v.askTakeback(c)
	case orders.Accept:
		return v.answerProposal(c, o.To, true)
	case orders.Decline:
		return v.answerProposal(c, o.To, false)
	case orders.OK:
		if len(v.mail.Reading.Set) == 1 && c.opposite().WantsTakeback {
			return v.answerProposal(c, orders.ATakeback, true)
		}
	case orders.Substitute:
		return v.substitute(c, o)
	case orders.Dispute:
		return v.dispute(c, o.Text)
	case orders.Hint:
		return v.askHint(c)
	}
	return nil
}

// vetCompany refuses a command that would leave the orders beside it in doubt.
func vetCompany(v adjudicator.View, set orders.Set) (refusals []adjudicator.Refusal) {
	company, decisive := len(set.Only(orders.OfPlay, orders.Standing, orders.Modifier)) > 0, 0
	for _, line := range set {
		switch line.Order.(type) {
		case orders.Resign:
			if v.Result != nil {
				refusals = append(refusals, adjudicator.Refusef(line, "", "the game is over already"))
			} else if decisive++; company || decisive > 1 {
				refusals = append(refusals, adjudicator.Refusef(line, "", `I can't tell whether you mean to resign or to play on. Send "resign" by itself, or leave it out`))
			}
		case orders.Accept, orders.Takeback, orders.Substitute, orders.Dispute, orders.Hint:
			if decisive++; company || decisive > 1 {
				refusals = append(refusals, adjudicator.Refusef(line, "", "send this in a mail of its own, or start the line with # if it is only talk"))
			}
		}
	}
	return refusals
}

func (v *visit) refuse(c chair, refusals []adjudicator.Refusal) error {
	return v.replyWithView(c, letter.Refused, func(l *letter.Letter) { l.Answer = &letter.Answer{Refusals: refusals} })
}

// preview holds the set, so that an "ok" can play it. With no orders it is of those that are waiting.
func (v *visit) preview(c chair, p proposal) error {
	if p.set.HasGameOrders() {
		return v.hold(c, letter.Preview, p)
	}
	if heldSet(c).HasGameOrders() && !orders.Has[orders.Queue](heldSet(c)) {
		return v.askAbout(c, letter.Preview, proposal{})
	}
	return v.replyWithView(c, letter.Preview, func(l *letter.Letter) { c.showPreview(l, nil) })
}

func (c chair) showPreview(l *letter.Letter, set orders.Set) {
	after, events := adjudicator.Preview(c.rules, *l.View, adjudicator.ForRules(set))
	l.Events, l.View = append([]adjudicator.Event{turnHeading(after)}, events...), &after
}

// stale answers a reply to an old step with what was played, and the present letter.
func (v *visit) stale(c chair, number int) error {
	if onlyAsks(v.mail.Reading) {
		return v.inform(c)
	}
	step, err := v.tx.Step(c.ref(), number)
	if err != nil {
		return err
	}
	answer := new(letter.Answer)
	if step.TakenBy > 0 {
		taken, err := c.readRecord(step.TakenBy)
		if err != nil {
			return err
		}
		if taken.Act != nil && (taken.Commands == nil || slices.Equal(taken.Commands, passing)) {
			v.note(letter.WasLate, letter.About{})
		} else {
			answer.PlayedBefore = taken.Commands
		}
	}
	return v.replyWithView(c, letter.Stale, func(l *letter.Letter) { l.Answer = answer })
}
