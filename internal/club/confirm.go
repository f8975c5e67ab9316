package club

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator"
	"umpire/adjudicator/vet"
	"umpire/orders"
	"umpire/orders/reply"
	"umpire/store"
	"umpire/templates/letter"
)

// hold keeps a set until the seat's player confirms it, and writes to them. The letter
// has a key of its own, so that only an answer to it can.
func (v *visit) hold(c chair, topic letter.Topic, p proposal) error {
	if v.muted {
		return nil
	}
	if topic.Kind() == letter.KindConfirm {
		v.handling.Fate = store.AwaitedOK
	}
	held := &store.Held{Commands: playable(p.set), Alone: playable(p.alone)}
	// Nobody has asked for a preview to be played, and a set from another address may not be the player's.
	held.IsMeant = p.set.HasGameOrders() && !orders.Has[orders.Preview](p.set) && v.unknownSender == ""
	if held.IsMeant && c.Clock != nil && !orders.Has[orders.Queue](p.set) {
		overdue, err := c.isOverdue(v.mail.Arrived)
		if held.IsDue = !overdue; err != nil {
			return err
		}
	}
	if err := v.putHeld(c, held); err != nil {
		return err
	}
	if v.unknownSender == "" && p.set.HasGameOrders() {
		c.Kept = p.kept
	}
	if held.IsMeant && c.Queue != nil && orders.Has[orders.Queue](p.set) && topic != letter.Refused {
		c.Queue = nil // Its player no longer means it.
		v.note(letter.QueueDropped, letter.About{})
	}
	return v.askAbout(c, topic, p)
}

func playable(set orders.Set) (commands []string) {
	for _, line := range set {
		if line.Order != (orders.Preview{}) && line.Order != (orders.OK{}) && line.Order != (orders.Alone{}) {
			commands = append(commands, line.Order.String())
		}
	}
	return commands
}

// putHeld keeps the key of a set that is sent again, so that either letter can be answered.
func (v *visit) putHeld(c chair, held *store.Held) error {
	if was := c.Held; was != nil && slices.Equal(was.Commands, held.Commands) && slices.Equal(was.Alone, held.Alone) {
		if v.unknownSender == "" {
			held.Nonce, c.Held = was.Nonce, held
		}
		return nil
	}
	// The key follows from the mail, so a restored judge that reads it again can match the answer.
	nonce := sha256.Sum256(fmt.Appendf(nil, "%x %q", v.mail.ID, held.Commands))
	held.Nonce, c.Held = nonce[:nonceBytes], held
	step, err := c.tx.Step(c.ref(), c.Step)
	if err != nil {
		return err
	}
	step.Confirmations = append(step.Confirmations, held.Nonce)
	return c.tx.PutStep(c.ref(), c.Step, step)
}

// askAbout writes the letter that an "ok" answers.
func (v *visit) askAbout(c chair, topic letter.Topic, p proposal) error {
	for _, d := range p.doubts[:min(len(p.doubts), orders.MaxOrders)] {
		if c.Held.Unread = reply.Digests(c.Held.Unread).With(d.Text); d.Weight == orders.Harmless && v.unknownSender == "" {
			c.Held.Harmless = reply.Digests(c.Held.Harmless).With(d.Text)
		}
	}
	complete := func(l *letter.Letter) {
		l.Answer = &letter.Answer{Refusals: p.refusals, Unread: vet.Doubts(p.doubts), Merged: p.merged, Unmerged: p.unmerged}
		if topic != letter.ConfirmChat && topic != letter.ConfirmResign {
			c.showWaiting(l)
		}
		if l.Game.Waiting != nil && topic != letter.Refused {
			l.Answer.Source = strings.Join(c.Held.Commands, "\n")
		}
		if topic == letter.ConfirmChat {
			l.About.Lines = chatIn(heldSet(c))
		}
		if topic == letter.Preview || topic == letter.ConfirmPreview {
			c.showPreview(l, heldSet(c))
		}
	}
	if topic == letter.Refused || topic == letter.Preview || topic == letter.ConfirmPreview {
		return v.replyWithView(c, topic, complete)
	}
	l := c.letter(topic)
	complete(l)
	if err := c.describeClock(l.Game); err != nil {
		return err
	}
	return v.reply(c, l)
}

func heldSet(c chair) orders.Set {
	if c.Held == nil {
		return nil
	}
	return orders.ReadCommands(c.Held.Commands).Set
}

// isReminding is for the letters that name a set which has been waiting. Those that
// tell of the opponent's words or wishes don't, as an "ok" could be meant for those.
func isReminding(topic letter.Topic) bool {
	return slices.Contains([]letter.Topic{letter.Status, letter.Resent, letter.NoOrders, letter.Noted}, topic) || topic.Kind() == letter.KindReminder
}

// showWaiting makes a letter one whose "ok" plays the held set.
func (c chair) showWaiting(l *letter.Letter) {
	l.Game.Waiting = &letter.Waiting{Commands: c.Held.Commands, Alone: c.Held.Alone, IsDue: c.Held.IsDue}
}

// dueSet is what is played in place of a pass, or nil.
func (c chair) dueSet() orders.Set {
	if c.Held == nil || !c.Held.IsDue {
		return nil
	}
	set := slices.DeleteFunc(heldSet(c), func(line orders.Line) bool { return line.Order == orders.Pause{} })
	if len(vet.Set(c.rules, c.view(), orders.Reading{Set: set})) > 0 {
		return nil // A later release's rules may refuse it.
	}
	return set
}

// answerHeld handles a reply to a letter that asked for an "ok", unless it brings a new set or another command.
func (v *visit) answerHeld(c chair) (answered bool, err error) {
	r, held := v.mail.Reading, heldSet(c)
	accepts := slices.Contains(r.Set.Commands(), orders.Accept{}.String())
	isYes := accepts || orders.Has[orders.OK](r.Set) || orders.Has[orders.Alone](r.Set) || orders.Has[orders.Resign](r.Set) && orders.Has[orders.Resign](held)
	isBare := len(r.Problems) == 0 && len(r.Set.Only(orders.OfPlay, orders.Standing, orders.Modifier)) == 0
	// The footer that was asked about is under the "ok" too. One that differs in every mail must not be asked about for ever.
	doubts := slices.DeleteFunc(slices.Clone(r.Doubts), func(d orders.Doubt) bool {
		return reply.Digests(c.Held.Unread).Has(d.Text) || d.Weight == orders.Harmless && c.Held.AskedAgain
	})
	switch {
	case (accepts || isNo(r.Set) && !isCancel(r.Set)) && c.hasProposal():
		return true, v.refuse(c, []adjudicator.Refusal{adjudicator.Refusef(r.Set[0], "",
			`this may answer me or your opponent. For what I am holding write "ok" or "cancel". For your opponent add the word "draw" or "takeback"`)})
	case isYes && isBare && (len(doubts) == 0 || !held.HasGameOrders() || v.was(store.Obeyed)):
		return true, v.confirm(c, orders.Has[orders.Alone](r.Set))
	case isYes && isBare:
		c.Held.AskedAgain = true
		return true, v.askAgain(c, doubts)
	case isNo(r.Set):
		return true, v.dropHeld(c)
	case !isYes && c.Held.Alone != nil && len(r.Problems)+len(doubts) == 0 && slices.Equal(playable(r.Set), c.Held.Alone):
		c.Held, c.Kept = nil, nil // Having seen the two joined, the player has sent the one again.
	case r.Empty() && !v.mail.Copied && (r.Chat == nil || len(chatIn(held)) < len(held)):
		return true, v.askAgain(c, nil)
	}
	return false, nil
}

func isNo(set orders.Set) bool { return len(set) == 1 && set[0].Order == orders.Decline{} }

// isCancel is for the one word for no that is never said to an opponent.
func isCancel(set orders.Set) bool { return isNo(set) && orders.Key(set[0].Text) == "cancel" }

func (c chair) hasProposal() bool { return c.opposite().OffersDraw || c.opposite().WantsTakeback }

// dropHeld keeps a refused set's good lines after a "no", which may be only to the judge's guess.
func (v *visit) dropHeld(c chair) error {
	if c.Held = nil; isCancel(v.mail.Reading.Set) {
		c.Kept = nil
	}
	return v.reply(c, c.letter(letter.Cancelled))
}

// askAgain answers a reply to a confirmation that is no clear yes, nor anything else.
func (v *visit) askAgain(c chair, doubts []orders.Doubt) error {
	held, topic := heldSet(c), letter.ConfirmChat
	switch v.mail.Reading.Set = held; {
	case orders.Has[orders.Resign](held):
		topic = letter.ConfirmResign
	case doubts != nil:
		topic = letter.ConfirmLines
	case len(chatIn(held)) < len(held):
		topic = letter.ConfirmOrders
	}
	v.handling.Fate = store.AwaitedOK
	return v.askAbout(c, topic, proposal{doubts: doubts})
}

func (v *visit) confirm(c chair, alone bool) error {
	if alone && c.Held.Alone != nil {
		c.Held.Commands = c.Held.Alone
	}
	held, harmless := heldSet(c), c.Held.Harmless
	wasResigning := orders.Has[orders.Resign](held)
	if c.Held = nil; held.HasGameOrders() {
		c.Kept = nil
	}
	for _, line := range v.mail.Reading.Set {
		switch line.Order {
		case orders.OK{}, orders.Alone{}, orders.Accept{}:
		default:
			if (line.Order != orders.Resign{} || !wasResigning) {
				held = append(held, line)
			}
		}
	}
	v.mail.Reading = orders.Reading{Set: held, Source: strings.Join(held.Commands(), "\n")}
	if err := v.passOverForGood(harmless); err != nil {
		return err
	}
	// A resignation that comes only with the "ok" has not been confirmed.
	return v.obey(c, wasResigning || !orders.Has[orders.Resign](held))
}
