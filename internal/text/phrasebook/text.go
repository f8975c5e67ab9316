package phrasebook

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"umpire/internal/text/script"
)

// A text is a line in the form in which it is compared, and as it was typed.
type text struct {
	folded, typed string
	// origins has, for each byte of folded and for its end, the place in typed. It is nil if they are the same.
	origins []int
}

// spellings are those that keyboards choose between.
var spellings = strings.NewReplacer(
	"ä", "ae", "ö", "oe", "ü", "ue", "ß", "ss", "、", ",", "。", ".", "’", "'", "–", "-", "—", "-", "−", "-", "‐", "-", "〜", "~",
	"„", `"`, "“", `"`, "”", `"`, "«", `"`, "»", `"`, "「", `"`, "」", `"`, "『", `"`, "』", `"`,
)

// foldText takes out letter case, width and what can't be seen.
func foldText(typed string) text {
	if !strings.ContainsFunc(typed, func(r rune) bool { return r < ' ' || r > '~' }) {
		return text{folded: strings.ToLower(typed), typed: typed}
	}
	t := text{typed: typed}
	var folded strings.Builder
	for at := 0; at < len(typed); {
		size := norm.NFKC.NextBoundaryInString(typed[at:], true)
		folded.WriteString(spellings.Replace(strings.ToLower(plain(typed[at : at+size]))))
		for len(t.origins) < folded.Len() {
			t.origins = append(t.origins, at)
		}
		at += size
	}
	t.folded, t.origins = folded.String(), append(t.origins, len(typed))
	return t
}

// plain keeps letter case and accents.
func plain(typed string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.Is(unicode.Cf, r):
			return -1
		}
		return r
	}, norm.NFKC.String(typed))
}

// typedBetween takes places in the folded form.
func (t text) typedBetween(start, end int) string {
	if t.origins == nil {
		return t.typed[start:end]
	}
	return t.typed[t.origins[start]:t.origins[end]]
}

func (t text) afterBlanks(at int) int {
	return len(t.folded) - len(strings.TrimLeft(t.folded[at:], " "))
}

// around gives the letters on either side of a place, or a blank at either end.
func (t text) around(at int) (before, after rune) {
	before, after = ' ', ' '
	if at > 0 {
		before, _ = utf8.DecodeLastRuneInString(t.folded[:at])
	}
	if at < len(t.folded) {
		after, _ = utf8.DecodeRuneInString(t.folded[at:])
	}
	return before, after
}

// splitsWord is never true in a script that has no blanks.
func (t text) splitsWord(at int) bool {
	before, after := t.around(at)
	return isInWord(before) && isInWord(after) && !script.NeedsNoBlanks(before) && !script.NeedsNoBlanks(after)
}

// mayPart also allows a figure up against a letter, as in "2d6".
func (t text) mayPart(at int) bool {
	before, after := t.around(at)
	return !t.splitsWord(at) || unicode.IsDigit(before) != unicode.IsDigit(after)
}

func isInWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) }
