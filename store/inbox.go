package store

import (
	"bytes"
	"errors"
	"slices"
	"time"
)

// A Cursor is how far a folder has been read.
type Cursor struct {
	// Junk is set for the junk folder's.
	Junk     bool      `json:"junk,omitempty"`
	Validity uint32    `json:"validity"`
	UID      uint32    `json:"uid"`
	Since    time.Time `json:"since"`
	Latest   time.Time `json:"latest"`
}

// A MailID is the hash by which a mail is known again.
type MailID [32]byte

var cursorKey, junkCursorKey = []byte("cursor"), []byte("junk-cursor")

// Cursor starts a day before the database was made, so that a new judge on an
// old mailbox answers no old mail.
func (tx *Tx) Cursor() (Cursor, error) {
	cursor, found, err := get[Cursor](tx, metaBucket, cursorKey)
	if found {
		return cursor, err
	}
	created, err := tx.Created()
	return Cursor{Since: created.Add(-24 * time.Hour)}, err
}

// JunkCursor starts a day before the latest mail that was read, so that no
// reply that its sender has long since given up on is played.
func (tx *Tx) JunkCursor() (Cursor, error) {
	cursor, found, err := get[Cursor](tx, metaBucket, junkCursorKey)
	if found || err != nil {
		return cursor, err
	}
	mailbox, err := tx.Cursor()
	cursor = Cursor{Junk: true, Since: mailbox.Latest.Add(-24 * time.Hour)}
	if cursor.Since.Before(mailbox.Since) {
		cursor.Since = mailbox.Since
	}
	return cursor, err
}

// PutCursor saves the cursor of either folder.
func (tx *Tx) PutCursor(c Cursor) error {
	if c.Junk {
		return put(tx, metaBucket, junkCursorKey, c)
	}
	return put(tx, metaBucket, cursorKey, c)
}

type counter struct {
	What  []byte    `json:"what"`
	From  time.Time `json:"from"`
	Count int       `json:"count"`
	// Times are kept only by CountRecent.
	Times []time.Time `json:"times,omitempty"`
}

// Count adds one to a named counter that starts again with each period, and
// returns its new value.
func (tx *Tx) Count(name string, now time.Time, period time.Duration) (int, error) {
	return tx.CountRepeats(name, [32]byte{}, now, period)
}

// CountRepeats is Count for a counter that also starts again when what it counts changes.
func (tx *Tx) CountRepeats(name string, what [32]byte, now time.Time, period time.Duration) (int, error) {
	c, _, err := get[counter](tx, countersBucket, []byte(name))
	if err != nil {
		return 0, err
	}
	if now.Sub(c.From) >= period || now.Before(c.From) || !bytes.Equal(c.What, what[:]) {
		c = counter{What: what[:], From: now}
	}
	c.Count++
	return c.Count, put(tx, countersBucket, []byte(name), c)
}

// CountRecent is Count for a period that slides. It keeps each time, so it is for small limits.
func (tx *Tx) CountRecent(name string, now time.Time, period time.Duration) (int, error) {
	c, _, err := get[counter](tx, countersBucket, []byte(name))
	times := append(slices.DeleteFunc(c.Times, func(t time.Time) bool { return now.Sub(t).Abs() >= period }), now.UTC())
	return len(times), errors.Join(err, put(tx, countersBucket, []byte(name), counter{From: now, Times: times}))
}

// ResetCount starts a counter again.
func (tx *Tx) ResetCount(name string) error { return tx.in(countersBucket).Delete([]byte(name)) }
