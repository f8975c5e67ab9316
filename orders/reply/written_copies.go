package reply

import (
	"regexp"
	"strings"

	"umpire/orders"
)

// This file is for a part of the judge's letter that has come back with no marks, and without its first line.

var (
	keyTag = regexp.MustCompile(`(?i)\[\s*umpire\b`)
	// landmark has the lines of a table's letter that are known by their shape: those that frame it, and each
	// sentence that can tell a secret. The words of a letter are lost with a restore, a new key, or time.
	landmark = regexp.MustCompile(`^[*_ ]*(?:` + strings.Join([]string{
		`Entry \d+: .*, .* \d{4}[*_ ]*$`, `Your hand[*_ ]*$`, `You hold \d+ cards?(?: of .+)?:`, `End of letter from umpire`,
		`.+ rolled \d*d\d+\S* as secret \d+`, `.+ drew \d+ cards? from .+:(?: \d|$)`, `.+ to .+ alone:$`,
		`.+ (?:laid|discarded|gave|showed) cards? \d+(?:(?:, \d+)* of\b|(?:, \d+)*,$)`, `.+ laid no card face down`, `.+ showed all its cards`,
	}, "|") + `)`)
)

// hasBar leaves out a row of the writer's own table, which has a bar at each end.
func hasBar(text string) bool {
	const bar = orders.EchoMark
	return strings.HasPrefix(text, bar) && (!strings.HasSuffix(text, bar) || strings.HasPrefix(text, bar+" "+bar))
}

// forgottenSpan gives the first and last typed lines that are plainly a letter's, if the judge no
// longer has that letter's words. Nothing between the two can then be told from the letter.
func (s *sifter) forgottenSpan() (first, last int, found bool) {
	first = len(s.body)
	for n, line := range s.body {
		if text := s.text(n); line.Zone == Typed && (hasBar(text) || s.isLandmark(text)) {
			first, last = min(first, n), n
			found = found || !hasBar(text) && !s.Letters.has(text)
		}
	}
	return first, last, found
}

func (s *sifter) isLandmark(text string) bool {
	return landmark.MatchString(text) && !s.isCommand(text)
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
		runsOn = text != "" && (runsOn || hasBar(text) || isInSpan && !strings.HasSuffix(text, "."))
		switch {
		case text == "":
		case line.Zone != Typed, s.isCommand(text) && !(len(run) > 0 && (s.isProse(n) || runsOn && s.isTail(n))):
			endRun()
		case hasBar(text), isInSpan, keyTag.MatchString(text), s.isLandmark(text), s.Letters.has(text) && orders.Key(text) != "" && len(strings.Fields(text)) >= fewestWords:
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
