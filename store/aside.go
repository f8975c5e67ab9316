package store

import (
	"errors"
	"time"
)

// An AsideID numbers the mails that were set aside.
type AsideID uint64

// An Aside tells of a mail that was kept and not handled.
type Aside struct {
	ID     AsideID     `json:"id"`
	At     time.Time   `json:"at,omitzero"`
	Reason AsideReason `json:"reason"`
	// Cause is the fault in full. It may hold orders.
	Cause string  `json:"cause,omitempty"`
	From  Address `json:"from,omitempty"`
	Game  GameID  `json:"game,omitempty"`
	// Cursor finds the mail in the mailbox.
	Cursor Cursor `json:"cursor"`
}

// AsideReason is why a mail was set aside.
type AsideReason string

// The reasons.
const (
	Fault AsideReason = "fault" // it met a bug, or damage
	// Unfetched mail is still only on the server, which kept failing over it.
	Unfetched AsideReason = "unfetched"
	// Fatal mail is still only on the server, as it killed the judge.
	Fatal AsideReason = "fatal"
	// Unmatched mail answers a letter that a restored judge does not know.
	Unmatched AsideReason = "unmatched"
)

// SetAside keeps a mail, and returns its number.
func (tx *Tx) SetAside(a Aside, raw []byte) (AsideID, error) {
	number, err := tx.in(setAsideBucket).NextSequence()
	a.ID = AsideID(number)
	return a.ID, errors.Join(err, tx.putBlob(setAsideBucket, keyOf(number), raw), put(tx, asideNotesBucket, keyOf(number), a))
}

// Asides lists the mails that are set aside, oldest first.
func (tx *Tx) Asides() ([]Aside, error) { return all[Aside](tx, asideNotesBucket) }

// Aside returns what SetAside was given.
func (tx *Tx) Aside(id AsideID) (a Aside, raw []byte, found bool, err error) {
	if a, found, err = get[Aside](tx, asideNotesBucket, keyOf(id)); found && err == nil {
		raw, err = tx.blob(setAsideBucket, keyOf(id))
	}
	return a, raw, found, err
}

// DeleteAside forgets a mail.
func (tx *Tx) DeleteAside(id AsideID) error {
	return errors.Join(tx.in(setAsideBucket).Delete(keyOf(id)), tx.in(asideNotesBucket).Delete(keyOf(id)))
}

// noteAsides gives a note to each mail that format 1 kept without one.
func noteAsides(tx *Tx) (err error) {
	for key := range tx.keys(setAsideBucket, nil) {
		id := numberAt(key, 0)
		err = errors.Join(err, put(tx, asideNotesBucket, keyOf(id), Aside{ID: AsideID(id), Reason: Fault}))
	}
	return err
}
