// Package dates has calendar days with no zone, and reads them as
// people and spreadsheets write them. It never reads the clock.
package dates

import (
	"cmp"
	"time"

	"umpire/internal/text/phrase"
)

// A Date is a day of the calendar. Its JSON is "2027-03-14", or "" if it is zero.
type Date struct {
	Year  int
	Month time.Month
	Day   int
}

// Of is the day on which a time falls, in the time's own zone.
func Of(t time.Time) Date {
	year, month, day := t.Date()
	return Date{year, month, day}
}

// Start is the first moment of the day in a zone.
func (d Date) Start(zone *time.Location) time.Time {
	t := time.Date(d.Year, d.Month, d.Day, 0, 0, 0, 0, zone)
	// Where summer time skips midnight, time.Date may answer with the evening before.
	if Of(t).Before(d) {
		_, t = t.ZoneBounds()
	}
	return t
}

func (d Date) utc() time.Time { return time.Date(d.Year, d.Month, d.Day, 0, 0, 0, 0, time.UTC) }

func (d Date) exists() bool { return Of(d.utc()) == d }

// AddDays counts forwards, or backwards for a negative number.
func (d Date) AddDays(days int) Date { return Of(d.utc().AddDate(0, 0, days)) }

// DaysUntil is negative if the other day is earlier.
func (d Date) DaysUntil(other Date) int {
	const secondsInDay = 24 * 60 * 60
	return int((other.utc().Unix() - d.utc().Unix()) / secondsInDay)
}

// Compare orders dates as cmp.Compare does numbers.
func (d Date) Compare(other Date) int {
	return cmp.Or(cmp.Compare(d.Year, other.Year), cmp.Compare(d.Month, other.Month), cmp.Compare(d.Day, other.Day))
}

func (d Date) Before(other Date) bool { return d.Compare(other) < 0 }
func (d Date) After(other Date) bool  { return d.Compare(other) > 0 }
func (d Date) IsZero() bool           { return d == Date{} }
func (d Date) Weekday() time.Weekday  { return d.utc().Weekday() }

// String is like "2027-03-14".
func (d Date) String() string {
	if d.IsZero() {
		return ""
	}
	return d.utc().Format(time.DateOnly)
}

// Long is like "14 March 2027".
func (d Date) Long() phrase.Phrase {
	return phrase.New("dates:date", "day", d.Day, "month", d.InMonth().Long())
}

func (d Date) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

func (d *Date) UnmarshalText(text []byte) error {
	if *d = (Date{}); len(text) == 0 {
		return nil
	}
	t, err := time.Parse(time.DateOnly, string(text))
	if err == nil {
		*d = Of(t)
	}
	return err
}
