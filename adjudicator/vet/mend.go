package vet

import (
	"slices"

	"umpire/adjudicator"
	"umpire/orders"
	"umpire/orders/dialect"
	"umpire/orders/reply"
)

// Mend is the set that a reading most likely meant, or nil if its faulty lines don't
// each have one likely mending. Check says what is wrong with a set.
func Mend(reading orders.Reading, refusals []adjudicator.Refusal, check func(orders.Set) []adjudicator.Refusal) orders.Set {
	set := reply.Rewritten(reading)
	if set != nil {
		refusals = check(set)
	} else if set = reading.Set; len(reading.Problems) > 0 || len(refusals) == 0 {
		return nil
	}
	// Each try is a whole check, so only a turn of a usual size gets them.
	const mostTries, longestSet = 2, 100
	for try := 0; len(refusals) > 0; try++ {
		if try == mostTries || len(set) > longestSet {
			return nil
		}
		if set, refusals = mendFirst(set, refusals[0], check); set == nil {
			return nil
		}
	}
	return set
}

// mendFirst tries the kin of a refused order, such as "engage" for "attack". Just one must do.
func mendFirst(set orders.Set, fault adjudicator.Refusal, check func(orders.Set) []adjudicator.Refusal) (mended orders.Set, left []adjudicator.Refusal) {
	isAtFault := func(r adjudicator.Refusal) bool { return r.Line == fault.Line && r.Text == fault.Text }
	for n, line := range set {
		if line.Number != fault.Line || line.Text != fault.Text {
			continue
		}
		for _, kin := range dialect.Kin(line.Order) {
			trial := slices.Clone(set)
			trial[n].Order = kin
			if refusals := check(trial); slices.ContainsFunc(refusals, isAtFault) {
				continue
			} else if mended != nil {
				return nil, nil
			} else {
				mended, left = trial, refusals
			}
		}
	}
	return mended, left
}
