package session

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"umpire/internal/club/session/clock"
	"umpire/store"
	"umpire/templates/letter"
)

// Note adds to what the answer will say.
func (c *Call) Note(topic letter.Topic, about letter.About) {
	c.Notes = append(c.Notes, letter.Note{Topic: topic, About: about})
}

// MakeAnswer makes a letter the answer to the mail, repeating what was understood.
func (c *Call) MakeAnswer(l *letter.Letter) {
	r := c.Reading
	if l.Answer == nil {
		l.Answer = &letter.Answer{}
	}
	a := l.Answer
	a.Understood, a.Hint, a.KeyChanged, a.UnknownSender = r.Set.Commands(), r.Hint, c.KeyChanged, string(c.UnknownSender)
	a.Talk, l.Notes, c.Notes = r.PassedOver(), append(l.Notes, c.Notes...), nil
	l.Notes = append(l.Notes, c.notesOnFiles(l.Topic.Kind())...)
	if c.Recall.Rereading {
		l.Notes = append(l.Notes, letter.Note{Topic: letter.ReadAgain, About: c.Tx.At(c.Mail.Arrived, c.Sender.Player)})
	}
	if c.lastToday && l.Topic.Kind() != letter.KindConfirm {
		l.Notes = append(l.Notes, letter.Note{Topic: letter.LastToday})
	}
	// A stranger's address may be forged, and their mail may hold a key.
	if !c.Sender.Known && !c.Sender.Proven {
		a.Talk, r.Source = nil, ""
		for n := range a.Refusals {
			a.Refusals[n].Text = AnyTag.ReplaceAllString(a.Refusals[n].Text, "")
		}
		a.Understood = slices.DeleteFunc(a.Understood, AnyTag.MatchString)
	}
	if unplayed := l.Topic.Kind() == letter.KindRefusal || l.Topic == letter.Preview; unplayed && !r.Empty() && a.Source == "" {
		a.Source = r.Source
	}
	if c.Mail.MessageID != "" {
		l.References = []string{c.Mail.MessageID}
	}
	l.To, c.Receipt.Answer = string(c.Mail.From), l.Topic
}

// Answer sends the answer, with no seat's key. It never goes to an address that has just been removed.
func (c *Call) Answer(l *letter.Letter) error {
	if c.Muted {
		return nil
	}
	c.MakeAnswer(l)
	l.Tag = cmp.Or(l.Tag, c.Tag)
	reader := c.Sender.Player
	if reader.ID == 0 {
		reader.Address = c.Mail.From
	}
	return c.Tx.SendTo(reader, l)
}

// AnswerWith is Answer for a letter that has only a topic, and the notes.
func (c *Call) AnswerWith(topic letter.Topic) error { return c.Answer(&letter.Letter{Topic: topic}) }

// HelpNotes list the club's commands that the sender may use.
func (c *Call) HelpNotes(scenarios []letter.Scenario) []letter.Note {
	notes := []letter.Note{{Topic: letter.ClubHelp, About: letter.About{Scenarios: scenarios}}}
	if c.IsFromReferee() {
		notes = append(notes, letter.Note{Topic: letter.RefereeHelp})
	}
	return append(notes, letter.Note{Topic: letter.Languages})
}

// RequestLifetime is how long a letter that is of no game waits for its "ok".
const RequestLifetime = clock.Week

// KeepRequest gives a letter the key under which its "ok" is awaited, after any tag that it has.
func (c *Call) KeepRequest(l *letter.Letter, r store.Request) error {
	// An "ok" is good only for the secrets that its letter committed to, and a mail that is read again draws others.
	k, err := c.Tx.repeatableKey(l.Topic, r.From, r.Commands, r.Secrets)
	if err != nil {
		return err
	}
	l.Tag, r.Asked, r.Expires = strings.TrimSpace(l.Tag+" "+TagOfRequest(k)), c.Mail.Arrived.UTC(), c.Tx.Now.Add(RequestLifetime)
	if !c.Sender.Known && r.From == c.Mail.From {
		r.Language = c.Sender.Language
	}
	return c.Tx.PutRequest(string(k), r)
}

// AskedAt allows for earlier releases, which kept only when a request expires.
func AskedAt(r store.Request) time.Time { return cmp.Or(r.Asked, r.Expires.Add(-RequestLifetime)) }
