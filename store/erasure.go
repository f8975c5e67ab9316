package store

import (
	"errors"
	"slices"
	"strings"
)

// Erase forgets all that ties some addresses to the judge, outside their
// player's own entry and any offers.
func (tx *Tx) Erase(addresses []Address) error {
	is := func(a Address) bool { return slices.Contains(addresses, a) }
	return errors.Join(tx.DropAsidesFrom(addresses), tx.DropCopies(func(c Copy) bool { return is(c.To) }),
		deleteEach(tx, outboxBucket, lettersBucket, func(row Row) bool { return is(row.To) }),
		dropIf(tx, postedBucket, func(p Posting) bool { return is(p.To) }),
		dropIf(tx, requestsBucket, func(r Request) bool { return is(r.From) }),
		tx.deleteWhere(silencedBucket, func(key []byte) bool { return is(Address(key)) }),
		tx.deleteWhere(countersBucket, func(key []byte) bool {
			return slices.ContainsFunc(strings.Fields(string(key)), func(word string) bool { return is(Address(word)) })
		}))
}

// DropAsidesFrom forgets the mails of some addresses that were set aside.
func (tx *Tx) DropAsidesFrom(addresses []Address) error {
	return deleteEach(tx, asideNotesBucket, setAsideBucket, func(a Aside) bool { return slices.Contains(addresses, a.From) })
}

var erasedKey = []byte("erased")

// NoteErasure says whether free pages hold what a player asked to have erased.
func (tx *Tx) NoteErasure(lingers bool) error { return tx.index(metaBucket, erasedKey, lingers) }

// ErasureLingers returns what NoteErasure was given.
func (tx *Tx) ErasureLingers() (bool, error) { return tx.in(metaBucket).Get(erasedKey) != nil, nil }
