package dialect

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/samber/lo"

	"umpire/orders"
)

// A token is a word or a mark, and where it stands in its text.
type token struct {
	// key is empty for a mark.
	key        string
	mark       sense
	start, end int
}

var marks = map[rune]sense{
	',': comma, '、': comma, '・': comma, '.': stop, '。': stop, '!': stop, '…': stop, ':': colon, '/': slash, '+': plus, '&': and, '?': question,
	'(': opening, '[': opening, '{': opening, ')': closing, ']': closing, '}': closing, utf8.RuneError: spoiled,
	'>': arrow, '=': arrow, '→': arrow, '⇒': arrow, '➔': arrow, '➜': arrow, '➡': arrow, '⟶': arrow, '−': dash, '|': slash,
}

// Faces are taken out whole, or their mouths would close brackets.
var smiley = regexp.MustCompile(`(?:^|\s)[:;]-?[()DPp/|]+(?:\s|$)`)

func isApostrophe(r rune) bool { return r == '\'' || r == '’' || r == '‘' || r == '`' }

// standsAlone is for the scripts that put no blanks between words. Each letter is
// then a token, and the tables say which of them belong together.
func standsAlone(r rune) bool {
	return r > unicode.MaxLatin1 && (r == 'ー' || unicode.In(r, unspacedScripts...))
}

func isInWord(r rune) bool {
	return (unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) || unicode.Is(unicode.Cf, r) || isApostrophe(r)) && !standsAlone(r)
}

// tokenise takes text in the form NFKC. It drops blanks, and the marks of quotation and emphasis.
func tokenise(text string) (tokens []token) {
	if strings.ContainsAny(text, ":;") {
		text = smiley.ReplaceAllStringFunc(text, func(face string) string { return strings.Repeat(" ", len(face)) })
	}
	for start := 0; start < len(text); {
		r, size := utf8.DecodeRuneInString(text[start:])
		t := token{start: start, end: start + size}
		switch {
		case standsAlone(r):
			t.key = string(r)
		case isInWord(r):
			if length := strings.IndexFunc(text[start:], func(r rune) bool { return !isInWord(r) }); length < 0 {
				t.end = len(text)
			} else {
				t.end = start + length
			}
			t.key = orders.Key(text[start:t.end])
		case marks[r] != "":
			t.mark = marks[r]
		case unicode.Is(unicode.Pd, r):
			t.mark = dash
		case !unicode.IsSpace(r) && !strings.ContainsRune(`"“”„«»「」『』*_`, r):
			t.mark = symbol
		}
		tokens, start = appendToken(tokens, t), t.end
	}
	return tokens
}

// appendToken makes one mark of "->", "--" and "...".
func appendToken(tokens []token, t token) []token {
	if t.key == "" && t.mark == "" {
		return tokens
	}
	if n := len(tokens) - 1; n >= 0 && tokens[n].end == t.start {
		last := tokens[n].mark
		if last == leader {
			last = stop
		}
		if last == t.mark && (last == dash || last == stop || last == arrow || last == symbol) || last == dash && t.mark == arrow {
			if tokens[n].mark, tokens[n].end = t.mark, t.end; last == stop && t.end-tokens[n].start > len("..") {
				tokens[n].mark = leader
			}
			return tokens
		}
	}
	return append(tokens, t)
}

func keysOf(phrase string) []string {
	if strings.Trim(phrase, " abcdefghijklmnopqrstuvwxyz") == "" {
		return strings.Fields(phrase) // Most of the tables' phrases are so, and each start of the program reads them all.
	}
	return lo.FilterMap(tokenise(phrase), func(t token, _ int) (string, bool) { return t.key, t.key != "" })
}

func allDigits(word string) bool {
	return word != "" && !strings.ContainsFunc(word, func(r rune) bool { return r < '0' || r > '9' })
}
