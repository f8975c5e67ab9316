package orders

import "unicode/utf8"

// mendSlip returns the order that words would be if a slip in the first were
// corrected, or nil.
func mendSlip(words []string) Order {
	for i := range gameVerbs {
		if v := &gameVerbs[i]; isSlip(words[0], v.word) {
			if order, _ := v.read(words); order != nil && !isOnlyProse(order, words) {
				return order
			}
		}
	}
	return nil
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
	word = Key(word)
	least := 0
	for _, candidate := range candidates {
		key := Key(string(candidate))
		if !isSlip(word, key) {
			continue
		}
		if d := distance(word, key); !found || d < least {
			nearest, found, least = candidate, true, d
		}
	}
	return nearest, found
}

// isSlip allows one slip of the finger in a short word and two in a long one.
func isSlip(typed, meant string) bool {
	allowed := 1
	if len(meant) >= 6 {
		allowed = 2
	}
	extra := utf8.RuneCountInString(typed) - utf8.RuneCountInString(meant)
	return max(extra, -extra) <= allowed && distance(typed, meant) <= allowed
}

// distance counts the letters added, dropped, changed or swapped.
func distance(from, to string) int {
	a, b := []rune(from), []rune(to)
	d := make([][]int, len(a)+1)
	for i := range d {
		d[i] = make([]int, len(b)+1)
		for j := range d[i] {
			if i == 0 || j == 0 {
				d[i][j] = i + j
				continue
			}
			change := 1
			if a[i-1] == b[j-1] {
				change = 0
			}
			d[i][j] = min(d[i-1][j]+1, d[i][j-1]+1, d[i-1][j-1]+change)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				d[i][j] = min(d[i][j], d[i-2][j-2]+1)
			}
		}
	}
	return d[len(a)][len(b)]
}
