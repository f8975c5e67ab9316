package club

import (
	"errors"
	"slices"

	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// A Mail is one that has been read.
type Mail struct {
	ID store.MailID
	// Cursor stands just after this mail in the inbox.
	Cursor    store.Cursor
	From      store.Address
	MessageID string
	Subject   string
	// Unanswerable mail, from robots and the like, is only noted.
	Unanswerable bool
	// Copied is set when it also went to somebody else.
	Copied bool
	// Signed is set when its sender's domain has signed it, and Forged when a
	// trusted server says that it is not from its sender.
	Signed, Forged bool
	// Bounced lists the Message-IDs that a bounce says could not be delivered.
	Bounced []string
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
	Aside     store.AsideID
	// Bounced is the reader of a letter that has come back.
	Bounced store.Address
}

// A visit is the handling of one set of commands.
type visit struct {
	*sitting
	mail     Mail
	receipt  Receipt
	priority store.Priority
	// muted is set for a sender over the limit, who is answered only when
	// orders are played.
	muted      bool
	keyChanged bool
	// unknownSender is set when a seat's key came from an address not its player's.
	unknownSender store.Address
}

// Receive handles a mail exactly once. After an error nothing has changed, and
// the mail should be offered again.
func (c *Club) Receive(m Mail) (Receipt, error) {
	v := &visit{mail: m, priority: store.Ordinary}
	err := c.update(func(s *sitting) error {
		v.sitting = s
		isNew, err := v.note()
		if v.receipt.Duplicate = !isNew; err != nil || !isNew {
			return err
		}
		if err := v.watchForSecrets(); err != nil {
			return err
		}
		if m.Unanswerable {
			return v.bounced()
		}
		return v.route()
	})
	return v.receipt, err
}

func (v *visit) note() (isNew bool, err error) {
	isNew, err = v.tx.Journal(v.mail.ID, v.now)
	if v.mail.Replays == 0 {
		return isNew, errors.Join(err, v.tx.PutCursor(v.mail.Cursor))
	}
	_, _, waiting, readErr := v.tx.Aside(v.mail.Replays)
	return waiting, errors.Join(err, readErr, v.tx.DeleteAside(v.mail.Replays))
}

// route sorts a mail by who sent it. Orders need both a registered address and
// the seat's current key.
func (v *visit) route() error {
	player, known, err := v.tx.PlayerAt(v.mail.From)
	if err != nil {
		return err
	}
	if v.mail.Forged {
		return v.refuseForgery(known)
	}
	if granted, err := v.grantRequest(); granted || err != nil {
		return err
	}
	if err := v.breakLoop(); err != nil {
		return err
	}
	named, tagged := findTag(v.mail.Subject)
	c, proved, err := v.findChair(named, tagged)
	switch {
	case err != nil:
		return err
	case proved == noProof && known && v.answersLostLetter():
		return v.keepUnmatched()
	case known && len(v.mail.Reading.Set.Only(orders.Account)) > 0:
		return v.aboutAccount(player, proved >= currentKey && c.Player == player.ID && !v.mail.Copied)
	case proved == noProof && known:
		return v.withoutKey(player, named.game)
	case proved == noProof, c.Player != player.ID && (proved == oldKey || orders.Has[orders.Stop](v.mail.Reading.Set)):
		return v.answerStranger()
	case c.Player != player.ID:
		err = errors.Join(v.holdForOwner(c), v.answerStranger())
	default:
		err = v.fromOwner(c, named, proved)
	}
	return errors.Join(err, c.save())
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
	if proved == confirmingKey && v.confirms(c) {
		return v.confirm(c)
	}
	if proved == confirmingKey && v.mail.Reading.Empty() && !v.mail.Copied {
		return v.askAgain(c)
	}
	if v.keyChanged = v.mail.Copied && !v.muted; v.keyChanged {
		if err := c.newKey(); err != nil {
			return err
		}
	}
	return v.obey(c)
}

func (v *visit) aboutAccount(player store.Player, hasKey bool) error {
	account := "player"
	if !hasKey && !v.mail.Signed {
		account, v.priority = "unverified", store.Unverified
	}
	if err := v.countMail(account, func() error { return v.replyOutsideGames(letter.OverLimit) }); err != nil {
		return err
	}
	return v.account(player, hasKey || v.mail.Signed)
}

// onlyAsks reports whether a mail wants nothing but its position or help.
func onlyAsks(r orders.Reading) bool {
	return len(r.Set) > 0 && len(r.Problems) == 0 && !slices.ContainsFunc(r.Set, func(line orders.Line) bool {
		switch line.Order.(type) {
		case orders.Status, orders.Map, orders.Help, orders.OK:
			return false
		}
		return true
	}) && (wantsPosition(r.Set) || orders.Has[orders.Help](r.Set))
}
