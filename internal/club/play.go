package club

import (
	"encoding/hex"
	"errors"
	"time"

	"umpire/adjudicator"
	"umpire/adjudicator/record"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// play carries out a set that has been vetted.
func (v *visit) play(c chair) error {
	return v.commit(c, adjudicator.ForRules(v.mail.Reading.Set).Commands())
}

// commit plays and records commands, and writes to whoever should hear of it.
func (v *visit) commit(c chair, commands []string) error {
	outcome, err := c.apply(record.Change{Side: c.side(), Commands: commands})
	if err != nil {
		return err
	}
	c.Held = nil // A set from the player replaces any that was held.
	if !outcome.Decided {
		return v.acknowledge(c)
	}
	if err := c.takeStep(); err != nil {
		return err
	}
	err = c.announce(func(l *letter.Letter) {
		if outcome.Paused {
			l.Topic, l.Game.Head = letter.Paused, ""
		}
		v.answerAt(c, l)
	})
	if outcome.Paused {
		return errors.Join(err, v.passOnChat(c))
	}
	return errors.Join(err, c.opposite().announce(func(l *letter.Letter) { l.Chat = chatIn(v.mail.Reading.Set) }))
}

// takeStep notes that the latest record has answered the seat's step, and closes it.
func (c chair) takeStep() error {
	step, err := c.tx.Step(c.ref(), c.Step)
	if err != nil {
		return err
	}
	step.TakenBy = c.game.Records - 1
	return errors.Join(c.tx.PutStep(c.ref(), c.Step, step), c.raiseStep())
}

// announce tells a seat all that has happened since it was last told, and asks
// it for a decision if the game is waiting for one.
func (c chair) announce(add func(*letter.Letter)) error {
	c.NewsFrom, c.Told, c.Due = c.Told, c.game.Records, time.Time{}
	topic, priority := letter.News, store.Ordinary
	switch {
	case c.game.Finished:
		topic, priority = letter.Result, store.Urgent
	case c.view().ToAct == c.side():
		topic, priority, c.Due = letter.Turn, store.Urgent, dueAfter(c.now.In(c.settings.Zone))
		if err := c.raiseStep(); err != nil {
			return err
		}
	}
	l, err := c.letterWithView(topic)
	if err != nil {
		return err
	}
	l.Game.Head = hex.EncodeToString(c.game.Head)
	add(l)
	return c.send(l, priority)
}

const daysPerTurn = 4

// dueAfter is the last minute of a day, by the player's clock.
func dueAfter(asked time.Time) time.Time {
	year, month, day := asked.Date()
	return time.Date(year, month, day+daysPerTurn, 23, 59, 0, 0, asked.Location())
}

// acknowledge answers a mail of standing orders or chat, which ends nothing.
func (v *visit) acknowledge(c chair) error {
	set := v.mail.Reading.Set
	if err := v.passOnChat(c); err != nil {
		return err
	}
	if len(set.Only(orders.Standing)) > 0 {
		v.muted = false // What has been played is always answered.
	}
	if wantsPosition(set) {
		return v.inform(c)
	}
	return v.replyWithView(c, letter.Noted, func(l *letter.Letter) { l.Events = nil })
}

func (v *visit) passOnChat(c chair) error {
	chat := chatIn(v.mail.Reading.Set)
	if len(chat) == 0 || v.muted {
		return nil
	}
	l := c.opposite().letter(letter.Chat)
	l.Chat = chat
	return c.opposite().send(l, store.Ordinary)
}

func chatIn(set orders.Set) []string {
	var chat []string
	for _, line := range set {
		if say, ok := line.Order.(orders.Say); ok {
			chat = append(chat, say.Text)
		}
	}
	return chat
}
