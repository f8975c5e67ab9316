// Package script measures and parts text in any script, with or without blanks between its words.
package script

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// NeedsNoBlanks reports whether a letter is of a script that runs its words together. A line may break on either side of one.
func NeedsNoBlanks(r rune) bool {
	const longVowel, narrowLongVowel = '\u30fc', '\uff70' // Unicode gives them to no script.
	return r > unicode.MaxLatin1 && (r == longVowel || r == narrowLongVowel || unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai))
}

// IsUnspaced reports whether a text has any such letter.
func IsUnspaced(text string) bool { return strings.ContainsFunc(text, NeedsNoBlanks) }

// IsWide reports whether a character takes two columns.
func IsWide(r rune) bool {
	if r <= unicode.MaxLatin1 {
		return false
	}
	kind := width.LookupRune(r).Kind()
	return kind == width.EastAsianWide || kind == width.EastAsianFullwidth
}

// Parts reports whether a character stands between words: a blank, or a wide mark, which takes none after it.
func Parts(r rune) bool {
	return unicode.IsSpace(r) || IsWide(r) && !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) && !NeedsNoBlanks(r)
}

// Pieces are the words of a text, and one by one the letters that need no blanks. They are the same wherever it has been wrapped.
func Pieces(text string) (pieces []string) {
	for field := range strings.FieldsFuncSeq(text, Parts) {
		start, wasAlone := 0, false
		for at, r := range field {
			if unicode.IsMark(r) {
				continue
			}
			isAlone := NeedsNoBlanks(r)
			if at > 0 && (isAlone || wasAlone) {
				pieces, start = append(pieces, field[start:at]), at
			}
			wasAlone = isAlone
		}
		pieces = append(pieces, field[start:])
	}
	return pieces
}

// FirstWords gives the fewest pieces from the start that say about as much as so many words, or nil if there are too few.
func FirstWords(pieces []string, words int) []string {
	const lettersInWord = 3
	wanted := words * lettersInWord
	for n, piece := range pieces {
		if wanted--; !IsUnspaced(piece) {
			wanted -= lettersInWord - 1
		}
		if wanted <= 0 {
			return pieces[:n+1]
		}
	}
	return nil
}
