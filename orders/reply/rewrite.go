package reply

import (
	"cmp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/orders"
)

// Rewritten is a reading's set with every rewrite in it. It is nil if there is none,
// or if a line that is at fault has none.
func Rewritten(r orders.Reading) orders.Set {
	lines := slices.Clone(r.Set)
	insert := func(p orders.Problem) {
		lines = slices.Insert(lines, placeOf(p, lines), orders.Line{Number: p.Line, Text: p.Text, Rewrite: p.Rewrite})
	}
	for _, p := range r.Problems {
		if p.Rewrite.Orders == nil {
			return nil
		}
		insert(p)
	}
	for _, d := range r.Doubts {
		insert(d.Problem)
	}
	if !slices.ContainsFunc(lines, func(line orders.Line) bool { return line.Rewrite.Orders != nil }) {
		return nil
	}
	slices.SortStableFunc(lines, func(a, b orders.Line) int { return cmp.Compare(a.Number, b.Number) })
	var set orders.Set
	for _, line := range lines {
		if line.Rewrite.Orders == nil && line.Order != nil {
			set = append(set, line)
		}
		for _, order := range line.Rewrite.Orders {
			rewritten := orders.Line{Number: line.Number, Text: line.Text, Order: order}
			if n := lastOn(set, order); n >= 0 && line.Rewrite.Replaces {
				set[n].Order = order
			} else {
				set = append(set, rewritten)
			}
		}
	}
	return set
}

// placeOf is the index of the first order that a problem precedes on its line, or else the end.
func placeOf(p orders.Problem, set orders.Set) int {
	at := len(set)
	for n, left := len(set)-1, p.Precedes; n >= 0 && left > 0; n-- {
		if set[n].Number == p.Line && set[n].Order != nil {
			at, left = n, left-1
		}
	}
	return at
}

// lastOn is the last line with the same subject as an order, or -1.
func lastOn(set orders.Set, order orders.Order) int {
	subject := orders.Subject(order)
	_, n, _ := lo.FindLastIndexOf(set, func(line orders.Line) bool { return orders.Subject(line.Order) == subject })
	return n
}

// Kept are the lines of a set that was not played, in the standard spelling, for the
// player's next set to complete. An empty one is the gap that a faulty line has left.
// One that starts with "?" is kept too, but to repeat it is not to send the set again.
type Kept []string

const gap, loose = "", "?"

// Keep leaves a gap for each of the faulty lines, which are in order. Those that were queried are kept loosely.
func Keep(set orders.Set, faulty []orders.Problem, isQueried func(orders.Line) bool) (kept Kept) {
	gaps := slices.CompactFunc(slices.Clone(faulty), func(a, b orders.Problem) bool { return a.Line == b.Line && a.Text == b.Text })
	for _, line := range set {
		for ; len(gaps) > 0 && gaps[0].Line <= line.Number; gaps = gaps[1:] {
			kept = append(kept, gap)
		}
		if !slices.ContainsFunc(faulty, func(p orders.Problem) bool { return isAbout(p, line) }) {
			kept = kept.with(line, isQueried)
		}
	}
	return append(kept, make([]string, len(gaps))...)
}

func isAbout(p orders.Problem, line orders.Line) bool {
	return p.Line == line.Number && p.Text == line.Text
}

// with adds a good line, unless it is a command that has no part in a turn.
func (kept Kept) with(line orders.Line, isQueried func(orders.Line) bool) Kept {
	switch _, isSay := line.Order.(orders.Say); {
	case orders.ClassOf(line.Order) > orders.Modifier && !isSay:
		return kept
	case isQueried(line):
		return append(kept, loose+line.Order.String())
	}
	return append(kept, line.Order.String())
}

// KeepLoosely is for a set that the next is to be added to, whatever it repeats.
func KeepLoosely(set orders.Set) Kept { return Keep(set, nil, func(orders.Line) bool { return true }) }

// Merge puts a set into the gaps. It is nil if the set can be the whole turn: because it
// repeats an order of play that was good, or leaves none out.
func (kept Kept) Merge(verbs orders.Verbs, set orders.Set) orders.Set {
	if verbs.NumbersCards() {
		return kept.mergeRound(verbs, set)
	}
	fresh := slices.Clone(set)
	var merged orders.Set
	var gaps []int
	addsOrder := false
	for _, entry := range kept {
		if entry == gap {
			gaps = append(gaps, len(merged))
		}
		for _, line := range verbs.Read(strings.TrimPrefix(entry, loose)).Set {
			switch n := lastOn(fresh, line.Order); {
			case n >= 0 && orders.ClassOf(line.Order) == orders.OfPlay && fresh[n].Order.String() == entry:
				return nil
			case n >= 0:
				merged, fresh = append(merged, fresh[n]), slices.Delete(fresh, n, n+1)
			default:
				line.Number = 0
				merged, addsOrder = append(merged, line), addsOrder || orders.ClassOf(line.Order) <= orders.Standing
			}
		}
	}
	if !addsOrder {
		return nil
	}
	if len(gaps) != len(fresh) {
		return slices.Insert(merged, append(gaps, len(merged))[0], fresh...)
	}
	for n, at := range slices.Backward(gaps) {
		merged = slices.Insert(merged, at, fresh[n])
	}
	return merged
}
