package store

import "crypto/rand"

var keySecretKey = []byte("key-secret")

// KeySecret makes the keys of letters that are of no game. Every backup has it.
func (tx *Tx) KeySecret() (string, error) { return need[string](tx, metaBucket, keySecretKey) }

// ensureKeySecret keeps the one that the later files of format 3 have.
func ensureKeySecret(tx *Tx) error {
	if tx.in(metaBucket).Get(keySecretKey) != nil {
		return nil
	}
	return put(tx, metaBucket, keySecretKey, rand.Text())
}
