package dates

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/samber/lo"
	"golang.org/x/text/width"

	"umpire/internal/text/phrase"
)

// A Lean says which day is meant by a date with no year, or by a weekday alone.
type Lean int

const (
	// Next takes the first such day from today on.
	Next Lean = 1
	// Last takes the latest such day up to today.
	Last Lean = -1
)

// An Order is the order of the numbers in a date such as 3/4/27.
type Order string

const (
	DayFirst   Order = "day-first"
	MonthFirst Order = "month-first"
	YearFirst  Order = "year-first"
)

// A Reading is one way to take a date. Its Order is empty if the spelling
// allows no other, whatever the numbers.
type Reading struct {
	Date  Date
	Order Order
}

// An AmbiguousError holds the two or three days that a date could mean.
type AmbiguousError struct {
	Text     string
	Readings []Reading
}

// Says implements phrase.Sayer.
func (e *AmbiguousError) Says() phrase.Phrase {
	days := lo.Map(e.Readings, func(r Reading, _ int) phrase.Phrase { return r.Date.Long() })
	return phrase.New("dates:ambiguous", "text", e.Text, "days", days, "example", e.Readings[0].Date)
}

func (e *AmbiguousError) Error() string { return fmt.Sprint(e.Says()) }

// Parse reads a date that a person typed. A time of day is passed over. The
// error is a phrase for that person, and may be an *AmbiguousError.
func Parse(text string, today Date, lean Lean) (Date, error) {
	// A person's date is near today, and is said back to them. So it is taken as it
	// is mostly meant: a short year leads only in 27-03-14, and 3.4.2027 is in April.
	_, readings, err := read(text, today, lean, hyphened.MatchString(text))
	if err != nil {
		return Date{}, err
	}
	if dotted.MatchString(text) {
		return readings[0].Date, nil
	}
	return choose(text, readings)
}

func choose(text string, readings []Reading) (Date, error) {
	readings = lo.UniqBy(readings, func(r Reading) Date { return r.Date })
	if len(readings) == 1 {
		return readings[0].Date, nil
	}
	return Date{}, &AmbiguousError{strings.TrimSpace(text), readings}
}

var (
	dotted    = regexp.MustCompile(`^\D*\d+\. ?\d+\.`)
	hyphened  = regexp.MustCompile(`^\s*\d\d-\d\d-\d\d\b`)
	japanese  = regexp.MustCompile(`(\d{4}) ?年 ?(\d\d?) ?月 ?(\d\d?) ?日`)
	compact   = regexp.MustCompile(`^((?:19|20)\d\d)(\d\d)(\d\d)\b`)
	timeOfDay = regexp.MustCompile(`(?:t|\b)(?:\d\d?(?::\d\d){1,2}(?:[.,]\d+)?(?: ?[ap]\.?m\b\.?)?|\d\d? ?[ap]\.?m\b\.?)(?: ?(?:z|utc|gmt|[a-z]{1,3}[sde]t)\b)?(?: ?[+-]\d\d(?::?\d\d)?\b)?`)
	ordinal   = regexp.MustCompile(`(\d)(?:st|nd|rd|th|er)\b`)
	token     = regexp.MustCompile(`\d+|\pL+`)
)

// A spelling is a date taken apart.
type spelling struct {
	// text has the date's words and marks, without the time of day.
	text    string
	numbers []string
	month   time.Month
	// monthInside is set if the month's name stands between two numbers.
	monthInside bool
	weekday     *time.Weekday
	// fromToday is set by a word such as "yesterday".
	fromToday *int
}

// read lists the days that a text could mean, day-first before month-first.
func read(text string, today Date, lean Lean, shortYearMayLead bool) (spelling, []Reading, error) {
	text = strings.Join(strings.Fields(text), " ")
	s, ok := spell(text)
	candidates := slices.DeleteFunc(s.candidates(today, lean), func(r Reading) bool { return r.Order == YearFirst && !shortYearMayLead })
	if !ok || len(candidates) == 0 {
		return s, nil, phrase.Refuse("dates:unreadable", "text", text, "long", today.Long(), "short", today)
	}
	existing := slices.DeleteFunc(candidates, func(r Reading) bool { return !r.Date.exists() })
	if len(existing) == 0 {
		return s, nil, phrase.Refuse("dates:no-such-day", "text", text)
	}
	first := existing[0].Date
	fitting := slices.DeleteFunc(existing, func(r Reading) bool { return s.weekday != nil && r.Date.Weekday() != *s.weekday })
	if len(fitting) == 0 {
		return s, nil, phrase.Refuse("dates:wrong-weekday", "day", first.Long(), "is", int(first.Weekday()), "written", int(*s.weekday))
	}
	return s, fitting, nil
}

func spell(text string) (s spelling, ok bool) {
	text = japanese.ReplaceAllString(strings.ToLower(width.Fold.String(text)), "$1-$2-$3 ")
	text = ordinal.ReplaceAllString(timeOfDay.ReplaceAllString(text, " "), "$1")
	s.text = compact.ReplaceAllString(text, "$1 $2 $3")
	for _, word := range token.FindAllString(s.text, -1) {
		month, weekday := monthNamed(word), weekdayNamed(word)
		days, relative := relativeDays[word]
		switch {
		case word[0] <= '9':
			s.numbers = append(s.numbers, word)
		case month != 0 && s.month == 0:
			s.month, s.monthInside = month, len(s.numbers) == 1
		case weekday != nil && s.weekday == nil:
			s.weekday = weekday
		case relative && s.fromToday == nil:
			s.fromToday = &days
		case !slices.Contains(fillers, word):
			return s, false
		}
	}
	return s, true
}

// candidates may hold days that don't exist.
func (s spelling) candidates(today Date, lean Lean) (readings []Reading) {
	add := func(order Order, year, month, day string) {
		if len(month) <= 2 && len(day) <= 2 && slices.Contains([]int{0, 2, 4}, len(year)) {
			readings = append(readings, Reading{complete(year, month, day, today, lean), order})
		}
	}
	n, named := append(slices.Clone(s.numbers), "", "", ""), strconv.Itoa(int(s.month))
	switch count := len(s.numbers); {
	case count == 0 && s.month == 0 && s.fromToday != nil:
		return []Reading{{Date: today.AddDays(*s.fromToday)}}
	case count == 0 && s.month == 0 && s.weekday != nil:
		for today.Weekday() != *s.weekday {
			today = today.AddDays(int(lean))
		}
		return []Reading{{Date: today}}
	case s.fromToday != nil:
	case s.month != 0 && count == 2 && len(n[0]) == 4:
		add("", n[0], named, n[1])
	case s.monthInside && count == 2 && len(n[1]) <= 2:
		add(DayFirst, n[1], named, n[0])
		add(YearFirst, n[0], named, n[1])
	case s.month != 0 && (count == 1 || count == 2):
		add("", n[1], named, n[0])
	case s.month != 0:
	case count == 3 && len(n[0]) == 4:
		add("", n[0], n[1], n[2])
	case count == 2 || count == 3:
		add(DayFirst, n[2], n[1], n[0])
		add(MonthFirst, n[2], n[0], n[1])
		if count == 3 {
			add(YearFirst, n[0], n[1], n[2])
		}
	}
	return readings
}

const (
	// A two-digit year is at most this far ahead.
	yearsAhead = 20
	// Leap years are never further apart than this.
	longestLeap = 8
)

// complete supplies the year or the century. Its strings hold only digits.
func complete(year, month, day string, today Date, lean Lean) Date {
	number := func(digits string) int {
		n, _ := strconv.Atoi(digits)
		return n
	}
	d := Date{number(year), time.Month(number(month)), number(day)}
	switch len(year) {
	case 2:
		latest := today.Year + yearsAhead
		d.Year = latest - (latest-d.Year)%100
	case 0:
		d.Year = today.Year
		for range longestLeap {
			if !d.exists() || today.Compare(d) == int(lean) {
				d.Year += int(lean)
			}
		}
	}
	return d
}
