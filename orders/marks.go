package orders

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"github.com/samber/lo"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"umpire/internal/text/phrasebook"
)

// This file has the marks by which the judge knows its own letter, when a mail program sends that back unquoted.

// EchoMark starts each line in which the judge repeats someone's words. Such a
// line is never an order, so a letter that comes back cannot play itself.
const EchoMark = "|"

// PrivateMark starts each of the judge's sentences that tells a secret of a table. A pasted letter is
// known by it in any language. No player's line can pass for one, as a blank follows their EchoMark.
const PrivateMark = EchoMark + EchoMark

// WideBar is what a mail program may make of an EchoMark.
const WideBar = "｜"

// LastWords end every letter in a language.
func LastWords(l phrasebook.Language) string { return l.Write("End of letter from umpire") }

// AnyLastWords finds those of every language, with any blanks among their letters, and however a charset has spelled them.
var AnyLastWords = sync.OnceValue(func() *regexp.Regexp {
	const gap = `[\pZ\p{Cc}\p{Cf}]*`
	return regexp.MustCompile(strings.Join(lo.Map(phrasebook.Languages(), func(l phrasebook.Language, _ int) string {
		return strings.Join(lo.Map([]rune(strings.ReplaceAll(LastWords(l), " ", "")), spellingsOf), gap)
	}), "|"))
})

// spellingsOf is a pattern for a letter in either width. A charset that lacks the letter leaves a question mark or an entity.
func spellingsOf(r rune, _ int) string {
	letter := string(r)
	all := []string{letter, norm.NFD.String(letter), width.Widen.String(letter), width.Narrow.String(norm.NFD.String(letter))}
	if r > unicode.MaxASCII {
		all = append(all, "?", fmt.Sprintf("&#%d;", r))
	}
	return "(?:" + strings.Join(lo.Map(lo.Uniq(all), func(spelling string, _ int) string { return regexp.QuoteMeta(spelling) }), "|") + ")"
}
