package dialect

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/samber/lo"

	"umpire/orders"
)

// This file finds the words of a script that puts no blanks between them.

var unspacedScripts = []*unicode.RangeTable{unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul}

func isUnspaced(text string) bool { return strings.ContainsFunc(text, standsAlone) }

// scriptOf is nil unless a term is one letter of such a script, and may be only a part of a word that the tables lack.
func (l Line) scriptOf(t term) *unicode.RangeTable {
	r, size := utf8.DecodeRuneInString(l.text[t.start:t.end])
	if !standsAlone(r) || size != t.end-t.start || t.isName() || t.is(place, scenario, doubt, caution, retraction, correction, negation, honorific) {
		return nil
	}
	return lo.FindOrElse(unspacedScripts, unicode.Katakana, func(script *unicode.RangeTable) bool { return unicode.Is(script, r) })
}

// withUnknownWordsWhole makes one term of a run of letters in one script, if any of them is unknown. A line then has about as many terms as words.
func (l Line) withUnknownWordsWhole() Line {
	if !isUnspaced(l.text) {
		return l
	}
	var terms []term
	for start, end := 0, 0; start < len(l.terms); start = end {
		script := l.scriptOf(l.terms[start])
		for end = start + 1; script != nil && end < len(l.terms) && l.terms[end].start == l.terms[end-1].end && l.scriptOf(l.terms[end]) == script; end++ {
		}
		run := l.terms[start:end]
		if script != nil && slices.ContainsFunc(run, func(t term) bool { return len(t.meanings) == 0 }) {
			run = []term{l.asOneWord(run)}
		}
		terms = append(terms, run...)
	}
	return l.part(terms)
}

func (l Line) asOneWord(run []term) term {
	return term{key: orders.Key(l.textOf(run)), start: run[0].start, end: run[len(run)-1].end}
}

// withSenderWhole makes one term of each of a writer's names, which may hold letters that are words. Those of the game stay as they are.
func (l Line) withSenderWhole(sender []string) Line {
	if len(l.terms) > longestFooter || !isUnspaced(l.text) {
		return l
	}
	var terms []term
	for start := 0; start < len(l.terms); start++ {
		t := l.terms[start]
		for end := len(l.terms); end > start+1; end-- {
			if run := l.terms[start:end]; !t.isMark() && isCalled(sender, l.asOneWord(run)) && !l.part(run).MayMatter() {
				t, start = l.asOneWord(run), end-1
			}
		}
		terms = append(terms, t)
	}
	return l.part(terms)
}

// isUnspacedProse tells what is no name in a script that has no capitals: a long run of letters, or the syllables that inflect a word.
func (l Line) isUnspacedProse(t term) bool {
	const longest = 8 // letters
	text := l.text[t.start:t.end]
	initial, _ := utf8.DecodeRuneInString(text)
	before, _ := utf8.DecodeLastRuneInString(l.text[:t.start])
	return standsAlone(initial) && (utf8.RuneCountInString(text) > longest || unicode.Is(unicode.Hiragana, initial) && unicode.IsLetter(before))
}

// Words counts those of a line, whether or not it has blanks.
func (l Line) Words() int {
	if isUnspaced(l.text) {
		return len(l.wordsOnly())
	}
	return len(strings.Fields(l.text))
}
