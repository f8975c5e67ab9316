package reply

import (
	"regexp"
	"strings"

	"github.com/samber/lo"

	"umpire/internal/text/script"
	"umpire/orders"
)

// This file is for a part of the judge's letter that has come back with no marks, and without its first line.

var keyTag = regexp.MustCompile(`(?i)\[\s*umpire\b`)

// hasBar leaves out a row of the writer's own table, which has a bar at each end.
func hasBar(text string) bool {
	const bar = orders.EchoMark
	return strings.HasPrefix(text, bar) && (!strings.HasSuffix(text, bar) || strings.HasPrefix(text, bar+" "+bar))
}

// forgottenSpan gives the typed lines from a letter's first paragraph with a bar to its last, if the judge no longer has
// that letter's words, as after a restore or a new key. Nothing between the two can then be told from the letter.
func (s *sifter) forgottenSpan() (first, last int, found bool) {
	isProse := func(n int) bool {
		return n >= 0 && n < len(s.body) && s.body[n].Zone == Typed && s.text(n) != "" && !s.isCommand(s.text(n))
	}
	first = len(s.body)
	for n := range s.body {
		if isProse(n) && (hasBar(s.text(n)) || orders.AnyLastWords().MatchString(s.text(n))) {
			first, last = min(first, n), n
		}
	}
	for first <= last && isProse(first-1) {
		first--
	}
	known := 0
	for n := first; n <= last; n++ {
		if isProse(n) && !hasBar(s.text(n)) {
			known += lo.Ternary(s.Letters.has(s.text(n)), 1, -1)
		}
	}
	return first, last, known < 0
}

// dropCopies takes each run of lines that could all be the letter's, if one of them could hardly be anything else.
func (s *sifter) dropCopies() {
	const fewestWords = 5
	first, last, isForgotten := s.forgottenSpan()
	var run []int
	// runsOn is set in a paragraph whose next line may be the rest of a secret, wrapped.
	isSure, runsOn := false, false
	endRun := func() {
		if isSure {
			s.doubt(run[0], "reply:left-as-copy")
			for _, n := range run {
				s.body[n].Zone = OwnLetter
			}
		}
		run, isSure = nil, false
	}
	for n, line := range s.body {
		text := s.text(n)
		isInSpan := isForgotten && first <= n && n <= last
		runsOn = text != "" && (runsOn || hasBar(text) || isInSpan && !strings.HasSuffix(text, ".") && !strings.HasSuffix(text, "。"))
		switch {
		case text == "":
		case line.Zone != Typed, s.isCommand(text) && !(len(run) > 0 && (s.isProse(n) || runsOn && s.isTail(n))):
			endRun()
		case hasBar(text), isInSpan, keyTag.MatchString(text), s.Letters.has(text) && orders.Key(text) != "" && script.FirstWords(script.Pieces(text), fewestWords) != nil:
			run, isSure = append(run, n), true
		case runsOn, s.Letters.has(text):
			run = append(run, n)
		default:
			endRun()
		}
	}
	endRun()
}

// isTail reports whether a line of a copy may be the rest of the one above it, however much it looks like a command.
func (s *sifter) isTail(n int) bool { return margin(0).wraps(s.text(n-1), s.text(n)) }
