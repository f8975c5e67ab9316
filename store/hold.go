package store

import (
	"errors"
	"slices"
	"time"
)

// A Hold keeps a restored judge from sending, and its clocks from running.
type Hold struct {
	Since time.Time `json:"since"`
	// Read is set once the mailbox has been read to its end, and Lifted once the
	// operator has said to go on. The hold ends when both are.
	Read   bool `json:"read,omitempty"`
	Lifted bool `json:"lifted,omitempty"`
}

var holdKey = []byte("hold")

// Hold is nil when there is none.
func (tx *Tx) Hold() (*Hold, error) { return getOrZero[*Hold](tx, metaBucket, holdKey) }

// PutHold saves the hold.
func (tx *Tx) PutHold(h Hold) error { return put(tx, metaBucket, holdKey, h) }

// EndHold forgets the hold, and what was gathered under it.
func (tx *Tx) EndHold() error {
	return errors.Join(tx.in(metaBucket).Delete(holdKey), tx.deleteWhere(publishedBucket, nil), tx.deleteWhere(hindsightBucket, nil))
}

// NotePublished keeps something that others have seen, and that may be a game's secret.
func (tx *Tx) NotePublished(secret []byte) error { return tx.index(publishedBucket, secret, true) }

// IsPublished reports whether NotePublished was given a secret.
func (tx *Tx) IsPublished(secret []byte) bool { return tx.in(publishedBucket).Get(secret) != nil }

// DropPublishedOffers forgets the offers and requests that would begin a game whose secret is out.
func (tx *Tx) DropPublishedOffers() error {
	offers, err := tx.Offers()
	for _, o := range offers {
		if slices.ContainsFunc(o.Secrets, tx.IsPublished) {
			err = errors.Join(err, tx.DeleteOffer(o.ID))
		}
	}
	return errors.Join(err, dropIf(tx, requestsBucket, func(r Request) bool { return slices.ContainsFunc(r.Secrets, tx.IsPublished) }))
}

// NoteOutlived says whether a secret that waits for its game may have dealt one that a restore has lost.
func (tx *Tx) NoteOutlived(secret []byte, outlived bool) error {
	return tx.index(outlivedBucket, secret, outlived)
}

// IsOutlived returns what NoteOutlived was given.
func (tx *Tx) IsOutlived(secret []byte) bool { return tx.in(outlivedBucket).Get(secret) != nil }
