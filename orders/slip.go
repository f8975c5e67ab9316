package orders

import (
	"math/bits"
	"unicode/utf8"

	edlib "github.com/hbollon/go-edlib"
	"github.com/samber/lo"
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
	default:
		if !IsOfChits(o) {
			return false
		}
	}
	return len(words) > 1+longestShortName || words[0][0] != o.String()[0]
}

// Nearest returns the candidate that word is most likely a slip for. Both are
// compared by their Key.
func Nearest[T ~string](word string, candidates []T) (nearest T, found bool) {
	return lo.First(AllNearest(word, candidates))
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
		if d := edlib.OSADamerauLevenshteinDistance(word, key); nearest == nil || d < least {
			nearest, least = []T{candidate}, d
		} else if d == least {
			nearest = append(nearest, candidate)
		}
	}
	return nearest
}

// isSlip allows one slip of the finger in a short word and two in a long one. A slip
// is a letter that is added, dropped or changed, or two that are swapped.
func isSlip(typed, meant string) bool {
	allowed, letters := 1, utf8.RuneCountInString(meant)
	if letters == 1 && len(meant) > 1 {
		allowed = 0 // It is a whole word in kanji, and nothing of it would be left.
	} else if letters >= 6 {
		allowed = 2
	}
	if len(typed) > utf8.UTFMax*(len(meant)+allowed) {
		return false
	}
	if extra := utf8.RuneCountInString(typed) - letters; max(extra, -extra) > allowed {
		return false
	}
	// Each letter that only one of them has takes a slip, which rules out most words cheaply.
	a, b := lettersOf(typed), lettersOf(meant)
	return max(bits.OnesCount64(a&^b), bits.OnesCount64(b&^a)) <= allowed && edlib.OSADamerauLevenshteinDistance(typed, meant) <= allowed
}

// lettersOf may give two letters the same bit, which only rules out fewer words.
func lettersOf(word string) (set uint64) {
	for _, r := range word {
		set |= 1 << (r % 64)
	}
	return set
}
