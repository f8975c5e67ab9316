package session

import "umpire/store"

// Vouch says that a person, and no robot, is about to write from an address, so BreakLoop starts its count again.
func Vouch(env *Env, address store.Address) error {
	return env.Update(func(tx *Tx) error { return tx.ResetCount(fruitlessCounter(address)) })
}
