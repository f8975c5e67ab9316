package store

import (
	"errors"
	"time"
)

// A Sending is a letter that has gone out, as the allowance counts it. It names no reader.
type Sending struct {
	Row   RowID     `json:"row"`
	At    time.Time `json:"at"`
	Class Class     `json:"class"`
	Payer Payer     `json:"payer,omitzero"`
}

// Sendings lists those that have not expired, in the order of their times.
func (tx *Tx) Sendings() ([]Sending, error) { return all[Sending](tx, sendingsBucket) }

func (s Sending) key() []byte { return keyOf(uint64(s.At.UnixNano()), uint64(s.Row)) }

// PutSending counts a letter.
func (tx *Tx) PutSending(s Sending) error { return put(tx, sendingsBucket, s.key(), s) }

// DeleteSending takes back one that did not go out after all.
func (tx *Tx) DeleteSending(s Sending) error { return tx.in(sendingsBucket).Delete(s.key()) }

// A Copy is the row of a letter that has been sent. It is kept for some hours,
// with its letter, as a provider may give back what it has accepted.
type Copy struct {
	Row
	Sent time.Time `json:"sent"`
}

// Sending is how the allowance counts it.
func (c Copy) Sending() Sending { return Sending{c.ID, c.Sent, c.Class, c.Payer} }

// KeepCopy takes a row out of the outbox, and leaves its letter.
func (tx *Tx) KeepCopy(c Copy) error {
	key := keyOf(c.ID)
	return errors.Join(tx.in(outboxBucket).Delete(key), put(tx, copiesBucket, key, c))
}

// TakeCopy forgets a copy, and leaves its letter for the row that the caller puts back.
func (tx *Tx) TakeCopy(id RowID) (c Copy, found bool, err error) {
	c, found, err = get[Copy](tx, copiesBucket, keyOf(id))
	return c, found, errors.Join(err, tx.in(copiesBucket).Delete(keyOf(id)))
}

// Copies lists them all.
func (tx *Tx) Copies() ([]Copy, error) { return all[Copy](tx, copiesBucket) }

// DropCopies forgets some copies and their letters.
func (tx *Tx) DropCopies(doomed func(Copy) bool) error {
	return deleteEach(tx, copiesBucket, lettersBucket, doomed)
}

// A Pause keeps the outbox from sending, because the provider has given a letter back for its quota.
type Pause struct {
	Until time.Time `json:"until"`
	// Reader is the player whose letter last came back.
	Reader PlayerID `json:"reader"`
}

var pauseKey = []byte("pause")

// Pause is the latest one, which may be over.
func (tx *Tx) Pause() (Pause, error) { return getOrZero[Pause](tx, metaBucket, pauseKey) }

// PutPause saves it.
func (tx *Tx) PutPause(p Pause) error { return put(tx, metaBucket, pauseKey, p) }

// dayCountsKey is where format 2 kept its counts of letters sent.
var dayCountsKey = []byte("sent")

// spreadSentCounts turns format 2's counts of one day into sendings, dated as
// late as they can have been, so that an upgrade never doubles a day's allowance.
func spreadSentCounts(tx *Tx) error {
	old, _, err := get[struct {
		Day        time.Time   `json:"day"`
		ByPriority [3]int      `json:"by_priority"`
		LastMinute []time.Time `json:"last_minute"`
	}](tx, metaBucket, dayCountsKey)
	s := Sending{At: old.Day}
	if n := len(old.LastMinute); n > 0 {
		s.At = old.LastMinute[n-1]
	}
	for priority, count := range old.ByPriority {
		for range count {
			s.Row, s.Class = s.Row+1, min(Class(priority), ForMember)
			err = errors.Join(err, tx.PutSending(s))
		}
	}
	return errors.Join(err, tx.in(metaBucket).Delete(dayCountsKey))
}
