package store

import (
	"errors"
	"time"
)

// A Claim is a reported result that waits to be confirmed. The result keeps its id.
type Claim struct {
	Result
	By PlayerID `json:"by"`
	// NewTitle stands in for a Title that the club's list lacks. It is added only with the result.
	NewTitle string `json:"new_title,omitempty"`
	// Due is when it goes to a referee. It is zero once it has.
	Due time.Time `json:"due,omitzero"`
}

// PutClaim saves a claim, with a new id if it has none, and sets its timer.
func (tx *Tx) PutClaim(c *Claim) error {
	if err := number(tx, resultsBucket, &c.ID); err != nil {
		return err
	}
	return errors.Join(put(tx, claimsBucket, keyOf(c.ID), c), tx.SetTimer(Timer{ClaimTimer, uint64(c.ID)}, c.Due))
}

// Claim finds one.
func (tx *Tx) Claim(id ResultID) (c Claim, found bool, err error) {
	return get[Claim](tx, claimsBucket, keyOf(id))
}

// Claims lists them all, oldest first. They are few, as each is soon settled.
func (tx *Tx) Claims() ([]Claim, error) { return all[Claim](tx, claimsBucket) }

// DeleteClaim forgets a claim, if there is one.
func (tx *Tx) DeleteClaim(id ResultID) error {
	return errors.Join(tx.in(claimsBucket).Delete(keyOf(id)), tx.SetTimer(Timer{ClaimTimer, uint64(id)}, time.Time{}))
}
