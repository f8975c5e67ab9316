package reply

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"umpire/internal/text/phrase"
	"umpire/orders"
)

// LongestSubject is the most that is read for a question or a wish. A longer one is neither.
const LongestSubject = 1000 // bytes

func refuseAll(message phrase.Phrase) orders.Reading {
	return orders.Reading{Problems: []orders.Problem{{Message: message}}}
}

type size struct{ lines, bytes int }

func (s *size) add(line string) {
	s.lines += 1 + strings.Count(line, ";") + strings.Count(line, "；")
	s.bytes += len(norm.NFKC.String(line))
}

// excessOf says which limit a text is past, if any, before any of it is parsed.
func excessOf(body []Line, files []orders.File) (none phrase.Phrase) {
	var typed, other size
	add := func(line string, zone Zone) {
		if (zone == Typed || zone == Signature) && strings.TrimSpace(line) != "" {
			typed.add(line)
		} else {
			other.add(line)
		}
	}
	for _, line := range body {
		add(line.Text, line.Zone)
	}
	for _, file := range files {
		for _, line := range orders.SplitLines(file.Text) {
			add(line, Typed)
		}
	}
	switch {
	case typed.lines+other.lines > orders.MaxLines:
		return phrase.New("reply:too-many-lines", "most", orders.MaxLines)
	case typed.bytes+other.bytes > orders.MaxBytes:
		return phrase.New("reply:too-much-text", "megabytes", orders.MaxBytes>>20)
	case typed.lines > orders.MaxTypedLines, typed.bytes > orders.MaxTypedBytes:
		return phrase.New("reply:too-much-typed", "lines", orders.MaxTypedLines, "kilobytes", orders.MaxTypedBytes>>10)
	}
	return none
}

// shortenProblems ends a list that is too long with a word that it goes on.
func shortenProblems(r *orders.Reading) {
	if len(r.Problems) > orders.MaxProblems {
		r.Problems = r.Problems[:orders.MaxProblems]
		r.Problems[orders.MaxProblems-1].Message = phrase.New("reply:more-faults")
	}
}
