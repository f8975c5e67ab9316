package session

// IsForMembersOnly reports whether the club registers nobody who has not been challenged, or added by the operator.
func (tx *Tx) IsForMembersOnly() bool { return tx.Settings.Closed }
