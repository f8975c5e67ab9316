package clubfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator"
)

// A Fault is what is wrong with one line of a file.
type Fault struct {
	Line    int    `json:"line"`
	Message string `json:"message"`
}

// Findings are what a reader has to say about a file. Any fault refuses all of it.
type Findings struct {
	Faults []Fault  `json:"problems,omitempty"`
	Notes  []string `json:"notes,omitempty"`
}

const mostFaults = adjudicator.MostFaults

var moreFollow = fmt.Sprintf(" (the list stops at %d, and there are more)", mostFaults)

// Fault keeps the first twenty faults that are found, in the order of their lines.
func (f *Findings) Fault(line int, format string, args ...any) {
	switch {
	case len(f.Faults) < mostFaults:
		f.Faults = append(f.Faults, Fault{line, fmt.Sprintf(format, args...)})
		slices.SortStableFunc(f.Faults, func(a, b Fault) int { return cmp.Compare(a.Line, b.Line) })
	case !f.Stopped():
		f.Faults[mostFaults-1].Message += moreFollow
	}
}

// Stopped reports whether a fault has been left out, so that it is no use looking for more.
func (f Findings) Stopped() bool {
	return len(f.Faults) == mostFaults && strings.HasSuffix(f.Faults[mostFaults-1].Message, moreFollow)
}

// Note adds something that the operator should know.
func (f *Findings) Note(format string, args ...any) {
	f.Notes = append(f.Notes, fmt.Sprintf(format, args...))
}

// Few lists the first twenty items, and counts the rest.
func Few(items []string) string {
	if len(items) <= mostFaults {
		return strings.Join(items, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(items[:mostFaults], ", "), len(items)-mostFaults)
}
