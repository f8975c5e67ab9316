package catalog

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/samber/lo"

	"umpire/internal/text/fold"
	"umpire/orders"
)

// An Entry is a rule, or what a key says of a term.
type Entry struct {
	// Book is nil for a term that all games share.
	Book *Rulebook
	// Number is empty for a term.
	Number string
	Blocks []Block
}

// IsHouseRule is false for a rule that comes from a player aid, or from accounts.
func (e Entry) IsHouseRule() bool { return e.Number[1] != 'A' && !e.IsFromAccounts() }

// IsFromAccounts is for a rule that is known from what others have written of a published game.
func (e Entry) IsFromAccounts() bool { return e.Number[1] == 'P' }

// LookUp finds a rule by its number in a ruleset's book or else in any, or a term in the key
// of a ruleset, or of all if none is named.
func (l *Language) LookUp(ruleset, asked string) []Entry {
	for _, b := range slices.Concat(l.RulebooksFor(ruleset), l.Rulebooks()) {
		if slices.Contains(b.Numbers, asked) {
			return []Entry{b.rule(asked)}
		}
	}
	var key []keyEntry
	for _, b := range l.RulebooksFor(ruleset) {
		key = append(key, keyOf(b, b.passages)...)
	}
	key = lo.UniqBy(key, func(e keyEntry) string { return fmt.Sprint(e.Blocks) }) // One book may borrow from another.
	return findTerm(append(key, keyOf(nil, l.library().shared)...), asked)
}

// rule has its definition first, and then what adds to it.
func (b *Rulebook) rule(number string) Entry {
	e := Entry{Book: b, Number: number}
	for _, p := range b.passages {
		switch {
		case !slices.Contains(p.numbers, number):
		case p.defines:
			e.Blocks = slices.Concat(p.blocks, e.Blocks)
		default:
			e.Blocks = append(e.Blocks, p.blocks...)
		}
	}
	return e
}

type keyEntry struct {
	Entry
	terms []string
}

func keyOf(b *Rulebook, passages []passage) []keyEntry {
	return lo.FilterMap(passages, func(p passage, _ int) (keyEntry, bool) {
		return keyEntry{Entry{Book: b, Blocks: p.blocks}, p.terms}, p.terms != nil
	})
}

// findTerm tries the term and its forms, then those that have it as a word, and then those that it may be a slip for.
func findTerm(key []keyEntry, asked string) []Entry {
	const most = 4
	wanted := termKey(asked)
	for _, matches := range []func(term string) bool{
		func(term string) bool { return isFormOf(wanted, termKey(term)) || isFormOf(termKey(term), wanted) },
		func(term string) bool { return slices.Contains(strings.Fields(fold.Text(term)), fold.Text(asked)) },
		func(term string) bool {
			return !figures.MatchString(asked) && len(orders.AllNearest(asked, []string{term})) > 0
		},
	} {
		found := lo.FilterMap(key, func(e keyEntry, _ int) (Entry, bool) { return e.Entry, slices.ContainsFunc(e.terms, matches) })
		if len(found) > 0 {
			return found[:min(len(found), most)]
		}
	}
	return nil
}

// isFormOf allows a word a short ending, as "cards" and "retreated" have.
func isFormOf(word, stem string) bool {
	const shortestStem, longestEnding = 4, 2
	ending, found := strings.CutPrefix(word, stem)
	return word == stem || found && utf8.RuneCountInString(stem) >= shortestStem && utf8.RuneCountInString(ending) <= longestEnding
}

var (
	figures = regexp.MustCompile(`\d{1,3}`)
	signs   = strings.NewReplacer(" ", "", "-", "", "−", "", "×", "x")
)

// termKey keeps signs, and makes all figures alike, so that "x3" finds "×2".
func termKey(term string) string {
	if term = fold.Text(term); strings.HasPrefix(term, "-") || strings.HasPrefix(term, "−") {
		term = "+" + term // They are explained together.
	}
	return figures.ReplaceAllString(signs.Replace(term), "0")
}
