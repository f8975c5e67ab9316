package club

import (
	"errors"
	"slices"
	"strings"

	"umpire/adjudicator"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

func vetResignation(v adjudicator.View, set orders.Set) []adjudicator.Refusal {
	line, found := orders.Find[orders.Resign](set)
	switch {
	case !found:
		return nil
	case v.Result != nil:
		return []adjudicator.Refusal{adjudicator.Refuse(line, "", "the game is over already")}
	case len(set.Only(orders.OfPlay, orders.Standing, orders.Modifier)) > 0:
		return []adjudicator.Refusal{adjudicator.Refuse(line, "", `I can't tell whether you mean to resign or to play on. Send "resign" by itself, or leave it out`)}
	}
	return nil
}

// hold keeps a mail's commands until the seat's player confirms them. The letter
// has a key of its own, so that only an answer to it can.
func (v *visit) hold(c chair, topic letter.Topic) error {
	if v.muted {
		return nil
	}
	commands := v.mail.Reading.Set.Commands()
	if c.Held == nil || !slices.Equal(c.Held.Commands, commands) {
		c.Held = &store.Held{Commands: commands, Nonce: c.random(nonceBytes)}
		step, err := c.tx.Step(c.ref(), c.Step)
		step.Confirmations = append(step.Confirmations, c.Held.Nonce)
		if err := errors.Join(err, c.tx.PutStep(c.ref(), c.Step, step)); err != nil {
			return err
		}
	}
	return v.reply(c, c.letter(topic))
}

// askAgain answers a reply to a confirmation that says neither yes nor anything else.
func (v *visit) askAgain(c chair) error {
	v.mail.Reading.Set = heldSet(c)
	if orders.Has[orders.Resign](v.mail.Reading.Set) {
		return v.hold(c, letter.ConfirmResign)
	}
	return v.hold(c, letter.ConfirmOrders)
}

func heldSet(c chair) orders.Set { return orders.ReadCommands(c.Held.Commands).Set }

// confirms reports whether a reply to a confirmation says yes, and gives no new orders.
func (v *visit) confirms(c chair) bool {
	r := v.mail.Reading
	again := orders.Has[orders.Resign](r.Set) && orders.Has[orders.Resign](heldSet(c))
	return (orders.Has[orders.OK](r.Set) || again) && len(r.Problems) == 0 && len(adjudicator.ForRules(r.Set)) == 0 && !orders.Has[orders.Preview](r.Set)
}

func (v *visit) confirm(c chair) error {
	held := heldSet(c)
	c.Held = nil
	for _, line := range v.mail.Reading.Set {
		if _, isChat := line.Order.(orders.Say); isChat {
			held = append(held, line)
		}
	}
	v.mail.Reading = orders.Reading{Set: held, Source: strings.Join(held.Commands(), "\n")}
	if orders.Has[orders.Resign](held) && len(vetResignation(c.view(), held)) == 0 {
		return v.commit(c, []string{orders.Resign{}.String()})
	}
	return v.obey(c)
}
