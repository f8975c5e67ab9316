package layout

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"umpire/internal/text/phrasebook"
	"umpire/orders"
)

// Every letter starts and ends with fixed words, so that the judge knows it when a mail program sends it back with no
// marks of quotation. The last are in its reader's language, and are known in all: a player may have changed theirs since.

const firstWords = "umpire |"

// LastWords are the page's last line.
func (p *Page) LastWords() string { return orders.LastWords(phrasebook.Language(p.Language)) }

const anyFirstWords = `umpire(?:[\s\pZ*]+\||[\s\pZ*]*` + orders.WideBar + `)`

var (
	letterStart = regexp.MustCompile(`^[\W_]*` + anyFirstWords)
	firstMark   = regexp.MustCompile(anyFirstWords)
	// A question mark after it may be one more letter that a charset has lost.
	letterEnd = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^[\s\pZ*_/]*(?:` + orders.AnyLastWords().String() + `)(?:[^?]|$)`)
	})
)

// StartsLetter reports whether a line is the first of one of the judge's letters.
func StartsLetter(line string) bool { return letterStart.MatchString(line) }

// EndsLetter reports whether a line is the last of one of the judge's letters. Its words may have been wrapped, and start on the line above.
func EndsLetter(above, line string) bool {
	isEnd := letterEnd().MatchString
	return isEnd(line) || isEnd(above+line) && !isEnd(above)
}

// Tame makes a player's text safe to repeat: one line, which can't pass for the
// start or the end of a letter, and takes about longest bytes at most in HTML.
func Tame(text string, longest int) string {
	text = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.In(r, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			return ' '
		}
		return r
	}, text)
	text = firstMark.ReplaceAllString(orders.AnyLastWords().ReplaceAllString(text, "..."), "...")
	for at, r := range text {
		if longest -= utf8.RuneLen(r); strings.ContainsRune(`<>&"'+`, r) {
			longest -= len("&#34;") - 1
		}
		if longest < 0 {
			return text[:at] + "..."
		}
	}
	return text
}
