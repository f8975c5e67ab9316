package templates

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

type blockKind string

const (
	lead      blockKind = "lead"
	paragraph blockKind = "paragraph"
	note      blockKind = "note"
	heading   blockKind = "heading"
	list      blockKind = "list"
	echo      blockKind = "echo" // someone's own words, which must never be read as orders
	table     blockKind = "table"
	pictures  blockKind = "pictures"
	link      blockKind = "link"
)

type block struct {
	Kind   blockKind
	Text   string
	Items  []item
	Rows   [][]string // the first is the header
	Images []File
	URL    string
}

// An item is a line of a list. Quote, if set, is an echo that goes before it.
type item struct {
	Label  string
	Quote  string
	Text   string
	Strong bool
}

type page struct {
	masthead string
	blocks   []block
}

func (p *page) add(b block) { p.blocks = append(p.blocks, b) }

func (p *page) say(kind blockKind, format string, args ...any) {
	p.add(block{Kind: kind, Text: fmt.Sprintf(format, args...)})
}

// However much a player sends, its echo keeps a letter under the size at which
// Gmail cuts it short.
const (
	mostEchoed    = 60
	longestEchoed = 200
)

func (p *page) echo(lines []string) {
	b := block{Kind: echo}
	for _, line := range lines[:min(len(lines), mostEchoed)] {
		b.Items = append(b.Items, item{Quote: tame(line, longestEchoed)})
	}
	p.add(b)
	if more := len(lines) - mostEchoed; more > 0 {
		p.say(note, "And %s more.", count(more, "line"))
	}
}

// tame makes a player's text safe to repeat: one line, which can't pass for the
// end of the letter, and takes about longest bytes at most in HTML.
func tame(text string, longest int) string {
	var out strings.Builder
	for _, r := range letterMarks.ReplaceAllString(text, "...") {
		if unicode.IsControl(r) || unicode.In(r, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			r = ' '
		}
		if longest -= utf8.RuneLen(r); strings.ContainsRune(`<>&"'+`, r) {
			longest -= len("&#34;") - 1
		}
		if longest < 0 {
			return out.String() + "..."
		}
		out.WriteRune(r)
	}
	return out.String()
}

// Every letter starts and ends with these, so that the judge knows it when a
// mail program sends it back with no marks of quotation.
const (
	firstWords = "umpire |"
	lastWords  = "End of letter from umpire"
)

var (
	letterStart = regexp.MustCompile(`^[\W_]*umpire[\s\x{a0}*]+\|`)
	letterEnd   = regexp.MustCompile(`^[\s\x{a0}*_/]*` + lastWords)
	letterMarks = regexp.MustCompile(`umpire[\s\x{a0}*]+\||` + lastWords)
)

// StartsLetter reports whether a line is the first of one of the judge's letters.
func StartsLetter(line string) bool { return letterStart.MatchString(line) }

// EndsLetter reports whether a line is the last of one of the judge's letters.
func EndsLetter(line string) bool { return letterEnd.MatchString(line) }

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

func capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// sentence gives text a full stop, unless it has one or is a question.
func sentence(text string) string {
	if strings.HasSuffix(text, "?") || strings.HasSuffix(text, ".") {
		return text
	}
	return text + "."
}
