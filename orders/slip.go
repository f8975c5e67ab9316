package orders

import (
	"math/bits"
	"unicode/utf8"
)

// mendSlip returns the order that words would be if a slip in the first were
// corrected, or nil.
func (vs Verbs) mendSlip(words []string) Order {
	for v := range vs.all() {
		if isSlip(words[0], v.Word) {
			if order, _ := vs.read(v, words); order != nil && !isOnlyProse(order, words) {
				return order
			}
		}
	}
	return nil
}

// IsLikeVerb reports whether a word is the verb of a game order, or a slip for one.
func (vs Verbs) IsLikeVerb(word string) bool {
	for v := range vs.all() {
		if isSlip(word, v.Word) {
			return true
		}
	}
	return false
}

// isOnlyProse is for the orders that any run of words completes, so that "Supply
// is my worry" is not taken for a slip of "resupply".
func isOnlyProse(o Order, words []string) bool {
	switch o.(type) {
	case Activate, Resupply, Airdrop:
		return len(words) > 1+longestShortName || words[0][0] != o.String()[0]
	}
	return false
}

// Nearest returns the candidate that word is most likely a slip for. Both are
// compared by their Key.
func Nearest[T ~string](word string, candidates []T) (nearest T, found bool) {
	if all := AllNearest(word, candidates); len(all) > 0 {
		return all[0], true
	}
	return nearest, false
}

// AllNearest is Nearest with every candidate that is as near.
func AllNearest[T ~string](word string, candidates []T) (nearest []T) {
	word = Key(word)
	least := 0
	for _, candidate := range candidates {
		key := Key(string(candidate))
		if !isSlip(word, key) {
			continue
		}
		if d := distance(word, key); nearest == nil || d < least {
			nearest, least = []T{candidate}, d
		} else if d == least {
			nearest = append(nearest, candidate)
		}
	}
	return nearest
}

// isSlip allows one slip of the finger in a short word and two in a long one.
func isSlip(typed, meant string) bool {
	allowed := 1
	if len(meant) >= 6 {
		allowed = 2
	}
	if len(typed) > utf8.UTFMax*(len(meant)+allowed) {
		return false
	}
	if extra := utf8.RuneCountInString(typed) - utf8.RuneCountInString(meant); max(extra, -extra) > allowed {
		return false
	}
	// Each letter that only one of them has takes a slip, which rules out most words cheaply.
	a, b := lettersOf(typed), lettersOf(meant)
	return max(bits.OnesCount64(a&^b), bits.OnesCount64(b&^a)) <= allowed && distance(typed, meant) <= allowed
}

// lettersOf may give two letters the same bit, which only rules out fewer words.
func lettersOf(word string) (set uint64) {
	for _, r := range word {
		set |= 1 << (r % 64)
	}
	return set
}

// distance counts the letters added, dropped, changed or swapped.
func distance(from, to string) int {
	a, b := []rune(from), []rune(to)
	// Only three rows of the table are needed at once, and a word's fit on the stack.
	width := len(b) + 1
	rows := append(make([]int, 0, 48), make([]int, 3*width)...)
	earlier, last, row := rows[:width], rows[width:2*width], rows[2*width:]
	for j := range row {
		row[j] = j
	}
	for i := range a {
		earlier, last, row = last, row, earlier
		row[0] = i + 1
		for j := range b {
			change := 1
			if a[i] == b[j] {
				change = 0
			}
			row[j+1] = min(last[j+1]+1, row[j]+1, last[j]+change)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], earlier[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
