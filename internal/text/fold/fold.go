// Package fold is the one way in which names are compared: those of units, sides,
// members, titles and competitions. Letter case, accents, width and punctuation
// don't matter. A mark that makes another letter or word does.
//
// Folded names are stored in commands, in an index and in digests. A change here
// needs a new database format, and former.go must keep what it replaces.
package fold

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const (
	voiced, halfVoiced = '\u3099', '\u309a'
	// longVowel is that only after kana. Elsewhere it was typed for a dash.
	longVowel = 'ー'
)

// NFKD would put a blank between these and the kana that they voice.
var spacingVoicing = strings.NewReplacer("゛", string(voiced), "゜", string(halfVoiced))

// Text folds the letters of a text, drops its invisible characters, and leaves its
// blanks and punctuation. Hangul comes out as its single letters, all of them kept.
func Text(text string) string {
	if isASCII(text) {
		return strings.ToLower(text)
	}
	folded := make([]rune, 0, len(text))
	for _, r := range norm.NFKD.String(spacingVoicing.Replace(text)) {
		var last rune
		if len(folded) > 0 {
			last = folded[len(folded)-1]
		}
		switch r = unicode.ToLower(r); {
		case r <= unicode.MaxASCII:
			folded = append(folded, r)
		case r == 'ß':
			folded = append(folded, 's', 's')
		case r == longVowel && !isKana(last):
			folded = append(folded, '-')
		case (r == voiced || r == halfVoiced) && isKana(last):
			// As one character where there is one, since players are shown what was read.
			folded = append(folded[:len(folded)-1], []rune(norm.NFC.String(string([]rune{last, r})))...)
		case unicode.Is(unicode.Cf, r), unicode.Is(unicode.Mn, r) && !spells(r, last):
		default:
			folded = append(folded, r)
		}
	}
	return string(folded)
}

// Name is Text with nothing but its letters and digits, so that "Saxe-Weimar" is
// "saxe weimar" and "L'Héritier" is "lheritier".
func Name(name string) string {
	var last rune
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) && !(unicode.IsMark(r) && spells(r, last)) {
			return -1
		}
		last = r
		return r
	}, Text(name))
}

// accented are the scripts whose marks a writer may leave out: accents, and the
// vowel points of Hebrew, Arabic and Syriac. Common has the digits and punctuation.
var accented = []*unicode.RangeTable{unicode.Common, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Hebrew, unicode.Arabic, unicode.Syriac}

// spells reports whether a mark is part of a word's spelling, as the vowel signs
// and tone marks of Indic scripts and Thai are. Those that all scripts share are accents.
func spells(mark, after rune) bool {
	if mark == voiced || mark == halfVoiced {
		return isKana(after)
	}
	return !unicode.In(mark, unicode.Inherited, unicode.Variation_Selector) && !unicode.In(mark, accented...) && !unicode.In(after, accented...)
}

func isKana(r rune) bool {
	return r == longVowel || r == voiced || r == halfVoiced || unicode.In(r, unicode.Hiragana, unicode.Katakana)
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII })
}
