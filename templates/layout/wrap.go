package layout

import (
	"regexp"
	"strings"

	"github.com/rivo/uniseg"

	"umpire/internal/text/script"
)

// textWidth leaves room for "> " before a mail program wraps the line again. It is in columns, of which a Japanese letter takes two.
const textWidth = 70

// wordsOf cuts a text wherever a line may end: at each blank, which starts the next word, and among letters
// that have no blanks as Unicode's rules allow. So no address, link or hash is ever broken.
func wordsOf(text string) (words []string) {
	for field := range strings.FieldsSeq(text) {
		word, state := " ", -1
		if !script.IsUnspaced(field) {
			words = append(words, word+field)
			continue
		}
		for field != "" {
			var segment string
			segment, field, _, state = uniseg.FirstLineSegmentInString(field, state)
			if word += segment; field == "" || script.RunTogether(word, field) {
				words, word = append(words, word), ""
			}
		}
	}
	return words
}

func lineFrom(words []string) string { return strings.TrimPrefix(strings.Join(words, ""), " ") }

// Wrap breaks a text into lines that no mail program will break again.
func Wrap(text, firstIndent, indent string) string {
	lines, lead := []string(nil), firstIndent
	for words := wordsOf(text); len(words) > 0 || lines == nil; lead = indent {
		n := lineOf(words, textWidth-script.Width(lead))
		lines, words = append(lines, lead+lineFrom(words[:n])), words[n:]
	}
	return strings.Join(lines, "\n")
}

// lineOf counts the words that go on a line. It gives up a few, if the next would otherwise start like an order.
func lineOf(words []string, width int) (n int) {
	const mostGivenUp = 4
	if len(words) > 0 && words[0][0] == ' ' {
		width++
	}
	for ; n < len(words); n++ {
		if width -= script.Width(words[n]); width < 0 && n > 0 {
			break
		}
	}
	for fewer := n; fewer > 0 && fewer >= n-mostGivenUp; fewer-- {
		if !startsLikeAnOrder.MatchString(lineFrom(words[fewer:min(fewer+mostGivenUp, len(words))])) {
			return fewer
		}
	}
	return n
}

// A line with a place or a quoted order at its start could pass for an order, if the letter came back unmarked.
var startsLikeAnOrder = regexp.MustCompile(`^(\S+ )?(\d{4}|[A-Z]\d\d?),|^(\S+ ){0,3}["„]\w+ `)

// cutAt takes up to so many columns from the start of a text, and keeps each grapheme whole.
func cutAt(text string, width int) (start, rest string) {
	rest = text
	for state := -1; rest != ""; {
		_, after, next, nextState := uniseg.FirstGraphemeClusterInString(rest, state)
		if width -= max(1, next); width < 0 {
			break
		}
		rest, state = after, nextState
	}
	return text[:len(text)-len(rest)], rest
}
