package dates

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A Column reads the past dates in one column of a spreadsheet, which a
// program wrote all in one order.
type Column struct {
	Today Date
	// Order settles ambiguous dates, unless it is empty.
	Order Order
}

// NewColumn learns the order from the cells that allow only one, as 14/3/2027
// does. It learns none if they disagree.
func NewColumn(cells []string, today Date) Column {
	possible := []Order{DayFirst, MonthFirst, YearFirst}
	for _, cell := range cells {
		if readings, err := read(cell, today, Last); err == nil && readings[0].Order != "" {
			possible = slices.DeleteFunc(possible, func(o Order) bool { return inOrder(readings, o) < 0 })
		}
	}
	if len(possible) == 1 {
		return Column{today, possible[0]}
	}
	return Column{Today: today}
}

func inOrder(readings []Reading, order Order) int {
	return slices.IndexFunc(readings, func(r Reading) bool { return r.Order == order })
}

// A serial number counts days, and its fraction is the time. Five digits span 1927 to 2173.
var (
	serial     = regexp.MustCompile(`^(\d{5})(?:[.,]\d+)?$`)
	serialZero = Date{1899, time.December, 30}
)

// Parse also takes serial numbers. It refuses a date that would mean another
// day if the file were read next year.
func (c Column) Parse(cell string) (Date, error) {
	if match := serial.FindStringSubmatch(strings.TrimSpace(cell)); match != nil {
		days, err := strconv.Atoi(match[1])
		return serialZero.AddDays(days), err
	}
	readings, err := read(cell, c.Today, Last)
	if err != nil {
		return Date{}, err
	}
	if s, _ := spell(strings.TrimSpace(cell)); !s.hasYear() {
		return Date{}, fmt.Errorf("%q has no year. Write it like %s", cell, readings[0].Date)
	}
	if n := inOrder(readings, c.Order); n >= 0 {
		return readings[n].Date, nil
	}
	return choose(cell, readings)
}

func (s spelling) hasYear() bool { return len(s.numbers) == 3 || s.month != 0 && len(s.numbers) == 2 }
