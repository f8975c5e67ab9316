package store

import (
	"errors"
	"time"
)

// A Span is a stretch of time, without its end.
type Span struct {
	From time.Time `json:"from"`
	To   time.Time `json:"to"`
}

// A Pace is a game's time control. With no Days there are no deadlines.
type Pace struct {
	Days     int `json:"days,omitempty"`
	BankDays int `json:"bank_days,omitempty"`
}

// A Clock times one decision. It runs from Asked, but not during its own stops,
// its game's freeze, its player's vacations or the judge's outages.
type Clock struct {
	Asked time.Time `json:"asked"`
	// Allowed is the running time before the bank is drawn on.
	Allowed time.Duration `json:"allowed"`
	Stops   []Span        `json:"stops,omitempty"`
	// Awaits lists the unsent letters that it stands still for, and Unsent is since when.
	Awaits []RowID   `json:"awaits,omitempty"`
	Unsent time.Time `json:"unsent,omitzero"`
	// Indulged is how long it has stood for answers to its own player's mail.
	Indulged time.Duration `json:"indulged,omitempty"`
	// Backdated counts the waits that began before the judge knew of them.
	Backdated int `json:"backdated,omitempty"`
	// Warned counts the reminders that are behind it.
	Warned  int  `json:"warned,omitempty"`
	Bounced bool `json:"bounced,omitempty"`
	// Handovers are when its seat changed hands. A player's vacations count only from theirs.
	Handovers []time.Time `json:"handovers,omitempty"`
}

// An Overrun is a decision that drew on the bank, which a late grant of vacation can refund.
type Overrun struct {
	Span
	Charged time.Duration `json:"charged"`
}

// A Vacation that a referee Granted takes none of the player's days.
type Vacation struct {
	Span
	Granted bool `json:"granted,omitempty"`
}

// Attendance is when the judge was last known to be at work, and when it was not.
type Attendance struct {
	Heard   time.Time `json:"heard"`
	Outages []Span    `json:"outages,omitempty"`
	// Gaps are the latest long times between runs under cron, from which its schedule is learnt.
	Gaps []Span `json:"gaps,omitempty"`
}

var attendanceKey = []byte("attendance")

// Attendance loads it.
func (tx *Tx) Attendance() (Attendance, error) {
	return getOrZero[Attendance](tx, metaBucket, attendanceKey)
}

// PutAttendance saves it.
func (tx *Tx) PutAttendance(a Attendance) error { return put(tx, metaBucket, attendanceKey, a) }

// A Timer names work that comes due with time alone.
type Timer struct {
	Kind TimerKind
	ID   uint64
}

// TimerKind says what a Timer's ID is of. The values are stored.
type TimerKind uint64

// The kinds.
const (
	GameTimer TimerKind = iota + 1
	OfferTimer
	DigestTimer
	CompetitionTimer
	ClaimTimer
	StandingsTimer
)

func (t Timer) key() []byte { return keyOf(uint64(t.Kind), t.ID) }

// Keys hold whole seconds, rounded up so that no timer is early.
func timerKeyAt(second int64, timerKey []byte) []byte {
	return append(keyOf(uint64(max(0, second))), timerKey...)
}

// SetTimer replaces a timer's time. The zero time clears it.
func (tx *Tx) SetTimer(t Timer, at time.Time) error {
	old, wasSet, err := get[int64](tx, timerTimesBucket, t.key())
	second := at.Add(time.Second - 1).Unix()
	if err != nil || (wasSet && old == second) || (!wasSet && at.IsZero()) {
		return err
	}
	if wasSet {
		err = errors.Join(tx.in(timersBucket).Delete(timerKeyAt(old, t.key())), tx.in(timerTimesBucket).Delete(t.key()))
	}
	if at.IsZero() {
		return err
	}
	return errors.Join(err, tx.index(timersBucket, timerKeyAt(second, t.key()), true), put(tx, timerTimesBucket, t.key(), second))
}

// IsSet reports whether a timer has a time.
func (tx *Tx) IsSet(t Timer) bool { return tx.in(timerTimesBucket).Get(t.key()) != nil }

// DueTimers lists those whose time has come, earliest first.
func (tx *Tx) DueTimers(now time.Time) (due []Timer) {
	for key := range tx.keys(timersBucket, nil) {
		if int64(numberAt(key, 0)) > now.Unix() {
			break
		}
		due = append(due, Timer{TimerKind(numberAt(key, 1)), numberAt(key, 2)})
	}
	return due
}
