package club

import (
	"crypto/sha256"
	"strings"
	"time"

	"umpire/adjudicator"
	"umpire/orders"
	"umpire/templates/letter"
)

// answerIn makes a letter the answer to this mail, repeating what was understood.
func (v *visit) answerIn(l *letter.Letter) {
	r := v.mail.Reading
	if l.Answer == nil {
		l.Answer = &letter.Answer{}
	}
	a := l.Answer
	a.Understood, a.Hint, a.KeyChanged, a.UnknownSender = r.Set.Commands(), r.Hint, v.keyChanged, string(v.unknownSender)
	a.Talk = r.PassedOver()
	if unplayed := l.Topic.Kind() == letter.KindRefusal || l.Topic == letter.Preview; unplayed && !r.Empty() {
		a.Source = r.Source
	}
	if v.mail.MessageID != "" {
		l.References = []string{v.mail.MessageID}
	}
	l.To, v.receipt.Answer = string(v.mail.From), l.Topic
}

// answerAt is answerIn for a letter from a game, which adds any help and maps asked for.
func (v *visit) answerAt(c chair, l *letter.Letter) {
	v.answerIn(l)
	if l.View == nil {
		return
	}
	l.Overlays, _ = adjudicator.Overlays(c.rules, *l.View, v.mail.Reading.Set) // Those that can't be drawn were refused before.
	if orders.Has[orders.Help](v.mail.Reading.Set) {
		l.Guide = new(c.rules.Guide(*l.View))
	}
}

// reply answers a mail that has played nothing.
func (v *visit) reply(c chair, l *letter.Letter) error {
	if v.muted {
		return nil
	}
	v.answerAt(c, l)
	return c.send(l, v.priority)
}

// replyWithView is reply with the seat's present position. Add, if not nil,
// completes the letter.
func (v *visit) replyWithView(c chair, topic letter.Topic, add func(*letter.Letter)) error {
	l, err := c.letterWithView(topic)
	if err != nil {
		return err
	}
	if add != nil {
		add(l)
	}
	return v.reply(c, l)
}

// replyOutsideGames answers the sender with no game and no tag.
func (v *visit) replyOutsideGames(topic letter.Topic) error {
	if v.muted {
		return nil
	}
	l := &letter.Letter{Topic: topic}
	v.answerIn(l)
	return v.post(l, v.mail.From, v.priority)
}

// countMail applies the hourly limit, with one notice. Each account is kept
// apart, so that forged mail spends none of a player's allowance.
func (v *visit) countMail(account string, notice func() error) error {
	limit := v.settings.MailsPerHour
	if limit == 0 {
		return nil
	}
	n, err := v.tx.Count(account+" "+string(v.mail.From), v.now, time.Hour)
	if err == nil && n == limit+1 {
		err = notice()
	}
	v.muted = v.muted || n > limit
	return err
}

// breakLoop stops answering a sender whose mails keep holding the same nothing.
// A robot that bears no mark of one, and answers slowly, would otherwise stay
// under the hourly limit for ever.
func (v *visit) breakLoop() error {
	const patience = 5
	r := v.mail.Reading
	name := "fruitless " + string(v.mail.From)
	if len(r.Set) > 0 {
		return v.tx.ResetCount(name)
	}
	// A person's mistakes vary, and a robot's don't.
	var faults []string
	for _, p := range r.Problems {
		faults = append(faults, p.Text)
	}
	n, err := v.tx.CountRepeats(name, sha256.Sum256([]byte(strings.Join(faults, "\n"))), v.now, day)
	v.muted = n > patience
	return err
}
