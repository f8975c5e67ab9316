package club

import (
	"errors"
	"slices"
	"time"

	"umpire/orders"
	"umpire/orders/reply"
	"umpire/store"
	"umpire/templates/letter"
)

// A Mail is one that has been read.
type Mail struct {
	ID store.MailID
	// Cursor stands just after this mail in the inbox.
	Cursor store.Cursor
	// Arrived is by the server's clock. It decides what is late.
	Arrived   time.Time
	From      store.Address
	MessageID string
	Subject   string
	// Unanswerable mail, from robots and the like, is only noted.
	Unanswerable bool
	// Copied is set when it also went to somebody else.
	Copied bool
	// Signed is set when its sender's domain has signed that it was written to the
	// judge, and lately. Forged is set when a trusted server says that it is not from its sender.
	Signed, Forged bool
	// Statement names what was signed. Unlike ID, it can't be changed without
	// spoiling the signature.
	Statement store.MailID
	// Bounced lists the Message-IDs that a bounce says could not be delivered.
	Bounced []string
	// OverQuota is set when the cause of that is the judge's own sending quota.
	OverQuota bool
	// Text is what was written, and Reading what is made of it outside any game.
	Text    reply.Mail
	Reading orders.Reading
	// Raw is the mail as it came, in case it must be set aside.
	Raw []byte
	// Lines are all that it says, quotations too.
	Lines []string
	// Replays is its number, if it had been set aside.
	Replays store.AsideID
}

// A Receipt says what became of a mail, for the operator's log. It holds no
// secret: Answer is the topic of the letter sent back, if any.
type Receipt struct {
	Game      store.GameID
	Answer    letter.Topic
	Duplicate bool
	// Ignored mail was in the junk folder, and had no good key.
	Ignored bool
	Aside   store.AsideID
	// Bounced is the reader of a letter that has come back.
	Bounced store.Address
	// Returned is set when it came back for the quota, and will be sent again.
	Returned bool
}

// Receive handles a mail exactly once. After an error nothing has changed, and
// the mail should be offered again.
func (c *Club) Receive(m Mail) (Receipt, error) {
	found := new(findings)
	receipt, err := c.receive(m, found)
	if found.undone = errors.Is(err, errUndo); found.undone {
		found.handling = store.Handling{Named: found.handling.Named}
		return c.receive(m, found)
	}
	return receipt, err
}

func (c *Club) receive(m Mail, found *findings) (Receipt, error) {
	v := &visit{findings: found, mail: m}
	err := c.update(func(s *sitting) error {
		v.sitting, s.sender = s, v
		if m.Arrived.IsZero() || m.Arrived.After(s.now) {
			v.mail.Arrived = s.now
		}
		if ignored, err := v.isIgnoredJunk(); err != nil || ignored {
			// It is not journalled, so it is read if someone moves it to the mailbox.
			v.receipt.Ignored = true
			return errors.Join(err, s.tx.PutCursor(m.Cursor))
		}
		isNew, err := v.journal()
		if v.receipt.Duplicate = !isNew; err != nil || !isNew {
			return err
		}
		if err := v.recollect(); err != nil {
			return err
		}
		if m.Unanswerable {
			return v.bounced()
		}
		if err := v.route(); err != nil {
			return err
		}
		return v.remember()
	})
	return v.receipt, err
}

func (v *visit) journal() (isNew bool, err error) {
	isNew, err = v.tx.Journal(v.mail.ID, v.now)
	if v.mail.Replays == 0 {
		return isNew, errors.Join(err, v.tx.PutCursor(v.mail.Cursor))
	}
	_, _, waiting, readErr := v.tx.Aside(v.mail.Replays)
	return waiting, errors.Join(err, readErr, v.tx.DeleteAside(v.mail.Replays))
}

// route sorts a mail by who sent it. Orders need both a registered address and
// the seat's current key.
func (v *visit) route() (err error) {
	if v.player, v.known, err = v.findSender(); err != nil {
		return err
	}
	if v.mail.Forged {
		return v.refuseForgery()
	}
	// A signature counts once, or whoever has a copy of the mail could have it obeyed again.
	if v.mail.Signed {
		if v.mail.Signed, err = v.tx.Journal(v.mail.Statement, v.now); err != nil {
			return err
		}
	}
	named, tagged := findTag(v.mail.Subject)
	c, proved, err := v.findChair(named, tagged)
	if err != nil {
		return err
	}
	if proved != noProof {
		if err := v.readAt(c); err != nil {
			return err
		}
	}
	if err := v.breakLoop(); err != nil {
		return err
	}
	v.passOverSignature()
	if err := v.findMatter(); err != nil {
		return err
	}
	if answered, err := v.answerRequest(); answered || err != nil {
		return err
	}
	set := v.mail.Reading.Set
	if err := errors.Join(v.findOffer(named), v.findPlayerKey()); err != nil {
		return err
	}
	own := proved != noProof && c.Player == v.player.ID
	v.keyed = own && proved >= currentKey
	v.proven = v.proven || v.mail.Signed || (v.keyed && !v.mail.Copied)
	v.recallProof()
	switch {
	case proved == noProof && !v.proven && (v.known || len(set) > 0) && v.answersLostLetter(), v.rereading && v.answersGoneMatter():
		return v.keepUnmatched(letterIsLost)
	case own && proved >= currentKey && v.proven && !slices.ContainsFunc(set, needsOwnMail):
		return v.fromOwner(c, named, proved)
	case v.offer != nil, v.matter != "", proved == noProof && len(set) == 0 && len(v.mail.Reading.Problems) > 0 && (v.proven || v.isReferee(v.mail.From)),
		len(set.Only(orders.Account)) > 0 && (v.known || !orders.Has[orders.Stop](set)),
		v.known && !own && slices.Contains(set.Commands(), orders.Substitute{}.String()):
		// A reply to its refusal is most likely the game's orders again.
		if own && proved == currentKey && len(v.refusals) > 0 && !v.mail.Copied {
			v.tag = named.String()
		}
		return v.aboutClub()
	case proved == noProof && v.known:
		return v.withoutKey(named.game)
	case proved == noProof, !own && (proved == oldKey || orders.Has[orders.Stop](set)):
		return v.answerStranger()
	case !own:
		return errors.Join(v.holdForOwner(c), v.answerStranger())
	}
	return v.fromOwner(c, named, proved)
}

func (v *visit) findChair(t tag, tagged bool) (chair, proof, error) {
	if !tagged {
		return chair{}, noProof, nil
	}
	table, err := v.open(t.game)
	if errors.Is(err, errNoSuchGame) {
		return chair{}, noProof, nil
	} else if err != nil {
		return chair{}, noProof, err
	}
	for _, c := range table.chairs() {
		if proved, err := c.prove(t); proved != noProof || err != nil {
			v.receipt.Game = t.game
			return c, proved, err
		}
	}
	return chair{}, noProof, nil
}

func (v *visit) fromOwner(c chair, t tag, proved proof) error {
	if err := v.countMail("player", func() error { return v.reply(c, c.letter(letter.OverLimit)) }); err != nil {
		return err
	}
	if proved == oldKey {
		return v.stale(c, t.step)
	}
	if r := v.mail.Reading; c.Held != nil && r.Objects && (len(r.Set) == 0 || orders.Has[orders.OK](r.Set)) {
		c.Held.IsDue = false // What the player may have said no to is not played unasked.
	}
	if proved == confirmingKey {
		if answered, err := v.answerHeld(c); answered || err != nil {
			return err
		}
	} else if set := v.mail.Reading.Set; c.Held != nil && isNo(set) && (isCancel(set) || !c.hasProposal()) && !v.mail.Copied {
		return v.dropHeld(c)
	}
	if v.keyChanged = v.mail.Copied && !v.muted; v.keyChanged {
		if err := c.newKey(); err != nil {
			return err
		}
	}
	step := c.Step
	if err := v.obey(c, false); err != nil || c.Step != step {
		return err
	}
	return v.noteTyped(c)
}
