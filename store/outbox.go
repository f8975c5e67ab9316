package store

import (
	"errors"
	"time"
)

// A RowID numbers the outbox in the order that it was filled.
type RowID uint64

// Priority says which letters go first, and how much of a day's limit they may use.
type Priority int

// The priorities, highest first.
const (
	Urgent Priority = iota
	Ordinary
	Unverified
)

// A Row is a letter that is owed.
type Row struct {
	ID       RowID     `json:"id"`
	To       Address   `json:"to"`
	Priority Priority  `json:"priority"`
	Topic    string    `json:"topic,omitempty"`
	Game     GameID    `json:"game,omitempty"`
	Posted   time.Time `json:"posted,omitzero"`
	// Asks is the step that a turn letter asks about, whose clock waits for it.
	Asks      *Asking   `json:"asks,omitempty"`
	Failures  int       `json:"failures,omitempty"`
	LastError string    `json:"last_error,omitempty"`
	NotBefore time.Time `json:"not_before,omitzero"`
	// Parked rows are kept, and no longer tried.
	Parked bool `json:"parked,omitempty"`
}

// An Asking is a step of a seat in a row's game.
type Asking struct {
	Seat int `json:"seat"`
	Step int `json:"step"`
}

// Post puts a frozen letter in the outbox.
func (tx *Tx) Post(row Row, letter []byte) error {
	id, err := tx.in(outboxBucket).NextSequence()
	row.ID = RowID(id)
	return errors.Join(err, tx.PutRow(row), tx.PutLetter(row.ID, letter))
}

// PutLetter is for a letter from which something has been erased.
func (tx *Tx) PutLetter(id RowID, letter []byte) error {
	return tx.putBlob(lettersBucket, keyOf(uint64(id)), letter)
}

// Outbox lists the rows, oldest first.
func (tx *Tx) Outbox() ([]Row, error) { return all[Row](tx, outboxBucket) }

// Row finds a row.
func (tx *Tx) Row(id RowID) (row Row, found bool, err error) {
	return get[Row](tx, outboxBucket, keyOf(uint64(id)))
}

// Letter returns what Post was given.
func (tx *Tx) Letter(id RowID) ([]byte, error) { return tx.blob(lettersBucket, keyOf(uint64(id))) }

// PutRow saves a row.
func (tx *Tx) PutRow(row Row) error { return put(tx, outboxBucket, keyOf(uint64(row.ID)), row) }

// DeleteRow forgets a row and its letter.
func (tx *Tx) DeleteRow(id RowID) error {
	return errors.Join(tx.in(outboxBucket).Delete(keyOf(uint64(id))), tx.in(lettersBucket).Delete(keyOf(uint64(id))))
}

// DropLettersOf forgets a game's rows.
func (tx *Tx) DropLettersOf(game GameID) error {
	rows, err := tx.Outbox()
	for _, row := range rows {
		if row.Game == game {
			err = errors.Join(err, tx.DeleteRow(row.ID))
		}
	}
	return err
}

// Sent counts what has gone out, for the sending limits.
type Sent struct {
	Day        time.Time   `json:"day"`
	ByPriority [3]int      `json:"by_priority"`
	LastMinute []time.Time `json:"last_minute"`
}

var sentKey = []byte("sent")

// Sent loads the counts.
func (tx *Tx) Sent() (Sent, error) {
	sent, _, err := get[Sent](tx, metaBucket, sentKey)
	return sent, err
}

// PutSent saves the counts.
func (tx *Tx) PutSent(sent Sent) error { return put(tx, metaBucket, sentKey, sent) }
