package waterloo

import "slices"

// A numberSet is some cards that are laid for points: the lowest, and a set of the
// rest. Sets share their tails, as a large hand has tens of thousands.
type numberSet struct {
	lowest     card
	rest       *numberSet
	count, sum int
}

// cards lists a set in rising order.
func (s *numberSet) cards() (cards []card) {
	for ; s.count > 0; s = s.rest {
		cards = append(cards, s.lowest)
	}
	return cards
}

// numberSets returns, for each count and sum, the set with the lowest cards. No other
// set of that count and sum could be chosen.
func (r *rules) numberSets(side seat, sortedHand []card, most int) []*numberSet {
	const stepsPerSet = 12
	widest := 1
	for _, c := range sortedHand {
		widest += r.valueOf(side, c)
	}
	// places has one more than the index of each count and sum's set, or 0.
	sets, places := []*numberSet{{}}, make([]int32, (min(most, len(sortedHand))+1)*widest)
	for _, c := range slices.Backward(sortedHand) {
		value := r.valueOf(side, c)
		if value == 0 {
			continue
		}
		r.budget.Spend(stepsPerSet * len(sets))
		for _, set := range slices.Clone(sets) {
			if set.count == most {
				continue
			}
			longer := &numberSet{c, set, set.count + 1, set.sum + value}
			if place := &places[longer.count*widest+longer.sum]; *place > 0 {
				sets[*place-1] = longer
			} else {
				sets = append(sets, longer)
				*place = int32(len(sets))
			}
		}
	}
	return sets
}

// fewestNumbers is how many number cards it takes to make up a sum, if a hand can.
func fewestNumbers(sortedHand []card, sum int) (count int, enough bool) {
	for _, c := range slices.Backward(sortedHand) {
		if sum > 0 && c.isNumber() {
			count, sum = count+1, sum-int(c)
		}
	}
	return count, sum <= 0
}
