package maps

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
)

// This file says where words may be cut or broken, in any script.

const softHyphen = "\u00ad"

// printable joins accents and voicing marks to their letters, and drops what has no shape of its own.
func printable(words string) string {
	return strings.Map(func(r rune) rune {
		if r >= utf8.RuneSelf && unicode.In(r, unicode.Cf, unicode.Variation_Selector) {
			return -1
		}
		return r
	}, norm.NFC.String(words))
}

// shortened keeps as many letters of words as fit with a mark after them, and at least one.
func shortened(words, mark string, fits func(string) bool) string {
	if fits(words) {
		return words
	}
	short := words
	for letters := uniseg.NewGraphemes(words); letters.Next(); {
		start, end := letters.Positions()
		if end == len(words) || (start > 0 && !fits(words[:end]+mark)) {
			break
		}
		short = words[:end] + mark
	}
	return short
}

// A lineBreak is one way to set words in two lines.
type lineBreak struct{ above, below string }

// lineBreaks are those that Unicode's rules allow.
func lineBreaks(words string) (breaks []lineBreak) {
	for rest, state := words, -1; ; {
		if _, rest, _, state = uniseg.FirstLineSegmentInString(rest, state); rest == "" {
			return breaks
		}
		breaks = append(breaks, lineBreak{words[:len(words)-len(rest)], rest})
	}
}

// lines has a hyphen where the break was a soft one.
func (b lineBreak) lines() []string {
	if stem, isSoft := strings.CutSuffix(b.above, softHyphen); isSoft {
		return []string{stem + "-", b.below}
	}
	return []string{strings.TrimSpace(b.above), b.below}
}

// splitsAWord guesses, for text that has no blanks: a word is a run of kanji or of katakana, and the hiragana after it.
func (b lineBreak) splitsAWord() bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRightFunc(b.above, func(r rune) bool { return unicode.Is(unicode.Lm, r) }))
	next, _ := utf8.DecodeRuneInString(b.below)
	return unicode.Is(unicode.Hiragana, next) && unicode.IsLetter(last) ||
		slices.ContainsFunc([]*unicode.RangeTable{unicode.Han, unicode.Katakana}, func(script *unicode.RangeTable) bool {
			return unicode.Is(script, last) && unicode.Is(script, next)
		})
}
