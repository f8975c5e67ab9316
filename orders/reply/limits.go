package reply

import (
	"fmt"
	"strings"

	"golang.org/x/text/unicode/norm"

	"umpire/orders"
)

func refuseAll(message string) orders.Reading {
	return orders.Reading{Problems: []orders.Problem{{Message: message}}}
}

type size struct{ lines, bytes int }

func (s *size) add(line string) {
	s.lines += 1 + strings.Count(line, ";") + strings.Count(line, "；")
	s.bytes += len(norm.NFKC.String(line))
}

// excessOf says which limit a text is past, if any, before any of it is parsed.
func excessOf(body []Line, files []orders.File) string {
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
		return fmt.Sprintf("there are more than %d lines here. Send only this turn's orders", orders.MaxLines)
	case typed.bytes+other.bytes > orders.MaxBytes:
		return fmt.Sprintf("there is over %d MB of text here. Send only this turn's orders", orders.MaxBytes>>20)
	case typed.lines > orders.MaxTypedLines, typed.bytes > orders.MaxTypedBytes:
		return fmt.Sprintf("there are more than %d lines or %d KB here that are not quoted. Send only this turn's orders", orders.MaxTypedLines, orders.MaxTypedBytes>>10)
	}
	return ""
}

// shortenProblems ends a list that is too long with a word that it goes on.
func shortenProblems(r *orders.Reading) {
	if len(r.Problems) > orders.MaxProblems {
		r.Problems = r.Problems[:orders.MaxProblems]
		r.Problems[orders.MaxProblems-1].Message = "this line has a fault too, and so do others after it. Mend those above, and I will list the rest"
	}
}
