package fold

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Up to database format 3 there were two ways of folding, and both dropped every
// mark. What was stored under them can't be spelled again: commands are in a chain
// of hashes, and a forgotten member's name is a digest.

// Unmarked is how the names in scenarios and orders were compared. Names that
// are the same by Name are the same by this.
func Unmarked(name string) string {
	return strings.ReplaceAll(FormerName(Name(name)), string(longVowel), "")
}

// LacksMarks reports whether a name could be from a command that was stored then.
// Those kept only the marks that take up room, such as some Indic vowel signs.
func LacksMarks(name string) bool {
	return !strings.ContainsFunc(norm.NFD.String(Name(name)), func(r rune) bool { return r == longVowel || unicode.Is(unicode.Mn, r) })
}

// FormerName is how the names of members, titles and competitions were compared.
// Unlike Name, it tells "Strauß" from "Strauss".
func FormerName(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKD.String(name))
}

// Closest chooses among things whose names are all the same as a typed one. A
// club has several only if FormerName let them in, so that still tells them apart.
func Closest[T any](namesakes []T, nameOf func(T) string, typed string) (closest T, found bool) {
	if len(namesakes) == 0 {
		return closest, false
	}
	spelled := slices.IndexFunc(namesakes, func(t T) bool { return FormerName(nameOf(t)) == FormerName(typed) })
	return namesakes[max(0, spelled)], true
}
