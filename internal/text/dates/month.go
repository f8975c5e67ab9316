package dates

import (
	"time"

	"umpire/internal/text/phrase"
)

// A Month is a month of the calendar, counted from January of the year 0, so
// that the next is m+1. Its JSON is "2027-03".
type Month int

const monthLayout = "2006-01"

// InMonth is the month in which the day falls.
func (d Date) InMonth() Month { return Month(12*d.Year + int(d.Month) - 1) }

// First is the month's first day.
func (m Month) First() Date { return Date{int(m) / 12, time.Month(m%12 + 1), 1} }

// String is like "2027-03".
func (m Month) String() string { return m.First().utc().Format(monthLayout) }

// Long is like "March 2027".
func (m Month) Long() phrase.Phrase {
	return phrase.New("common:month", "month", int(m)%12, "year", int(m)/12)
}

func (m Month) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

func (m *Month) UnmarshalText(text []byte) error {
	t, err := time.Parse(monthLayout, string(text))
	*m = Of(t).InMonth()
	return err
}

// AddMonths keeps the day of the month, or takes the last day of a month that is too short.
func (d Date) AddMonths(months int) Date {
	last := (d.InMonth() + Month(months) + 1).First().AddDays(-1)
	return Date{last.Year, last.Month, min(d.Day, last.Day)}
}
