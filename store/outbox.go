package store

import (
	"encoding/json"
	"errors"
	"time"
)

// A RowID numbers the outbox in the order that it was filled.
type RowID uint64

// A Class says how soon a letter goes, and how much of the allowance it may use.
type Class int

// The classes, first to last. The values are stored.
const (
	// ForPlay letters are those that a running clock depends on.
	ForPlay Class = iota
	// ForMember letters are the other answers and notices to members.
	ForMember
	// ForInterest letters are chat, watched games, standings and announcements.
	ForInterest
	// ForStranger letters are any to someone who is no member.
	ForStranger
)

// A Payer is whose share of the allowance a letter comes out of. The zero Payer
// is nobody, and all who are no members are one.
type Payer struct {
	Player PlayerID `json:"player,omitempty"`
	// Unproven mail may be forged, so it has a share apart from its player's own.
	Unproven bool `json:"unproven,omitempty"`
}

// A Row is a letter that is owed.
type Row struct {
	ID     RowID     `json:"id"`
	To     Address   `json:"to"`
	Class  Class     `json:"priority"`
	Payer  Payer     `json:"payer,omitzero"`
	Topic  string    `json:"topic,omitempty"`
	Game   GameID    `json:"game,omitempty"`
	Posted time.Time `json:"posted,omitzero"`
	// Asks is the step that a turn letter or a reminder is about.
	Asks *Asking `json:"asks,omitempty"`
	// Shows is the step of any letter to a seat in a running game, or at a table.
	Shows *Asking `json:"shows,omitempty"`
	// Print is of its words as they were sent. It is kept with that step, and never with the row.
	Print []byte `json:"-"`
	// Stops lists the games in which its reader's clock waits for it.
	Stops []GameID `json:"stops,omitempty"`
	// Gist is the same for letters of which the reader needs only the latest.
	Gist string `json:"gist,omitempty"`
	// Lapses is when what it asks about can no longer be answered.
	Lapses    time.Time `json:"lapses,omitzero"`
	Failures  int       `json:"failures,omitempty"`
	LastError string    `json:"last_error,omitempty"`
	NotBefore time.Time `json:"not_before,omitzero"`
	// Returns counts the times that the provider took it, and gave it back for its quota.
	Returns int `json:"returns,omitempty"`
	// IsJournal is set on a letter that has the news of a table, and can take in earlier ones.
	IsJournal bool `json:"journal,omitempty"`
	// Full is set on chat that has taken in as many other waiting letters as it can, and on a report that the next can not take in.
	Full bool `json:"full,omitempty"`
	// Parked rows are kept, and no longer tried.
	Parked bool `json:"parked,omitempty"`
}

// An Asking is a step of a seat in a row's game.
type Asking struct {
	Seat int `json:"seat"`
	Step int `json:"step"`
}

// Post puts a frozen letter in the outbox, and returns its row's number.
func (tx *Tx) Post(row Row, letter []byte) (RowID, error) {
	id, err := tx.in(outboxBucket).NextSequence()
	row.ID = RowID(id)
	return row.ID, errors.Join(err, tx.PutRow(row), tx.PutLetter(row.ID, letter))
}

// PutLetter replaces a row's letter.
func (tx *Tx) PutLetter(id RowID, letter []byte) error {
	return tx.putBlob(lettersBucket, keyOf(id), letter)
}

// Outbox lists the rows, oldest first.
func (tx *Tx) Outbox() ([]Row, error) { return all[Row](tx, outboxBucket) }

// Row finds a row.
func (tx *Tx) Row(id RowID) (row Row, found bool, err error) {
	return get[Row](tx, outboxBucket, keyOf(id))
}

// IsOwed reports whether a row is in the outbox.
func (tx *Tx) IsOwed(id RowID) bool { return tx.in(outboxBucket).Get(keyOf(id)) != nil }

// Letter returns what Post was given.
func (tx *Tx) Letter(id RowID) ([]byte, error) { return tx.blob(lettersBucket, keyOf(id)) }

// PutRow saves a row.
func (tx *Tx) PutRow(row Row) error { return put(tx, outboxBucket, keyOf(row.ID), row) }

// DeleteRow forgets a row and its letter.
func (tx *Tx) DeleteRow(id RowID) error {
	return errors.Join(tx.in(outboxBucket).Delete(keyOf(id)), tx.in(lettersBucket).Delete(keyOf(id)))
}

// DropLettersOf forgets a game's rows.
func (tx *Tx) DropLettersOf(game GameID) error {
	return deleteEach(tx, outboxBucket, lettersBucket, func(row Row) bool { return row.Game == game })
}

// classifyRows gives format 2's rows what it did not store. Its third priority,
// for unverified mail, was for members and strangers alike.
func classifyRows(tx *Tx) error {
	const unverified = 2
	rows, err := tx.Outbox()
	for _, row := range rows {
		if row.Class == unverified {
			reader, known, readErr := tx.PlayerAt(row.To)
			row.Class, row.Payer, err = ForStranger, Payer{reader.ID, true}, errors.Join(err, readErr)
			if known {
				row.Class = ForMember
			}
		}
		if row.Asks != nil {
			row.Stops = []GameID{row.Game}
			err = errors.Join(err, tx.noteWait(row))
		}
		err = errors.Join(err, tx.PutRow(row), tx.notePosting(row))
	}
	return err
}

// notePosting lets a bounce for the quota find a row, by its letter's Message-ID.
func (tx *Tx) notePosting(row Row) error {
	var letter struct {
		MessageID string `json:"message_id"`
	}
	// A letter that can't be read is reported when it is sent, and must not keep the database shut.
	frozen, _ := tx.Letter(row.ID)
	_ = json.Unmarshal(frozen, &letter)
	posting, found, err := tx.Posting(letter.MessageID)
	if posting.Row = row.ID; err != nil || !found {
		return err
	}
	return tx.PutPosting(letter.MessageID, posting)
}

// noteWait has a clock name the turn letter that it has been waiting for.
func (tx *Tx) noteWait(row Row) error {
	g, found, err := tx.Game(row.Game)
	if err != nil || !found {
		return err
	}
	seat := g.Seats[row.Asks.Seat]
	if seat.Step != row.Asks.Step || seat.Clock == nil || seat.Clock.Unsent.IsZero() {
		return nil
	}
	seat.Clock.Awaits = append(seat.Clock.Awaits, row.ID)
	return tx.PutGame(g)
}
