package club

import (
	"errors"
	"slices"
	"time"

	"umpire/adjudicator"
	"umpire/adjudicator/record"
	"umpire/orders"
	"umpire/templates/letter"
)

// commit plays commands that have been vetted, and writes to whoever should hear of it.
func (v *visit) commit(c chair, commands []string) error {
	if err := v.saltIfNewUnderHold(c); err != nil {
		return err
	}
	outcome, err := c.play(record.Change{Side: c.side(), Commands: commands}, v.mail.Arrived)
	if err != nil {
		return err
	}
	if !outcome.Decided {
		return v.acknowledge(c)
	}
	if outcome.Paused {
		return errors.Join(c.announce(func(l *letter.Letter) {
			l.Topic, l.Game.Head, l.Lesson = letter.Paused, "", ""
			v.answerAt(c, l)
		}), v.passOnChat(c))
	}
	return c.handOver(outcome, func(reader chair, l *letter.Letter) {
		if reader.number == c.number {
			v.answerAt(c, l)
		} else {
			l.Chat = chatIn(v.mail.Reading.Set)
		}
	})
}

// play makes a seat's change, which came at a time. If that was its decision, its
// step and its clock are closed.
func (c chair) play(change record.Change, at time.Time) (adjudicator.Outcome, error) {
	outcome, err := c.apply(change)
	if len(heldSet(c).Only(orders.OfPlay)) == 0 {
		c.Held = nil // Standing orders replace any that were held, and leave a turn waiting.
	}
	if err != nil || !outcome.Decided {
		return outcome, err
	}
	c.WantsHint, c.WantsTakeback, c.opposite().WantsTakeback, c.opposite().OffersDraw = false, false, false, false
	if change.Act == nil {
		c.TimeOuts = 0
	}
	// A player's own pause buys no time.
	if !outcome.Paused || !slices.Contains(change.Commands, orders.Pause{}.String()) {
		c.game.Unfrozen, err = false, c.stopClock(at)
	}
	return outcome, errors.Join(err, c.takeStep())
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

// handOver follows a seat's change that both sides are to hear of. It plays what
// was sent ahead, and then writes to this seat, the other, and any watchers.
func (c chair) handOver(outcome adjudicator.Outcome, add func(chair, *letter.Letter)) error {
	shown := c.shown()
	queued, err := c.playQueued(outcome)
	if err != nil {
		return err
	}
	end, err := c.finish()
	if err != nil {
		return err
	}
	for _, reader := range []chair{c, c.opposite()} {
		err = errors.Join(err, reader.announce(func(l *letter.Letter) {
			l.Queued = queued[reader.number]
			add(reader, l)
			l.Notes = append(l.Notes, end.takeNotes(reader.Player)...)
		}))
	}
	return errors.Join(err, c.tellWatchers(shown), end.conclude())
}

// announce tells a seat all that has happened since it was last told, and asks
// it for a decision if the game is waiting for one.
func (c chair) announce(add func(*letter.Letter)) error {
	c.NewsFrom, c.Told = c.Told, c.game.Records
	topic := letter.News
	switch {
	case c.game.Finished:
		topic = letter.Result
	case c.view().FirstAsked == c.side():
		topic = letter.Turn
		if err := errors.Join(c.startClock(), c.raiseStep()); err != nil {
			return err
		}
	}
	l, err := c.letterWithView(topic)
	if err != nil {
		return err
	}
	if l.Game.Head = c.head(); topic == letter.Turn {
		l.Lesson = c.lesson(*l.View)
	}
	add(l)
	return c.send(l)
}

// acknowledge answers a mail that has ended nothing.
func (v *visit) acknowledge(c chair) error {
	set := v.mail.Reading.Set
	if err := v.passOnChat(c); err != nil {
		return err
	}
	if len(set.Only(orders.Standing)) > 0 || len(v.notes) > 0 && !onlyInforms(set) {
		v.muted = false // What has been done is always answered.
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
	return c.opposite().send(l)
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

// lesson is a teaching scenario's idea for a turn, given when that turn begins.
func (c chair) lesson(v adjudicator.View) string {
	if len(v.Threats) > 0 {
		return ""
	}
	return c.rules.Guide(v).Lesson
}

func addNothing(chair, *letter.Letter) {}
