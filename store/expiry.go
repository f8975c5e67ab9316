package store

import (
	"errors"
	"time"
)

const (
	day = 24 * time.Hour
	// No counter's period is longer than a day, and no server takes a month to bounce a letter.
	counterLife = 2 * day
	postingLife = 30 * day
)

// DropExpired forgets old counters, requests and Message-IDs.
func (tx *Tx) DropExpired(now time.Time) error {
	return errors.Join(
		dropIf(tx, countersBucket, func(c counter) bool { return now.Sub(c.From) > counterLife }),
		dropIf(tx, requestsBucket, func(r Request) bool { return now.After(r.Expires) }),
		dropIf(tx, postedBucket, func(p posting) bool { return now.Sub(p.At) > postingLife }),
	)
}

func dropIf[T any](tx *Tx, name bucket, doomed func(T) bool) error {
	return tx.deleteWhere(name, nil, func(key []byte) bool {
		value, err := need[T](tx, name, key)
		return err == nil && doomed(value)
	})
}
