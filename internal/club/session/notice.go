package session

import (
	"slices"
	"time"

	"github.com/samber/lo"

	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// An imported name becomes public in two steps. A letter tells its owner of the
// club's site, and after that letter has gone they send a command.

// post freezes a letter into the outbox, with the notice if its reader is owed one.
// The letter itself does not keep the notice, as it may go to others too.
func (tx *Tx) post(l letter.Letter, row store.Row, reader store.Player) (store.RowID, error) {
	l.Language = tx.languageFor(reader, row.To)
	if reader.Language == "" && (l.Topic == letter.Challenge || l.Topic == letter.Invitation) {
		l.Notes = append(slices.Clip(l.Notes), letter.Note{Topic: letter.Languages}) // It may be the first that they hear of the club.
	}
	isOwed := reader.HasUnaskedName() && !reader.HasNotice() && hasRoomForNotice(l)
	if isOwed {
		at := len(l.Notes)
		if l.Topic == letter.Invitation {
			at = 0 // Above its tables.
		}
		l.Notes = slices.Insert(slices.Clone(l.Notes), at, tx.noticeFor(reader))
	}
	frozen, err := l.Translated().Freeze()
	if err != nil {
		return 0, err
	}
	id, err := tx.Post(row, frozen)
	if err != nil || !isOwed {
		return id, err
	}
	reader.Notice = store.Notice{Name: reader.Name, To: row.To, Row: id, Posted: row.Posted}
	return id, tx.PutPlayer(reader)
}

// hasRoomForNotice passes over a letter that would take the notice for its headline, chat,
// which may be merged into a later letter, and those in which it would be out of place.
func hasRoomForNotice(l letter.Letter) bool {
	isBare := (l.Topic == letter.Done || l.Topic == letter.Noted) && len(l.Notes) == 0
	return !isBare && l.Topic != letter.Chat && l.Topic != letter.ConfirmForget && l.Topic.Kind() != letter.KindAlert
}

func (tx *Tx) noticeFor(p store.Player) letter.Note {
	about := letter.About{Name: p.Name, Number: int(p.ID)}
	if site := tx.Settings.Links.Site; site != nil {
		about.Text = site(p.Language)
	}
	if tx.Settings.PublicNames {
		return letter.Note{Topic: letter.NameShown, About: about}
	}
	return letter.Note{Topic: letter.NameHidden, About: about}
}

// withdrawNotice is for a row that will never be sent. If it had the notice, the next letter will.
func (tx *Tx) withdrawNotice(row store.Row) error {
	// A damaged entry must not keep a row in the outbox.
	reader, _, _ := tx.PlayerAt(row.To)
	if reader.Notice.Row != row.ID {
		return nil
	}
	reader.Notice = store.Notice{}
	return tx.PutPlayer(reader)
}

// NoteAgreement makes the sender's imported name public, if the mail is proven, and came after the notice had gone.
func (c *Call) NoteAgreement() error {
	p := &c.Sender.Player
	// If the replaced database had read the mail, a restore has taken the player's entry from there.
	if !c.Sender.Proven || c.Recall.Earlier != nil || !p.HasNotice() || !takesPart(c.Reading) {
		return nil
	}
	sent, hasGone, err := c.Tx.SendingOf(p.Notice)
	// A mailbox dates a mail to the second.
	if err != nil || !hasGone || c.Mail.Arrived.Before(sent.Truncate(time.Second)) {
		return err
	}
	p.AgreeToName()
	return c.Tx.PutPlayer(*p)
}

// takesPart reports whether a mail has commands, and nothing that may be an objection. One with
// none may be an unmarked robot's, or say "leave me out", and "name" may yet be refused.
func takesPart(r orders.Reading) bool {
	objects := orders.Has[orders.ForgetMe](r.Set) || orders.Has[orders.Stop](r.Set) || orders.Has[orders.SetName](r.Set) || orders.Has[orders.Decline](r.Set)
	return !lo.EveryBy(r.Set, orders.IsTalk) && len(r.Problems) == 0 && !objects
}
