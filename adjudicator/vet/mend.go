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

// mendingsOf gives a set with each kin of a line's order, such as "engage" for "attack", and
// with the card above the line that was written below its moves and pays for nothing there.
func mendingsOf(set orders.Set, n int) (trials []orders.Set) {
	for _, kin := range dialect.Kin(set[n].Order) {
		trial := slices.Clone(set)
		trial[n].Order = kin
		trials = append(trials, trial)
	}
	at := n
	for at < len(set) && orders.SpendsPoints(set[at].Order) {
		at++
	}
	if at > n && at < len(set) && orders.IsForMovement(set[at].Order) && (at+1 == len(set) || !orders.SpendsPoints(set[at+1].Order)) {
		trials = append(trials, slices.Concat(set[:n], set[at:at+1], set[n:at], set[at+1:]))
	}
	return trials
}

// mendFirst tries the mendings of a refused order. Just one must do.
func mendFirst(set orders.Set, fault adjudicator.Refusal, check func(orders.Set) []adjudicator.Refusal) (mended orders.Set, left []adjudicator.Refusal) {
	isAtFault := func(r adjudicator.Refusal) bool { return r.Line == fault.Line && r.Text == fault.Text }
	for n, line := range set {
		if line.Number != fault.Line || line.Text != fault.Text {
			continue
		}
		for _, trial := range mendingsOf(set, n) {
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
