package club

import (
	"cmp"
	"crypto/sha256"
	"slices"
	"strings"
	"time"

	"umpire/adjudicator/vet"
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
	a.Talk, l.Notes, v.notes = r.PassedOver(), append(l.Notes, v.notes...), nil
	v.noteRereading(l)
	if v.lastToday && l.Topic.Kind() != letter.KindConfirm {
		l.Notes = append(l.Notes, letter.Note{Topic: letter.LastToday})
	}
	// A stranger's address may be forged, and their mail may hold a key.
	if !v.known && !v.proven {
		a.Talk, r.Source = nil, ""
		for n := range a.Refusals {
			a.Refusals[n].Text = anyTag.ReplaceAllString(a.Refusals[n].Text, "")
		}
		a.Understood = slices.DeleteFunc(a.Understood, anyTag.MatchString)
	}
	if unplayed := l.Topic.Kind() == letter.KindRefusal || l.Topic == letter.Preview; unplayed && !r.Empty() && a.Source == "" {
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
	l.Overlays, _ = vet.Overlays(c.rules, *l.View, v.mail.Reading.Set) // Those that can't be drawn were refused before.
	if orders.Has[orders.Help](v.mail.Reading.Set) {
		l.Guide, l.Notes = new(c.rules.Guide(*l.View)), append(l.Notes, v.help(nil)...)
	}
}

// reply answers a mail that has played nothing.
func (v *visit) reply(c chair, l *letter.Letter) error {
	if v.muted {
		return nil
	}
	v.answerAt(c, l)
	return c.send(l)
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

func (v *visit) help(scenarios []letter.Scenario) []letter.Note {
	notes := []letter.Note{{Topic: letter.ClubHelp, About: letter.About{Scenarios: scenarios}}}
	if v.isReferee(append(v.player.Addresses(), v.mail.From)...) {
		notes = append(notes, letter.Note{Topic: letter.RefereeHelp})
	}
	return notes
}

// replyOutsideGames answers the sender with no seat's key.
func (v *visit) replyOutsideGames(topic letter.Topic) error {
	l := &letter.Letter{Topic: topic}
	if topic == letter.Help {
		scenarios, err := v.catalogue()
		if l.Notes = v.help(scenarios); err != nil {
			return err
		}
	}
	return v.answerOutsideGames(l)
}

// answerOutsideGames never goes to an address that has just been removed.
func (v *visit) answerOutsideGames(l *letter.Letter) error {
	if v.muted {
		return nil
	}
	v.answerIn(l)
	reader := v.player
	if l.Tag = cmp.Or(l.Tag, v.tag); reader.ID == 0 {
		reader.Address = v.mail.From
	}
	return v.postTo(reader, l)
}

// countOutsideGames is countMail for a mail that has no seat's key.
func (v *visit) countOutsideGames() error {
	account := "player"
	if !v.proven {
		account = "unverified"
	}
	return v.countMail(account, func() error { return v.replyOutsideGames(letter.OverLimit) })
}

// countMail applies the hourly limit, with one notice. Each account is kept
// apart, so that forged mail spends none of a player's allowance.
func (v *visit) countMail(account string, notice func() error) error {
	limit := v.settings.MailsPerHour
	if limit == 0 {
		return nil
	}
	n, err := v.tx.Count(account+" "+string(v.mail.From), v.countedAt(), time.Hour)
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
