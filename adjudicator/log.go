package adjudicator

// A Log gathers the events of some work on a position. The zero Log keeps none,
// for drafts and checks, whose events nobody reads.
type Log struct {
	Events []Event
	room   int
}

// NewLog keeps events, and makes room for so many at the first. They are large,
// so a log that grows from nothing costs more than the rules that fill it.
func NewLog(expected int) Log { return Log{room: max(1, expected)} }

// IsKept is false where it would be wasted work to describe an event.
func (l *Log) IsKept() bool { return l.room > 0 }

// Add keeps a copy of an event.
func (l *Log) Add(e *Event) {
	if !l.IsKept() {
		return
	}
	if l.Events == nil {
		l.Events = make([]Event, 0, l.room)
	}
	l.Events = append(l.Events, *e)
}
