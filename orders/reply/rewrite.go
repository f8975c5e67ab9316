package reply

import (
	"cmp"
	"slices"

	"umpire/orders"
)

// Rewritten is a reading's set with every rewrite in it. It is nil if there is none,
// or if a line that is at fault has none.
func Rewritten(r orders.Reading) orders.Set {
	lines := slices.Clone(r.Set)
	for _, p := range r.Problems {
		if p.Rewrite.Orders == nil {
			return nil
		}
		lines = append(lines, orders.Line{Number: p.Line, Text: p.Text, Rewrite: p.Rewrite})
	}
	for _, d := range r.Doubts {
		lines = append(lines, orders.Line{Number: d.Line, Text: d.Text, Rewrite: d.Rewrite})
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

// lastOn is the last line with the same subject as an order, or -1.
func lastOn(set orders.Set, order orders.Order) int {
	subject := orders.Subject(order)
	for n, line := range slices.Backward(set) {
		if orders.Subject(line.Order) == subject {
			return n
		}
	}
	return -1
}

// Gap stands in a kept set for a line that was at fault.
const Gap = ""

// Keep lists a set's good lines in the standard spelling, with a Gap for each of the faulty ones.
func Keep(set orders.Set, faulty []orders.Problem) (kept []string) {
	gaps := slices.CompactFunc(slices.Clone(faulty), func(a, b orders.Problem) bool { return a.Line == b.Line && a.Text == b.Text })
	for _, line := range set {
		for ; len(gaps) > 0 && gaps[0].Line <= line.Number; gaps = gaps[1:] {
			kept = append(kept, Gap)
		}
		isFaulty := slices.ContainsFunc(faulty, func(p orders.Problem) bool { return p.Line == line.Number && p.Text == line.Text })
		if _, isSay := line.Order.(orders.Say); !isFaulty && (line.Order.Class() <= orders.Modifier || isSay) {
			kept = append(kept, line.Order.String())
		}
	}
	return append(kept, make([]string, len(gaps))...)
}

// Merge puts a set into the gaps of one that was kept. It is nil if the set can be
// the whole turn: because it repeats a kept order, or leaves none out.
func Merge(kept []string, set orders.Set) orders.Set {
	fresh := slices.Clone(set)
	var merged orders.Set
	var gaps []int
	addsOrder := false
	for _, command := range kept {
		if command == Gap {
			gaps = append(gaps, len(merged))
			continue
		}
		for _, line := range orders.Read(command).Set {
			n := lastOn(fresh, line.Order)
			isGameOrder := line.Order.Class() <= orders.Standing
			switch {
			case n >= 0 && isGameOrder && fresh[n].Order.String() == command:
				return nil
			case n >= 0:
				merged, fresh = append(merged, fresh[n]), slices.Delete(fresh, n, n+1)
			default:
				line.Number = 0
				merged, addsOrder = append(merged, line), addsOrder || isGameOrder
			}
		}
	}
	if !addsOrder {
		return nil
	}
	if len(gaps) != len(fresh) {
		return slices.Insert(merged, append(gaps, len(merged))[0], fresh...)
	}
	for n, gap := range slices.Backward(gaps) {
		merged = slices.Insert(merged, gap, fresh[n])
	}
	return merged
}
