// Package script measures and parts text in any script, with or without blanks between its words.
package script

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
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

// Width is the columns that a text takes.
func Width(text string) int {
	if utf8.RuneCountInString(text) == len(text) {
		return len(text) // ASCII is spared the work of finding its graphemes.
	}
	return uniseg.StringWidth(text)
}

// RunTogether reports whether two texts meet at a wide character, or at a letter that takes no blank beside it.
func RunTogether(before, after string) bool {
	last, _ := utf8.DecodeLastRuneInString(before)
	first, _ := utf8.DecodeRuneInString(after)
	return IsWide(last) || IsWide(first) || NeedsNoBlanks(last) || NeedsNoBlanks(first)
}

// Unwrap makes one line of several, with a blank between them where their script has one.
func Unwrap(text string) string {
	var joined strings.Builder
	for n, line := range strings.Split(text, "\n") {
		if line = strings.TrimSpace(line); n > 0 && !RunTogether(joined.String(), line) {
			joined.WriteByte(' ')
		}
		joined.WriteString(line)
	}
	return joined.String()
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
