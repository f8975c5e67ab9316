package store

import (
	"crypto/sha256"
	"encoding/hex"
	"regexp"
	"strings"
)

// SaltDigest is all that is kept of the words of a salt, as a game's record can never be erased.
func SaltDigest(words string) string {
	digest := sha256.Sum256([]byte(words))
	return hex.EncodeToString(digest[:])
}

// mailsPart is the digest of a Message-ID, which was all of a salt or followed its words.
var mailsPart = regexp.MustCompile(`(?:^| )[0-9a-f]{64}$`)

// digestTypedSalts replaces the words that offers and requests had before format 5.
func digestTypedSalts(tx *Tx) error {
	found := false
	digest := func(words string) string {
		found = true
		return SaltDigest(words)
	}
	offers, err := tx.Offers()
	if err != nil {
		return err
	}
	for _, o := range offers {
		// An opponent's salt starts the game, and so is in no offer.
		salt := &o.Challenger.Salt
		if words := mailsPart.ReplaceAllString(*salt, ""); words != "" {
			*salt = digest(words) + mailsPart.FindString(*salt)
		}
		if err := put(tx, offersBucket, keyOf(o.ID), o); err != nil {
			return err
		}
	}
	for _, key := range tx.keysWhere(requestsBucket, nil) {
		r, err := need[Request](tx, requestsBucket, key)
		if err != nil {
			return err
		}
		for n, command := range r.Commands {
			if words, isSalt := strings.CutPrefix(command, "salt "); isSalt {
				r.Commands[n] = "salt " + digest(words)
			}
		}
		if err := tx.PutRequest(string(key), r); err != nil {
			return err
		}
	}
	if !found {
		return nil
	}
	return tx.NoteErasure(true)
}
