package session

import (
	"encoding/hex"
	"fmt"
	"time"

	"umpire/store"
	"umpire/templates/letter"
)

// Send freezes a letter into the outbox, with no key but its own.
func (tx *Tx) Send(l *letter.Letter, to store.Address) error { return tx.SendAs(l, store.Row{To: to}) }

// SendTo posts a letter that is of no seat. Unless it has a key of its own it
// gets the player's, so that a reply needs no "ok".
func (tx *Tx) SendTo(p store.Player, l *letter.Letter) (err error) {
	tag := &l.Tag
	if l.Game != nil {
		tag = &l.Game.Tag
	}
	if *tag == "" && p.ID != 0 && p.Address != "" {
		if *tag, err = tx.TagOfPlayer(p.ID); err != nil {
			return err
		}
	}
	return tx.Send(l, p.Reply(store.Address(l.To)))
}

// SendAs is Send for a row that has been begun.
func (tx *Tx) SendAs(l *letter.Letter, row store.Row) (err error) {
	if row.To == "" {
		return nil // The player has been forgotten, or never had an address.
	}
	if err := tx.addPostscript(l, row.To); err != nil {
		return err
	}
	if err := tx.hideNames(l); err != nil {
		return err
	}
	tx.Env.address(l, row.To, tx.Now)
	row.Topic, row.Posted, row.Lapses = string(l.Topic), tx.Now.UTC(), tx.lapseOf(l)
	reader := tx.classify(&row, l)
	if row.Payer != (store.Payer{}) {
		tx.charged++
	}
	row.Stops = tx.gamesStoppedBy(row, reader)
	if row.ID, err = tx.post(*l, row, reader); err != nil {
		return err
	}
	if err := tx.PutPosting(l.MessageID, store.Posting{To: row.To, At: row.Posted, Row: row.ID}); err != nil {
		return err
	}
	owedSince := tx.Now
	if tx.Call != nil && l.Answer != nil {
		owedSince = tx.Call.Mail.Arrived
	}
	return tx.BeginWait(row, reader.ID, owedSince)
}

// lapseOf is when the request, offer or vacation that a letter tells of is over, or the zero time if it has none.
func (tx *Tx) lapseOf(l *letter.Letter) time.Time {
	if k, tagged := FindKey(RequestTag, l.Tag); tagged {
		request, _, _ := tx.Request(string(k)) // Without it, the letter merely waits as others do.
		return request.Expires
	}
	if l.Topic == letter.Challenge || l.Topic == letter.OpponentAway {
		return l.About.When.UTC()
	}
	return time.Time{}
}

// Freeze addresses, dates and encodes a letter. It needs no database.
func (e *Env) Freeze(l *letter.Letter, to store.Address, now time.Time) ([]byte, error) {
	e.address(l, to, now)
	return l.Freeze()
}

func (e *Env) address(l *letter.Letter, to store.Address, now time.Time) {
	l.To, l.Date = string(to), now.In(e.Settings.Zone)
	l.MessageID = hex.EncodeToString(e.Random(12)) + "@" + e.Settings.Domain
}

// Thaw reads the letter of a row, or of its copy.
func (tx *Tx) Thaw(id store.RowID) (letter.Letter, error) {
	frozen, err := tx.Letter(id)
	if err != nil {
		return letter.Letter{}, err
	}
	return letter.Thaw(frozen)
}

// DropRow takes a letter out of the outbox, and starts any clock that waits for it.
func (tx *Tx) DropRow(row store.Row, undeliverable bool) error {
	if err := tx.DeleteRow(row.ID); err != nil {
		return err
	}
	if row.Topic == string(letter.Forgotten) {
		return tx.NoteErasure(true) // No clock waits for it.
	}
	if err := tx.withdrawNotice(row); err != nil {
		return err
	}
	return tx.EndWait(row, undeliverable)
}

// Alert writes to the operator once a day at most about each trouble, and a few times about each kind.
func (tx *Tx) Alert(topic letter.Topic, about letter.About) error {
	const mostOfAKind = 5
	operator := tx.Settings.Operator
	if operator == "" || (topic != letter.AlertSetAside && about.Address == string(operator)) {
		return nil
	}
	if allowed, err := tx.Allow(1, tx.Now, fmt.Sprint(topic, " ", about.Name, " ", about.Address)); !allowed {
		return err
	}
	if allowed, err := tx.Allow(mostOfAKind, tx.Now, string(topic)); !allowed {
		return err
	}
	return tx.Send(&letter.Letter{Topic: topic, About: about}, operator)
}
