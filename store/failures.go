package store

import "time"

// A Failure is a part of the judge whose last pass failed. It is stored so that
// one run under cron knows what the last one met.
type Failure struct {
	Since time.Time `json:"since"`
	Cause string    `json:"cause"`
}

var failuresKey = []byte("failures")

// Failures gives them by the part's name.
func (tx *Tx) Failures() (map[string]Failure, error) {
	return getOrZero[map[string]Failure](tx, metaBucket, failuresKey)
}

// PutFailures replaces them all.
func (tx *Tx) PutFailures(failures map[string]Failure) error {
	return put(tx, metaBucket, failuresKey, failures)
}
