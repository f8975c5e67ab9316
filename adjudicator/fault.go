package adjudicator

import (
	"fmt"

	"umpire/internal/text/phrase"
)

// A Fault is a mistake in a scenario file, found by its line or its key.
type Fault struct {
	Line    int
	Key     string
	Message phrase.Phrase
}

// Faults is the error for a scenario that can't be played, or its warnings.
type Faults []Fault

// Says implements phrase.Sayer, with the whole list in one line.
func (f Faults) Says() phrase.Phrase { return phrase.New("scenario:faults", "faults", f.Lines()) }

// Lines are for the operator, who is shown one fault to a line.
func (f Faults) Lines() (lines []phrase.Phrase) {
	for _, fault := range f {
		lines = append(lines, phrase.New("scenario:fault", "line", fault.Line, "key", fault.Key, "message", fault.Message))
	}
	return lines
}

// Error is no sentence, and has only the first fault.
func (f Faults) Error() string { return fmt.Sprint([]Fault(f[:min(len(f), 1)])) }

// MostFaults is where a list of faults stops.
const MostFaults = 20

const longestKey, longestMessage = 100, 600

// Add keeps a fault if there is room, and cuts it short if it is long.
func (f *Faults) Add(fault Fault) {
	switch {
	case len(*f) < MostFaults:
		clipValues(fault.Message)
		*f = append(*f, Fault{fault.Line, Clip(fault.Key, longestKey), phrase.New("scenario:clipped", "message", fault.Message, "most", longestMessage)})
	case !f.Stopped():
		last := &(*f)[MostFaults-1]
		last.Message = phrase.New("common:more-follow", "fault", last.Message, "most", MostFaults)
	}
}

// clipValues drops what no sentence will show, as a letter is stored with all its values.
func clipValues(p phrase.Phrase) {
	for name, value := range p.Args {
		switch v := value.(type) {
		case string:
			p.Args[name] = Clip(v, longestMessage)
		case phrase.Phrase:
			clipValues(v)
		}
	}
}

// Stopped reports whether a fault has been left out, so that it is no use looking for more.
func (f Faults) Stopped() bool {
	return len(f) >= MostFaults && f[MostFaults-1].Message.ID == "common:more-follow"
}

// Clip cuts a text after so many characters, and marks the cut.
func Clip(text string, most int) string {
	for at := range text {
		if most--; most < 0 {
			return text[:at] + "..."
		}
	}
	return text
}
